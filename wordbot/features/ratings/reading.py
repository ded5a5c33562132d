"""Looking up ratings, and two members' record against each other."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from wordbot.features.ratings.tables import finishes, ratings
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_RATINGS = select(*ratings.c["player_id", "score", "trend", "games"]).where(
    ratings.c.player_id.in_(bindparam("players", expanding=True)),
    ratings.c.guild_id == bindparam("guild"),
)
_mine, _theirs = finishes.alias("mine"), finishes.alias("theirs")
_MEETINGS = (
    select(
        func.count().filter(_mine.c.place < _theirs.c.place),
        func.count().filter(_mine.c.place > _theirs.c.place),
        func.count().filter(_mine.c.place == _theirs.c.place),
    )
    .join_from(_mine, _theirs, _mine.c.game_id == _theirs.c.game_id)
    .where(
        _mine.c.player_id == bindparam("player"),
        _mine.c.guild_id == bindparam("guild"),
        _theirs.c.player_id == bindparam("rival"),
        _mine.c.counts | _theirs.c.counts,
    )
)


class Shown(NamedTuple):
    """A rating as players see it."""

    score: int
    trend: int
    games: int


class Meetings(NamedTuple):
    ahead: int
    behind: int
    level: int


async def read_ratings(app: App, guild_id: int | None, players: Sequence[int]) -> dict[int, Shown]:
    """Of those who have one."""
    rows = await app.database.look_up(_RATINGS, {"players": list(players), "guild": guild_id})
    return {player: Shown(*figures) for player, *figures in rows}


async def strengths(app: App, place: Place, players: Sequence[int]) -> dict[int, float]:
    found = await read_ratings(app, place.guild_id, players)
    return {player: shown.score for player, shown in found.items()}


async def read_meetings(app: App, guild_id: int | None, player: int, rival: int) -> Meetings:
    who = {"player": player, "rival": rival, "guild": guild_id}
    return Meetings(*(await app.database.read(_MEETINGS, who))[0])
