"""Whom each server has banned from its games."""

from asyncio import Lock
from collections.abc import Callable, Sequence, Set
from datetime import datetime

from sqlalchemy import Connection, Index, delete, select

from wordbot.database.database import insert_into
from wordbot.database.schema import Erased, Moment, member_id, required, server_id, table
from wordbot.engine.refusals import NotAllowed
from wordbot.i18n import Message
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

bans = table(
    "bans",
    server_id(primary_key=True),
    member_id(Erased.NEVER, primary_key=True),  # or being forgotten would be a way back in
    required("banned_at", Moment),
    Index("bans_by_player", "player_id"),
)


class Banned(NotAllowed):
    def __init__(self) -> None:
        super().__init__(
            Message(
                "A moderator has banned you from this server's games. You can still play by DM."
            )
        )


class Bans:
    """Those of this process's servers are kept in memory, since only it changes them."""

    def __init__(self, app: App) -> None:
        self._database, self._shards, self._clock = app.database, app.shards, app.clock
        self._lock = Lock()
        self._ours: dict[int, set[int]] | None = None

    async def of(self, guild_id: int | None) -> Set[int]:
        """It costs a query only for another process's server, which a DM can reach."""
        if guild_id and self._is_anothers(guild_id):
            return set(await self.listed(guild_id))
        return (await self._loaded()).get(guild_id or 0, set())

    async def refuse(self, guild_id: int | None, player: int, *, is_seated: bool = False) -> None:
        """A ban unseats its member, so a move from a seat is never worth a query."""
        if not (is_seated and self._is_anothers(guild_id)) and player in await self.of(guild_id):
            raise Banned

    def _is_anothers(self, guild_id: int | None) -> bool:
        return (guild_id or 0) > 0 and not self._shards.covers(Place(None, guild_id))

    async def listed(self, guild_id: int) -> dict[int, datetime]:
        """With when, the latest first."""
        query = select(*bans.c["player_id", "banned_at"]).filter_by(guild_id=guild_id)
        rows = await self._database.read(query.order_by(bans.c.banned_at.desc(), bans.c.player_id))
        return {row.player_id: row.banned_at for row in rows}

    async def add(
        self, guild_id: int, player: int, hooks: Sequence[Callable[[Connection, int, int], None]]
    ) -> bool:
        """Whether that was a change."""
        row = {"guild_id": guild_id, "player_id": player, "banned_at": self._clock.now()}

        def add(connection: Connection) -> bool:
            new = insert_into(connection, bans).values(row).on_conflict_do_nothing()
            for hook in hooks:
                hook(connection, guild_id, player)
            return bool(connection.scalar(new.returning(bans.c.player_id)))

        return await self._change(guild_id, add)

    async def remove(self, guild_id: int, player: int) -> bool:
        """Whether that was a change."""
        theirs = delete(bans).filter_by(guild_id=guild_id, player_id=player)
        lifted = theirs.returning(bans.c.player_id)
        return await self._change(guild_id, lambda connection: bool(connection.scalar(lifted)))

    async def _change(self, guild_id: int, work: Callable[[Connection], bool]) -> bool:
        def change(connection: Connection) -> tuple[bool, set[int]]:
            banned = select(bans.c.player_id).filter_by(guild_id=guild_id)
            return work(connection), set(connection.scalars(banned))

        async with self._lock:
            try:
                is_change, banned = await self._database.transact(change, scope=guild_id)
            except BaseException:
                self._ours = None  # it may have been stored all the same
                raise
            if self._ours is not None:
                self._ours[guild_id] = banned
        return is_change

    async def reload(self) -> None:
        """At the start, and whenever the table may have changed unseen."""
        async with self._lock:
            self._ours = await self._read()

    async def follow_erasure(self, guild_id: int) -> None:
        """The bot has joined that server, whose bans were erased if it was away for long."""
        if self._ours and self._ours.get(guild_id):
            await self._change(guild_id, lambda connection: False)

    async def _loaded(self) -> dict[int, set[int]]:
        if self._ours is None:
            async with self._lock:
                if self._ours is None:
                    self._ours = await self._read()
        return self._ours

    async def _read(self) -> dict[int, set[int]]:
        ours: dict[int, set[int]] = {}
        query = select(bans).where(self._shards.covering(bans.c.guild_id))
        for row in await self._database.read(query):
            ours.setdefault(row.guild_id, set()).add(row.player_id)
        return ours
