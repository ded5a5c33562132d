"""Adding, finding and removing a server's packs."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import TypeVar

from sqlalchemy import Connection, Index, bindparam, delete, exists, insert, or_, select, update

from wordbot.content.sheets import Choice
from wordbot.database.schema import Holds, columns_holding
from wordbot.engine.refusals import Illegal, Malformed
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import language_named
from wordbot.features.packs.files import PackFile, PackFiles, drop_file
from wordbot.features.packs.settings import hand_over_settings
from wordbot.features.packs.uploads import Source, Upload, read_upload
from wordbot.features.settings.servers import Servers
from wordbot.play.library import Library
from wordbot.play.pack_contents import PackContents
from wordbot.play.record import Record
from wordbot.play.tables import IS_LIVE, games, packs
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.locks import Locks
from wordbot.runtime.workers import BACKGROUND

T = TypeVar("T")

MAX_MEGABYTES = 16
MAX_PACKS = 25
MAX_NAME_LENGTH = 40


@dataclass(frozen=True)
class PackEntry:
    id: int
    name: str
    word_count: int
    puzzle_count: int
    language: str = ENGLISH.code


_LISTED = select(*(packs.c[each.name] for each in fields(PackEntry))).where(
    packs.c.guild_id == bindparam("guild"), packs.c.name.is_not(None)
)
# It has all that is listed. To reach a row's language, SQLite would read through its words.
Index("packs_listed", *packs.c["guild_id", "name", "word_count", "puzzle_count", "language"])


@dataclass(frozen=True)
class Added:
    file: PackFile
    upload: Upload
    replaced: bool
    chosen: tuple[int, Choice] | None = None
    """The sheet and what to take from it, if a manager said."""


class Packs:
    def __init__(self, app: App) -> None:
        self._app = app
        self._database = app.database
        self._locks = Locks()

    async def of(self, guild_id: int | None) -> list[PackEntry]:
        entries = [
            PackEntry(*row) for row in await self._database.look_up(_LISTED, {"guild": guild_id})
        ]
        return sorted(entries, key=lambda entry: entry.name.lower())

    async def get(self, guild_id: int | None, pack_id: int | None) -> PackEntry | None:
        """None unless the server has that pack now."""
        entries = await self.of(guild_id) if pack_id else []
        return next((pack for pack in entries if pack.id == pack_id), None)

    async def find(self, guild_id: int | None, name: str) -> PackEntry | None:
        wanted = tidy(name).casefold()
        entries = await self.of(guild_id)
        return next((pack for pack in entries if pack.name.casefold() == wanted), None)

    async def check_name(self, guild_id: int, name: str) -> PackEntry | None:
        """Refuse a name that a pack cannot be added under. Gives the pack that it would replace."""
        if not 0 < len(tidy(name)) <= MAX_NAME_LENGTH:
            raise Malformed("A pack's name needs 1 to {most} characters.", most=MAX_NAME_LENGTH)
        old = await self.find(guild_id, name)
        if not old and len(await self.of(guild_id)) >= MAX_PACKS:
            raise Illegal("A server can have {most} packs. Remove one first.", most=MAX_PACKS)
        return old

    async def add(
        self, guild_id: int, file_id: int, name: str, language: str, source: Source, data: bytes
    ) -> Added:
        """Saves the pack if it is clear how to read the file, and keeps the file either way."""
        filename, column = clean_text(source.filename), source.column and clean_text(source.column)
        source = replace(source, filename=filename, column=column)
        added = await self._read(
            guild_id, PackFile(file_id, tidy(name), language, source, []), data
        )
        file = replace(added.file, previews=list(added.upload.previews))
        await self._app[PackFiles].keep(guild_id, file, data)
        return replace(added, file=file)

    async def reread(self, guild_id: int, file: PackFile, chosen: tuple[int, Choice]) -> Added:
        data = await self._app[PackFiles].data(guild_id, file.id)
        return await self._read(guild_id, file, data, chosen)

    async def _read(
        self, guild_id: int, file: PackFile, data: bytes, chosen: tuple[int, Choice] | None = None
    ) -> Added:
        async with self._locks[guild_id]:
            old = await self.check_name(guild_id, file.name)
            words = await self._app[Library].words_in(file.language)
            with on_behalf_of(guild_id):
                upload = await BACKGROUND.call(
                    read_upload, data, file.source, words.blocked, words.language, chosen
                )
            if upload.contents:
                await self.save(guild_id, file.name, upload.contents, old)
        await self.delete_unused()
        return Added(file, upload, old is not None, chosen)

    async def work_on(
        self, guild_id: int, pack: PackEntry, work: Callable[..., T], *arguments: object
    ) -> T:
        """`work(contents, language, *arguments)`, in a worker."""
        return await self._work_on(guild_id, await self._contents(pack), work, *arguments)

    async def edit(
        self,
        guild_id: int,
        pack: PackEntry,
        change: Callable[..., tuple[PackContents, T]],
        *arguments: object,
    ) -> T:
        """`work_on`, for work that gives the pack's new contents too."""
        async with self._locks[guild_id]:
            pack = await self.find(guild_id, pack.name) or pack  # Another edit may have come first.
            old = await self._contents(pack)
            contents, result = await self._work_on(guild_id, old, change, *arguments)
            if contents != old:
                await self.save(guild_id, pack.name, contents, pack)
        await self.delete_unused()
        return result

    async def _work_on(
        self, guild_id: int, contents: PackContents, work: Callable[..., T], *arguments: object
    ) -> T:
        language = language_named(contents.language)
        with on_behalf_of(guild_id):
            return await BACKGROUND.call(work, contents, language, *arguments)

    async def _contents(self, pack: PackEntry) -> PackContents:
        columns = (packs.c[each.name] for each in fields(PackContents))
        query = select(*columns).where(packs.c.id == pack.id, packs.c.name.is_not(None))
        if rows := await self._database.read(query):
            return PackContents(*rows[0])
        raise Illegal("That pack has been removed.")

    async def save(
        self, guild_id: int, name: str, contents: PackContents, old: PackEntry | None = None
    ) -> None:
        """A pack never changes: a new upload is a new pack, which takes the `old` one's place."""

        def add(connection: Connection) -> None:
            if old:
                connection.execute(update(packs).where(packs.c.id == old.id).values(name=None))
            row = {"guild_id": guild_id, "name": name, **vars(contents)}
            added = connection.scalar(insert(packs).returning(packs.c.id), row)
            if old:
                hand_over_settings(self._app, connection, guild_id, old.id, added)

        await self._app[Servers].transact(guild_id, add, brief=False)

    async def remove(self, guild_id: int, pack: PackEntry) -> None:
        def remove(connection: Connection) -> None:
            connection.execute(update(packs).where(packs.c.id == pack.id).values(name=None))
            hand_over_settings(self._app, connection, guild_id, pack.id, None)
            drop_file(connection, guild_id, pack.name)

        await self._app[Servers].transact(guild_id, remove, brief=False)
        await self.delete_unused()

    async def delete_unused(self) -> None:
        """Delete the removed packs that no live game, nor any other row, still needs."""
        named = [exists().where(column == packs.c.id) for column in columns_holding(Holds.PACK)]
        removed = select(packs.c.id, packs.c.guild_id).where(packs.c.name.is_(None))
        for pack_id, guild_id in await self._database.read(removed):
            names_it = or_(*(games.c.state.contains(f'"pack":{pack_id}{end}') for end in ",}"))
            in_play = exists().where(games.c.guild_id == guild_id, IS_LIVE, names_it)
            unused = delete(packs).where(packs.c.id == pack_id, ~or_(in_play, *named))
            await self._database.write(unused, brief=False)


def release_pack(app: App, record: Record) -> None:
    if record.game.outcome and record.game.options.pack:
        app.scheduler.start("deleting removed packs", app[Packs].delete_unused)


def tidy(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())
