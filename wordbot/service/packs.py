"""Adding, finding and removing a server's packs."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from wordbot.content import Skipped, read_pack
from wordbot.engine.refusals import Illegal, Malformed
from wordbot.service.locks import Locks
from wordbot.service.worker import ERRANDS
from wordbot.storage.packs import PackContents, PackEntry, PackStore

MAX_MEGABYTES = 16
MAX_PACKS = 25
MAX_NAME_LENGTH = 40
MAX_WORDS = 250_000
MAX_PUZZLES = 5_000

Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Upload:
    contents: PackContents
    skipped: Mapping[str, Skipped]


class Packs:
    def __init__(self, store: PackStore, blocked: frozenset[str]) -> None:
        self.store = store
        self._blocked = blocked
        self._locks = Locks()

    async def find(self, guild_id: int | None, name: str) -> PackEntry | None:
        wanted = tidy(name).casefold()
        packs = await self.store.of(guild_id)
        return next((pack for pack in packs if pack.name.casefold() == wanted), None)

    async def add(
        self,
        guild_id: int,
        name: str,
        *,
        filename: str,
        size: int,
        download: Callable[[], Awaitable[bytes]],
    ) -> tuple[Upload, bool]:
        """What was read, and whether it replaced a pack. Every limit is checked before download."""
        name = tidy(name)
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise Malformed(f"A pack's name needs 1 to {MAX_NAME_LENGTH} characters.")
        if size > MAX_MEGABYTES * 2**20:
            raise Illegal(f"That file is too large: the limit is {MAX_MEGABYTES} MB.")
        async with self._locks[guild_id]:
            old = await self.find(guild_id, name)
            if not old and len(await self.store.of(guild_id)) >= MAX_PACKS:
                raise Illegal(f"A server can have {MAX_PACKS} packs. Remove one first.")
            upload = await ERRANDS.call(_read, await download(), filename, self._blocked)
            await self.store.add(guild_id, name, upload.contents, old.id if old else None)
        await self.store.delete_unused()
        return upload, old is not None

    async def remove(self, pack: PackEntry) -> None:
        await self.store.remove(pack.id)
        await self.store.delete_unused()


def tidy(name: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in name).split())


def _read(data: bytes, filename: str, blocked: frozenset[str]) -> Upload:
    """Runs in a worker, and returns a few long strings, which are cheap to send back."""
    pack = read_pack(data, filename, blocked)
    skipped = dict(pack.skipped)

    def at_most(limit: int, entries: Sequence[Entry], noun: str) -> Sequence[Entry]:
        if len(entries) <= limit:
            return entries
        skipped[f"over the limit of {limit:,} {noun}"] = Skipped(len(entries) - limit, ())
        # Not the first so many, which would all come from the start of the alphabet.
        return Random(0).sample(entries, limit)

    words = at_most(MAX_WORDS, pack.words, "words")
    puzzles = [(p.phrase, p.category) for p in at_most(MAX_PUZZLES, pack.puzzles, "phrases")]
    contents = PackContents(len(words), len(puzzles), " ".join(words), json.dumps(puzzles))
    return Upload(contents, skipped)
