"""Each person's result in a finished game, and the running totals that it adds to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select, tuple_, update

from wordbot.database.database import save
from wordbot.database.schema import Number
from wordbot.engine.contest import Ending, Result
from wordbot.engine.definition import Definition
from wordbot.engine.registry import definitions
from wordbot.engine.scores.totals import Period, Totals, guesses_to_win, scores_for, totals_for
from wordbot.features.settings.servers import read_settings
from wordbot.features.stats.parties import book_party
from wordbot.features.stats.stumpers import add_stumper
from wordbot.features.stats.tables import (
    FIGURES,
    lingo_wins,
    results,
    skills,
    standings,
    totals,
    venue,
)
from wordbot.play.hooks import GameEnd
from wordbot.play.tables import moves

_TOTALS = select(totals.c.player_id, totals.c.game, *FIGURES).where(
    totals.c.player_id.in_(bindparam("players", expanding=True)),
    totals.c.venue == func.coalesce(bindparam("guild", type_=Number), totals.c.player_id),
)
_ADD_RESULT, _QUEUE_FOR_GRADING = insert(results), insert(skills)


@dataclass(frozen=True)
class FinishedGame:
    id: int
    definition: Definition[Any]
    results: Sequence[Result]
    finished_at: datetime
    day: date
    """The date that it counts for."""


def book_results(connection: Connection, end: GameEnd) -> None:
    game_id, guild_id, game = end.record.id, end.record.place.guild_id, end.record.game
    book_party(connection, end)
    was_idle = game.outcome is not None and game.outcome.ending is Ending.IDLE

    def add(some: Sequence[Result], when: datetime) -> None:
        day = end.day or read_settings(connection, guild_id).calendar.today(when)
        add_results(connection, guild_id, [FinishedGame(game_id, game.definition, some, when, day)])

    on_time = []
    for result in end.results:
        has_left = result.player not in game.seating and not game.definition.computer_only
        if was_idle or has_left:
            # It dates from when they walked away, and they may have finished other games since.
            theirs = (moves.c.game_id == game_id) & (moves.c.player_id == result.player)
            last_move = connection.scalar(select(func.max(moves.c.made_at)).where(theirs))
            add([result], last_move or end.now)
            for name in totals_for(game.definition):
                recount_streaks(connection, guild_id, result.player, name)
        else:
            on_time.append(result)
    if on_time:
        add(on_time, end.now)
    if end.is_graded and end.results and game.can_be_analysed and not game.definition.computer_only:
        row = {"game_id": game_id, "guild_id": guild_id, "ended_at": end.now}
        connection.execute(_QUEUE_FOR_GRADING, [row | {"player_id": r.player} for r in end.results])


def recount_streaks(connection: Connection, guild_id: int | None, player: int, name: str) -> None:
    games = [game.key for game in definitions() if name in totals_for(game)]
    history = connection.scalars(
        select(results.c.won)
        .where(results.c.player_id == player, results.c.guild_id == guild_id)
        .where(tuple_(results.c.kind, results.c.rules, results.c.mode).in_(games))
        .order_by(results.c.finished_at, results.c.game_id)
    )
    runs = [len(run) for run in bytes(history).split(b"\0")]
    connection.execute(
        update(totals)
        .where(totals.c.player_id == player, totals.c.venue == venue(guild_id, player))
        .where(totals.c.game == name)
        .values(streak=runs[-1], best_streak=max(runs))
    )


def add_results(
    connection: Connection, guild_id: int | None, games: Sequence[FinishedGame]
) -> None:
    """`games` is oldest first, for the streaks' sake."""
    players = list({result.player for game in games for result in game.results})
    stored = connection.execute(_TOTALS, {"players": players, "guild": guild_id})
    before = {(player, name): Totals(*figures) for player, name, *figures in stored}
    after: dict[tuple[int, str], Totals] = {}
    rows, wins, scores = [], [], []
    for game in games:
        definition, periods = game.definition, [period.key(game.day) for period in Period]
        for result in game.results:
            who: dict[str, Any] = {"player_id": result.player, "guild_id": guild_id}
            rows.append(who | _row(game, result))
            for name in totals_for(definition):
                key = result.player, name
                after[key] = (after.get(key) or before.get(key, Totals())).after(result)
            if guesses := guesses_to_win(definition, result):
                wins.append(who | {"guesses": guesses, "wins": 1})
            for board, score in scores_for(definition, result).items():
                entry = who | {"board": board, "score": score, "games": 1}
                scores += [entry | {"period": period} for period in periods]
            if word := result.stumper:
                entry = who | {"board": definition.name, "score": result.effort, "word": word}
                for period in periods:
                    add_stumper(connection, entry | {"period": period})
    connection.execute(_ADD_RESULT, rows)
    figures = [
        {"player_id": player, "guild_id": guild_id, "game": name} | vars(figures)
        for (player, name), figures in after.items()
    ]
    save(connection, totals, figures)
    save(connection, lingo_wins, wins, adding=("wins",))
    save(connection, standings, scores, adding=("score", "games"))


def _row(game: FinishedGame, result: Result) -> dict[str, Any]:
    outcome = "won", "effort", "winnings", "against_computer", "ranked", "stumper"
    return (
        {"game_id": game.id, "finished_at": game.finished_at, "counted_on": game.day}
        | dict(zip(("kind", "rules", "mode"), game.definition.key, strict=True))
        | {name: getattr(result, name) for name in outcome}
        | dict(zip(("place", "field_size"), result.placing or (None, None), strict=True))
    )
