"""Of a server's chat, the real process stores, logs and caches nothing but a move."""

import signal
from pathlib import Path

from tests.harness.loopback import until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on, text_of

GAMES, LOUNGE = Channel(10, guild_on(0)), Channel(11, guild_on(0))
MARK, STRANGER = "zqxjv", 987654321012345678
COMMAND = (Path(__file__).with_name("searching_memory.py"), "run")


async def test_chat_leaves_no_trace_even_at_the_most_verbose_level(host, discord):
    discord.switch_message_content(True)
    variables = {"MARK": f"{MARK[:2]} {MARK[2:]}", "STRANGER": STRANGER}
    process = await host.start(COMMAND, WORDBOT_LOG_LEVEL="debug", **variables)
    await say(discord, GAMES, ANN, "lingo start")
    for channel in (LOUNGE, GAMES):
        for member in (STRANGER, ANN):
            await discord.chat(channel, member, f"my password is {MARK}, <@{STRANGER}>")
            typo = await discord.chat(channel, member, MARK)
    await until(lambda: discord.reactions(typo))
    await discord.chat(GAMES, ANN, "guava")
    await until(lambda: "GUAVA" in text_of(discord.newest(GAMES)))
    await say(discord, LOUNGE, ANN, "wordbot help")  # after which no socket has chat in hand

    for look in range(1, 11):  # the reaction's request has the typo until it is answered
        process.child.send_signal(signal.SIGUSR1)
        await until(lambda look=look: process.output.count("In memory:") == look)
        if "In memory: 0" in process.output:
            break
    assert "In memory: 0" in process.output
    await process.stop()
    stored = str([host.query(f"SELECT * FROM {table}") for table in host.storage.tables()])
    assert "DEBUG" in process.output and "guava" in stored
    for kept in (process.output, stored):
        assert MARK not in kept.lower() and str(STRANGER) not in kept
