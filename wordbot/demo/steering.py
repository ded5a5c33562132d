"""What a visitor can do to the demo itself: add members, and skip ahead in time."""

from datetime import datetime, time, timedelta
from typing import cast

import simcord

from wordbot.demo.world import World
from wordbot.discord_ui import WordBot
from wordbot.engine.calendar import DAY
from wordbot.features.nights.store import CALLED_BEFORE, nights, read_nights
from wordbot.features.settings.servers import Servers

_NEWCOMERS = ("Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou")
_LENGTHS = {
    "1 minute": timedelta(minutes=1),
    "10 minutes": timedelta(minutes=10),
    "1 hour": timedelta(hours=1),
    "1 day": DAY,
    "1 week": 7 * DAY,
}
_NEXT_NIGHT, _NEXT_MONTH = "To the next night", "To next month"
SKIPS = (*_LENGTHS, _NEXT_NIGHT, _NEXT_MONTH)
NO_NIGHT = "No night is coming up. Try /night schedule."


def add_member(world: World, members: int) -> simcord.MemberActor:
    """To a server that has that many."""
    added = members - len(world.members)
    name = _NEWCOMERS[added] if added < len(_NEWCOMERS) else f"Member {members + 1}"
    return world.members[0].guild.add_member(world.env.create_user(name))


async def length_of(skip: str, world: World) -> timedelta:
    """One of `SKIPS`. A night has two stops: its ping, and its start. With none, it is zero."""
    app, now = cast(WordBot, world.env.bot).app, world.env.now()
    if skip == _NEXT_NIGHT:
        listed = await read_nights(app.database, nights.c.guild_id == world.guild_id)
        starts = [night.starts_at for night in listed if night.is_on]
        stops = [*starts, *(start - CALLED_BEFORE for start in starts)]
        return min((stop for stop in stops if stop > now), default=now) - now
    if skip == _NEXT_MONTH:
        zone = (await app[Servers].get(world.guild_id)).zone
        first = (now.astimezone(zone).date().replace(day=1) + 32 * DAY).replace(day=1)
        return datetime.combine(first, time(1), zone) - now
    return _LENGTHS[skip]
