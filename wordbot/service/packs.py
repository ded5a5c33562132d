"""Adding, finding and removing a server's packs."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

from wordbot.content import Format, Skipped, read_pack
from wordbot.engine.refusals import Illegal, Malformed
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.i18n import Message
from wordbot.service.library import Library
from wordbot.service.locks import Locks
from wordbot.service.pack_contents import stored_form
from wordbot.service.turns import on_behalf_of
from wordbot.service.worker import BACKGROUND
from wordbot.storage.packs import PackContents, PackEntry, PackStore

MAX_MEGABYTES = 16
MAX_PACKS = 25
MAX_NAME_LENGTH = 40
MAX_WORDS = 250_000
MAX_PUZZLES = 5_000


@dataclass(frozen=True)
class Upload:
    contents: PackContents
    skipped: Mapping[str, Skipped]
    reading: Sequence[Message] = ()
    doubt: Message | None = None
    sample: Sequence[str] = ()


class Packs:
    def __init__(self, store: PackStore, library: Library) -> None:
        self._store = store
        self._library = library
        self._locks = Locks()

    async def of(self, guild_id: int | None) -> list[PackEntry]:
        return await self._store.of(guild_id)

    async def get(self, guild_id: int | None, pack_id: int | None) -> PackEntry | None:
        """None unless the server has that pack now."""
        packs = await self._store.of(guild_id) if pack_id else []
        return next((pack for pack in packs if pack.id == pack_id), None)

    async def find(self, guild_id: int | None, name: str) -> PackEntry | None:
        wanted = tidy(name).casefold()
        packs = await self._store.of(guild_id)
        return next((pack for pack in packs if pack.name.casefold() == wanted), None)

    async def check_name(self, guild_id: int, name: str) -> PackEntry | None:
        """Refuse a name that a pack cannot be added under. Gives the pack that it would replace."""
        if not 0 < len(tidy(name)) <= MAX_NAME_LENGTH:
            raise Malformed("A pack's name needs 1 to {most} characters.", most=MAX_NAME_LENGTH)
        old = await self.find(guild_id, name)
        if not old and len(await self._store.of(guild_id)) >= MAX_PACKS:
            raise Illegal("A server can have {most} packs. Remove one first.", most=MAX_PACKS)
        return old

    async def add(
        self,
        guild_id: int,
        name: str,
        *,
        filename: str,
        size: int,
        download: Callable[[], Awaitable[bytes]],
        format: Format | None = None,
        column: str | None = None,
        pasted: bool = False,
        language: str = ENGLISH.code,
    ) -> tuple[Upload, bool]:
        """What was read, and whether it replaced a pack. Every limit is checked before download."""
        if size > MAX_MEGABYTES * 2**20:
            raise Illegal("That file is too large: the limit is {most} MB.", most=MAX_MEGABYTES)
        async with self._locks[guild_id]:
            old = await self.check_name(guild_id, name)
            lexicon = await self._library.words_in(language)
            how = (format, column, pasted, lexicon.language)
            with on_behalf_of(guild_id):
                upload = await BACKGROUND.call(
                    read_upload, await download(), filename, lexicon.blocked, *how
                )
            await self._store.add(guild_id, tidy(name), upload.contents, old.id if old else None)
        await self._store.delete_unused()
        return upload, old is not None

    async def remove(self, pack: PackEntry) -> None:
        await self._store.remove(pack.id)
        await self._store.delete_unused()

    async def delete_unused(self) -> None:
        await self._store.delete_unused()


def tidy(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())


def read_upload(
    data: bytes,
    filename: str,
    blocked: frozenset[str],
    format: Format | None = None,
    column: str | None = None,
    pasted: bool = False,
    language: Language = ENGLISH,
) -> Upload:
    """Runs in a worker, and returns a few long strings, which are cheap to send back."""
    pack = read_pack(
        data,
        filename,
        blocked,
        most_words=MAX_WORDS,
        most_puzzles=MAX_PUZZLES,
        format=format,
        column=column,
        pasted=pasted,
        language=language,
    )
    contents = stored_form(pack, language)
    return Upload(contents, pack.skipped, pack.reading, pack.doubt, pack.sample)
