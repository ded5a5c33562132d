"""The messages that Discord has of each game, and how up to date they are."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import bindparam, delete, exists, select

from wordbot.database.driver import AnyRow
from wordbot.database.errors import Conflict
from wordbot.messaging.sent import Token as Token
from wordbot.play.tables import IS_LIVE, boards, game_is_on, games, leftovers
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

EVERYONE = 0
"""The viewer of the board that a game's whole audience shares."""

SHOWN_COLUMNS = [c for c in boards.c if c.name not in ("game_id", "player_id", "final")]
_OF_VIEWER = select(*SHOWN_COLUMNS).where(
    boards.c.game_id == bindparam("game"), boards.c.player_id == bindparam("viewer")
)
_DROP_LEFTOVER = delete(leftovers).where(leftovers.c.message_id == bindparam("message"))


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

    def __init__(self, app: App) -> None:
        self._database = app.database
        self._is_ours = game_is_on(app.shards)
        shows_the_end = exists().where(
            games.c.id == bindparam("game"), ~IS_LIVE, games.c.version <= bindparam("version")
        )
        note = app.database.insert(boards).values(game_id=bindparam("game"), final=shows_the_end)
        changes = {c.name: note.excluded[c.name] for c in (*SHOWN_COLUMNS, boards.c.final)}
        self._note = note.on_conflict_do_update(index_elements=boards.primary_key, set_=changes)

    async def of(self, game_id: int) -> dict[int, Shown]:
        """By viewer."""
        rows = await self._database.read(select(boards).where(boards.c.game_id == game_id))
        return {row.player_id: read_shown(row) for row in rows}

    async def of_viewer(self, game_id: int, viewer: int) -> Shown:
        rows = await self._database.look_up(_OF_VIEWER, {"game": game_id, "viewer": viewer})
        return read_shown(rows[0]) if rows else Shown()

    async def behind(self) -> list[int]:
        """This process's games that have a move which was committed but never shown."""
        is_ahead = exists().where(
            games.c.id == boards.c.game_id, games.c.version > boards.c.shown_version, self._is_ours
        )
        query = select(boards.c.game_id).where(~boards.c.final, boards.c.player_id == EVERYONE)
        return [game_id for (game_id,) in await self._database.read(query.where(is_ahead))]

    async def note(self, game_id: int, shown: Shown, viewer: int = EVERYONE) -> None:
        ping = shown.ping
        values = {
            "game": game_id,
            "version": shown.version,
            "player_id": viewer,
            "message_id": shown.message_id,
            "shown_version": shown.version,
            "shown_handovers": shown.handovers,
            "shown_deadline": shown.deadline,
            "foot_id": shown.foot_id,
            "ping_id": ping.message_id if ping else None,
            **_token_values("token", shown.token),
            **_token_values("ping_token", ping.token if ping else None),
        }
        with suppress(Conflict):  # the game has been deleted
            await self._database.write(self._note, values, durable=False)

    async def game_shown_on(self, place: Place, message_id: int) -> int | None:
        """The game whose shared board that message is."""
        is_shared = (boards.c.game_id == games.c.id) & (boards.c.player_id == EVERYONE)
        shows_it = exists().where(is_shared, boards.c.message_id == message_id)
        query = select(games.c.id).where(games.c.guild_id == place.guild_id, shows_it)
        rows = await self._database.read(query.limit(1))
        return rows[0].id if rows else None

    async def add_leftover(self, game_id: int, leftover: Leftover) -> None:
        row = {"message_id": leftover.message_id, "game_id": game_id, "sort": leftover.sort}
        token = _token_values("token", leftover.token)
        with suppress(Conflict):  # the game has been deleted
            await self._database.save(leftovers, row | token, durable=False)

    async def drop_leftover(self, leftover: Leftover) -> None:
        await self._database.write(_DROP_LEFTOVER, {"message": leftover.message_id}, durable=False)

    async def leftovers(self) -> list[Leftover]:
        query = select(leftovers, games.c.channel_id, games.c.guild_id).join(games)
        return [
            Leftover(
                Place(row.channel_id, row.guild_id),
                *(row.message_id, Sort(row.sort), _token(row.token, row.token_expires_at)),
            )
            for row in await self._database.read(query.where(self._is_ours))
        ]


def read_shown(row: AnyRow) -> Shown:
    if row.shown_version is None or (row.shown_version < 0 and not row.message_id):
        return Shown()
    return Shown(
        *(row.message_id, row.shown_version, row.shown_handovers),
        token=_token(row.token, row.token_expires_at),
        deadline=row.shown_deadline,
        foot_id=row.foot_id,
        ping=row.ping_id and Ping(row.ping_id, _token(row.ping_token, row.ping_token_expires_at)),
    )


def _token(value: str | None, expires_at: datetime) -> Token | None:
    return Token(value, expires_at) if value else None


def _token_values(column: str, token: Token | None) -> dict[str, object]:
    return {column: token and token.value, f"{column}_expires_at": token and token.expires_at}
