"""Storing which secrets each server, or each DM, has seen in each language."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection, select, update

from wordbot.database.database import Database, insert_into
from wordbot.engine.game import Game
from wordbot.engine.words.seen import Seen, checksums
from wordbot.play.record import Record
from wordbot.play.tables import IS_LIVE, games, seen_secrets
from wordbot.runtime.places import Place


def owner_of(place: Place) -> int | None:
    """Whose memory it shares. A private board, such as the daily's, has none."""
    return place.channel_id and (place.guild_id or place.channel_id)


async def recall(
    database: Database, place: Place, language: str, now: datetime, ending: Game | None = None
) -> Seen:
    """`ending` is a game that is about to be replaced, and so to give its secrets away."""
    row = select(seen_secrets.c.records).filter_by(owner_id=owner_of(place), language=language)
    seen = Seen(await database.value(row) or b"")
    if place.guild_id:
        elsewhere = games.c.guild_id == place.guild_id, games.c.channel_id != place.channel_id
        rows = await database.look_up(select(games.c.held).where(IS_LIVE, *elsewhere))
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
    connection.execute(update(seen_secrets).filter_by(**key).values(records=records))


def _given_away(lobby: Game) -> Sequence[str]:
    rules = lobby.definition
    return rules.remembered(lobby.contest) if rules.reveals_in_lobby else ()
