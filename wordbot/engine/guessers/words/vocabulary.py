"""A lexicon as the computer sees it: how likely each accepted word is to be the secret."""

import weakref
from collections.abc import Callable, Hashable, Sequence

import numpy as np

from wordbot.engine.guessers.cache import CACHE, Cache
from wordbot.engine.guessers.words.letter_model import LetterModel
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.guessers.words.short_words import SHORT_WORDS
from wordbot.engine.guessers.words.unlisted import UnlistedModel
from wordbot.engine.guessers.words.weighted import WeightedWords
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.lexicon import Lexicon

# The bot picks only common words, but a person may pick any, so none weighs nothing.
COMMON = 64
FAMILIAR = 16
RARE = 1

PACK_POOLS = Cache(limit=16_000_000)
"""Apart from `CACHE`, so that packs cannot push out what every other game needs."""
LANGUAGE_POOLS = Cache(limit=10_000_000)
"""For all languages but English. Their lists are long, and a pool is quick to build again."""
_LONGEST_RARE_IN_A_PHRASE = 7
"""In those languages, most longer words are rare inflections, which no phrase is made of."""


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language = lexicon.language
        self.avoided = lexicon.blocked
        """Spellings that the computer must not make up."""

    @property
    def _cache(self) -> Cache:
        return CACHE if self.language == ENGLISH else LANGUAGE_POOLS

    def pool(self, length: int) -> Pool:
        """Every accepted word of that length."""
        return self._cached(length, lambda: Pool(length, self.weighted(length), self.language))

    def phrase_pool(self, length: int) -> Pool:
        """The same, with the small words that phrases are full of."""
        small = self.lexicon.short_words or SHORT_WORDS
        weights = {w: small[w] for w in small if len(w) == length and "'" not in w}
        all_words = self.language == ENGLISH or length <= _LONGEST_RARE_IN_A_PHRASE
        if length > 2 and all_words and not weights:
            return self.pool(length)

        def build() -> Pool:
            short = WeightedWords.of(length, weights, self.language)
            # English dictionaries list many stray letters and abbreviations as words of one or two.
            if length <= 2 and self.language == ENGLISH:
                return Pool(length, short)
            words = self.weighted(length) | short
            return Pool(length, words if all_words else words.heavier_than(RARE), self.language)

        return self._cached((length, "phrase"), build)

    def weighted(self, length: int) -> WeightedWords:
        secrets = self.lexicon.secrets.of_length(length)
        return self._valid(length) | WeightedWords.alike(length, secrets, COMMON, self.language)

    def letter_model(self) -> LetterModel:
        return self._trained(LetterModel)

    def unlisted_model(self) -> LetterModel:
        return self._trained(UnlistedModel)

    def _trained(self, model: type[LetterModel]) -> LetterModel:
        lexicon = self.lexicon
        # A language's rare inflections are too many to count within a move.
        listed = lexicon.valid if self.language == ENGLISH else lexicon.familiar
        words = listed or lexicon.secrets
        key = (weakref.ref(words), model.__name__)
        return CACHE.fetch(key, lambda: model(words, self.language))

    def _valid(self, length: int) -> WeightedWords:
        valid, familiar = self.lexicon.valid, self.lexicon.familiar

        def build() -> WeightedWords:
            words = WeightedWords.alike(length, valid.of_length(length), RARE, self.language)
            known = WeightedWords.alike(length, familiar.of_length(length), RARE, self.language)
            words.weights[np.isin(words.spellings, known.spellings, assume_unique=True)] = FAMILIAR
            return words

        return self._cache.fetch((weakref.ref(valid), weakref.ref(familiar), length), build)

    def _cached(self, key: Hashable, build: Callable[[], Pool]) -> Pool:
        # Keys are weak, so that the cache keeps no discarded lexicon alive.
        return self._cache.fetch((weakref.ref(self.lexicon), key), build)


class PackVocabulary(Vocabulary):
    """A lexicon with a pack laid over it. Vocabularies of the same `name` share their pools."""

    def __init__(
        self,
        lexicon: Lexicon,
        name: Hashable,
        of_length: Callable[[int], Sequence[str]],
        *,
        for_phrases: bool,
    ) -> None:
        super().__init__(lexicon)
        self._name = name
        self._of_length = of_length
        self._for_phrases = for_phrases

    def weighted(self, length: int) -> WeightedWords:
        words = self._of_length(length)
        if self._for_phrases:
            # Weighted only as familiar words, or the computer would know the pack's puzzles.
            return super().weighted(length) | WeightedWords.alike(
                length, words, FAMILIAR, self.language
            )
        return self._valid(length) | WeightedWords.alike(length, words, COMMON, self.language)

    def _cached(self, key: Hashable, build: Callable[[], Pool]) -> Pool:
        whose = (weakref.ref(self.lexicon), self._name, self._for_phrases)
        return PACK_POOLS.fetch((whose, key), build)


class NarrowedVocabulary(Vocabulary):
    """Another, less some words. It is seldom needed, so its pools are not kept."""

    def __init__(self, whole: Vocabulary, avoided: frozenset[str]) -> None:
        super().__init__(whole.lexicon)
        self._whole, self._left_out = whole, avoided
        self.avoided |= avoided

    def pool(self, length: int) -> Pool:
        return self._whole.pool(length).without(self._left_out)

    def phrase_pool(self, length: int) -> Pool:
        return self._whole.phrase_pool(length).without(self._left_out)
