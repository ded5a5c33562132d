import pytest

from tests.harness.user_installs import user_installs
from tests.release.frozen import RELEASES, upgraded
from tests.release.server import Server


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def restore():
    """A test gives `restored` instead, to have the bot upgrade the database as it starts."""
    return upgraded


@pytest.fixture
async def server(release, restore, make_world):
    """Today's bot, started on the release's database among the release's messages."""
    with user_installs() as installs:
        yield await Server.reopen(await make_world(), installs, release, restore)
    assert installs.refused == []
