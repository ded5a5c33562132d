"""Which puzzles, and which of a pack's words, each channel has seen."""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, func, select

from wordbot.database.database import Database, save
from wordbot.engine.dealing import LastSeen, Sighting
from wordbot.engine.game import Game
from wordbot.engine.words.secret import SecretWord
from wordbot.play.tables import moves, seen_puzzles
from wordbot.runtime.places import Place


async def last_seen(database: Database, place: Place, ending: Game | None = None) -> LastSeen:
    """The secrets of a game that is `ending` count as the latest."""
    c = seen_puzzles.c
    query = select(c.puzzle, c.game_id, c.times).where(c.channel_id == place.channel_id)
    seen = {puzzle: Sighting(*sighting) for puzzle, *sighting in await database.read(query)}
    if ending:
        never = Sighting(0, 0)
        for key in (_checksum(secret.text) for secret in ending.contest.secrets):
            # A lobby's secrets have yet to be counted.
            times = seen.get(key, never).times + (not ending.begun)
            seen[key] = Sighting(max(seen.values(), default=never).when + 1, times)
    return lambda secret: seen.get(_checksum(secret))


async def last_played_at(database: Database, place: Place, secret: str) -> datetime | None:
    """The last move of the channel's latest game on that secret."""
    its_game = select(seen_puzzles.c.game_id).filter_by(
        channel_id=place.channel_id, puzzle=_checksum(secret)
    )
    query = select(func.max(moves.c.made_at)).where(moves.c.game_id.in_(its_game))
    played_at: datetime | None = await database.value(query)
    return played_at


def newly_shown(before: Game | None, after: Game) -> Sequence[SecretWord]:
    """What a start or a move brought into view, if its channel should remember it."""
    options, definition = after.options, after.definition
    if not (options.pack or definition.never_repeats or definition.puzzles_needed(options)):
        return ()
    is_new = not (before and before.begun) or before.contest.number != after.contest.number
    # A lobby that is stopped gives its secret away.
    return after.contest.secrets if is_new and (after.begun or after.outcome) else ()


def note_shown(
    connection: Connection, game_id: int, place: Place, secrets: Sequence[SecretWord]
) -> None:
    row = {"channel_id": place.channel_id, "guild_id": place.guild_id, "game_id": game_id}
    rows = [row | {"puzzle": _checksum(secret.text), "times": 1} for secret in secrets]
    save(connection, seen_puzzles, rows, adding=("times",))


def _checksum(secret: str) -> int:
    return int.from_bytes(hashlib.blake2b(secret.encode(), digest_size=6).digest())
