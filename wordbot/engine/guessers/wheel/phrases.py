"""Reads a Wheel board word by word, from the dictionary alone. One word is a phrase too."""

import re
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import accumulate
from math import prod

import numpy as np

from wordbot.engine.guessers.errors import Contradiction
from wordbot.engine.guessers.parsing import MAX_LENGTH, TOO_LONG
from wordbot.engine.guessers.wheel.search import fitting
from wordbot.engine.guessers.words.letter_model import LetterModel
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.short_words import CONTRACTIONS
from wordbot.engine.guessers.words.vocabulary import FAMILIAR, RARE, Vocabulary
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.secret import HIDDEN

_WORD = re.compile(r"'?[^\W\d](?:[^\W\d]|')*")
# The chance given to a made-up spelling, and how many extra to make in case some are banned.
_LONG_SHOT = 1e-6
_SPARE = 20
_MOST_ELIDED = 2000
_USUAL_ELISION = 8000
"""The weight of an elision that leaves the word after it as likely as it was."""


@dataclass(frozen=True)
class Slot:
    """One word of the board, without its apostrophes, and what could fill it."""

    pattern: str
    pool: Pool
    ids: Array
    weights: Array
    unlisted: float
    """The weight of the chance that it is none of these: a name, say."""

    def chance_of(self, word: str) -> float:
        if HIDDEN not in self.pattern:
            return float(word == self.pattern)
        weight = self.weights[self.matching(word)].sum()
        return float(weight and weight / (self.weights.sum() + self.unlisted))

    def matching(self, word: str) -> Array:
        found: Array = self.pool.showing(word)[self.ids]
        return found


class Reading:
    """What the computer makes of a position that `read_wheel` has tidied."""

    def __init__(self, vocabulary: Vocabulary, position: WheelPosition) -> None:
        self._vocabulary = vocabulary
        self._language = vocabulary.language
        self._position = position
        words = _WORD.findall(position.pattern)
        if max(map(len, words)) > MAX_LENGTH:
            raise Contradiction(TOO_LONG)
        self.is_phrase = len(words) > 1 or "'" in words[0]
        self._words: list[str] = words

    @cached_property
    def slots(self) -> list[Slot]:
        return list(map(self._phrase_slot if self.is_phrase else self._word_slot, self._words))

    def _word_slot(self, pattern: str) -> Slot:
        pool = self._vocabulary.pool(len(pattern))
        ids = fitting(pool, self._position)
        if wrong := self._position.wrong:
            ids = ids[~pool.among(wrong)[ids]]
        return Slot(pattern, pool, ids, pool.weights[ids], unlisted=0)

    def _phrase_slot(self, word: str) -> Slot:
        pattern, guessed = word.replace("'", ""), self._position.guessed
        if "'" in word:
            pool = Pool(len(pattern), self._with_apostrophes(word), self._language)
        else:
            pool = self._vocabulary.phrase_pool(len(pattern))
        ids = pool.fitting(pattern, guessed)
        return Slot(pattern, pool, ids, pool.weights[ids], RARE * pattern.count(HIDDEN))

    def _with_apostrophes(self, word: str) -> dict[str, int]:
        """Possessives and contractions that have their apostrophes where this word does."""
        weights = {}
        stem, _, ending = word.partition("'")
        small = self._vocabulary.lexicon.short_words
        if small and ending and "'" not in ending:
            weights = self._elided(len(stem), ending)
        if stem and len(ending) <= 1 and "'" not in ending and (not small or "'s" in small):
            pool = self._vocabulary.pool(len(stem))
            ids = pool.fitting(stem, self._position.guessed)
            for owner, weight in zip(pool.spell(ids), pool.weights[ids].tolist(), strict=True):
                if ending or owner.endswith("s"):
                    weights[owner + "s" * len(ending)] = weight
        shape = re.sub("[^']", HIDDEN, word)
        for contraction, weight in (small or CONTRACTIONS).items():
            if re.sub("[^']", HIDDEN, contraction) == shape:
                weights[contraction.replace("'", "")] = weight
        return weights

    def _elided(self, places: int, rest: str) -> dict[str, int]:
        """Each elision with that many letters, such as `l'`, before each word that fits `rest`."""
        pool = self._vocabulary.phrase_pool(len(rest))
        ids = pool.fitting(rest, self._position.guessed)[:_MOST_ELIDED]
        words = list(zip(pool.spell(ids), pool.weights[ids].tolist(), strict=True))
        return {
            elision[:-1] + word: max(RARE, weight * usual // _USUAL_ELISION)
            for elision, usual in self._vocabulary.lexicon.short_words.items()
            if elision[places:] == "'"
            for word, weight in words
        }

    @property
    def _model(self) -> LetterModel:
        vocabulary = self._vocabulary
        return vocabulary.letter_model() if self.is_phrase else vocabulary.unlisted_model()

    def words_left(self) -> int:
        return sum(len(slot.ids) for slot in self.slots)

    def letter_odds(self) -> tuple[Array, Array]:
        """For each letter, the chance that it is hidden and how many are expected."""
        alphabet = self._language.alphabet
        missing, expected = np.ones(len(alphabet)), np.zeros(len(alphabet))
        for slot, weights in zip(self.slots, self._weights_after_failures(), strict=True):
            if HIDDEN not in slot.pattern:
                continue
            if weights.any():
                counts = np.bitwise_count(slot.pool.places.take(slot.ids, axis=1))
                chances = weights / weights.sum()
                missing *= np.einsum("lw,w->l", counts == 0, chances)
                expected += np.einsum("lw,w->l", counts, chances)
            else:
                by_place = self._model.letter_chances(slot.pattern, self._position.guessed)
                missing *= (1 - by_place).prod(axis=0)
                expected += by_place.sum(axis=0)
        unguessed = np.array([letter not in self._position.guessed for letter in alphabet])
        return (1 - missing).round(9) * unguessed, expected.round(9) * unguessed

    def _weights_after_failures(self) -> list[Array]:
        """Lower the weight of a failed solution's word, the more so the likelier its others are."""
        weights = [slot.weights.astype(float) for slot in self.slots]
        for answer in self._position.wrong:
            parts = self._split(answer)
            chances = [slot.chance_of(word) for slot, word in parts]
            for number, (slot, word) in enumerate(parts):
                others = prod(chances[:number] + chances[number + 1 :])
                weights[number][slot.matching(word)] *= 1 - others
        return weights

    def chance_of(self, letters: str) -> float:
        """How likely a solution, given as letters only, is to be right."""
        parts = self._split(letters)
        if not parts or letters in self._position.wrong:
            return 0.0
        return prod(slot.chance_of(word) for slot, word in parts)

    def is_familiar(self, letters: str) -> bool:
        """Whether a solution fills in only words that most people know."""
        return all(
            HIDDEN not in slot.pattern or (slot.weights[slot.matching(word)] >= FAMILIAR).any()
            for slot, word in self._split(letters)
        )

    def _split(self, letters: str) -> list[tuple[Slot, str]]:
        """Each slot with its share of a solution, or nothing if the length is wrong."""
        ends = list(accumulate(len(slot.pattern) for slot in self.slots))
        if len(letters) != ends[-1]:
            return []
        return [
            (slot, letters[end - len(slot.pattern) : end])
            for slot, end in zip(self.slots, ends, strict=True)
        ]

    def best_solution(self) -> tuple[str, float]:
        """The likeliest answer that has not failed, with punctuation, and its chance."""
        wrong = self._position.wrong
        keep = len(wrong) + 1
        beam = [(1.0, "")]
        for slot in self.slots:
            fillings = self._fillings(slot, keep)
            longer = [(a * b, start + word) for a, start in beam for b, word in fillings]
            beam = nlargest(keep, longer, key=lambda entry: entry[0])
        ruled_out = 0.0
        for chance, letters in beam:
            if letters not in wrong:
                return _lay_out(letters, self._position.pattern), chance / (1 - ruled_out)
            ruled_out += chance
        raise Contradiction("Every answer that fits has been tried.")

    def _fillings(self, slot: Slot, count: int) -> list[tuple[float, str]]:
        if HIDDEN not in slot.pattern:
            return [(1.0, slot.pattern)]
        chances = slot.weights[:count] / (slot.weights.sum() + slot.unlisted or 1)
        words = slot.pool.spell(slot.ids[:count])
        fillings = list(zip(chances.tolist(), words, strict=True))
        if len(words) < count:
            blocked = self._vocabulary.avoided
            spellings = self._model.spellings(slot.pattern, self._position.guessed, count + _SPARE)
            fresh = [word for word in spellings if word not in words and word not in blocked]
            fresh = [word for word in fresh if self._language.fold(word) == word]  # can be typed
            fillings += [
                (_LONG_SHOT / rank, word) for rank, word in enumerate(fresh[:count], start=1)
            ]
        return fillings


def _lay_out(letters: str, pattern: str) -> str:
    """The letters, with the pattern's spaces and punctuation between them."""
    supply = iter(letters)
    return re.sub(r"[^\W\d]", lambda _: next(supply), pattern)
