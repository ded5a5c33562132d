"""Words that beat the computer at its best in a DM, where no server's board can list them."""

from dataclasses import dataclass, field

from sqlalchemy import bindparam, exists, func, select

from wordbot.engine.options import Kind
from wordbot.engine.scores.results import read_stumper
from wordbot.features.stats.stumpers import look_up_stumper
from wordbot.features.stats.tables import HAS_STUMPER, results
from wordbot.messaging.reply import Reply
from wordbot.runtime.places import Audience

_there, _newest = results.alias("there"), func.max(results.c.game_id)
_WAS_PLAYED_THERE = exists().where(
    _there.c.guild_id == bindparam("guild"),
    *(_there.c[name] == results.c[name] for name in ("player_id", "stumper", "kind")),
)
_WON = (
    select(_newest, *results.c["kind", "stumper"])
    .where(results.c.player_id == bindparam("player"), results.c.guild_id.is_(None))
    .where(HAS_STUMPER, results.c.won, ~_WAS_PLAYED_THERE)
    .group_by(*results.c["stumper", "kind"])
    .order_by(_newest.desc())
)


@dataclass(frozen=True)
class WonWord:
    game_id: int
    kind: Kind
    stumper: str = field(repr=False)

    @property
    def language(self) -> str:
        return read_stumper(self.stumper)[0]

    async def spelt(self, reply: Reply) -> str:
        """As the member wrote it, which may take reading its game."""
        return (await look_up_stumper(reply.app.database, None, reply.player, self.stumper))[0]


async def replayable(reply: Reply) -> list[WonWord]:
    """Those of the member's that have yet to be played in that place. The newest is first."""
    place = reply.place
    if place.guild_id is None or place.audience is Audience.MEMBER:
        return []
    rows = await reply.app.database.read(_WON, {"player": reply.player, "guild": place.guild_id})
    return [WonWord(game_id, Kind(kind), stumper) for game_id, kind, stumper in rows]
