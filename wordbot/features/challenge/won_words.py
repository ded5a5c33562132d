"""Words that beat the computer at its best in a DM, where no server's board can list them."""

from dataclasses import dataclass, field

from sqlalchemy import func, select

from wordbot.engine.options import Kind
from wordbot.features.stats.stumpers import look_up_stumper
from wordbot.features.stats.tables import results
from wordbot.messaging.reply import Reply
from wordbot.runtime.places import Audience


@dataclass(frozen=True)
class WonWord:
    game_id: int
    kind: Kind
    word: str = field(repr=False)
    language: str


async def replayable(reply: Reply) -> list[WonWord]:
    """Those of the member's that have yet to be played in that place. The newest is first."""
    database, player, place = reply.app.database, reply.player, reply.place
    if place.guild_id is None or place.audience is Audience.MEMBER:
        return []
    won_by_dm = results.c.guild_id.is_(None) & results.c.won
    newest = func.max(results.c.game_id)
    rows = await database.read(
        select(newest, results.c.kind, results.c.stumper)
        .where(results.c.player_id == player, results.c.stumper.is_not(None))
        .where((results.c.guild_id == place.guild_id) | won_by_dm)
        .group_by(results.c.kind, results.c.stumper)
        .having(func.count(results.c.guild_id) == 0)
        .order_by(newest.desc())
    )
    return [
        WonWord(game_id, Kind(kind), *await look_up_stumper(database, None, player, word))
        for game_id, kind, word in rows
    ]
