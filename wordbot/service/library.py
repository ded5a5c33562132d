"""The words and puzzles that games are made from: the host's, or a server's pack."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, filterfalse
from pathlib import Path
from random import Random
from uuid import uuid4

from wordbot.config import Settings
from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.guessers.cache import Cache
from wordbot.engine.options import Options
from wordbot.engine.setup import puzzles_needed
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.packed import PackedWords
from wordbot.engine.words.puzzles import BOARD_COLUMNS, Puzzle
from wordbot.service.locks import Locks
from wordbot.storage.database import Database
from wordbot.storage.packs import PackContents, PackStore
from wordbot.storage.places import Place
from wordbot.storage.puzzles import freshest_first

CACHED_BYTES = 128_000_000
"""Room for about a hundred packs of the largest size."""
_LOADS_AT_ONCE = 2
"""Each holds a whole pack as strings for a moment."""
_WORDS_AS_PUZZLES = 1_000


@dataclass(frozen=True)
class LexiconSource:
    """Enough for another process to load the host's lexicon, which is too big to send."""

    dictionary: Path | None
    secrets: Path | None
    edition: str
    """Tells apart readings of a host's files, which may change from one start to the next."""


@dataclass(frozen=True)
class _Pack:
    words: PackedWords
    puzzles: str

    @property
    def nbytes(self) -> int:
        return self.words.nbytes + len(self.puzzles)


class Library:
    def __init__(self, settings: Settings, database: Database) -> None:
        """Raises `ContentError` if a word list cannot be used."""
        self._database = database
        dictionary, secrets = (
            path and path.absolute() for path in (settings.dictionary, settings.secrets)
        )
        self.source = LexiconSource(
            dictionary, secrets, uuid4().hex if dictionary or secrets else ""
        )
        self.base = load_lexicon(dictionary, secrets)
        self._packs = Cache(CACHED_BYTES)
        self._loading = Locks()
        self._loaders = asyncio.Semaphore(_LOADS_AT_ONCE)

    async def lexicon(self, options: Options) -> Lexicon:
        words = await self.pack_words(options)
        return self.base if words is None else replace(self.base, secrets=words)

    async def pack_words(self, options: Options) -> PackedWords | None:
        pack = await self._pack(options)
        return pack.words if pack else None

    async def puzzles(self, options: Options, place: Place, rng: Random) -> Sequence[Puzzle]:
        """Enough for the game, if it needs any. A channel sees no repeat until it has seen all."""
        if not (needed := puzzles_needed(options)):
            return ()
        pack = await self._pack(options)
        own = await asyncio.to_thread(_puzzles_of, pack, rng) if pack else []
        chosen: list[Puzzle] = []
        # The bundled puzzles make up for a pack that has too few.
        for pool in (own, list(load_puzzles())):
            if pool and len(chosen) < needed:
                rng.shuffle(pool)
                chosen += await freshest_first(self._database, place, pool)
        return chosen[:needed]

    async def _pack(self, options: Options) -> _Pack | None:
        """None also for a finished game whose pack has since been deleted."""
        if options.pack is None:
            return None
        pack: _Pack | None = self._packs.find(options.pack)
        if pack:
            return pack
        async with self._loading[options.pack]:
            return self._packs.find(options.pack) or await self._load(options.pack)

    async def _load(self, pack_id: int) -> _Pack | None:
        async with self._loaders:
            contents = await PackStore(self._database).contents(pack_id)
            if contents is None:
                return None
            pack = await asyncio.to_thread(self._compress, contents)
        return self._packs.get(pack_id, lambda: pack)

    def _compress(self, contents: PackContents) -> _Pack:
        words = filterfalse(self.base.blocked.__contains__, contents.words.split())
        return _Pack(PackedWords(words), contents.puzzles)


def _puzzles_of(pack: _Pack, rng: Random) -> list[Puzzle]:
    """Its phrases, or failing those, some of its words."""
    if phrases := json.loads(pack.puzzles):
        return [Puzzle(phrase, category) for phrase, category in phrases]
    words = list(chain(*map(pack.words.of_length, range(BOARD_COLUMNS + 1))))
    return [Puzzle(word, "Word") for word in rng.sample(words, min(len(words), _WORDS_AS_PUZZLES))]
