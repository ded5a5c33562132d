"""The messages that Discord has of each game, and how up to date they are."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import StrEnum

from wordbot.storage.database import Database, or_replace
from wordbot.storage.driver import Parameters, Row, Transaction
from wordbot.storage.errors import Conflict
from wordbot.storage.places import Place, Shards

EVERYONE = 0
"""The viewer of the board that a game's whole audience shares."""

SHOWN_COLUMNS = (
    "message_id, token, token_expires_at, shown_version, shown_handovers, shown_deadline, foot_id,"
    " ping_id, ping_token, ping_token_expires_at"
)
_NOTE = (
    f"INSERT INTO boards (game_id, player_id, {SHOWN_COLUMNS}, final)"
    " SELECT id, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, due_at IS NULL AND version <= ?"
    " FROM games WHERE id = ?" + or_replace("game_id, player_id", f"{SHOWN_COLUMNS}, final")
)
_FOLLOW_UP = " follow-up"


@dataclass(frozen=True)
class Token:
    """An interaction's token, which reaches the messages that answered it until it expires."""

    value: str = field(repr=False)
    expires_at: datetime

    def for_follow_up(self) -> "Token":
        """The same token, as the way to a message that is not its interaction's original answer."""
        return Token(self.secret + _FOLLOW_UP, self.expires_at)

    @property
    def is_for_follow_up(self) -> bool:
        return self.value.endswith(_FOLLOW_UP)

    @property
    def secret(self) -> str:
        """As Discord issued it."""
        return self.value.removesuffix(_FOLLOW_UP)


@dataclass(frozen=True)
class Ping:
    message_id: int
    token: Token | None = None


@dataclass(frozen=True)
class Shown:
    message_id: int | None = None
    version: int = -1
    handovers: int = 0
    token: Token | None = None
    deadline: datetime | None = None
    """The end of the turn that the board shows."""
    foot_id: int | None = None
    """The newest message in the channel that is known not to be chat."""
    ping: Ping | None = None


class Sort(StrEnum):
    BOARD = "board"
    STUB = "stub"
    """A board that must be emptied and not deleted."""
    PING = "ping"


@dataclass(frozen=True)
class Leftover:
    """A message to clear away."""

    place: Place
    message_id: int
    sort: Sort
    token: Token | None = None


class BoardStore:
    """All of this can be worked out again after a power cut, so no write waits for the disk."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, game_id: int) -> dict[int, Shown]:
        """By viewer."""
        rows = await self._database.read("SELECT * FROM boards WHERE game_id = ?", (game_id,))
        return {row["player_id"]: read_shown(row) for row in rows}

    async def of_viewer(self, game_id: int, viewer: int) -> Shown:
        query = "SELECT * FROM boards WHERE game_id = ? AND player_id = ?"
        rows = await self._database.look_up(query, (game_id, viewer))
        return read_shown(rows[0]) if rows else Shown()

    async def behind(self, shards: Shards) -> list[int]:
        """Games whose shared board does not show their latest state."""
        rows = await self._database.read(
            "SELECT id FROM boards INDEXED BY boards_not_final CROSS JOIN games ON id = game_id"
            " WHERE NOT final AND player_id = ? AND shown_version < version"
            f" AND {shards.sql_for_games}",
            (EVERYONE,),
        )
        return [row["id"] for row in rows]

    async def note(self, game_id: int, shown: Shown, viewer: int = EVERYONE) -> None:
        """Does nothing if the game has been deleted."""
        ping = shown.ping
        await self._write_if_game_remains(
            _NOTE,
            (
                *(viewer, shown.message_id, *_token_values(shown.token)),
                *(shown.version, shown.handovers, shown.deadline and shown.deadline.timestamp()),
                *(
                    shown.foot_id,
                    ping and ping.message_id,
                    *_token_values(ping.token if ping else None),
                ),
                *(shown.version, game_id),
            ),
        )

    async def game_shown_on(self, place: Place, message_id: int) -> int | None:
        """The game whose shared board that message is."""
        rows = await self._database.read(
            "SELECT id FROM games CROSS JOIN boards ON game_id = id AND player_id = ?"
            " WHERE guild_id = ? AND message_id = ? ORDER BY id DESC LIMIT 1",
            (EVERYONE, place.guild_id, message_id),
        )
        return rows[0]["id"] if rows else None

    async def add_leftover(self, game_id: int, leftover: Leftover) -> None:
        await self._write_if_game_remains(
            "INSERT INTO leftovers SELECT ?, id, ?, ?, ? FROM games WHERE id = ?"
            + or_replace("message_id", "game_id, sort, token, token_expires_at"),
            (leftover.message_id, leftover.sort, *_token_values(leftover.token), game_id),
        )

    async def drop_leftover(self, leftover: Leftover) -> None:
        statement = "DELETE FROM leftovers WHERE message_id = ?"
        await self._database.write(statement, (leftover.message_id,), durable=False, brief=True)

    async def leftovers(self, shards: Shards) -> list[Leftover]:
        rows = await self._database.read(
            "SELECT leftovers.*, channel_id, guild_id FROM leftovers CROSS JOIN games"
            f" ON id = game_id WHERE {shards.sql_for_games}"
        )
        return [
            Leftover(
                Place(row["channel_id"], row["guild_id"]),
                *(row["message_id"], Sort(row["sort"]), _token(row, "token")),
            )
            for row in rows
        ]

    async def _write_if_game_remains(self, statement: str, parameters: Parameters) -> None:
        with suppress(Conflict):  # it was deleted while the statement ran
            await self._database.write(statement, parameters, durable=False, brief=True)


async def add_shared_board(transaction: Transaction, game_id: int) -> None:
    await transaction.execute(
        "INSERT INTO boards (game_id, player_id) VALUES (?, ?)", (game_id, EVERYONE)
    )


def read_shown(row: Row) -> Shown:
    if row["shown_version"] is None or (row["shown_version"] < 0 and not row["message_id"]):
        return Shown()
    return Shown(
        *(row["message_id"], row["shown_version"], row["shown_handovers"], _token(row, "token")),
        deadline=row["shown_deadline"] and datetime.fromtimestamp(row["shown_deadline"], UTC),
        foot_id=row["foot_id"],
        ping=row["ping_id"] and Ping(row["ping_id"], _token(row, "ping_token")),
    )


def _token(row: Row, column: str) -> Token | None:
    if row[column] is None:
        return None
    return Token(row[column], datetime.fromtimestamp(row[f"{column}_expires_at"], UTC))


def _token_values(token: Token | None) -> tuple[object, object]:
    return (token.value, token.expires_at.timestamp()) if token else (None, None)
