"""Each person's result in a finished game, and the running totals that it adds to."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from wordbot.engine.contest import Ending, Result
from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions
from wordbot.engine.results import results
from wordbot.engine.totals import Period, Totals, guesses_to_win, scores_for, totals_for
from wordbot.storage.database import or_replace
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Place
from wordbot.storage.servers import load_settings
from wordbot.storage.skills import queue_for_rating
from wordbot.storage.stats import TOTALS_COLUMNS, venue

_ADD_RESULT = (
    "INSERT INTO results (game_id, player_id, guild_id, kind, rules, mode, won, effort, winnings,"
    " against_computer, ranked, finished_at, counted_on, stumper)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_SET_TOTALS = (
    f"INSERT INTO totals (player_id, guild_id, game, {TOTALS_COLUMNS})"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    + or_replace("player_id, venue, game", TOTALS_COLUMNS)
)
_ADD_WIN = (
    "INSERT INTO lingo_wins (player_id, guild_id, guesses, wins) VALUES (?, ?, ?, 1)"
    " ON CONFLICT (player_id, venue, guesses) DO UPDATE SET wins = lingo_wins.wins + 1"
)
_ADD_SCORE = (
    "INSERT INTO standings (player_id, guild_id, board, period, score, games)"
    " VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT (player_id, venue, board, period)"
    " DO UPDATE SET score = standings.score + excluded.score, games = standings.games + 1"
)
_NOTE_SOLVED = (
    "INSERT INTO daily_days (guild_id, day, solved)"
    " SELECT guild_id, day, TRUE FROM daily_plays WHERE game_id = ?"
    + or_replace("guild_id, day", "solved")
)
_ADD_STUMPER = (
    "INSERT INTO stumpers (player_id, guild_id, board, period, score, word)"
    " VALUES (?, ?, ?, ?, ?, ?)"
)


@dataclass(frozen=True)
class FinishedGame:
    id: int
    definition: Definition[Any]
    results: Sequence[Result]
    finished_at: datetime
    day: date
    """The date that it counts for."""


async def save(
    transaction: Transaction,
    game_id: int,
    place: Place,
    game: Game,
    now: datetime,
    *,
    rated: bool = True,
) -> None:
    earned, on_time = results(game), []
    if earned and game.options.mode is Mode.DAILY:
        if await _is_practice(transaction, game_id):
            return
        if place.guild_id and earned[0].won:
            await transaction.execute(_NOTE_SOLVED, (game_id,))
    was_idle = game.outcome is not None and game.outcome.ending is Ending.IDLE

    async def add(some: Sequence[Result], when: datetime) -> None:
        day = await _day(transaction, game_id, place, when)
        finished = FinishedGame(game_id, game.definition, some, when, day)
        await add_results(transaction, place.guild_id, [finished])

    for result in earned:
        has_left = result.player not in game.seating and not game.definition.computer_only
        if was_idle or has_left:
            # It dates from when they walked away, and they may have finished other games since.
            await add([result], await _last_move(transaction, game_id, result.player) or now)
            for name in totals_for(game.definition):
                await recount_streaks(transaction, place.guild_id, result.player, name)
        else:
            on_time.append(result)
    if on_time:
        await add(on_time, now)
    if rated and earned and game.can_be_analysed and not game.definition.computer_only:
        players = [result.player for result in earned]
        await queue_for_rating(transaction, game_id, place.guild_id, players, now)


async def _is_practice(transaction: Transaction, game_id: int) -> bool:
    query = "SELECT 1 FROM daily_boards WHERE game_id = ? AND practice IS NOT NULL"
    return bool(await transaction.execute_fetchall(query, (game_id,)))


async def _last_move(transaction: Transaction, game_id: int, player: int) -> datetime | None:
    ((made_at,),) = await transaction.execute_fetchall(
        "SELECT max(made_at) FROM moves WHERE game_id = ? AND player_id = ?", (game_id, player)
    )
    return datetime.fromtimestamp(made_at, UTC) if made_at else None


async def recount_streaks(
    transaction: Transaction, guild_id: int | None, player: int, name: str
) -> None:
    games = [" ".join(game.key) for game in definitions() if name in totals_for(game)]
    # As one row, since a long history would set off the garbage collector.
    ((history,),) = await transaction.execute_fetchall(
        "SELECT json_group_array(won) FROM (SELECT won FROM results"
        " WHERE player_id = ? AND guild_id IS ?"
        f" AND kind || ' ' || rules || ' ' || mode IN ({', '.join('?' * len(games))})"
        " ORDER BY finished_at, game_id) AS history",
        (player, guild_id, *games),
    )
    runs = [len(run) for run in bytes(json.loads(history)).split(b"\0")]
    await transaction.execute(
        "UPDATE totals SET streak = ?, best_streak = ?"
        " WHERE player_id = ? AND venue = ? AND game = ?",
        (runs[-1], max(runs), player, venue(guild_id, player), name),
    )


async def add_results(
    transaction: Transaction, guild_id: int | None, games: Sequence[FinishedGame]
) -> None:
    """`games` is oldest first, for the streaks' sake. Each table takes one statement."""
    totals = await _totals_before(transaction, guild_id, games)
    rows: defaultdict[str, list[tuple[object, ...]]] = defaultdict(list)
    for game in games:
        definition, periods = game.definition, [period.key(game.day) for period in Period]
        for result in game.results:
            who = (result.player, guild_id)
            rows[_ADD_RESULT].append(
                (
                    *(game.id, *who, *definition.key),
                    *(result.won, result.effort, result.winnings, result.against_computer),
                    *(result.ranked, game.finished_at.timestamp(), str(game.day), result.stumper),
                )
            )
            for name in totals_for(definition):
                totals[result.player, name] = totals[result.player, name].after(result)
            if guesses := guesses_to_win(definition, result):
                rows[_ADD_WIN].append((*who, guesses))
            for board, score in scores_for(definition, result).items():
                rows[_ADD_SCORE] += [(*who, board, period, score) for period in periods]
            if word := result.stumper:
                board = definition.name
                rows[_ADD_STUMPER] += [(*who, board, p, result.effort, word) for p in periods]
    for (player, name), figures in totals.items():
        rows[_SET_TOTALS].append((player, guild_id, name, *vars(figures).values()))
    for statement, values in rows.items():
        await transaction.executemany(statement, values)


async def _totals_before(
    transaction: Transaction, guild_id: int | None, games: Sequence[FinishedGame]
) -> dict[tuple[int, str], Totals]:
    """Those that the games will add to, by player and name."""
    totals = {
        (result.player, name): Totals()
        for game in games
        for result in game.results
        for name in totals_for(game.definition)
    }
    players = {player for player, _name in totals}
    rows = await transaction.execute_fetchall(
        f"SELECT player_id, game, {TOTALS_COLUMNS} FROM json_each(?) CROSS JOIN totals"
        " ON player_id = value AND venue = coalesce(?, value)",
        (json.dumps(list(players)), guild_id),
    )
    stored = {(player, name): Totals(*figures) for player, name, *figures in rows}
    return {key: stored.get(key, empty) for key, empty in totals.items()}


async def _day(transaction: Transaction, game_id: int, place: Place, now: datetime) -> date:
    """Today in the server's time zone, except that a daily counts for the day it began."""
    ((daily, settings),) = await transaction.execute_fetchall(
        "SELECT (SELECT day FROM daily_plays WHERE game_id = ?),"
        " (SELECT settings FROM servers WHERE guild_id = ?)",
        (game_id, place.guild_id),
    )
    if daily:
        return date.fromisoformat(daily)
    return load_settings(settings).calendar.today(now)
