"""The real process on a gateway that fails, and within Discord's limits on identifying."""

import asyncio
import re
import time

import pytest

from tests.harness.loopback import Loopback, until
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import Host
from wordbot.hosting.identifies import Allowance

DAY = 24 * 3600


@pytest.mark.parametrize("refused_first", [False, True], ids=["resuming", "reconnecting"])
async def test_a_socket_that_closes_before_hello_is_tried_again_later(host, discord, refused_first):
    process = await host.start()
    discord.gateway.is_open, discord.gateway.closes_before_hello = not refused_first, 1
    discord.gateway.cut()
    await process.logs("Attempting a reconnect")
    discord.gateway.is_open = True
    await until(lambda: discord.gateway.sockets or process.child.poll())

    assert "Traceback" not in process.output
    assert discord.gateway.closes_before_hello == 0
    assert process.output.count("Attempting a reconnect") >= 1 + refused_first
    sent = await discord.slash(Channel(10, guild_on(0)), ANN, "lingo start")
    assert not (await sent.finished()).private


async def test_processes_that_start_together_take_turns_to_identify(tmp_path, forks):
    async with Loopback(shards=4, max_concurrency=2, identify_seconds=2) as discord:
        with Host(discord, tmp_path, forks) as host:
            await asyncio.gather(
                *(host.start(WORDBOT_SHARD_COUNT=4, WORDBOT_SHARD_IDS=i) for i in ("0,1", "2,3"))
            )
            assert host.query("SELECT count(*) FROM notes WHERE name LIKE 'identified%'") == [(2,)]
    assert (len(discord.gateway.identified), discord.gateway.too_soon) == (4, [])


async def test_it_asks_for_the_gateway_while_it_checks_its_commands(host, discord):
    discord.conditions.hang_answer = lambda request: request.path.endswith("/commands")
    process = host.launch()
    await until(lambda: any(request.path == "/gateway/bot" for request in discord.requests))
    discord.conditions.hang_answer = None
    await process.logs("Ready as")
    assert "Synced" in process.output.partition("connected to Gateway")[0]


async def test_it_stops_while_the_check_of_its_commands_hangs(host, discord):
    discord.conditions.hang_answer = lambda request: request.path.endswith("/commands")
    process = host.launch()
    await until(lambda: any(request.path.endswith("/commands") for request in discord.requests))
    assert (await process.stop())[0] == 0
    assert "Traceback" not in process.output
    assert not discord.gateway.identified


async def test_a_start_under_a_wrong_clock_holds_up_no_later_one(host, discord):
    await (await host.start()).stop()
    host.query("UPDATE notes SET value = ? WHERE name = 'identified 0'", time.time() + 365 * DAY)
    await host.start()
    assert len(discord.gateway.identified) == 2


async def test_it_waits_rather_than_use_up_the_days_identifies(host, discord):
    discord.gateway.identifies_left = 0
    process = host.launch()
    await process.logs("only 0 of the day's 1000 logins")
    assert DAY - 60 < int(re.search(r"Waiting (\d+) s", process.output)[1]) <= DAY + 1
    assert (await process.stop())[0] == 0
    assert discord.tokens, "the token was reset"

    discord.gateway.identifies_left = 11
    discord.gateway.allowance_resets_at = time.perf_counter() + 2
    await host.start()
    assert discord.gateway.identifies_left == 999


@pytest.mark.parametrize("shards", [1, 3, 16, 100])
def test_a_crash_every_second_never_spends_the_allowance(shards):
    now, remaining, pauses = 0, 1000, []
    while True:
        pauses.append(Allowance(1000, remaining, (DAY - now) * 1000).pause(shards))
        if (now := now + pauses[-1] + 1) >= DAY:
            break
        remaining -= shards
    assert remaining > 0
    assert not any(pauses[: 500 // shards]), "ordinary restarts do not wait"
