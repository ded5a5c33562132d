"""Storing which secrets each server, or each DM, has seen in each language."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, select, update

from wordbot.database.database import Database, insert_into, save
from wordbot.engine.game import Game
from wordbot.engine.words.seen import Seen, checksums
from wordbot.play.record import Record
from wordbot.play.tables import IS_LIVE, games, seen_secrets
from wordbot.runtime.places import Place

_IS_OWNERS = (seen_secrets.c.owner_id == bindparam("owner")) & (
    seen_secrets.c.language == bindparam("code")
)
_RECORDS = select(seen_secrets.c.records).where(_IS_OWNERS)
_CHANGE = update(seen_secrets).where(_IS_OWNERS)
_HELD_ELSEWHERE = select(games.c.held).where(
    IS_LIVE, games.c.guild_id == bindparam("guild"), games.c.channel_id != bindparam("channel")
)


def owner_of(place: Place) -> int | None:
    """Whose memory it shares. A private board, such as the daily's, has none."""
    return place.channel_id and (place.guild_id or place.channel_id)


async def recall(
    database: Database, place: Place, language: str, now: datetime, ending: Game | None = None
) -> Seen:
    """`ending` is a game that is about to be replaced, and so to give its secrets away."""
    key = {"owner": owner_of(place), "code": language}
    seen = Seen(await database.value(_RECORDS, key) or b"")
    if place.guild_id:
        here = {"guild": place.guild_id, "channel": place.channel_id or 0}
        rows = await database.look_up(_HELD_ELSEWHERE, here)
        seen = replace(seen, held=b"".join(held or b"" for (held,) in rows))
    if ending and ending.options.language == language and not ending.begun:
        seen = seen.after(_given_away(ending), now)
    return seen


def held_by(game: Game) -> bytes | None:
    """What no other game of its server should be dealt meanwhile."""
    secrets = (*game.contest.secrets, *game.contest.secrets_to_come)
    return None if game.outcome else checksums(secret.text for secret in secrets)


def remember(connection: Connection, before: Game | None, record: Record, now: datetime) -> None:
    """Note whatever a start or a move has brought into view."""
    game, owner = record.game, owner_of(record.place)
    anew = not (before and before.begun) or before.contest.number != game.contest.number
    # A pack's word is noted again as it ends, since always-on channels rest it from then.
    if not owner or not (anew or (game.outcome and game.options.pack)):
        return
    if game.begun:
        shown = game.definition.remembered(game.contest)
    elif not (game.shows_secret and (shown := _given_away(game))):
        return
    key = {"owner_id": owner, "language": game.options.language}
    new = insert_into(connection, seen_secrets).values(guild_id=record.place.guild_id, **key)
    # An upsert locks the row, which the server's other games may be writing too.
    locking = new.on_conflict_do_update(index_elements=list(key), set_={"owner_id": owner})
    old = connection.scalar(locking.returning(seen_secrets.c.records))
    records = Seen(old or b"").after(shown, now, anew=anew).records
    connection.execute(_CHANGE, {"owner": owner, "code": key["language"], "records": records})


def merge_memories(connection: Connection, guest_id: int, guild_id: int) -> None:
    """A server that adds the bot has also seen what was played there without it."""
    taken = delete(seen_secrets).filter_by(owner_id=guest_id)
    for row in connection.execute(taken.returning(*seen_secrets.c)).all():
        old = connection.scalar(_RECORDS, {"owner": guild_id, "code": row.language})
        records = Seen(old or b"").followed_by(Seen(row.records or b"")).records
        owner = {"owner_id": guild_id, "guild_id": guild_id, "language": row.language}
        save(connection, seen_secrets, [owner | {"records": records}])


def _given_away(lobby: Game) -> Sequence[str]:
    rules = lobby.definition
    return rules.remembered(lobby.contest) if rules.reveals_in_lobby else ()
