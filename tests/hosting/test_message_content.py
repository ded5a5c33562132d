"""The real process with the Message Content intent on, off, and switched off under it."""

import pytest

from tests.harness.loopback import Loopback, until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import Host

GAMES = Channel(10, guild_on(0))
MESSAGE_CONTENT = 1 << 15


def asked(discord):
    return [bool(hello["intents"] & MESSAGE_CONTENT) for hello in discord.gateway.identified]


@pytest.mark.parametrize(
    ("flags", "state"),
    [(0, "off"), (1 << 18, "on"), (1 << 19, "on")],
    ids=["off", "reviewed", "on"],
)
async def test_it_asks_for_what_the_application_allows_and_says_so(host, discord, flags, state):
    discord.application["flags"] = flags
    process = await host.start()
    assert asked(discord) == [state == "on"] and discord.gateway.disallowed == []
    assert process.output.count("Message Content is") == 1
    assert f"Message Content is {state}" in process.output


async def test_switched_off_between_login_and_the_first_identify(host, discord):
    discord.switch_message_content(True)
    discord.conditions.hang = lambda request: request.path == "/gateway/bot"
    process = host.launch()
    await process.logs("Message Content is on")
    discord.switch_message_content(False)
    discord.conditions.hang = None
    await process.logs("Ready as")
    assert asked(discord) == [False] and len(discord.gateway.disallowed) == 1
    assert not (await say(discord, GAMES, ANN, "lingo start")).private


async def test_switched_off_while_it_runs_each_shard_carries_on_without(tmp_path, forks):
    async with Loopback(shards=2, max_concurrency=2) as discord:
        with Host(discord, tmp_path, forks) as host:
            discord.switch_message_content(True)
            process = await host.start()
            discord.switch_message_content(False)
            await discord.gateway.invalidate(0)
            await discord.gateway.close(4014, 1)
            await until(lambda: len(discord.gateway.sockets) == 2 or process.child.poll())

            assert asked(discord) == [True, True, False, False]
            assert process.output.count("has been switched off") == 1
            assert "Traceback" not in process.output
            assert not (await say(discord, GAMES, ANN, "lingo start")).private

            await discord.gateway.close(4014, 1)  # it has nothing more to give up
            assert await process.exit_code() and "code 4014" in process.output
