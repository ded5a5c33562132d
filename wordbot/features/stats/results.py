"""Each person's result in a finished game, and the running totals that it adds to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select

from wordbot.database.database import save
from wordbot.database.schema import Number
from wordbot.engine.contest import Ending, Result
from wordbot.engine.definition import Definition
from wordbot.engine.scores.totals import Period, Totals, guesses_to_win, scores_for, totals_for
from wordbot.features.settings.servers import read_settings
from wordbot.features.stats.parties import book_party
from wordbot.features.stats.streaks import backdating
from wordbot.features.stats.stumpers import add_stumper
from wordbot.features.stats.tables import (
    FIGURES,
    lingo_wins,
    results,
    skills,
    standings,
    totals,
)
from wordbot.play.hooks import GameEnd
from wordbot.play.tables import moves

_TOTALS = select(totals.c.player_id, totals.c.game, *FIGURES).where(
    totals.c.player_id.in_(bindparam("players", expanding=True)),
    totals.c.venue == func.coalesce(bindparam("guild", type_=Number), totals.c.player_id),
)
_LAST_MOVES = (
    select(moves.c.player_id, func.max(moves.c.made_at))
    .where(moves.c.game_id == bindparam("game"))
    .group_by(moves.c.player_id)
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
    if end.results:
        walked_away = _walked_away(connection, end)
        calendar = read_settings(connection, guild_id).calendar
        finished = []
        for result in end.results:
            when = walked_away.get(result.player, end.now)
            day = end.day or calendar.today(when)
            finished.append(FinishedGame(game_id, game.definition, [result], when, day))
        with backdating(connection, guild_id, game_id, game.definition, walked_away):
            add_results(connection, guild_id, finished)
    if end.is_graded and end.results and game.can_be_analysed and not game.definition.computer_only:
        row = {"game_id": game_id, "guild_id": guild_id, "ended_at": end.now}
        connection.execute(_QUEUE_FOR_GRADING, [row | {"player_id": r.player} for r in end.results])


def _walked_away(connection: Connection, end: GameEnd) -> dict[int, datetime]:
    """The last move of each who left or fell silent. Their result dates from then."""
    game = end.record.game
    was_idle = game.outcome is not None and game.outcome.ending is Ending.IDLE
    gone = [
        result.player
        for result in end.results
        if was_idle or not (result.player in game.seating or game.definition.computer_only)
    ]
    if not gone:
        return {}
    last = dict(connection.execute(_LAST_MOVES, {"game": end.record.id}).all())
    return {player: last.get(player, end.now) for player in gone}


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
