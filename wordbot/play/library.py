"""The words and puzzles that games are made from: the host's, or a server's pack."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields, replace

from sqlalchemy import select

from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles, puzzles_in
from wordbot.engine.contest import Context
from wordbot.engine.dealing import PuzzlePool, nothing_to_deal
from wordbot.engine.guessers.cache import Cache
from wordbot.engine.options import Options, Picker
from wordbot.engine.refusals import AllBlocked
from wordbot.engine.registry import definition_of
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.pack_spellings import PackFirst
from wordbot.engine.words.packed import PackedWords
from wordbot.engine.words.puzzles import Puzzle
from wordbot.play.pack_contents import LoadedPack, PackContents, load_pack
from wordbot.play.tables import packs
from wordbot.play.thinking import LexiconSource
from wordbot.runtime.app import App
from wordbot.runtime.locks import Locks
from wordbot.runtime.memory import give_back_free_memory

CACHED_BYTES = 128_000_000
"""Room for about a hundred packs of the largest size."""
_LOADS_AT_ONCE = 2
"""Each holds a whole pack as strings for a moment."""


class Library:
    def __init__(self, app: App) -> None:
        """Raises `ContentError` if a word list cannot be used."""
        self._database, settings = app.database, app.settings
        dictionary, secrets = (
            path and path.absolute() for path in (settings.dictionary, settings.secrets)
        )
        self.source = LexiconSource.of(dictionary, secrets, language_named(settings.language))
        self.base = load_lexicon(dictionary, secrets, settings.language)
        """In the host's language. The host's own word files replace no other language's."""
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
        query = select(packs.c.name).where(packs.c.id == options.pack)
        return await self._database.value(query) if options.pack else None

    async def pool(self, options: Options) -> PuzzlePool:
        """What the game can take from its pack, if it has one. `options` must be settled."""
        pack = await self._pack(options)
        return await asyncio.to_thread(pack.pool, options) if pack else PuzzlePool(())

    async def puzzles(self, options: Options, context: Context) -> Sequence[Puzzle]:
        """The game's draw from its pack or the bundled puzzles, if it is played on either.

        `options` must be settled.
        """
        definition, draw = definition_of(options), context.seen.draw
        pools = (await self.pool(options)).parted(definition.longest_drawn_apart(options))
        count = definition.secrets_needed(options)
        drawn: list[Puzzle] = []
        for pool in pools:
            with suppress(AllBlocked):
                drawn += draw(pool, count, context.rng)
        if (lacking := definition.puzzles_needed(options) - len(drawn)) > 0:
            own = {puzzle.phrase for puzzle in drawn}
            language = language_named(options.language)
            puzzles = load_puzzles() if language == ENGLISH else puzzles_in(language)
            bundled = [p for p in definition.puzzles_among(options, puzzles) if p.phrase not in own]
            drawn += draw(bundled, lacking, context.rng)
        if not drawn and options.picker is not Picker.ME and (pack := await self._pack(options)):
            if any(pools):
                raise AllBlocked
            raise await asyncio.to_thread(lambda: nothing_to_deal(options, pack.stock()))
        return drawn

    async def _pack(self, options: Options) -> LoadedPack | None:
        """None also for a finished game whose pack has since been deleted."""
        if options.pack is None:
            return None
        pack: LoadedPack | None = self._packs.get(options.pack)
        if pack:
            return pack
        async with self._loading[options.pack]:
            return self._packs.get(options.pack) or await self._load(options.pack)

    async def _load(self, pack_id: int) -> LoadedPack | None:
        async with self._loaders:
            columns = (packs.c[each.name] for each in fields(PackContents))
            if not (
                rows := await self._database.read(select(*columns).where(packs.c.id == pack_id))
            ):
                return None
            contents = PackContents(*rows[0])
            pack = await asyncio.to_thread(
                load_pack, contents, await self.words_in(contents.language)
            )
            await asyncio.to_thread(give_back_free_memory)
        self._packs[pack_id] = pack
        return pack
