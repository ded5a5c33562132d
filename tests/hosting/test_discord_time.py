"""The real process goes by Discord's clock: for replayed interactions, and if its own is wrong."""

import time

import pytest

from tests.harness.loopback import until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on, new_id
from tests.harness.process import WORDBOT

GAMES = Channel(10, guild_on(0))
YEAR = 365 * 24 * 3600


def on_a_clock_off_by(seconds, host):
    script = host.folder / "wrong_clock.py"
    script.write_text(
        "import datetime, runpy, discord\n"
        "right = discord.utils.utcnow\n"
        f"discord.utils.utcnow = lambda: right() + datetime.timedelta(seconds={seconds})\n"
        f"runpy.run_path({str(WORDBOT)!r}, run_name='__main__')\n"
    )
    return script, "run"


async def guess_made_ago(discord, seconds, word, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tests.harness.payloads.new_id", lambda: new_id() - (seconds * 1000 << 22))
        sent = await discord.slash(GAMES, ANN, "lingo guess", word=word)
    sent.at -= seconds
    return sent


@pytest.mark.parametrize("error", [0, -3600, 3600])
async def test_a_replayed_guess_counts_only_if_it_can_still_be_answered(
    host, discord, monkeypatch, error
):
    discord.conditions.acknowledge_seconds = 50  # so that a slow reconnection misses nothing
    process = await host.start(on_a_clock_off_by(error, host))
    await say(discord, GAMES, ANN, "lingo start")
    discord.gateway.cut()
    lapsed = [await guess_made_ago(discord, 60, word, monkeypatch) for word in ("crane", "slate")]
    in_time = await discord.slash(GAMES, ANN, "lingo guess", word="gulag")

    await in_time.finished()
    await until(lambda: all(sent.late for sent in lapsed))
    await process.stop()
    assert len(discord.gateway.resumed) == 1
    assert host.query("SELECT text FROM moves WHERE action = 'guess'") == [("gulag",)]


async def test_a_start_a_year_ahead_takes_the_date_from_the_login(host, discord):
    process = await host.start(on_a_clock_off_by(YEAR, host))
    assert "clock is off by +3153" in process.output
    await say(discord, GAMES, ANN, "lingo start")
    ((made_at,),) = host.query("SELECT made_at FROM moves")
    assert abs(made_at - time.time()) < 3600
