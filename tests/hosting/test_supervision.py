"""Under a service manager, the bot is restarted only for faults that a restart may cure."""

import re
import socket

import pytest

from tests.harness.loopback import Refused
from tests.harness.process import ROOT, WORDBOT

UNIT = (ROOT / "deploy/wordbot.service").read_text()
SYSTEMD = [WORDBOT, *re.search(r"^ExecStart=\S+ (.*)", UNIT, re.M)[1].split()]
NOT_RESTARTED = int(re.search(r"^RestartPreventExitStatus=(\d+)", UNIT, re.M)[1])
COMPOSE = [WORDBOT, *re.search(r"command: (.*)", (ROOT / "compose.yaml").read_text())[1].split()]


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"DISCORD_TOKEN": "not.the.token"}, "rejected DISCORD_TOKEN"),
        ({"WORDBOT_SHARD_COUNT": "many"}, "WORDBOT_SHARD_COUNT"),
        ({"WORDBOT_DICTIONARY": "lost.txt"}, "lost.txt"),
        ({"WORDBOT_DATABASE": "secrets.txt"}, "corrupt"),
    ],
)
@pytest.mark.sqlite
async def test_systemd_does_not_restart_it_for_a_lasting_fault(host, variables, complaint):
    process = host.launch(SYSTEMD, **variables)
    assert await process.exit_code() == NOT_RESTARTED, process.output
    (sentence,) = process.output.splitlines()
    assert complaint in sentence


@pytest.mark.parametrize(("code", "complaint"), [(4011, "SHARD_COUNT"), (4014, "code 4014")])
async def test_nor_when_the_gateway_refuses_it_for_good(host, discord, code, complaint):
    process = await host.start(SYSTEMD)
    await discord.gateway.close(code)
    assert await process.exit_code() == NOT_RESTARTED, process.output
    assert complaint in process.output.splitlines()[-1]


@pytest.mark.parametrize("failing", ["/users/@me", "/gateway/bot"])
async def test_an_outage_leaves_it_to_be_restarted(host, discord, failing):
    discord.conditions.refuse = lambda request: request.path == failing and Refused(503, "Outage")
    process = host.launch(SYSTEMD)
    assert await process.exit_code() == 1
    assert "try again" in process.output.splitlines()[-1]
    assert "Traceback" not in process.output


@pytest.mark.sqlite
async def test_so_do_a_busy_port_and_a_database_that_is_out_of_reach(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        process = host.launch(COMPOSE, WORDBOT_METRICS_PORT=taken.getsockname()[1])
        assert await process.exit_code() == 1
    assert await host.launch(COMPOSE, WORDBOT_DATABASE="secrets.txt/games.db").exit_code() == 1


async def test_under_compose_it_idles_until_it_is_stopped(host, discord):
    process = host.launch(COMPOSE, DISCORD_TOKEN="not.the.token")
    await process.logs("Doing nothing until")
    assert "rejected DISCORD_TOKEN" in process.output
    assert process.child.poll() is None
    assert (await process.stop())[0] == 0
    assert len(discord.requests) == 1
