"""The words that a person can be expected to think of, which are all that the coach judges by."""

from dataclasses import dataclass

import numpy as np

from wordbot.engine.analysis.analysis import Split, WordsLeft
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.possible import LISTED
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.vocabulary import COMMON, FAMILIAR
from wordbot.engine.words.language import ENGLISH, Language

# Nobody knows the bot's list of secrets, but anyone can learn that it has few inflections.
PLAIN = 4
INFLECTED = 1


@dataclass(frozen=True)
class Familiar:
    pool: Pool
    everyday: Array
    """Whether each word is one that the bot might pick, and so one that nobody would query."""

    @property
    def nbytes(self) -> int:
        return self.pool.nbytes + self.everyday.nbytes


def familiar_in(accepted: Pool) -> Familiar:
    def build() -> Familiar:
        is_common = accepted.weights >= COMMON
        common = accepted.spell(np.flatnonzero(is_common))
        weights = dict.fromkeys(common, PLAIN)
        for word in accepted.spell(np.flatnonzero(~is_common & (accepted.weights >= FAMILIAR))):
            weights[word] = INFLECTED if _looks_inflected(word, accepted.language) else PLAIN
        pool = Pool(accepted.length, weights, accepted.language)
        return Familiar(pool, pool.among(common))

    return CACHE.fetch((accepted.fingerprint, "familiar"), build)


def _looks_inflected(word: str, language: Language) -> bool:
    if language != ENGLISH:  # most of its familiar words that are not secrets are
        return True
    return word.endswith(("s", "ed", "ing")) and not word.endswith(("ss", "us"))


def words_left(accepted: Pool, ids: Array) -> WordsLeft:
    known = accepted.weights[ids] >= FAMILIAR
    familiar, obscure = ids[known], ids[~known]
    return WordsLeft(
        len(familiar),
        len(obscure),
        tuple(accepted.spell(familiar)) if len(familiar) <= LISTED else (),
        tuple(accepted.spell(obscure)) if len(ids) <= LISTED else (),
    )


def split_of(outcomes: Array, weights: Array, actual: int, chance: float) -> Split:
    """`outcomes` codes what the board would show for each word, and `actual` what it did."""
    codes, group, sizes = np.unique(outcomes, return_inverse=True, return_counts=True)
    order = (-sizes).argsort(kind="stable")
    found = np.flatnonzero(codes[order] == actual)
    average = float(np.average(sizes[group], weights=weights))
    return Split(
        tuple(sizes[order].tolist()), int(found[0]) if found.size else None, average, chance
    )


def letter_shares(pool: Pool, ids: Array) -> Array:
    """For each letter, the chance that the secret holds it."""
    shares: Array = pool.letter_weights(ids) / pool.weights[ids].sum()
    return shares
