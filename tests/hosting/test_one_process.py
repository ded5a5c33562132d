"""One process holds a shard, on either database, however it was started."""

import pytest

from tests.harness.loopback import until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, dm_with, guild_on
from tests.harness.process import WORDBOT

GAMES = Channel(10, guild_on(0))
IMPORTS = """
import asyncio, os
from wordbot.config import Settings
from wordbot.discord_ui import create_bot
bot, token = create_bot(Settings()), os.environ["DISCORD_TOKEN"]
"""
PROGRAMS = {
    "run": "bot.run(token, root_logger=True)",
    "connect": """
import logging; logging.basicConfig(level=logging.INFO)
async def main():
    async with bot:
        await bot.login(token)
        await bot.connect()
asyncio.run(main())
""",
}


@pytest.fixture(params=["wordbot run", *PROGRAMS])
def command(request, host):
    if request.param not in PROGRAMS:
        return WORDBOT, "run"
    (program := host.folder / "program.py").write_text(IMPORTS + PROGRAMS[request.param])
    return [program]


async def stand_by(host, *command, **variables):
    process = host.launch(*command, **variables)
    await process.logs("Standing by")
    return process


async def test_a_second_stands_by_until_the_first_is_killed(host, discord, command):
    first = await host.start(command)
    second = await stand_by(host, command)
    await say(discord, GAMES, ANN, "lingo start")
    await discord.direct_message(ANN, "rhythm")
    await until(lambda: discord.board(dm_with(ANN)) and first.workers())
    assert len(discord.gateway.identified) == 1

    await first.kill()
    await second.logs("Ready as")
    await say(discord, GAMES, ANN, "lingo guess", word="gulag")
    assert "G U - a -" in discord.board(GAMES)


async def test_a_transfer_is_refused_beside_a_running_bot(host, command):
    bot = await host.start(command)
    transfer = host.launch([WORDBOT, "transfer", "copy.db"])
    assert await transfer.exit_code() == 1 and "A bot is running" in transfer.output
    assert not (host.folder / "copy.db").exists()
    await bot.stop()
    transfer = host.launch([WORDBOT, "transfer", "copy.db"])
    assert await transfer.exit_code() == 0, transfer.output


async def test_another_shard_count_stands_by(host):
    first = await host.start()
    second = await stand_by(host, WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=1)
    assert (await second.stop())[0] == (await first.stop())[0] == 0
    assert list(host.folder.glob(".*")) == []


@pytest.mark.sqlite
@pytest.mark.parametrize(("target", "path"), [("wordbot.db", "link"), (".", "link/wordbot.db")])
async def test_a_link_leads_to_the_same_lock(host, discord, target, path):
    await host.start()
    (host.folder / "link").symlink_to(target)
    await stand_by(host, WORDBOT_DATABASE=path)
    assert len(discord.gateway.identified) == 1


async def test_a_program_can_close_a_bot_that_stands_by(host):
    await host.start()
    (program := host.folder / "program.py").write_text(
        IMPORTS
        + """
async def main():
    async with bot:
        running = asyncio.create_task(bot.start(token))
        while not bot.is_standing_by:
            await asyncio.sleep(0.01)
    await running
asyncio.run(main())
"""
    )
    process = host.launch([program])
    assert await process.exit_code() == 0, process.output
