"""A PostgreSQL server that restarts, or whose connection is cut, while people play."""

import asyncio

import pytest

from tests.harness.cable import Cable, Moment
from tests.harness.loopback import until
from tests.harness.mishaps import TURN, at_once, guesses, start_pair
from tests.harness.moves import newest_private
from wordbot.config import Settings
from wordbot.features.games.failures import CHECK_SECONDS
from wordbot.runtime.availability import RETRY_SECONDS

pytestmark = [pytest.mark.logs_errors, pytest.mark.usefixtures("postgres")]


@pytest.fixture
async def cable(world):
    with Cable(world.storage) as cable:
        world.settings = Settings(**dict(world.settings) | {"database_url": cable.url})
        await world.restart()
        yield cable


@pytest.mark.parametrize("how", ["fast", "immediate"])
async def test_a_restart_costs_no_move_and_no_turn(world, postgres, caplog, how):
    await start_pair(world)
    postgres.stop(how)
    answer = await world.slash(world.ann, "lingo guess", word="guava")
    assert answer.private and "did not count" in answer
    await world.wait(TURN + 5)

    postgres.start()
    await world.wait(TURN - 5)
    assert world.current is world.ann and guesses(world) == []
    assert caplog.text.count("Lost touch with the database") == 1
    await world.wait(10)
    assert world.pinged() == [world.bob.id]
    assert "GULAG" in await world.slash(world.bob, "lingo guess", word="gulag")


async def test_a_turn_that_an_outage_cut_into_starts_afresh(world, cable):
    await start_pair(world)
    cable.cut()
    await world.slash(world.ann, "lingo board")
    await world.wait(TURN / 2)
    cable.mend()
    await world.wait(TURN)
    assert world.current is world.ann


async def test_the_computer_carries_on_by_itself(world, cable):
    await world.dm(world.ann, "guava")
    cable.cut()
    await world.wait(20)
    assert "did not count" in await world.dm(world.bob, "guava")
    cable.mend()
    await world.wait(60)
    assert "got it" in world.board(world.ann.user.dm_channel)


@pytest.mark.parametrize("word", ["gulag", "guava"], ids=["a miss", "a win"])
@pytest.mark.parametrize("moment", [Moment.SENT, Moment.DONE], ids=lambda moment: moment.name)
async def test_a_move_in_doubt_is_checked(world, cable, word, moment):
    await start_pair(world)
    cable.cut_at_commit(word, moment)
    answer = await world.slash(world.ann, "lingo guess", word=word)
    assert answer.private and "checking whether that counted" in answer
    await world.wait(3 * CHECK_SECONDS)
    assert newest_private(world).id == answer.id

    cable.mend()
    await world.wait(CHECK_SECONDS + RETRY_SECONDS)
    counted = moment is Moment.DONE
    verdict = "that counted" if counted else "that did not count"
    assert f"I've checked: {verdict}." in newest_private(world)
    assert guesses(world) == [word] * counted
    assert (word.upper() in world.board()) is counted
    assert len(world.sql("SELECT * FROM results WHERE won")) == (counted and word == "guava")


async def test_a_transaction_that_is_cut_before_its_commit_is_not_in_doubt(world, cable):
    await start_pair(world)
    cable.cut_at("guava", Moment.DONE)
    assert "did not count" in await world.slash(world.ann, "lingo guess", word="guava")
    assert guesses(world) == []


async def test_a_start_in_doubt_gets_its_board_and_its_clock(world, cable):
    cable.cut_at("COMMIT", Moment.DONE)
    assert "checking" in await world.slash(world.ann, "lingo start")
    cable.mend()
    await world.wait(CHECK_SECONDS)
    assert "Guess" in world.board().buttons
    await world.wait(24 * 3600)
    assert world.game().outcome


@pytest.mark.parametrize("rules", ["classic", "race"])
async def test_a_move_that_was_saved_is_never_said_to_be_lost(world, cable, rules):
    await world.seat_everyone("lingo", rules=rules)
    await world.wait(10)
    cable.cut_at_commit("gulag", Moment.ANSWERED)
    await world.slash(world.ann, "lingo guess", word="gulag")
    assert "That counted" in newest_private(world)
    cable.mend()
    await world.wait(10)
    assert world.sql("SELECT version - shown_version FROM games, boards WHERE player_id = 0") == [
        (0,)
    ]


async def test_a_daily_guess_by_dm_is_checked_too(world, cable):
    await world.slash(world.ann, "daily")
    cable.cut_at_commit("gulag", Moment.DONE)
    assert "checking" in await world.dm(world.ann, "gulag")
    cable.mend()
    await world.wait(CHECK_SECONDS)
    assert "that counted. Use `/daily`" in world.board(world.ann.user.dm_channel)


@pytest.mark.parametrize("moment", [Moment.DONE, Moment.ANSWERED], ids=lambda moment: moment.name)
async def test_a_setting_that_was_saved_is_not_said_to_be_lost(world, cable, moment):
    cable.cut_at_commit("Asia/Tokyo", moment)
    assert "may be unfinished" in await world.set_time_zone("Asia/Tokyo")


@pytest.mark.parametrize("step", ["FROM totals", "UPDATE state_patches", "DELETE FROM names"])
async def test_an_erasure_that_is_cut_short_asks_to_be_done_again(world, cable, step):
    await start_pair(world)
    question = await world.slash(world.ann, "wordbot forget-me")
    cable.cut_at(step, Moment.SENT)
    assert "do it again" in await world.tap(world.ann, "Yes, forget me", on=question)
    cable.mend()
    question = await world.slash(world.ann, "wordbot forget-me")
    assert "forgotten" in await world.tap(world.ann, "Yes, forget me", on=question)
    assert world.tables_mentioning(world.ann.id) == []


async def test_a_commit_that_is_still_going_on_is_ended_before_the_verdict(world, cable):
    await start_pair(world)
    world.sql(
        "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql"
        " AS $$ BEGIN PERFORM pg_sleep(600); RETURN NULL; END $$"
    )
    world.sql(
        "CREATE CONSTRAINT TRIGGER stall AFTER INSERT ON moves INITIALLY DEFERRED FOR EACH ROW"
        " EXECUTE FUNCTION stall()"
    )
    stalled = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
    guess = asyncio.create_task(world.slash(world.ann, "lingo guess", word="gulag"))
    await until(lambda: world.sql(stalled))
    cable.cut()
    assert "checking" in await guess and world.sql(stalled)
    cable.mend()
    await world.wait(CHECK_SECONDS)
    assert "did not count" in newest_private(world)
    assert world.sql(stalled) == [] == guesses(world)


async def test_a_server_that_allows_few_connections_is_no_outage(world, caplog):
    world.sql(f"ALTER DATABASE {world.storage.name} CONNECTION LIMIT 3")  # with the test's own
    await world.restart()
    crowd = [world.member(f"player{n}") for n in range(12)]
    await at_once(world, *(member.slash(world.channel, "daily") for member in crowd))
    assert world.sql("SELECT count(*) FROM daily_plays") == [(12,)]
    assert "Lost touch" not in caplog.text


async def test_results_that_fell_due_meanwhile_are_posted_once(world, cable):
    await world.configure("daily-channel", world.channel)
    await world.fill(world.ann, "Guess", "guava", on=await world.slash(world.ann, "daily"))
    await world.wait_until("2026-01-01T23:59:50")
    cable.cut()
    await world.wait(20)
    cable.mend()
    await world.wait(RETRY_SECONDS)
    assert len(posted := [m.id for m in world.public() if "GUAVA" in m]) == 1
    await world.wait(300)
    assert [m.id for m in world.public() if "GUAVA" in m] == posted
