"""The messages that Discord has of each game, and how up to date they are."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, exists, insert, select

from wordbot.database.database import save
from wordbot.database.errors import Conflict
from wordbot.features.games.boards.tables import EVERYONE, boards, leftovers
from wordbot.messaging.sent import Sent, Token
from wordbot.play.record import Record, Shown
from wordbot.play.shown import report_shown
from wordbot.play.tables import IS_LIVE, game_is_on, games
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_NOTED = [c for c in boards.c if c.name not in ("game_id", "player_id")]
_IS_VIEWERS = (boards.c.game_id == games.c.id) & (boards.c.player_id == bindparam("viewer"))
_READ = (
    select(games.c.version, *_NOTED)
    .select_from(games.outerjoin(boards, _IS_VIEWERS))
    .where(games.c.id == bindparam("game"))
)
_ADD = insert(boards)
_DROP_LEFTOVER = delete(leftovers).where(leftovers.c.message_id == bindparam("message"))


@dataclass(frozen=True)
class BoardNote:
    sent: Sent = field(default_factory=Sent)
    version: int = -1
    """It stays behind until the turn's ping is sent too, so that a restart still owes that."""
    handovers: int = 0
    """The count of the last turn whose ping is dealt with."""
    deadline: datetime | None = None
    """The end of the turn that the board shows."""
    foot_id: int | None = None
    ping: Sent | None = None
    dm_id: int | None = None
    """The channel of a racer's board that is in their DM with the bot."""

    @property
    def shown(self) -> Shown:
        token = self.sent.token
        return Shown(self.version, self.deadline, token.expires_at if token else None)


class Sort(StrEnum):
    BOARD = "board"
    STUB = "stub"
    """A board that must be emptied and not deleted."""
    PING = "ping"


@dataclass(frozen=True)
class Leftover:
    """A message to clear away."""

    place: Place
    sent: Sent
    sort: Sort


def owe_board(connection: Connection, record: Record, now: datetime) -> None:
    """A new game's board is owed from the start, in case the bot stops before it is posted."""
    if record.version == 0 and record.place.channel_id:
        connection.execute(_ADD, {"game_id": record.id, "player_id": EVERYONE})


class BoardStore:
    """All of this can be worked out again after a power cut, so no write waits for the disk."""

    def __init__(self, app: App) -> None:
        self._database = app.database
        self._is_ours = game_is_on(app.shards)
        shows_the_end = exists().where(
            games.c.id == bindparam("game"), ~IS_LIVE, games.c.version <= bindparam("version")
        )
        note = app.database.insert(boards).values(game_id=bindparam("game"), final=shows_the_end)
        changes = {column.name: note.excluded[column.name] for column in _NOTED}
        self._note = note.on_conflict_do_update(index_elements=boards.primary_key, set_=changes)

    async def read(self, game_id: int, viewer: int = EVERYONE) -> tuple[BoardNote, int | None]:
        """With the version that the game itself has reached, or None if it has been deleted."""
        rows = await self._database.look_up(_READ, {"game": game_id, "viewer": viewer})
        if not rows or (row := rows[0]).shown_version is None:
            return BoardNote(), rows[0].version if rows else None
        sent = _sent(row.message_id, row.token, row.token_expires_at)
        ping = row.ping_id and _sent(row.ping_id, row.ping_token, row.ping_token_expires_at)
        shown = row.shown_version, row.shown_handovers, row.shown_deadline
        return BoardNote(sent, *shown, row.foot_id, ping, row.dm_id), row.version

    async def viewers(self, game_id: int) -> dict[int, int | None]:
        """Those who have a private board, each with the DM that it is in, if it is in one."""
        query = select(boards.c.player_id, boards.c.dm_id).filter_by(game_id=game_id)
        rows = await self._database.read(query)
        return {viewer: dm_id for viewer, dm_id in rows if viewer != EVERYONE}

    async def behind(self) -> list[int]:
        """This process's games that have a move which was committed but never shown."""
        is_ahead = exists().where(
            games.c.id == boards.c.game_id, games.c.version > boards.c.shown_version, self._is_ours
        )
        query = select(boards.c.game_id).where(~boards.c.final, boards.c.player_id == EVERYONE)
        return [game_id for (game_id,) in await self._database.read(query.where(is_ahead))]

    async def note(self, game_id: int, note: BoardNote, left: Sequence[Leftover] = ()) -> None:
        """The shared board, with any messages that it has left behind."""
        rows = [
            {"game_id": game_id, "message_id": each.sent.message_id, "sort": each.sort}
            | _token_values("token", each.sent)
            for each in left
        ]

        def write(connection: Connection) -> None:
            connection.execute(self._note, _values(game_id, EVERYONE, note))
            report_shown(connection, game_id, note.shown)
            save(connection, leftovers, rows)

        with suppress(Conflict):  # the game has been deleted
            await self._database.transact(write, scope=game_id, durable=False)

    async def note_private(self, game_id: int, viewer: int, note: BoardNote) -> None:
        with suppress(Conflict):  # the game has been deleted
            await self._database.write(self._note, _values(game_id, viewer, note), durable=False)

    async def game_shown_on(self, message_id: int) -> int | None:
        """The game whose shared board that message is."""
        query = select(boards.c.game_id).filter_by(message_id=message_id, player_id=EVERYONE)
        game_id: int | None = await self._database.value(query)
        return game_id

    async def drop_leftover(self, leftover: Leftover) -> None:
        key = {"message": leftover.sent.message_id}
        await self._database.write(_DROP_LEFTOVER, key, durable=False)

    async def leftovers(self) -> list[Leftover]:
        query = select(leftovers, games.c.channel_id, games.c.guild_id).join(games)
        return [
            Leftover(
                Place(row.channel_id, row.guild_id),
                _sent(row.message_id, row.token, row.token_expires_at),
                Sort(row.sort),
            )
            for row in await self._database.read(query.where(self._is_ours))
        ]


def _sent(message_id: int | None, token: str | None, expires_at: datetime) -> Sent:
    return Sent(message_id, Token(token, expires_at) if token else None)


def _values(game_id: int, viewer: int, note: BoardNote) -> dict[str, object]:
    ping = note.ping or Sent()
    return {
        "game": game_id,
        "version": note.version,
        "player_id": viewer,
        "message_id": note.sent.message_id,
        "shown_version": note.version,
        "shown_handovers": note.handovers,
        "shown_deadline": note.deadline,
        "foot_id": note.foot_id,
        "dm_id": note.dm_id,
        "ping_id": ping.message_id,
        **_token_values("token", note.sent),
        **_token_values("ping_token", ping),
    }


def _token_values(column: str, sent: Sent) -> dict[str, object]:
    token = sent.token
    return {column: token and token.value, f"{column}_expires_at": token and token.expires_at}
