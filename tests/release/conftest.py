import pytest

from tests.release.frozen import RELEASES, read
from tests.release.server import Server


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def server(release, make_world):
    """Today's bot, started on the release's database among the release's messages."""
    return await Server.reopen(await make_world(), read(release, "server"))
