"""The chance of each call on a Wheel board, going by familiar words wherever any fit."""

from functools import cached_property

import numpy as np

from wordbot.engine.analysis.analysis import Split
from wordbot.engine.analysis.coach.familiar import familiar_in, letter_shares, split_of
from wordbot.engine.guessers.parsing import open_letters
from wordbot.engine.guessers.wheel.phrases import Reading
from wordbot.engine.guessers.wheel.search import fitting
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.vocabulary import Vocabulary
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of

# With this share of a phrase showing, a letter that hits was probably read and not guessed.
_READABLE = 0.5
# A word suggests a letter if it is this likely to hold it.
_TELLING = 0.4
# Its two likeliest fillings are worth naming if together they are this likely.
_LIKELY = 0.15


def is_letter(move: str) -> bool:
    return len(move) == 1 and move.isalpha()


class Odds:
    def __init__(self, vocabulary: Vocabulary, position: WheelPosition, secret: str) -> None:
        self.position = position
        self.secret = secret
        self.reading = Reading(vocabulary, position)
        self.is_phrase = self.reading.is_phrase
        self.is_recognised = self.is_phrase or position.unlisted
        """Whether people know the answer as a saying or a name, and not from a dictionary."""
        slot = self.reading.slots[0]
        self.pool: Pool = slot.pool if self.is_phrase else familiar_in(slot.pool).pool
        ids = slot.ids[:0] if self.is_phrase else fitting(self.pool, position)
        self.ids: Array = ids[~self.pool.among(position.wrong)[ids]] if position.wrong else ids
        self.words = self.pool.spell(self.ids)
        """The familiar words that fit. A phrase has none."""

    @property
    def shown(self) -> float:
        """The share of the tiles that are showing."""
        return len(tiles_of(self.position.pattern)) / len(tiles_of(self.secret))

    @property
    def is_readable(self) -> bool:
        return self.is_recognised and self.shown >= _READABLE

    @cached_property
    def _letters(self) -> tuple[Array, Array]:
        """Each letter's chance of hitting, and what to rank it by."""
        if self.words:
            unguessed = [
                letter not in self.position.guessed for letter in self.pool.language.alphabet
            ]
            chances = letter_shares(self.pool, self.ids) * unguessed
            return chances, chances
        chances, expected = self.reading.letter_odds()
        return chances, chances + expected / 100  # A long phrase has several near certainties.

    def chance(self, move: str) -> float:
        if is_letter(move):
            return float(self._letters[0][self.pool.index_of(move)])
        if not self.words:
            return self.reading.chance_of(tiles_of(move))
        weights = self.pool.weights[self.ids]
        return float(weights[self.words.index(move)] / weights.sum()) if move in self.words else 0

    def ranked(self, among: str | None) -> list[str]:
        """The letters that can be called, the best first."""
        worth = self._letters[1]
        return sorted(
            open_letters(self.position, among, self.pool.language),
            key=lambda c: -worth[self.pool.index_of(c)],
        )

    def solution(self) -> tuple[str, float]:
        """The likeliest answer, and its chance."""
        if self.words:
            return self.words[0], self.chance(self.words[0])
        return self.reading.best_solution()

    def split(self, move: str) -> Split | None:
        if not self.words:
            return None
        if is_letter(move):
            outcomes = self.pool.places[self.pool.index_of(move), self.ids]
            actual = sum(1 << place for place, c in enumerate(self.secret) if c == move)
        else:
            outcomes = np.array([word == move for word in self.words])
            actual = move == self.secret
        return split_of(outcomes, self.pool.weights[self.ids], actual, self.chance(move))

    def usual_place(self, letter: str) -> int:
        """Where the words most often have the letter, counting from one."""
        there = self.pool.letters[:, self.ids] == self.pool.index_of(letter)
        return int((there @ self.pool.weights[self.ids]).argmax()) + 1

    def telling_word(self, letter: str) -> tuple[str, list[str]] | None:
        """The word of a phrase that most suggests the letter, and its likeliest such fillings."""
        found = []
        for slot in self.reading.slots:
            holds = slot.pool.places[self.pool.index_of(letter), slot.ids] != 0
            total = slot.weights.sum() + slot.unlisted
            if (
                HIDDEN in slot.pattern
                and holds.any()
                and slot.weights[holds][:2].sum() >= _LIKELY * total
            ):
                share = slot.weights[holds].sum() / total
                found.append((share, slot.pattern, slot.pool.spell(slot.ids[holds][:2])))
        return max(found)[1:] if found and max(found)[0] >= _TELLING else None
