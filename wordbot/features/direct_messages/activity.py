"""The games that a member has acted in, ordered by the ids that Discord gave those acts."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import case, func, literal, select, union_all

from wordbot.features.daily.tables import daily_plays
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.play.tables import IS_LIVE, carried_players, games, moved_by_person, moves
from wordbot.runtime.app import App


@dataclass(frozen=True)
class Activity:
    game_id: int
    cause_id: int
    """Of the member's last interaction or message there."""
    only_looked: bool
    """Whether that just opened a daily's board."""
    ended_at: datetime | None


async def activity_since(app: App, player: int, cause_id: int) -> list[tuple[Activity, Record]]:
    """Their live games, the latest first, led by their very last even if that has ended.

    Being carried into a live game by Play again counts.
    """
    moved = select(moves.c.game_id, moves.c.cause_id, moves.c.cause_id.label("move"))
    looked = select(daily_plays.c.game_id, daily_plays.c.cause_id, literal(0))
    carried = select(carried_players.c.game_id).join(games).where(IS_LIVE)
    carried = carried.where(carried_players.c.player_id == player)
    is_recent = moves.c.cause_id > cause_id
    acts = union_all(
        moved.where(moved_by_person(player), is_recent),
        moved.where(moves.c.game_id.in_(carried), moves.c.version == 0, is_recent),
        looked.where(daily_plays.c.player_id == player, daily_plays.c.cause_id > cause_id),
    ).subquery()
    is_last = (moves.c.game_id == games.c.id) & (moves.c.version == games.c.version)
    ended_at = case((~IS_LIVE, select(moves.c.made_at).where(is_last).scalar_subquery()))
    last = func.max(acts.c.cause_id)
    rows = await app.database.read(
        select(games.c.id, last, last > func.max(acts.c.move), ended_at)
        .join_from(acts, games, games.c.id == acts.c.game_id)
        .group_by(games.c.id)
        .order_by(last.desc())
    )
    found = [Activity(*row) for row in rows]
    wanted = [*found[:1], *(act for act in found[1:] if not act.ended_at)]
    return [(act, record) for act in wanted if (record := await app[GameStore].get(act.game_id))]
