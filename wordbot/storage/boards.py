"""The boards that Discord has of each game, and how up to date they are."""

import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, datetime

from wordbot.storage.database import Database, Transaction
from wordbot.storage.places import Shards

EVERYONE = 0
"""The viewer of the board that a game's whole audience shares."""

BOARD_COLUMNS_SQL = "message_id, token, token_expires_at, shown_version, shown_handovers"


@dataclass(frozen=True)
class Token:
    """An interaction's token, which can edit the messages that answered it until it expires."""

    value: str = field(repr=False)
    expires_at: datetime


@dataclass(frozen=True)
class Shown:
    message_id: int | None = None
    version: int = -1
    handovers: int = 0
    token: Token | None = None


class BoardStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, game_id: int) -> dict[int, Shown]:
        """By viewer."""
        rows = await self._database.read("SELECT * FROM boards WHERE game_id = ?", (game_id,))
        return {row["player_id"]: read_shown(row) for row in rows}

    async def behind(self, shards: Shards) -> list[int]:
        """Games whose shared board does not show their latest state."""
        rows = await self._database.read(
            "SELECT id FROM boards INDEXED BY boards_not_final CROSS JOIN games ON id = game_id"
            f" WHERE NOT final AND player_id = ? AND shown_version < version AND {shards.sql}",
            (EVERYONE,),
        )
        return [row["id"] for row in rows]

    async def note(self, game_id: int, shown: Shown, viewer: int = EVERYONE) -> None:
        """Does nothing if the game has been deleted."""
        token = shown.token
        await self._database.write(
            f"INSERT OR REPLACE INTO boards (game_id, player_id, {BOARD_COLUMNS_SQL}, final)"
            " SELECT id, ?, ?, ?, ?, ?, ?, due_at IS NULL AND version <= ? FROM games WHERE id = ?",
            (
                *(viewer, shown.message_id),
                *((token.value, token.expires_at.timestamp()) if token else (None, None)),
                *(shown.version, shown.handovers, shown.version, game_id),
            ),
        )


async def add_shared_board(transaction: Transaction, game_id: int) -> None:
    await transaction.execute(
        "INSERT INTO boards (game_id, player_id) VALUES (?, ?)", (game_id, EVERYONE)
    )


def read_shown(row: sqlite3.Row) -> Shown:
    if row["shown_version"] is None:
        return Shown()
    token = row["token"] and Token(
        row["token"], datetime.fromtimestamp(row["token_expires_at"], UTC)
    )
    return Shown(row["message_id"], row["shown_version"], row["shown_handovers"], token)
