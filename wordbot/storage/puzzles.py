"""Which puzzles, and which of a pack's words, each channel has seen."""

import hashlib
import json

from wordbot.engine.dealing import LastSeen, Sighting
from wordbot.engine.game import Game
from wordbot.storage.database import Database
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Place


async def last_seen(database: Database, place: Place, ending: Game | None = None) -> LastSeen:
    """The secret of a game that is `ending` counts as the latest."""
    # As one row, since years of them would set off the garbage collector.
    ((rows,),) = await database.read(
        "SELECT json_group_array(json_array(puzzle, game_id, times)) FROM seen_puzzles"
        " WHERE channel_id = ?",
        (place.channel_id,),
    )
    seen = {puzzle: Sighting(*sighting) for puzzle, *sighting in json.loads(rows or "[]")}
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


async def note_shown(transaction: Transaction, game_id: int, place: Place, secret: str) -> None:
    await transaction.execute(
        "INSERT INTO seen_puzzles VALUES (?, ?, ?, ?, 1) ON CONFLICT (channel_id, puzzle)"
        " DO UPDATE SET game_id = excluded.game_id, times = seen_puzzles.times + 1",
        (place.channel_id, _checksum(secret), place.guild_id, game_id),
    )


def _checksum(secret: str) -> int:
    return int.from_bytes(hashlib.blake2b(secret.encode(), digest_size=6).digest())
