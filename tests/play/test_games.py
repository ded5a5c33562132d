"""The database's own constraints, with no service or lock in front of them."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest
from sqlalchemy import text

from tests.harness.parts import app_on
from wordbot.database.errors import Conflict
from wordbot.database.shards import Shards
from wordbot.engine.actions import Guess
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Options
from wordbot.engine.play import play
from wordbot.engine.setup import new_game
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.word_set import WordSet
from wordbot.features.games.boards.store import BoardNote, BoardStore
from wordbot.messaging.sent import Sent
from wordbot.play.deadlines import DEADLINE
from wordbot.play.record import Shown
from wordbot.play.store import GameStore
from wordbot.runtime.places import Place

NOW = datetime(2026, 1, 1, microsecond=123457, tzinfo=UTC)
CONTEXT = Context(Lexicon(WordSet.of_clean(["gulag"]), WordSet.of_clean(["guava"])), NOW, Random(1))
ANN = 7
GAME = new_game(Options(Kind.LINGO), ANN, CONTEXT)
HERE, ELSEWHERE = Place(10, guild_id=2 << 22), Place(11, guild_id=3 << 22)


@pytest.fixture
def store(database):
    return app_on(database)[GameStore]


@pytest.fixture
def boards(database):
    return app_on(database)[BoardStore]


@pytest.fixture
async def record(store):
    return await store.create(HERE, GAME, 100, NOW)


async def guess(store, record, word, cause_id=None):
    move = Guess(ANN, word)
    return await store.advance(record, play(record.game, move, CONTEXT), move, cause_id, NOW)


async def count(database, table):
    return (await database.read(text(f"SELECT count(*) FROM {table}")))[0][0]


async def test_a_channel_has_one_live_game(store, record):
    with pytest.raises(Conflict):
        await store.create(HERE, GAME, None, NOW)
    await guess(store, record, "guava")
    next_game = await store.create(HERE, GAME, None, NOW)
    assert await store.live_in(HERE.channel_id) == next_game


async def test_private_boards_take_no_channel(store, boards):
    for _ in range(2):
        await store.create(Place(None, HERE.guild_id), GAME, None, NOW)
    assert await store.count_live() == 2
    assert await boards.behind() == []


async def test_an_interaction_makes_one_move_in_any_game(database, store, record):
    with pytest.raises(Conflict):
        await guess(store, record, "guava", cause_id=100)
    with pytest.raises(Conflict):
        await store.create(ELSEWHERE, GAME, 100, NOW)
    assert await store.get(record.id) == record
    assert [await count(database, table) for table in ("games", "moves", "results")] == [1, 1, 0]


async def test_a_move_on_an_old_version_is_refused(database, store, record):
    latest = await guess(store, record, "gulag")
    with pytest.raises(Conflict):
        await guess(store, record, "guava")
    assert await store.get(record.id) == latest
    assert await count(database, "results") == 0


async def test_a_deleted_game_takes_its_moves_and_never_lends_its_id(database, store, record):
    await guess(store, record, "guava")
    await database.write(text("DELETE FROM games"))
    assert [await count(database, table) for table in ("moves", "results")] == [0, 0]
    with pytest.raises(Conflict):
        await guess(store, record, "gulag")
    assert (await store.create(HERE, GAME, None, NOW)).id > record.id


async def test_noting_a_board_does_not_hide_a_later_move(store, boards, record):
    await boards.note(record.id, BoardNote(Sent(55), record.version))
    assert await boards.behind() == []
    latest = await guess(store, record, "gulag")
    assert await boards.behind() == [record.id]
    assert await store.get(record.id) == replace(latest, shown=Shown(record.version))


async def test_a_deadline_is_kept_to_the_microsecond_for_one_shard(database, store, record):
    other = await store.create(ELSEWHERE, GAME, None, NOW)
    even, odd = [await database.read(DEADLINE.rows(Shards(2, (shard,)))) for shard in range(2)]
    assert (even, odd) == ([(record.id, GAME.due)], [(other.id, GAME.due)])
