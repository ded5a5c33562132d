"""A lexicon as the computer sees it: how likely each accepted word is to be the secret."""

import weakref

from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.letter_model import LetterModel
from wordbot.engine.guessers.pool import Pool
from wordbot.engine.guessers.short_words import SHORT_WORDS
from wordbot.engine.words.lexicon import Lexicon

# The bot picks only common words, but a person may pick any, so none weighs nothing.
COMMON = 64
FAMILIAR = 16
RARE = 1


class Vocabulary:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def pool(self, length: int) -> Pool:
        """Every accepted word of that length."""
        # Keys are weak, so that the cache keeps no discarded lexicon alive.
        key = (weakref.ref(self.lexicon), length)
        return CACHE.get(key, lambda: Pool(length, self.weights(length)))

    def phrase_pool(self, length: int) -> Pool:
        """The same, with the small words that phrases are full of."""

        def build() -> Pool:
            short = {word: weight for word, weight in SHORT_WORDS.items() if len(word) == length}
            # Dictionaries list many stray letters and abbreviations as words of one or two.
            return Pool(length, short if length <= 2 else self.weights(length) | short)

        return CACHE.get((weakref.ref(self.lexicon), length, "phrase"), build)

    def weights(self, length: int) -> dict[str, int]:
        weights = dict.fromkeys(self.lexicon.valid.of_length(length), RARE)
        weights |= {w: FAMILIAR for w in self.lexicon.familiar.of_length(length) if w in weights}
        return weights | dict.fromkeys(self.lexicon.secrets.of_length(length), COMMON)

    def letter_model(self) -> LetterModel:
        words = self.lexicon.valid or self.lexicon.secrets
        return CACHE.get(weakref.ref(words), lambda: LetterModel(words))
