import os
import sys
from contextlib import closing

import pytest

from tests.harness.forks import ForkServer
from tests.harness.loopback import Loopback
from tests.harness.process import Host
from wordbot.cli import main


@pytest.fixture
async def discord():
    async with Loopback() as loopback:
        yield loopback


@pytest.fixture(scope="session")
def forks():
    with closing(ForkServer()) as server:
        yield server if sys.platform == "linux" else None  # macOS's libraries may not be forked


@pytest.fixture
def host(discord, tmp_path, forks, storage, request):
    is_cold = request.node.get_closest_marker("cold_start")
    with Host(discord, tmp_path, None if is_cold else forks, storage) as host:
        yield host


@pytest.fixture
def wordbot(tmp_path, monkeypatch, capsys):
    """Runs an offline command in this process, in an empty folder. Gives its status and output."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("WORDBOT_", "DISCORD_"))]:
        monkeypatch.delenv(name)

    def run(command, *arguments):
        assert command != "run", "only the launcher may run the bot"
        with pytest.raises(SystemExit) as stopped:
            main([command, *map(str, arguments)])
        status, output = stopped.value.code, "".join(capsys.readouterr())
        return (1, output + status) if isinstance(status, str) else (status or 0, output)

    return run
