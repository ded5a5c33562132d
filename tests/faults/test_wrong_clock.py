"""Nothing that cannot be undone rests on the host's clock alone."""

import pytest

from tests.harness.dailies import play, results
from tests.harness.mishaps import DAY, TURN, start_pair, system_clock_off_by
from tests.harness.user_installs import user_installs

YEAR = 365 * DAY


@pytest.fixture
async def evening(make_world):
    """A group DM has a result, Bob has played the server's daily, and Ann's turn is running."""
    with user_installs() as installs:
        world = await make_world(secrets="guava")
        installs.members.add(world.ann.id)
        world.group = installs.group_dm(world.guild.create_text_channel("friends"))
        world.side = world.guild.create_text_channel("side")
        await world.wait(3600)
        await world.slash(world.ann, "lingo start", world.group)
        await world.slash(world.ann, "lingo guess", world.group, word="guava")
        await world.configure("daily-channel", world.channel)
        await play(world, world.bob, "2026-01-01")
        await start_pair(world, world.side)
        yield world


async def nothing_was_lost(world):
    assert results(world) == []
    assert not world.game(world.side).outcome
    assert world.game(world.side).current == world.ann.id
    assert "1 win" in await world.slash(world.ann, "stats", world.group)
    await play(world, world.cat, "2026-01-01")
    await world.wait_until("2026-01-02T00:30")
    (posted,) = results(world)
    assert "bob" in posted and "cat" in posted


@pytest.mark.parametrize("error", [YEAR, DAY, -YEAR])
async def test_a_minute_with_the_wrong_date_changes_nothing(evening, error):
    with system_clock_off_by(evening, error):
        evening.env.bot.app.clock.wake()
        await evening.wait(TURN / 2)
    await nothing_was_lost(evening)


async def test_a_start_a_year_ahead_loses_nothing_though_discord_has_not_given_the_time(evening):
    with system_clock_off_by(evening, YEAR):
        await evening.restart()
        await evening.wait(TURN / 2)
    evening.env.bot.app.clock.wake()
    await evening.wait(1)
    await nothing_was_lost(evening)


async def test_a_clock_that_stays_wrong_is_overruled_and_named(world, caplog):
    with system_clock_off_by(world, YEAR):
        await world.restart()
        await start_pair(world)
        assert f"<t:{int(world.env.now().timestamp()) + TURN}:R>" in world.board()
        await world.wait(TURN)
        assert world.current is world.bob
    assert caplog.text.count(f"clock is off by +{YEAR} s") == 1
