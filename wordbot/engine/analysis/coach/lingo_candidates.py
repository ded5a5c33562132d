"""The familiar words that fit a Lingo position, and what any guess would do to them."""

import numpy as np

from wordbot.engine.analysis.analysis import Split
from wordbot.engine.analysis.coach.familiar import letter_shares, split_of
from wordbot.engine.guessers.lingo.search import candidates
from wordbot.engine.guessers.lingo.statuses import (
    code_of,
    guesses_left,
    leading_weight,
    statuses_of,
)
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score


class Candidates:
    def __init__(self, pool: Pool, position: LingoPosition, secret: str) -> None:
        self.pool = pool
        self.position = position
        self.secret = secret
        self.ids = candidates(pool, position)
        self.words = pool.spell(self.ids)
        self.weights = pool.weights[self.ids]
        self.chances = self.weights / (self.weights.sum() or 1)
        self._statuses: dict[str, Array] = {}

    def statuses(self, guess: str) -> Array:
        if guess not in self._statuses:
            self._statuses[guess] = statuses_of(self.pool, self.ids, guess)
        return self._statuses[guess]

    def happened(self, guess: str) -> Array:
        """Whether each word scores the guess as the secret did."""
        alike: Array = self.statuses(guess) == code_of(score(self.secret, guess))
        return alike

    def split(self, guess: str) -> Split:
        chance = float(self.chances[self.words.index(guess)]) if guess in self.words else 0.0
        actual = code_of(score(self.secret, guess))
        return split_of(self.statuses(guess), self.weights, actual, chance)

    def guesses_left(self, guess: str) -> Array:
        """For each word as the secret, the estimate of the guesses still needed after this one."""
        statuses = self.statuses(guess)
        order = statuses.argsort(kind="stable")
        left = np.ones(len(self.ids))
        for group in np.split(order, np.flatnonzero(np.diff(statuses[order])) + 1):
            if len(group) > 1:
                left[group] = round(guesses_left(self.weights[group]), 9)
        left[statuses == code_of(guess.upper())] = 0
        return left

    def progress(self, guess: str) -> float:
        """How far the guess can be expected to lower that estimate."""
        return guesses_left(self.weights) - float(self.chances @ self.guesses_left(guess))

    def chance_in_two(self, guess: str) -> float:
        """Of winning with this guess or the next."""
        (weight,) = leading_weight(self.statuses(guess)[:, None], self.weights)
        return float(weight / self.weights.sum())

    def share(self, letter: str) -> float:
        return float(letter_shares(self.pool, self.ids)[self.pool.index_of(letter)])

    def tested_by(self, guess: str) -> list[str]:
        """Its letters that some of the words have and others lack, the likeliest first."""
        shares = {letter: self.share(letter) for letter in guess}
        open_letters = [letter for letter, share in shares.items() if 0 < share < 1]
        return sorted(open_letters, key=lambda letter: -shares[letter])
