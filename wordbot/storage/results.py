"""Each person's result in a finished game, and the running totals that it adds to."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from wordbot.engine.contest import Result
from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.results import results
from wordbot.engine.totals import Period, Totals, guesses_to_win, scores_for, totals_for
from wordbot.storage.database import Transaction
from wordbot.storage.places import Place
from wordbot.storage.servers import ServerSettings
from wordbot.storage.stats import TOTALS_COLUMNS, venue

_ADD_RESULT = (
    "INSERT INTO results (game_id, player_id, guild_id, kind, rules, mode, won, effort, winnings,"
    " against_computer, ranked, finished_at, counted_on, stumper)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_SET_TOTALS = (
    f"INSERT OR REPLACE INTO totals (player_id, guild_id, game, {TOTALS_COLUMNS})"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_ADD_WIN = (
    "INSERT INTO lingo_wins (player_id, guild_id, guesses, wins) VALUES (?, ?, ?, 1)"
    " ON CONFLICT DO UPDATE SET wins = wins + 1"
)
_ADD_SCORE = (
    "INSERT INTO standings (player_id, guild_id, board, period, score, games)"
    " VALUES (?, ?, ?, ?, ?, 1)"
    " ON CONFLICT DO UPDATE SET score = score + excluded.score, games = games + 1"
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
    transaction: Transaction, game_id: int, place: Place, game: Game, now: datetime
) -> None:
    if earned := results(game):
        day = await _day(transaction, game_id, place, now)
        finished = FinishedGame(game_id, game.definition, earned, now, day)
        await add_results(transaction, place.guild_id, [finished])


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
    keys = [(player, venue(guild_id, player), name) for player, name in totals]
    rows = await transaction.execute_fetchall(
        f"SELECT player_id, game, {TOTALS_COLUMNS} FROM json_each(?) CROSS JOIN totals"
        " ON player_id = json_extract(value, '$[0]') AND venue = json_extract(value, '$[1]')"
        " AND game = json_extract(value, '$[2]')",
        (json.dumps(keys),),
    )
    return totals | {(player, name): Totals(*figures) for player, name, *figures in rows}


async def _day(transaction: Transaction, game_id: int, place: Place, now: datetime) -> date:
    """Today in the server's time zone, except that a daily counts for the day it began."""
    ((daily, zone),) = await transaction.execute_fetchall(
        "SELECT (SELECT day FROM daily_plays WHERE game_id = ?),"
        " (SELECT json_extract(settings, '$.time_zone') FROM servers WHERE guild_id = ?)",
        (game_id, place.guild_id),
    )
    if daily:
        return date.fromisoformat(daily)
    return now.astimezone(ZoneInfo(zone or ServerSettings.time_zone)).date()
