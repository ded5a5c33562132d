"""Which puzzles each channel has seen."""

import hashlib
from collections.abc import Iterable

from wordbot.engine.game import Game
from wordbot.engine.words.puzzles import Puzzle
from wordbot.storage.database import Database, Transaction
from wordbot.storage.places import Place


async def freshest_first(database: Database, place: Place, pool: Iterable[Puzzle]) -> list[Puzzle]:
    """Unseen puzzles in the pool's order, then the rest, those seen longest ago first."""
    rows = await database.read(
        "SELECT puzzle, game_id FROM seen_puzzles WHERE channel_id = ?", (place.channel_id,)
    )
    last_seen = {row["puzzle"]: row["game_id"] for row in rows}
    return sorted(pool, key=lambda puzzle: last_seen.get(_checksum(puzzle), 0))


def newly_shown(before: Game, after: Game) -> Puzzle | None:
    """The puzzle that a move put on the board, if it did."""
    is_new = not before.begun or before.contest.number != after.contest.number
    return after.definition.puzzle_on_board(after.contest) if after.begun and is_new else None


async def note_shown(transaction: Transaction, game_id: int, place: Place, puzzle: Puzzle) -> None:
    await transaction.execute(
        "INSERT OR REPLACE INTO seen_puzzles VALUES (?, ?, ?, ?)",
        (place.channel_id, _checksum(puzzle), place.guild_id, game_id),
    )


def _checksum(puzzle: Puzzle) -> int:
    return int.from_bytes(hashlib.blake2b(puzzle.phrase.encode(), digest_size=6).digest())
