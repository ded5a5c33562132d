"""The running totals, against the same figures worked out from every result."""

import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby, product
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from sqlalchemy import text

from tests.harness.parts import app_on
from tests.harness.prepared import fill_once
from tests.harness.seeding import add_blank_games
from wordbot.database.database import Database
from wordbot.engine.contest import Result
from wordbot.engine.registry import definition_named
from wordbot.engine.scores.totals import Period, Totals, leaderboards, ranks_words
from wordbot.features.privacy.erasure import erase_member, erase_server
from wordbot.features.stats.rankings import read_page
from wordbot.features.stats.results import FinishedGame, add_results
from wordbot.features.stats.streaks import backdating
from wordbot.features.stats.stumpers import forget_stumpers
from wordbot.features.stats.totals import read_stats

SERVERS = (9001, 9002)
PLAYERS = range(1, 25)
NEW_YEAR = date(2026, 1, 1)
TABLES = ("totals", "lingo_wins", "standings", "stumpers")
GAMES = ("lingo", "wheel", "lingo-show", "wheel-show", "daily", "lingo-stumpers", "wheel-stumpers")


class Played(NamedTuple):
    game: str
    player_id: int
    guild_id: int | None
    won: bool
    effort: int
    winnings: int
    against_computer: bool
    ranked: bool
    counted_on: date
    stumper: str | None


def random_history(seed, games=1500):
    """Three weeks across a new year."""
    rng = Random(seed)
    for number in range(games):
        game = rng.choice(list(GAMES))
        challenge = game.endswith("stumpers")
        yield Played(
            game,
            rng.choice(PLAYERS),
            rng.choice([*SERVERS, SERVERS[0], None]),
            won=rng.random() < 0.6,
            effort=rng.randint(1, 6 if game == "daily" else 9),
            winnings=rng.randrange(3) * 500 if game == "wheel-show" else 0,
            against_computer=challenge or rng.random() < 0.3,
            ranked=not challenge and rng.random() < 0.8,
            counted_on=NEW_YEAR + timedelta(days=21 * number // games - 10),
            stumper=rng.choice([None, *"abcdefghijklmno"]) if challenge else None,
        )


async def store(storage, seed):
    """Up to five games at a time, so that totals carry over both within a batch and between."""
    history = list(random_history(seed))

    def add(connection):
        add_blank_games(connection, range(len(history)))
        batches = groupby(enumerate(history), lambda game: (game[0] // 5, game[1].guild_id))
        for (_, guild_id), batch in batches:
            add_results(connection, guild_id, [finished(*game) for game in batch])

    await storage.migrate()
    database = await Database.open(storage.location)
    try:
        await database.transact(add, brief=False)
    finally:
        await database.close()


def app_at_noon(database, day):
    return app_on(database, datetime(day.year, day.month, day.day, 12, tzinfo=UTC))


def finished(number, played):
    result = Result(played.player_id, *played[3:8], played.stumper)
    moment = datetime.fromtimestamp(number, UTC)
    return FinishedGame(number, definition_named(played.game), [result], moment, played.counted_on)


@pytest.fixture(params=[1, 2])
def seed(request):
    return request.param


@pytest.fixture
def history(seed):
    return list(random_history(seed))


@pytest.fixture
async def filled(storage, seed):
    """A database with the history in it."""
    await fill_once(storage, store, seed)
    database = await Database.open(storage.location)
    yield database
    await database.close()


def totals_of(played):
    runs = [len(list(run)) * won for won, run in groupby(p.won for p in played)] or [0]
    versus = [p.won for p in played if p.against_computer]
    winnings = [p.winnings for p in played] or [0]
    return Totals(
        *(len(played), sum(runs), runs[-1], max(runs)),
        *(sum(winnings), max(winnings), len(versus), sum(versus)),
    )


def ranking_of(history, board, period, today):
    """(rank, player, score, games, word) for every entry, in the order of first appearance."""
    within = {
        Period.WEEK: lambda day: day.isocalendar()[:2] == today.isocalendar()[:2],
        Period.MONTH: lambda day: day.replace(day=1) == today.replace(day=1),
        Period.ALL: lambda day: True,
    }[period]
    played = [p for p in history if within(p.counted_on) and board in (p.game, "all")]
    if ranks_words(board):
        best = {}
        for p in sorted((p for p in played if p.stumper), key=lambda p: -p.effort):
            best.setdefault(p.stumper, (p.player_id, p.effort, 1, p.stumper))
        rows = list(best.values())
    else:
        scores, games = Counter(), Counter()
        for p in (p for p in played if p.ranked):
            points = {"daily": p.won * (7 - p.effort), "wheel-show": p.winnings}.get(board, p.won)
            scores[p.player_id] += points
            games[p.player_id] += 1
        rows = [(player, score, games[player], "") for player, score in scores.most_common()]
    return [(1 + sum(other[1] > row[1] for other in rows), *row) for row in rows]


async def assert_boards_match(database, history, guild_id, player, today=NEW_YEAR):
    visible = [p for p in history if p.guild_id == guild_id and (guild_id or p.player_id == player)]
    for board, period in product(leaderboards(), Period):
        expected = ranking_of(visible, board, period, today)
        asked = (app_at_noon(database, today), guild_id, player, board, period)
        first = await read_page(*asked)
        pages = [await read_page(*asked, number) for number in range(1, first.last + 1)]
        entries = [entry for page in pages for entry in page.entries]
        assert [(e.rank, e.player, e.score, e.games, e.word) for e in entries] == expected
        assert first.total == len(expected)
        own = next((entry for entry in entries if entry.player == player), None)
        assert {page.own for page in pages} == {own}


async def test_each_members_stats_match_their_results(filled, history):
    for guild_id, player in product([*SERVERS, None], PLAYERS):
        own = [p for p in history if (p.guild_id, p.player_id) == (guild_id, player)]
        games = [p for p in own if not p.game.endswith("stumpers")]
        stats = await read_stats(filled, guild_id, player)
        assert stats.overall == totals_of(games)
        assert stats.challenges == totals_of([p for p in own if p.game.endswith("stumpers")])
        assert stats.by_game == {
            name: totals_of([p for p in games if p.game == name]) for name, *_ in games
        }
        solved = (p.effort for p in games if p.won and p.game in ("lingo", "daily"))
        assert stats.lingo_wins == Counter(solved)


@pytest.mark.parametrize("guild_id", [SERVERS[0], None])
async def test_streaks_follow_the_times_of_results_that_are_booked_late(database, guild_id):
    rng, booked = Random(3), []
    for number, played in enumerate(random_history(3, games=300)):
        game, player = rng.choice(["lingo", "wheel"]), 1 + number // 30
        played = played._replace(game=game, player_id=player, stumper=None)
        when = datetime.fromtimestamp(100 + number - rng.choice([0, 0, 1, 2, 5, 12]), UTC)
        late = replace(finished(number, played), finished_at=when)

        def book(connection, late=late, player=player):
            add_blank_games(connection, [late.id])
            with backdating(
                connection, guild_id, late.id, late.definition, {player: late.finished_at}
            ):
                add_results(connection, guild_id, [late])

        await database.transact(book, durable=False)
        booked.append((when, number, played))
        own = [p for *_, p in sorted(booked) if p.player_id == player]
        stats = await read_stats(database, guild_id, player)
        assert stats.overall == totals_of(own)
        assert stats.by_game[game] == totals_of([p for p in own if p.game == game])


@pytest.mark.parametrize("guild_id", [SERVERS[0], None])
async def test_every_board_matches_the_results(filled, history, guild_id):
    sunday, monday = date(2025, 12, 28), date(2026, 1, 5)
    for player, today in enumerate((sunday, NEW_YEAR, monday), start=1):
        await assert_boards_match(filled, history, guild_id, player, today)


async def test_erasing_members_and_a_server_leaves_the_rest_as_if_they_never_played(
    filled, history
):
    for player in range(1, 9):
        await forget_stumpers(app_on(filled), player)
        await erase_member(filled, player)
    await erase_server(filled, SERVERS[1])
    rest = [p for p in history if p.player_id > 8 and p.guild_id != SERVERS[1]]
    for guild_id in (*SERVERS, None):
        await assert_boards_match(filled, rest, guild_id, player=9)


@pytest.mark.parametrize(("table", "column"), list(product(TABLES, ["player_id", "guild_id"])))
@pytest.mark.sqlite
async def test_erasure_uses_an_index(database, table, column):
    plan = await database.read(text(f"EXPLAIN QUERY PLAN DELETE FROM {table} WHERE {column} = 1"))
    assert plan[0].detail.startswith("SEARCH")


async def test_a_page_past_either_end_is_the_nearest_one(filled):
    asked = (app_at_noon(filled, NEW_YEAR), SERVERS[0], 1, "all", Period.ALL)
    assert [(await read_page(*asked, number)).number for number in (-1, 0, 99)] == [1, 1, 3]


async def test_a_format_1_database_is_back_filled(tmp_path):
    server, ann, bob = 1456074443980800006, 1456074443980800011, 1456074443980800013
    before = datetime(2025, 12, 31, tzinfo=UTC).timestamp()
    challenge = '{"options": {"skill": "%s"}, "contest": {"secret": {"text": "%s"}}}'
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection, connection:
        connection.executescript((Path(__file__).parents[2] / "database/format-1.sql").read_text())
        for game_id, player, kind, mode, won, state in [
            # Begun after the game that Bob wins, but finished before it.
            (7, bob, "wheel", "regular", False, "{}"),
            (8, ann, "lingo", "challenge", True, challenge % ("best", "jazzy")),
            (9, ann, "lingo", "challenge", True, challenge % ("easy", "fuzzy")),
            (10, ann, "wheel", "challenge", True, challenge % ("best", "zzxq")),
        ]:
            connection.execute(
                "INSERT INTO games (id, guild_id, version, state) VALUES (?, ?, -1, ?)",
                (game_id, server, state),
            )
            connection.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, 'classic', ?, ?, 7, 0, 0, ?, ?)",
                (game_id, player, server, kind, mode, won, mode == "regular", before),
            )
        old_results = connection.execute("SELECT * FROM results").fetchall()

    database = await Database.open(tmp_path / "old.db")

    async def board(which, period=Period.ALL):
        page = await read_page(app_at_noon(database, NEW_YEAR), server, ann, which, period)
        return [(e.player, e.score, e.games, e.word) for e in page.entries]

    try:
        assert [
            row[:12] for row in await database.read(text("SELECT * FROM results"))
        ] == old_results
        stats = await read_stats(database, server, bob)
        assert stats.overall == Totals(games=2, wins=1, streak=1, best_streak=1)
        assert stats.lingo_wins == {2: 1}
        assert await board("all", Period.WEEK) == [(bob, 1, 2, ""), (ann, 0, 1, "")]
        assert await board("all", Period.MONTH) == [(bob, 1, 1, ""), (ann, 0, 1, "")]
        assert await board("lingo-stumpers") == [(ann, 7, 1, "jazzy")]
        assert await board("wheel-stumpers") == []
    finally:
        await database.close()
