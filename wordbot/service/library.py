"""The words and puzzles that games are made from: the host's, or a server's pack."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import filterfalse
from pathlib import Path
from random import Random
from typing import Self

from wordbot.config import Settings
from wordbot.content import load_lexicon
from wordbot.content.lexicon import read_file
from wordbot.content.packs import PACK_LENGTHS
from wordbot.content.puzzles import load_puzzles, puzzles_in
from wordbot.engine.dealing import Pool, Stock, draw, nothing_to_deal, pool_for
from wordbot.engine.game import Game
from wordbot.engine.guessers.cache import Cache
from wordbot.engine.options import Options, Picker
from wordbot.engine.registry import definition_of
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.pack_spellings import PackedSpellings, PackFirst
from wordbot.engine.words.packed import PackedWords
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.spelling import tiles_of, tokens, unpunctuated
from wordbot.service.locks import Locks
from wordbot.storage.database import Database
from wordbot.storage.packs import PackContents, PackStore
from wordbot.storage.places import Place
from wordbot.storage.puzzles import last_seen

CACHED_BYTES = 128_000_000
"""Room for about a hundred packs of the largest size."""
_LOADS_AT_ONCE = 2
"""Each holds a whole pack as strings for a moment."""


@dataclass(frozen=True)
class LexiconSource:
    """Enough for another process to load the host's lexicon, which is too big to send."""

    dictionary: Path | None = field(compare=False)
    secrets: Path | None = field(compare=False)
    edition: tuple[tuple[str, bytes] | None, ...]
    """Each file's name and digest, which are all that its words depend on."""
    language: Language = ENGLISH

    @classmethod
    def of(
        cls, dictionary: Path | None, secrets: Path | None, language: Language = ENGLISH
    ) -> Self:
        files = (dictionary, secrets)
        edition = ((f.name, sha256(read_file(f)).digest()) if f else None for f in files)
        return cls(dictionary, secrets, tuple(edition), language)


@dataclass(frozen=True)
class _Pack:
    words: PackedWords
    """With those of its phrases."""
    lone_words: PackedWords
    """The entries that are not among its puzzles."""
    puzzles: str
    is_split: bool = False
    spellings: PackedSpellings | None = None
    """None if it has only bare tiles, which are then spelt as the language's own list has them."""

    @property
    def nbytes(self) -> int:
        lone = 0 if self.lone_words is self.words else self.lone_words.nbytes
        spellings = self.spellings.nbytes if self.spellings else 0
        return self.words.nbytes + lone + len(self.puzzles) + spellings

    def stock(self) -> Stock:
        puzzles = [Puzzle(phrase, category) for phrase, category in json.loads(self.puzzles)]
        return Stock(puzzles, self.lone_words, self.words, self.is_split)

    def pool(self, options: Options) -> Pool:
        return pool_for(options, self.stock())


class Library:
    def __init__(self, settings: Settings, database: Database) -> None:
        """Raises `ContentError` if a word list cannot be used."""
        self._database = database
        dictionary, secrets = (
            path and path.absolute() for path in (settings.dictionary, settings.secrets)
        )
        self.source = LexiconSource.of(dictionary, secrets, language_named(settings.language))
        self.base = load_lexicon(dictionary, secrets, settings.language)
        """In the host's language, which is the only one that its own files stand in for."""
        self._lexicons: dict[str, Lexicon] = {}
        self._opening = asyncio.Lock()
        self._packs = Cache(CACHED_BYTES)
        self._loading = Locks()
        self._loaders = asyncio.Semaphore(_LOADS_AT_ONCE)

    async def lexicon(self, options: Options) -> Lexicon:
        pack, lexicon = await self._pack(options), await self.words_in(options.language)
        if pack is None:
            return lexicon
        spellings = PackFirst(pack.spellings, lexicon) if pack.spellings else lexicon.spellings
        return replace(lexicon, secrets=pack.words, spellings=spellings)

    async def words_in(self, language: str) -> Lexicon:
        """Any but the host's is loaded on first use."""
        if language == self.base.language.code:
            return self.base
        if language not in self._lexicons:
            async with self._opening:
                lexicon = await asyncio.to_thread(load_lexicon, language=language)
            self._lexicons[language] = lexicon
        return self._lexicons[language]

    def source_of(self, language: Language) -> LexiconSource:
        is_hosts = language == self.source.language
        return self.source if is_hosts else LexiconSource.of(None, None, language)

    async def pack_words(self, options: Options) -> PackedWords | None:
        pack = await self._pack(options)
        return pack.words if pack else None

    async def pack_name(self, options: Options) -> str | None:
        return await PackStore(self._database).name(options.pack) if options.pack else None

    async def pool(self, options: Options) -> Pool:
        """What the game's pack has for it. `options` must be settled."""
        pack = await self._pack(options)
        return await asyncio.to_thread(pack.pool, options) if pack else Pool(())

    async def puzzles(
        self, options: Options, place: Place, rng: Random, ending: Game | None = None
    ) -> Sequence[Puzzle]:
        """The game's draw from its pack or the bundled puzzles, if it is played on either.

        A channel sees no repeat until it has seen all. `options` must be settled. `ending` is a
        game that the new one replaces, whose secret is about to be given away.
        """
        definition = definition_of(options)
        needed = definition.puzzles_needed(options)
        if not (needed or options.pack):
            return ()
        seen = await last_seen(self._database, place, ending)
        drawn = draw(await self.pool(options), definition.secrets_needed(options), seen, rng)
        if len(drawn) < needed:
            own = {puzzle.phrase for puzzle in drawn}
            language = language_named(options.language)
            puzzles = load_puzzles() if language == ENGLISH else puzzles_in(language)
            bundled = Pool([puzzle for puzzle in puzzles if puzzle.phrase not in own])
            drawn += draw(bundled, needed - len(drawn), seen, rng)
        if not drawn and options.picker is not Picker.ME and (pack := await self._pack(options)):
            raise await asyncio.to_thread(lambda: nothing_to_deal(options, pack.stock()))
        return drawn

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
            store = PackStore(self._database)
            contents = await store.contents(pack_id)
            if contents is None:
                return None
            lexicon, is_split = (
                await self.words_in(contents.language),
                await store.is_split(pack_id),
            )
            pack = await asyncio.to_thread(self._compress, contents, is_split, lexicon)
        return self._packs.get(pack_id, lambda: pack)

    def _compress(self, contents: PackContents, is_split: bool, lexicon: Lexicon) -> _Pack:
        words, puzzles = contents.words.split(), json.loads(contents.puzzles)
        of_words = {}
        if ":" in contents.words:
            of_words = dict(word.split(":") for word in words if ":" in word)
            words = [word.partition(":")[0] for word in words]
        of_phrases = {phrase: "".join(spelling) for phrase, _category, *spelling in puzzles}
        pack = self._of_tiles(words, [puzzle[:2] for puzzle in puzzles], is_split, lexicon)
        if not (of_words or any(of_phrases.values())):
            return pack
        return replace(pack, spellings=PackedSpellings(pack.words, of_words, of_phrases))

    def _of_tiles(
        self, words: list[str], puzzles: list[list[str]], is_split: bool, lexicon: Lexicon
    ) -> _Pack:
        blocked = lexicon.blocked
        words = list(filterfalse(blocked.__contains__, words))
        phrases = [phrase for phrase, _category in puzzles]
        if not phrases:
            packed = PackedWords(words)
            return _Pack(packed, packed, json.dumps(puzzles))
        pieces = set(map(unpunctuated, tokens(" ".join(phrases), lexicon.language.fold))) - blocked
        pieces = {piece for piece in pieces if len(piece) in PACK_LENGTHS}
        single = {tiles_of(phrase) for phrase in phrases if " " not in phrase}
        lone = () if is_split else filterfalse(single.__contains__, words)
        return _Pack(
            PackedWords(pieces.union(words)), PackedWords(lone), json.dumps(puzzles), is_split
        )
