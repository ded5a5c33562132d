"""Wheel guessers for a plain word list, where every word is equally likely."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

import numpy as np

from wordbot.engine.guessers.cache import CACHE, Cache
from wordbot.engine.guessers.errors import BadGuesser
from wordbot.engine.guessers.parsing import open_letters, read_pattern, read_wheel, read_words
from wordbot.engine.guessers.wheel.search import fitting, likeliest, obvious_letter, plan
from wordbot.engine.guessers.words.letter_model import LetterModel, hit_chances
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.unlisted import UnlistedModel
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.word_set import WordSet

WHEEL_STRATEGIES = {
    "frequency": "The most frequent letter in the whole list",
    "length": "The most frequent letter in words of the right length",
    "revealed": "The most frequent letter in words that have the revealed letters",
    "combinations": "The likeliest letter by runs of four letters, looking up no word",
    "slots": "The letter most frequent in any one open slot, among words that fit exactly",
    "greedy": "The letter held by the most words that fit exactly",
    "search": "Looks ahead for the fewest misses",
}

_WORK = 15_000_000
_PLAN_BYTES = 30_000_000


class WheelGuesser:
    """Ties go to the earliest letter. Where no word fits, a letter model takes over."""

    def __init__(
        self, words: Iterable[str], strategy: str = "search", language: Language = ENGLISH
    ) -> None:
        if strategy not in WHEEL_STRATEGIES:
            raise BadGuesser(
                "The strategy must be one of: {strategies}.", strategies=", ".join(WHEEL_STRATEGIES)
            )
        self._words = WordSet.of_clean(read_words(words, language))
        self._language = language
        self._strategy = strategy
        self._pools: dict[int, Pool] = {}
        self._identity = object()
        self._plans = Cache(_PLAN_BYTES)

    def guess(self, pattern: str, guessed: str = "", *, unlisted: bool = False) -> str:
        """The next letter for a pattern such as `__at`, given the letters called so far.

        `unlisted` says that the list lacks the word. Only `search` makes use of that.
        """
        position = self._position(pattern, guessed, unlisted)
        return CACHE.fetch((self._identity, position), lambda: self._think(position))

    def candidates(self, pattern: str, guessed: str = "", *, unlisted: bool = False) -> list[str]:
        """The words that this strategy still counts, sorted. The simpler ones rule out fewer."""
        position = self._position(pattern, guessed, unlisted)
        if self._strategy == "frequency":
            return self._words.words()
        pool = self._pool(len(position.pattern))
        return pool.spell(self._counted(pool, position))

    def _position(self, pattern: str, guessed: str, unlisted: bool) -> WheelPosition:
        pattern = read_pattern(pattern, self._language)
        unlisted = unlisted and self._strategy == "search"
        return read_wheel(WheelPosition(pattern, guessed, unlisted=unlisted), self._language)

    def _think(self, position: WheelPosition) -> str:
        language = self._language
        among = open_letters(position, language=language)
        if self._strategy == "frequency":
            return max(among, key=self._frequency.__getitem__)
        pool = self._pool(len(position.pattern))
        if self._strategy == "length" and pool.size:
            counts = CACHE.fetch(
                (pool.fingerprint, "counts"), lambda: _occurrences(pool.letters, language)
            )
            return likeliest(counts, among, language)
        ids = self._counted(pool, position)
        if self._strategy == "combinations" or not ids.size:
            by_place = self._model.letter_chances(position.pattern, position.guessed)
            return likeliest(hit_chances(by_place), among, language)
        if self._strategy == "search":
            return obvious_letter(pool, ids, among, _WORK) or self._planned(pool, ids)
        if self._strategy == "greedy":
            return likeliest(pool.letter_weights(ids), among, language)
        if self._strategy == "slots":
            slots = [place for place, shown in enumerate(position.pattern) if shown == HIDDEN]
            by_slot = [_occurrences(pool.letters[place, ids], language) for place in slots]
            return likeliest(np.max(by_slot, axis=0), among, language)
        return likeliest(_occurrences(pool.letters[:, ids], language), among, language)

    def _planned(self, pool: Pool, ids: Array) -> str:
        def search() -> str:
            (_, first), *later = plan(pool, ids, _WORK)
            for words, letter in later:
                self._plans.keep((pool.length, words.tobytes()), letter)
            return first

        return self._plans.fetch((pool.length, ids.tobytes()), search)

    def _counted(self, pool: Pool, position: WheelPosition) -> Array:
        if self._strategy == "length":
            return np.arange(pool.size)
        if self._strategy == "revealed":
            return np.flatnonzero(pool.showing(position.pattern))
        return fitting(pool, position)

    def _pool(self, length: int) -> Pool:
        if length not in self._pools:
            self._pools[length] = Pool(
                length, dict.fromkeys(self._words.of_length(length), 1), self._language
            )
        return self._pools[length]

    @cached_property
    def _frequency(self) -> Counter[str]:
        return self._words.frequency()

    @cached_property
    def _model(self) -> LetterModel:
        model = UnlistedModel if self._strategy == "search" else LetterModel
        return model(self._words, self._language)


def _occurrences(letters: Array, language: Language) -> Array:
    return np.bincount(letters.ravel(), minlength=len(language.alphabet))
