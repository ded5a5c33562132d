"""Which puzzles, and which of a pack's words, each channel has seen."""

import hashlib
import json

from wordbot.engine.dealing import LastSeen
from wordbot.engine.game import Game
from wordbot.storage.database import Database, Transaction
from wordbot.storage.places import Place


async def last_seen(database: Database, place: Place, ending: Game | None = None) -> LastSeen:
    """The secret of a game that is `ending` counts as the latest."""
    # As one row, since years of them would set off the garbage collector.
    ((rows,),) = await database.read(
        "SELECT json_group_array(json_array(puzzle, game_id)) FROM seen_puzzles"
        " WHERE channel_id = ?",
        (place.channel_id,),
    )
    games: dict[int, int] = dict(json.loads(rows))
    if ending:
        games[_checksum(ending.contest.answer.text)] = max(games.values(), default=0) + 1
    return lambda secret: games.get(_checksum(secret), 0)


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
        "INSERT OR REPLACE INTO seen_puzzles VALUES (?, ?, ?, ?)",
        (place.channel_id, _checksum(secret), place.guild_id, game_id),
    )


def _checksum(secret: str) -> int:
    return int.from_bytes(hashlib.blake2b(secret.encode(), digest_size=6).digest())
