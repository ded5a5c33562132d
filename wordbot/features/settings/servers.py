"""Each server's settings, and whether the bot is still in it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python
from sqlalchemy import Column, Connection, Text, bindparam, select

from wordbot.database.database import save
from wordbot.database.driver import Result, Work
from wordbot.database.schema import Erased, Moment, required, server_id, table
from wordbot.engine.calendar import Calendar, ZoneChange, zone_named
from wordbot.messaging.reply import Client
from wordbot.play.hooks import Hooks
from wordbot.runtime.app import App
from wordbot.runtime.jobs import AT_ONCE, Job
from wordbot.runtime.places import is_guest

S = TypeVar("S")


@dataclass(frozen=True)
class ServerSettings:
    """Those that most features need. Any other is in its own feature's `Feature.settings`."""

    time_zone: str = "UTC"
    zone_change: ZoneChange | None = None
    short_days: tuple[date, ...] = ()
    """Days that a change of time zone cut short. Missing one ends no streak."""
    language: str | None = None
    """The code of the language that its games are in unless they name another."""

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.time_zone)

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.zone, self.zone_change)


servers = table(
    "servers",
    server_id(Erased.LAST, primary_key=True),  # an erasure that is cut short goes by `removed_at`
    required("settings", Text, default="{}"),  # only those that an admin has changed, as JSON
    Column("removed_at", Moment),
)

ERASE_SERVER = Job("erasing servers", at_once=1, retry_seconds=(60, 3600))
"""For each that has a `removed_at`. It works out how long to wait."""

_STORED = select(servers.c.settings).where(servers.c.guild_id == bindparam("guild"))


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@lru_cache(maxsize=1024)
def _load(kind: type, stored: str | None) -> Any:
    """All features' settings share one JSON object, from which each kind takes its own fields."""
    return _adapter(kind).validate_json(stored) if stored else kind()


def read_settings(connection: Connection, guild_id: int | None) -> ServerSettings:
    return read_settings_as(connection, ServerSettings, guild_id)


def read_settings_as(connection: Connection, kind: type[S], guild_id: int | None) -> S:
    settings: S = _load(cast(type, kind), connection.scalar(_STORED, {"guild": guild_id}))
    return settings


def _merged(old: object, changes: object) -> object:
    """By RFC 7396, in which None removes a value."""
    if not isinstance(changes, dict):
        return changes
    old = old if isinstance(old, dict) else {}
    merged = old | {name: _merged(old.get(name), value) for name, value in changes.items()}
    return {name: value for name, value in merged.items() if value is not None}


class Servers:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._shards = app.shards
        self._hooks = app[Hooks]
        self._app = app
        self._kept: dict[int, str | None] = {}
        self._changes = 0

    async def get(self, guild_id: int | None) -> ServerSettings:
        return await self.settings(ServerSettings, guild_id)

    async def settings(self, kind: type[S], guild_id: int | None) -> S:
        """`kind` is a feature's dataclass. A DM or a guest place always has the defaults.

        Only the process that has a server's shard gets its commands, and so knows of a change. It
        keeps them in memory. Any other, which a DM can reach, reads them each time.
        """
        if not guild_id or is_guest(guild_id):
            return kind()
        if guild_id in self._kept:
            stored = self._kept[guild_id]
        else:
            changes = self._changes
            stored = await self._database.value(_STORED, {"guild": guild_id})
            if changes == self._changes and self._app[Client].get_guild(guild_id):
                self._kept[guild_id] = stored
        settings: S = _load(cast(type, kind), stored)
        return settings

    async def forget(self, guild_id: int | None = None) -> None:
        """What is in memory of that server, or else of all."""
        self._changes += 1
        if guild_id is None:
            self._kept.clear()
        else:
            self._kept.pop(guild_id, None)

    async def change(self, guild_id: int, **changes: object) -> None:
        """Merge `changes` in, so that two admins cannot undo each other. None resets a value."""
        await self.transact(guild_id, lambda on: self.change_within(on, guild_id, changes))

    async def transact(self, guild_id: int, work: Work[Result], *, brief: bool = True) -> Result:
        """A transaction that may change that server's settings."""
        try:
            return await self._database.transact(work, scope=guild_id, brief=brief)
        finally:  # one that seemed to fail may have been stored
            await self.forget(guild_id)

    def change_within(
        self, connection: Connection, guild_id: int, changes: Mapping[str, object]
    ) -> None:
        """Only in `transact`, or the old settings would stay in memory."""
        stored = json.loads(connection.scalar(_STORED, {"guild": guild_id}) or "{}")
        merged = json.dumps(_merged(stored, to_jsonable_python(changes)))
        save(connection, servers, [{"guild_id": guild_id, "settings": merged}])
        for hook in self._hooks.on_settings_change:
            hook(connection, guild_id)

    async def note_present(self, guild_ids: Collection[int]) -> None:
        note = self._database.insert(servers).on_conflict_do_update(
            index_elements=["guild_id"],
            set_={"removed_at": None},
            where=servers.c.removed_at.is_not(None),
        )
        if rows := [{"guild_id": guild_id} for guild_id in sorted(guild_ids)]:
            await self._database.transact(lambda on: on.execute(note, rows).close(), brief=False)

    async def note_removed(self, guild_id: int, now: datetime) -> None:
        """Unless it has a date already."""
        row = self._database.insert(servers).values(guild_id=guild_id, removed_at=now)
        dated = row.on_conflict_do_update(
            index_elements=["guild_id"],
            set_={"removed_at": row.excluded.removed_at},
            where=servers.c.removed_at.is_(None),
        )

        def note(connection: Connection) -> None:
            connection.execute(dated)
            ERASE_SERVER.schedule(connection, AT_ONCE, guild_id=guild_id)

        await self._database.transact(note, scope=guild_id)

    async def removed_at(self, guild_id: int | None) -> datetime | None:
        query = select(servers.c.removed_at).where(servers.c.guild_id == guild_id)
        when: datetime | None = await self._database.value(query)
        return when

    async def known(self) -> dict[int, datetime | None]:
        """Every server on this process's shards, with when the bot was removed from it."""
        query = select(servers.c.guild_id, servers.c.removed_at)
        rows = await self._database.read(query.where(self._shards.covering(servers.c.guild_id)))
        return {row.guild_id: row.removed_at for row in rows}
