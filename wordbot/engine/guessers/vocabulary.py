"""A lexicon as the computer sees it: how likely each accepted word is to be the secret."""

import weakref
from collections.abc import Callable, Hashable, Sequence

from wordbot.engine.guessers.cache import CACHE, Cache
from wordbot.engine.guessers.letter_model import LetterModel
from wordbot.engine.guessers.pool import Pool
from wordbot.engine.guessers.short_words import SHORT_WORDS
from wordbot.engine.guessers.weighted import WeightedWords
from wordbot.engine.words.lexicon import Lexicon

# The bot picks only common words, but a person may pick any, so none weighs nothing.
COMMON = 64
FAMILIAR = 16
RARE = 1

PACK_POOLS = Cache(limit=24_000_000)
"""Apart from `CACHE`, so that packs cannot push out what every other game needs."""


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def pool(self, length: int) -> Pool:
        """Every accepted word of that length."""
        return self._cached(length, lambda: Pool(length, self.weighted(length)))

    def phrase_pool(self, length: int) -> Pool:
        """The same, with the small words that phrases are full of."""

        def build() -> Pool:
            weights = {word: weight for word, weight in SHORT_WORDS.items() if len(word) == length}
            short = WeightedWords.of(length, weights)
            # Dictionaries list many stray letters and abbreviations as words of one or two.
            return Pool(length, short if length <= 2 else self.weighted(length) | short)

        return self._cached((length, "phrase"), build)

    def weighted(self, length: int) -> WeightedWords:
        secrets = self.lexicon.secrets.of_length(length)
        return self._valid(length) | WeightedWords.alike(length, secrets, COMMON)

    def letter_model(self) -> LetterModel:
        words = self.lexicon.valid or self.lexicon.secrets
        return CACHE.get(weakref.ref(words), lambda: LetterModel(words))

    def _valid(self, length: int) -> WeightedWords:
        valid, familiar = self.lexicon.valid, self.lexicon.familiar

        def build() -> WeightedWords:
            known = set(familiar.of_length(length))
            weights = {w: FAMILIAR if w in known else RARE for w in valid.of_length(length)}
            return WeightedWords.of(length, weights)

        return CACHE.get((weakref.ref(valid), weakref.ref(familiar), length), build)

    def _cached(self, key: Hashable, build: Callable[[], Pool]) -> Pool:
        # Keys are weak, so that the cache keeps no discarded lexicon alive.
        return CACHE.get((weakref.ref(self.lexicon), key), build)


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
            # Known but not likelier, or the computer would know the puzzles.
            return super().weighted(length) | WeightedWords.alike(length, words, FAMILIAR)
        return self._valid(length) | WeightedWords.alike(length, words, COMMON)

    def _cached(self, key: Hashable, build: Callable[[], Pool]) -> Pool:
        whose = (weakref.ref(self.lexicon), self._name, self._for_phrases)
        return PACK_POOLS.get((whose, key), build)
