"""`wordbot demo` as a process."""

import asyncio
import os
import re
import signal
import socket
import sys
from subprocess import PIPE

import pytest

from tests.harness.chromium import open_browser
from tests.harness.visitor import PATIENCE_MS, visiting

PATIENCE = PATIENCE_MS / 1000


@pytest.fixture
async def start(tmp_path):
    """Starts the demo in a host's folder, whose .env has settings to honour and to ignore."""
    (tmp_path / "tmp").mkdir()
    (tmp_path / "secrets.txt").write_text("guava")
    (tmp_path / ".env").write_text(
        "WORDBOT_SECRETS=secrets.txt\nWORDBOT_DATABASE=host.db\n"
        "WORDBOT_SHARD_COUNT=4\nWORDBOT_SHARD_IDS=3\n"
    )
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("WORDBOT", "DISCORD"))}
    inherited.pop("PYTHONUNBUFFERED", None)
    started = []

    async def start(*arguments, **environment):
        command = (sys.executable, "-c", "from wordbot.cli import main; main()", "demo")
        environment = inherited | {"TMPDIR": str(tmp_path / "tmp")} | environment
        demo = await asyncio.create_subprocess_exec(
            *command, *arguments, cwd=tmp_path, env=environment, stdout=PIPE, stderr=PIPE
        )
        started.append(demo)
        return demo

    yield start
    for demo in started:
        if demo.returncode is None:
            demo.kill()
            await demo.wait()


async def address(demo):
    line = await asyncio.wait_for(demo.stdout.readline(), PATIENCE)
    assert line, await demo.stderr.read()
    return re.search(r"http://127\.0\.0\.1:\S+", line.decode())[0]


async def ending(demo):
    _, errors = await asyncio.wait_for(demo.communicate(), PATIENCE)
    return demo.returncode, errors.decode()


async def test_a_visitor_plays_lingo_to_the_end_and_the_computer_moves_by_itself(start, tmp_path):
    demo = await start()
    async with open_browser() as browser, visiting(browser, await address(demo)) as visitor:
        await visitor.slash("lingo start")
        await visitor.fill("Guess", "gulag")
        await visitor.sees("G U - a -")
        await visitor.view_as("Bob")
        await visitor.fill("Guess", "guard")
        await visitor.sees("@Ann, your turn")
        await visitor.view_as("Ann")
        await visitor.fill("Guess", "guava")
        await visitor.sees("The word was GUAVA")

        await visitor.view_as("Cat's DMs")
        await visitor.say("guava")
        await visitor.sees("The word was GUAVA")

        demo.terminate()
        assert await ending(demo) == (0, "")
    assert not (tmp_path / "host.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
async def test_ctrl_c_stops_it_quietly_and_leaves_nothing_behind(start, tmp_path):
    demo = await start()
    await address(demo)
    assert list((tmp_path / "tmp").glob("*/*.db"))
    demo.send_signal(signal.SIGINT)
    assert await ending(demo) == (0, "")
    assert list((tmp_path / "tmp").iterdir()) == []


async def test_a_port_in_use_is_named(start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        status, errors = await ending(await start("--port", port))
    assert status == 1
    assert port in errors
    assert len(errors.splitlines()) == 1


async def test_a_missing_dictionary_is_named(start):
    status, errors = await ending(await start(WORDBOT_DICTIONARY="absent.txt"))
    assert status == 1
    assert "absent.txt" in errors
    assert len(errors.splitlines()) == 1
