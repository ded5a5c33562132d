"""Which puzzles, and which of a pack's words, each channel has seen."""

import hashlib

from sqlalchemy import Connection, select

from wordbot.database.database import Database, save
from wordbot.engine.dealing import LastSeen, Sighting
from wordbot.engine.game import Game
from wordbot.play.tables import seen_puzzles
from wordbot.runtime.places import Place


async def last_seen(database: Database, place: Place, ending: Game | None = None) -> LastSeen:
    """The secret of a game that is `ending` counts as the latest."""
    c = seen_puzzles.c
    query = select(c.puzzle, c.game_id, c.times).where(c.channel_id == place.channel_id)
    seen = {puzzle: Sighting(*sighting) for puzzle, *sighting in await database.read(query)}
    if ending:
        key, never = _checksum(ending.contest.answer.text), Sighting(0, 0)
        # A lobby's secret has yet to be counted.
        times = seen.get(key, never).times + (not ending.begun)
        seen[key] = Sighting(max(seen.values(), default=never).when + 1, times)
    return lambda secret: seen.get(_checksum(secret))


def newly_shown(before: Game | None, after: Game) -> str | None:
    """The secret that a start or a move brought into view, if its channel should remember it."""
    options = after.options
    if not (options.pack or after.definition.puzzles_needed(options)):
        return None
    is_new = not (before and before.begun) or before.contest.number != after.contest.number
    # A lobby that is stopped gives its secret away.
    return after.contest.answer.text if is_new and (after.begun or after.outcome) else None


def note_shown(connection: Connection, game_id: int, place: Place, secret: str) -> None:
    key = {"channel_id": place.channel_id, "puzzle": _checksum(secret)}
    row = key | {"guild_id": place.guild_id, "game_id": game_id, "times": 1}
    save(connection, seen_puzzles, [row], adding=("times",))


def _checksum(secret: str) -> int:
    return int.from_bytes(hashlib.blake2b(secret.encode(), digest_size=6).digest())
