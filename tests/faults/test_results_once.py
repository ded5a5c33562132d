"""A day's results are posted once, whatever fails around midnight."""

from contextlib import contextmanager

import discord
import pytest

from tests.harness.dailies import play, results
from tests.harness.mishaps import DAY, broken

pytestmark = pytest.mark.logs_errors


@pytest.fixture
async def world(world):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, "2026-01-01")
    await world.wait_until("2026-01-01T23:59:50")
    return world


@contextmanager
def cannot(world, change, table):
    """The database fails that one sort of write, as it would with its disk full."""
    if world.settings.database_url:
        world.sql(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql"
            " AS $$ BEGIN RAISE disk_full; END $$"
        )
        action, undo = "EXECUTE FUNCTION fail()", "DROP FUNCTION fail CASCADE"
    else:
        action, undo = "BEGIN SELECT abs(-9223372036854775808); END", "DROP TRIGGER fail"
    world.sql(f"CREATE TRIGGER fail BEFORE {change} ON {table} FOR EACH ROW {action}")
    yield
    world.sql(undo)


def deny_history(world):
    everyone = world.env.backend.get_guild(world.guild.id).roles[world.guild.id]
    everyone.permissions &= ~discord.Permissions.read_message_history.flag


@pytest.mark.parametrize("restarts", [False, True])
async def test_locked_at_midnight(world, restarts):
    async with world.storage.locked(world.env.bot.app.database):
        await world.wait(600)
    if restarts:
        await world.restart()
    await world.wait(600)
    assert len(results(world)) == 1


async def test_nothing_is_posted_that_cannot_be_noted(world):
    with cannot(world, "UPDATE", "daily_days"):
        await world.wait(600)
        await world.restart()
        assert results(world) == []
    await world.wait(600)
    assert len(results(world)) == 1


@pytest.mark.parametrize(("reads_history", "down_for"), [(True, 0), (True, 600), (False, 600)])
async def test_posted_but_not_marked_before_a_restart(world, reads_history, down_for):
    if not reads_history:
        deny_history(world)
    with cannot(world, "UPDATE", "daily_words"):
        await world.wait(20)
        assert len(results(world)) == 1
        await world.restart(down_for=down_for)
        await world.wait(600)
    await world.wait(600)
    assert len(results(world)) == 1
    assert world.sql("SELECT * FROM daily_words WHERE NOT posted") == []


@pytest.mark.parametrize("reads_history", [True, False])
async def test_a_post_that_discord_failed_is_still_owed_after_a_restart(world, reads_history):
    if not reads_history:
        deny_history(world)
    with broken(world.channel, 503):
        await world.wait(600)
    await world.restart(down_for=600)
    assert len(results(world)) == 1


async def test_they_come_after_days_down_and_do_not_say_yesterday(world):
    await world.restart(down_for=2 * DAY)
    await world.wait(900)
    (post,) = [message for message in world.public() if "The word was **GUAVA**" in message]
    assert "1 January 2026" in post and "👑 **1/6** ann" in post and "yesterday" not in post
