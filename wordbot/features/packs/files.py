"""Uploads, kept for a day so that a manager can choose how they are read."""

import asyncio
import zlib
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Index, LargeBinary, Text, delete, insert, literal, select

from wordbot.database.schema import Moment, key, required, server_id, table
from wordbot.engine.refusals import Illegal
from wordbot.features.packs.samples import Preview
from wordbot.features.packs.uploads import Source
from wordbot.runtime.app import App
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.jobs import Due, Job

KEPT_FOR = timedelta(days=1)
MOST_KEPT = 5
"""In a server. Each may take megabytes."""

pack_files = table(
    "pack_files",
    key("id"),  # of the interaction that brought it
    server_id(),
    required("name", Text),  # its pack's, in folded case
    required("expires_at", Moment),
    required("details", Text),
    required("data", LargeBinary),
    Index("pack_files_by_guild", "guild_id"),
    Index("pack_files_by_expiry", "expires_at"),
)
DROP_FILES = Job(
    "pack files",
    rows=lambda shards: select(literal(0), pack_files.c.expires_at.label("due_at")),
)


@dataclass(frozen=True)
class PackFile:
    """All that the preview needs, so that no tap but Save reads the file itself."""

    id: int
    name: str
    language: str
    source: Source
    previews: list[Preview]


_DETAILS = TypeAdapter(PackFile)


class PackFiles:
    def __init__(self, app: App) -> None:
        self._app = app
        self._database = app.database

    async def keep(self, guild_id: int, file: PackFile, data: bytes) -> None:
        """In place of an earlier file for the same pack, and of the oldest beyond the limit."""
        c, expires_at = pack_files.c, self._app.clock.now() + KEPT_FOR
        row = {
            "id": file.id,
            "guild_id": guild_id,
            "name": file.name.casefold(),
            "expires_at": expires_at,
            "details": _DETAILS.dump_json(file).decode(),
            "data": await asyncio.to_thread(zlib.compress, data, 1),
        }

        def keep(connection: Connection) -> None:
            drop_file(connection, guild_id, file.name)
            newest = select(c.id).filter_by(guild_id=guild_id).order_by(c.id.desc())
            surplus = connection.scalars(newest).all()[MOST_KEPT - 1 :]
            connection.execute(delete(pack_files).where(c.id.in_(surplus)))
            connection.execute(insert(pack_files), row)

        await self._database.transact(keep, scope=guild_id, brief=False)
        self._app[Jobs].expect(DROP_FILES, expires_at)

    async def get(self, guild_id: int, file_id: int) -> PackFile:
        return _DETAILS.validate_json(await self._read("details", guild_id, file_id))

    async def data(self, guild_id: int, file_id: int) -> bytes:
        return await asyncio.to_thread(zlib.decompress, await self._read("data", guild_id, file_id))

    async def _read(self, column: str, guild_id: int, file_id: int) -> Any:
        query = select(pack_files.c[column]).filter_by(id=file_id, guild_id=guild_id)
        if rows := await self._database.read(query):
            return rows[0][0]
        raise Illegal("I no longer have that upload. Add it again.")


def drop_file(connection: Connection, guild_id: int, name: str) -> None:
    connection.execute(delete(pack_files).filter_by(guild_id=guild_id, name=name.casefold()))


async def drop_expired_files(app: App, due: Due) -> None:
    expired = delete(pack_files).where(pack_files.c.expires_at <= app.clock.now())
    await app.database.write(expired, durable=False, brief=False)
