"""How a party moved the table, at the foot of its podium."""

from sqlalchemy import bindparam, select

from wordbot.database.driver import AnyRow
from wordbot.engine.party.party import Party
from wordbot.engine.scores.season import Month
from wordbot.features.members.profiles import Profiles
from wordbot.features.seasons.tables import season_scores
from wordbot.i18n import month, number
from wordbot.play.record import Record
from wordbot.render.markdown import bold
from wordbot.render.names import Names
from wordbot.runtime.app import App

_LISTED = 3
"""The card is tall already."""
_SCORES = select(season_scores).filter_by(game_id=bindparam("game"))


async def table_moves(app: App, record: Record) -> list[str]:
    """Its players who now stand highest, and whoever climbed furthest."""
    if not isinstance(record.game.contest, Party):
        return []
    if not (rows := await app.database.look_up(_SCORES, {"game": record.id})):
        return []
    rows = sorted(rows, key=lambda row: (row.new_rank, row.player_id))
    listed, climber = rows[:_LISTED], max(rows, key=_climb)
    if climber not in listed and _climb(climber) > 0:
        listed[-1] = climber
    players = [row.player_id for row in listed]
    names = Names(await app[Profiles].names(record.place.guild_id, players))
    heading = f"📅 `/season` · {month(Month.named(rows[0].month).first)}"
    return [heading, *(_line(row, names) for row in listed)]


def _climb(row: AnyRow) -> int:
    return int(row.old_rank - row.new_rank) if row.old_rank else 0


def _line(row: AnyRow, names: Names) -> str:
    rank, climb = bold(f"#{number(row.new_rank)}"), _climb(row)
    points = f"{bold(number(row.new_total))} (+{number(row.new_total - row.old_total)})"
    arrow = f" {'▲' if climb > 0 else '▼'}{number(abs(climb))}" if climb else ""
    return f"{rank} {names(row.player_id)} · {points}{arrow}"
