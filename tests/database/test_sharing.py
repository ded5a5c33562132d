"""Several processes' connections to one database."""

import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest
from sqlalchemy import text

from tests.harness.parts import app_on
from tests.harness.storage import OnPostgres
from tests.harness.tables import START, lingo
from tests.harness.waiting import PATIENCE_SECONDS, until
from wordbot.database.database import Database
from wordbot.database.errors import Conflict, StorageError
from wordbot.database.shards import Shards
from wordbot.engine.actions import Guess
from wordbot.engine.options import Kind, Options
from wordbot.engine.play import play
from wordbot.engine.setup import new_game
from wordbot.features.games.settings import GameSettings
from wordbot.features.packs.packs import Packs
from wordbot.features.settings.servers import Servers
from wordbot.features.stats.totals import read_stats
from wordbot.play.pack_contents import PackContents
from wordbot.play.store import GameStore
from wordbot.runtime.places import Place

ANN, GUILD = 10**17, 9 << 22
CONTEXT = lingo("guava").context
GAME = new_game(Options(Kind.LINGO), ANN, CONTEXT)


@pytest.fixture
async def connect(storage):
    async def connect(location=storage.location):
        database = await Database.open(location)
        stack.push_async_callback(database.close)
        return database

    async with AsyncExitStack() as stack:
        yield connect


async def win(store, record, cause_id=None):
    move = Guess(ANN, GAME.contest.answer.text)
    return await store.advance(record, play(record.game, move, CONTEXT), move, cause_id, START)


async def only_one_of(attempts):
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    (winner,) = [outcome for outcome in outcomes if not isinstance(outcome, Conflict)]
    assert not isinstance(winner, BaseException)
    return winner


async def test_of_those_who_race_for_a_channel_a_version_or_a_cause_one_wins(connect):
    stores = [app_on(await connect())[GameStore] for _ in range(3)]
    record = await only_one_of(s.create(Place(10, GUILD), GAME, None, START) for s in stores)
    move = Guess(ANN, "gulag")
    missed = replace(record.game, moves=1)
    record = await only_one_of(s.advance(record, missed, move, None, START) for s in stores)
    await only_one_of(win(store, record) for store in stores)
    await only_one_of(s.create(Place(n, GUILD + n), GAME, 5, START) for n, s in enumerate(stores))


async def test_games_that_end_together_all_add_to_the_totals(connect):
    databases = [await connect() for _ in range(2)]
    stores = [app_on(databases[n % 2])[GameStore] for n in range(12)]
    records = [await s.create(Place(n + 1, GUILD), GAME, None, START) for n, s in enumerate(stores)]
    await asyncio.gather(*map(win, stores, records))
    totals = (await read_stats(databases[0], GUILD, ANN)).overall
    assert (totals.games, totals.wins, totals.streak) == (12, 12, 12)


async def test_two_admins_do_not_undo_each_other(connect):
    one, other = [app_on(await connect())[Servers] for _ in range(2)]
    await asyncio.gather(one.change(GUILD, turn_seconds=60), other.change(GUILD, language="nl"))
    games, shared = await one.settings(GameSettings, GUILD), await one.get(GUILD)
    assert (games.turn_seconds, shared.language) == (60, "nl")


async def test_a_packs_name_is_taken_in_any_case_and_sorts_so(database):
    store, pack = app_on(database)[Packs], PackContents(1, 0, "cat", "[]")
    for name in ("b", "C", "a"):
        await store.save(GUILD, name, pack, None)
    with pytest.raises(Conflict):
        await store.save(GUILD, "B", pack, None)
    assert [entry.name for entry in await store.of(GUILD)] == ["a", "b", "C"]


async def test_processes_that_start_together_migrate_once(postgres, connect):
    empty = OnPostgres(postgres, migrated=False)
    for database in await asyncio.gather(*(connect(empty.location) for _ in range(4))):
        assert await app_on(database)[GameStore].count_live() == 0


@pytest.mark.parametrize(
    ("first", "second", "may_both_run"),
    [
        (Shards(), Shards(), False),
        (Shards(4, (0, 1)), Shards(4, (2, 3)), True),
        (Shards(4, (0, 1)), Shards(4, (1, 2)), False),
        (Shards(4), Shards(4, (3,)), False),
        (Shards(2, (0,)), Shards(4, (2,)), False),
        (Shards(), Shards(2, (1,)), False),
    ],
)
async def test_a_shard_has_one_owner(connect, first, second, may_both_run):
    one, other = await connect(), await connect()
    assert await one.session.claim(first)
    assert await other.session.claim(second) is may_both_run
    await one.close()
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await other.session.claim(second):
            await asyncio.sleep(0.01)


async def test_a_failed_claim_keeps_no_shard(connect):
    one, other, third = [(await connect()).session for _ in range(3)]
    assert await one.claim(Shards(3, (1,))) and not await other.claim(Shards(3, (0, 1, 2)))
    assert await third.claim(Shards(3, (0, 2)))


async def test_a_process_that_loses_its_lock_is_refused_everything(postgres, storage, connect):
    one, other = await connect(), await connect()
    end_the_holder = (
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_locks WHERE locktype = 'advisory'"
    )
    assert await one.session.claim(Shards())
    storage.sql(end_the_holder)
    await until(lambda: not one.session.may_act)
    with pytest.raises(StorageError):
        await app_on(one)[GameStore].create(Place(10, GUILD), GAME, None, START)
    await one.session.renew()
    assert await app_on(one)[GameStore].count_live() == 0

    storage.sql(end_the_holder)
    await until(lambda: not one.session.may_act)
    assert await other.session.claim(Shards())
    with pytest.raises(StorageError):
        await one.session.renew()
    assert one.session.is_superseded and not one.session.may_act


async def test_a_refusal_quotes_no_value(postgres, database):
    await database.write(text("INSERT INTO notes VALUES ('guava', '')"))
    for statement in ("INSERT INTO notes VALUES (:word, '')", "SELECT CAST(:word AS BIGINT)"):
        with pytest.raises((Conflict, StorageError)) as refusal:
            await database.write(text(statement), {"word": "guava"})
        assert "guava" not in str(refusal.value) and refusal.value.__suppress_context__
