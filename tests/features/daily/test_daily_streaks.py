"""Streaks that are carried forward, against the same worked out from every result."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.harness import moderating
from tests.harness.dailies import MISSES, play, word_of
from tests.harness.user_installs import user_installs
from wordbot.engine.lingo.daily import streak
from wordbot.features.daily import streaks
from wordbot.features.daily.streaks import GROUP, Streaks
from wordbot.features.settings.servers import Servers

DAY = 24 * 3600
_RESULTS = """
    SELECT player_id, day, won FROM daily_plays JOIN results USING (game_id, player_id)
    WHERE daily_plays.guild_id = ?
"""


@pytest.fixture(autouse=True)
def carried_up_to_last_sunday(monkeypatch):
    """So that a few days will do, and a late finish can fall among those carried."""
    monkeypatch.setattr(streaks, "STILL_READ", timedelta(0))


async def assert_as_recounted(world, days_ago=(0, 1, 9)):
    app, guild_id = world.env.bot.app, world.guild.id
    outcomes = {player: {} for player in (world.ann.id, world.bob.id)}
    for player, day, won in sorted(world.sql(_RESULTS, guild_id)):
        outcomes[player][date.fromisoformat(day)] = bool(won)
    solved = {day for (day,) in world.sql("SELECT day FROM daily_days WHERE solved")}
    dealt = world.sql("SELECT day FROM daily_words")
    group = {GROUP: {date.fromisoformat(day): day in solved for (day,) in dealt}}
    settings = await app[Servers].get(guild_id)
    today = settings.calendar.today(world.env.now())
    for day in (today - timedelta(ago) for ago in days_ago):
        for some in (outcomes, group):
            assert await app[Streaks].on(guild_id, some, day) == {
                player: streak({d: own[d] for d in own if d <= day}, day, settings.short_days)
                for player, own in some.items()
            }


async def today(world):
    settings = await world.env.bot.app[Servers].get(world.guild.id)
    return str(settings.calendar.today(world.env.now()))


@pytest.mark.parametrize("seed", range(2))
async def test_streaks_are_as_recounted_whatever_happens(world, seed):
    rng, mod, members = Random(seed), moderating.moderator(world), (world.ann, world.bob)
    mishaps = [
        lambda: moderating.void(world, mod, world.bob, "Today"),
        lambda: moderating.void(world, mod, world.bob, "All time"),
        lambda: moderating.forget(world, world.bob),
        lambda: world.set_time_zone("Asia/Tokyo"),
        lambda: world.set_time_zone("Europe/Paris"),
    ]
    days = dict(zip(rng.sample(range(5, 20), len(mishaps)), mishaps, strict=True))
    for number in range(20):
        for member in members:
            luck = 1 if member is world.bob and number in days else rng.random()
            if luck > 0.3:
                await play(world, member, await today(world))
            elif luck > 0.2:
                await world.slash(member, "daily")
                await world.slash(member, "lingo guess", word=MISSES[0])
            elif luck > 0.1:
                await play(world, member, await today(world), *MISSES)
        if number in days:
            await days[number]()
        await assert_as_recounted(world)
        await world.wait(DAY)
    assert world.sql("SELECT 1 FROM daily_streaks WHERE best > 1")


async def test_a_late_finish_joins_the_days_on_both_sides(world):
    await world.wait_until("2026-01-03T23:00")
    await play(world, world.ann, "2026-01-03")
    await world.wait(DAY)
    sundays = await world.slash(world.ann, "daily")
    await world.wait_until("2026-01-05T00:05")
    assert "best 1" in await play(world, world.ann, "2026-01-05")
    sundays = await world.tap(
        world.ann, "Finish yesterday's", await world.slash(world.ann, "daily")
    )
    assert "best 3" in await world.fill(
        world.ann, "Guess", word_of(world, "2026-01-04"), on=sundays
    )
    await assert_as_recounted(world)


@pytest.fixture
def installs():
    with user_installs() as installs:
        yield installs


async def test_a_server_that_adds_the_bot_again_joins_the_streaks(installs, world):
    async def solve(*days):
        for day in days:
            await world.wait_until(f"2026-01-{day:02}T09:00")
            board = await world.slash(world.ann, "daily")
            ((word,),) = world.sql("SELECT word FROM daily_words ORDER BY day DESC LIMIT 1")
            await world.fill(world.ann, "Guess", word, on=board)

    installs.members.add(world.ann.id)
    await solve(2, 3)
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    installs.without_bot(world.channel, world.guild.id)
    await solve(4, 5)
    installs.with_bot(world.channel)
    await world.restart()
    assert "Daily streak: **4** · best 4" in await world.slash(world.ann, "stats")
    await solve(6)
    await assert_as_recounted(world)
