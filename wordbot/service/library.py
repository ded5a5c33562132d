"""The words and puzzles that games are made from: the host's, or a server's pack."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from random import Random
from uuid import uuid4

from wordbot.config import Settings
from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.options import Options
from wordbot.engine.setup import puzzles_needed
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import BOARD_COLUMNS, Puzzle
from wordbot.engine.words.word_set import WordSet
from wordbot.storage.database import Database
from wordbot.storage.packs import PackContents, PackStore
from wordbot.storage.places import Place
from wordbot.storage.puzzles import freshest_first

_CACHED_WORDS = 500_000
_CACHED_PACKS = 200
_WORDS_AS_PUZZLES = 1_000


@dataclass(frozen=True)
class LexiconSource:
    """Enough for another process to load the same lexicon, which is too big to send each time."""

    dictionary: Path | None
    secrets: Path | None
    edition: str
    """Tells apart readings of a host's files, which may change from one start to the next."""
    pack_words: str = field(default="", repr=False)
    for_phrases: bool = False

    def load(self) -> Lexicon:
        lexicon = load_lexicon(self.dictionary, self.secrets)
        if not (pack := self.pack_words.split()):
            return lexicon
        if not self.for_phrases:
            return lexicon.with_secrets(WordSet.of_clean(pack))
        # Pack words are valid but not likelier, or the computer would know the puzzles.
        valid, familiar = chain(lexicon.valid, pack), chain(lexicon.familiar, pack)
        return replace(lexicon, valid=WordSet.of_clean(valid), familiar=WordSet.of_clean(familiar))


@dataclass(frozen=True)
class _Pack:
    contents: PackContents
    lexicon: Lexicon


class Library:
    def __init__(self, settings: Settings, database: Database) -> None:
        """Raises `ContentError` if a word list cannot be used."""
        self._database = database
        dictionary, secrets = (
            path and path.absolute() for path in (settings.dictionary, settings.secrets)
        )
        self._source = LexiconSource(
            dictionary, secrets, uuid4().hex if dictionary or secrets else ""
        )
        self.base = self._source.load()
        self._packs: OrderedDict[int, _Pack] = OrderedDict()

    async def lexicon(self, options: Options) -> Lexicon:
        pack = await self._pack(options)
        return pack.lexicon if pack else self.base

    async def source(self, options: Options) -> LexiconSource:
        pack = await self._pack(options)
        if pack is None:
            return self._source
        words = pack.contents.words
        return replace(self._source, pack_words=words, for_phrases=puzzles_needed(options) > 0)

    async def puzzles(self, options: Options, place: Place, rng: Random) -> Sequence[Puzzle]:
        """Enough for the game, if it needs any. A channel sees no repeat until it has seen all."""
        if not (needed := puzzles_needed(options)):
            return ()
        pack = await self._pack(options)
        chosen: list[Puzzle] = []
        # The bundled puzzles make up for a pack that has too few.
        for pool in (_puzzles_of(pack, rng) if pack else [], list(load_puzzles())):
            if pool and len(chosen) < needed:
                rng.shuffle(pool)
                chosen += await freshest_first(self._database, place, pool)
        return chosen[:needed]

    async def _pack(self, options: Options) -> _Pack | None:
        """None also for a finished game whose pack has since been deleted."""
        if options.pack is None:
            return None
        if options.pack in self._packs:
            self._packs.move_to_end(options.pack)
            return self._packs[options.pack]
        contents = await PackStore(self._database).contents(options.pack)
        if contents is None:
            return None
        pack = self._packs[options.pack] = await asyncio.to_thread(self._unpack, contents)
        while len(self._packs) > _CACHED_PACKS or self._cached_words > _CACHED_WORDS:
            self._packs.popitem(last=False)
        return pack

    @property
    def _cached_words(self) -> int:
        return sum(pack.contents.word_count for pack in self._packs.values())

    def _unpack(self, contents: PackContents) -> _Pack:
        lexicon = self.base.with_secrets(WordSet.of_clean(contents.words.split()))
        lexicon.secrets.of_length(0)  # builds the index by length while off the event loop
        return _Pack(contents, lexicon)


def _puzzles_of(pack: _Pack, rng: Random) -> list[Puzzle]:
    """Its phrases, or failing those, some of its words."""
    if phrases := json.loads(pack.contents.puzzles):
        return [Puzzle(phrase, category) for phrase, category in phrases]
    words = list(chain(*map(pack.lexicon.secrets.of_length, range(BOARD_COLUMNS + 1))))
    return [Puzzle(word, "Word") for word in rng.sample(words, min(len(words), _WORDS_AS_PUZZLES))]
