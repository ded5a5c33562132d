"""Points go on the leaderboard with the move that earns them, since a word may wait for days.

They stay out of the figures for all games, or one guess in passing would end a winning streak.
"""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import Connection, Index, bindparam, delete, select

from wordbot.database.database import save
from wordbot.database.schema import Day, Number, key, member_id, required, server_id, table
from wordbot.engine.always_on.rules import LEADERBOARD, AlwaysOn
from wordbot.engine.scores.totals import Period, Totals
from wordbot.features.settings.servers import read_settings
from wordbot.features.stats.tables import delete_own, standings, totals
from wordbot.features.void import Void
from wordbot.play.record import Record
from wordbot.play.tables import moves

# What each day added to the running figures, so that a void can take it off again.
always_on_days = table(
    "always_on_days",
    member_id(primary_key=True),
    server_id(primary_key=True),
    key("day", Day),
    required("points", Number),
    required("words", Number),
    required("wins", Number),
    Index("always_on_days_by_guild", "guild_id"),
)

_ACTION = select(moves.c.action).filter_by(game_id=bindparam("game"), version=bindparam("version"))


class Earned(NamedTuple):
    day: date
    points: int
    words: int
    wins: int


def book_points(connection: Connection, record: Record, now: datetime) -> None:
    game, guild_id = record.game, record.place.guild_id
    if not isinstance(rules := game.definition, AlwaysOn):
        return
    action = connection.scalar(_ACTION, {"game": record.id, "version": record.version})
    if action not in ("guess", "solve"):
        return
    *earlier, (player, points) = rules.awards(game.contest)
    words = int(all(award.player != player for award in earlier))
    if not (words or points):
        return
    who = {"player_id": player, "guild_id": guild_id}
    today = read_settings(connection, guild_id).calendar.today(now)
    earned = Earned(today, points, words, len(game.outcome.winners) if game.outcome else 0)
    save(connection, always_on_days, [who | earned._asdict()], adding=("points", "words", "wins"))
    _add(connection, who, [earned])


def _add(connection: Connection, who: Mapping[str, int | None], some: Sequence[Earned]) -> None:
    entries = [
        {**who, "board": LEADERBOARD, "period": period.key(day), "score": points, "games": words}
        for day, points, words, _wins in some
        for period in Period
    ]
    save(connection, standings, entries, adding=("score", "games"))
    figures = [
        {**who, "game": LEADERBOARD, **vars(Totals(words, wins, winnings=points))}
        for _day, points, words, wins in some
    ]
    save(connection, totals, figures, adding=("games", "wins", "winnings"))


def earned_by(
    connection: Connection, guild_id: int, player: int, since: date | None
) -> list[Earned]:
    theirs = select(*always_on_days.c[Earned._fields]).filter_by(
        player_id=player, guild_id=guild_id
    )
    rows = connection.execute(theirs.where(always_on_days.c.day >= (since or date.min)))
    return [Earned(*row) for row in rows]


def void_points(connection: Connection, void: Void) -> None:
    who = {"player_id": void.player, "guild_id": void.guild_id}
    gone = earned_by(connection, void.guild_id, void.player, void.since)
    _add(
        connection, who, [Earned(day, -points, -words, -wins) for day, points, words, wins in gone]
    )
    is_voided = always_on_days.c.day >= (void.since or date.min)
    days = delete(always_on_days).filter_by(**who).where(is_voided)
    ranks = delete_own(standings, who).filter_by(board=LEADERBOARD)
    figures = delete_own(totals, who).filter_by(game=LEADERBOARD)
    if void.since:
        ranks, figures = ranks.filter_by(score=0, games=0), figures.filter_by(winnings=0, games=0)
    for rows in (days, ranks, figures):
        connection.execute(rows)
