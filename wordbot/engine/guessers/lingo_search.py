"""The Lingo guess that needs the fewest guesses on average."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordbot.engine.guessers.clues import check_consistent
from wordbot.engine.guessers.errors import NoWordFits
from wordbot.engine.guessers.pool import Array, Pool
from wordbot.engine.guessers.search import RankedMove, Search
from wordbot.engine.guessers.statuses import guesses_left_after, leading_weight, status_table
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import placed_letters, required_letters, score
from wordbot.engine.words.secret import HIDDEN

# Running out of attempts counts as this many extra guesses.
LOSS = 1000
# With no more guesses than this to choose from, a last pass tries every one at every turn.
EXHAUSTIVE = 100


@dataclass(frozen=True)
class Effort:
    table_bytes: int
    """The largest table of statuses to build. A position that needs more is played greedily."""
    work: int
    """Roughly in microseconds."""
    passes: tuple[tuple[int, int], ...]
    """See `Search.choose`. With none, every position is played greedily."""


def candidates(pool: Pool, position: LingoPosition) -> Array:
    """The ids of the words that could be the secret."""
    fits = pool.showing(position.given) & (pool.weights > 0)
    for guess, status in position.clues:
        fits &= pool.scoring(guess, status)
    ids = np.flatnonzero(fits)
    if not ids.size:
        check_consistent(position)
    return ids


def some_candidates(pool: Pool, position: LingoPosition) -> Array:
    ids = candidates(pool, position)
    if not ids.size:
        raise NoWordFits("No word in the list fits those clues.")
    return ids


def obeying(pool: Pool, position: LingoPosition) -> Array:
    """Whether hard mode would allow each word."""
    placed = placed_letters(position.given, position.clues)
    required = "".join(required_letters(position.clues).elements())
    allowed: Array = pool.showing(placed) & pool.holding(required)
    return allowed


def best_guess(pool: Pool, position: LingoPosition, effort: Effort) -> str:
    secrets = some_candidates(pool, position)
    if len(secrets) <= 2 or position.attempts_left == 1:
        return pool.word(int(secrets[0]))
    allowed = obeying(pool, position) if position.hard else np.ones(pool.size, dtype=bool)
    allowed[secrets] = False
    # Secrets come first: they win ties, and a secret's row and column have the same number.
    guesses = np.concatenate([secrets, np.flatnonzero(allowed)])

    cells = effort.table_bytes // np.min_scalar_type(3**pool.length - 1).itemsize
    if len(secrets) * len(guesses) > cells or not effort.passes:
        return pool.word(_greedy(pool, secrets, guesses, cells))
    search = _LingoSearch(pool, secrets, guesses, position.hard, effort)
    return pool.word(int(guesses[search.run(position.attempts_left)]))


def _greedy(pool: Pool, secrets: Array, guesses: Array, cells: int) -> int:
    """Rank the guesses in rounds: ever fewer of them, against ever more of the secrets."""
    rounds = 1 if len(secrets) * len(guesses) <= cells else 3
    for _ in range(rounds):
        sample, weights = sample_of(pool, secrets, max(2, cells // rounds // len(guesses)))
        table = status_table(pool, sample, pool.places[:, guesses])
        guesses = guesses[_by_estimate(table, weights, pool.length)[: len(guesses) // 6 + 1]]
    return int(guesses[0])


def _by_estimate(table: Array, weights: Array, length: int) -> Array:
    return guesses_left_after(table, weights, length).argsort(kind="stable")


def sample_of(pool: Pool, secrets: Array, size: int) -> tuple[Array, Array]:
    """Secrets evenly spaced by weight, and the weights that they then stand for."""
    if len(secrets) <= size:
        return secrets, pool.weights[secrets]
    running = pool.weights[secrets].cumsum()
    picks = np.unique(running.searchsorted(np.arange(size) * running[-1] // size, side="right"))
    return secrets[picks], np.maximum(pool.weights[secrets[picks]], running[-1] // size)


class _State(NamedTuple):
    secrets: tuple[int, ...]
    """Rows of the table."""
    attempts: int | None
    rule: tuple[str, str] | None
    """In hard mode, the pattern that a guess must keep and the letters that it must hold."""


class _LingoSearch(Search[_State]):
    """A move is a column of the table. A cost is guesses times weight."""

    def __init__(
        self, pool: Pool, secrets: Array, guesses: Array, hard: bool, effort: Effort
    ) -> None:
        super().__init__(effort.work)
        self._pool, self._guesses, self._hard = pool, guesses, hard
        self._weights = pool.weights[secrets]
        self._weight_of: list[int] = self._weights.tolist()
        self._table = status_table(pool, secrets, pool.places[:, guesses])
        self._passes = effort.passes
        if len(guesses) <= EXHAUSTIVE:
            self._passes += ((EXHAUSTIVE, EXHAUSTIVE),)
        _, self._widest = self._passes[-1]
        self._ranked: dict[_State, list[RankedMove]] = {}

    def run(self, attempts: int | None) -> int:
        root = _State(tuple(range(len(self._table))), attempts, None)
        if (perfect := self._perfect_guess(root)) is not None:
            return perfect
        # The lower bound ranks well on small sets and the estimate on large ones, so try both.
        by_estimate = _by_estimate(self._table, self._weights, self._pool.length).tolist()
        by_bound = [move for _, move in self.options(root, self._widest)]
        moves = dict.fromkeys(chain.from_iterable(zip(by_estimate, by_bound, strict=False)))
        return self.choose(root, list(moves), self._passes)

    def floor(self, state: _State) -> int:
        return self._least_cost(state.secrets, state.attempts)

    def _least_cost(self, secrets: Sequence[int], attempts: int | None) -> int:
        """At best the heaviest secret is guessed at once, and any other at the next turn."""
        first = self._weight_of[secrets[0]]
        others = sum(map(self._weight_of.__getitem__, secrets)) - first
        return first + others * (2 + LOSS if attempts == 1 else 2)

    def outcomes(self, state: _State, move: int) -> tuple[int, list[_State]]:
        self.work_left -= 5 + len(state.secrets) // 2
        groups: dict[int, list[int]] = {}
        codes = self._table[:, move].take(state.secrets).tolist()
        for secret, code in zip(state.secrets, codes, strict=True):
            if secret != move:
                groups.setdefault(code, []).append(secret)

        cost = sum(map(self._weight_of.__getitem__, state.secrets))
        if state.attempts == 1:
            cost += LOSS * sum(self._weight_of[s] for s in state.secrets if s != move)
        # Once the attempts have run out, the loss is paid and play goes on without a limit.
        attempts = state.attempts - 1 if state.attempts and state.attempts > 1 else None
        children = []
        for group in sorted(groups.values(), key=len, reverse=True):
            if len(group) <= 2:
                cost += self._least_cost(group, attempts)
            else:
                children.append(_State(tuple(group), attempts, self._rule_after(move, group[0])))
        return cost, children

    def _rule_after(self, move: int, secret: int) -> tuple[str, str] | None:
        """A hard-mode guess repeats all that was known, so its status alone gives the rule."""
        if not self._hard:
            return None
        word = self._pool.word
        status = score(word(self._guesses[secret]), word(self._guesses[move]))
        pattern = "".join(mark.lower() if mark.isupper() else HIDDEN for mark in status)
        return pattern, "".join(sorted(status.lower().replace("-", "")))

    def options(self, state: _State, width: int) -> list[RankedMove]:
        if state not in self._ranked:
            self._ranked[state] = self._rank(state)
        return self._ranked[state][:width]

    def _perfect_guess(self, state: _State) -> int | None:
        """A heaviest secret that tells all the others apart cannot be beaten."""
        rows = np.array(state.secrets)
        if len(rows) > 3**self._pool.length:
            return None
        heaviest = rows[self._weights[rows] == self._weights[rows[0]]]
        codes = np.sort(self._table[rows[:, None], heaviest], axis=0)
        perfect = heaviest[(codes[1:] != codes[:-1]).all(axis=0)]
        self.work_left -= 20 + codes.size // 50
        return int(perfect[0]) if perfect.size else None

    def _rank(self, state: _State) -> list[RankedMove]:
        if (perfect := self._perfect_guess(state)) is not None:
            return [(self.floor(state), perfect)]
        rows = np.array(state.secrets)
        weights = self._weights[rows]
        table, moves = self._table[rows], np.arange(len(self._guesses))
        if state.rule:
            pattern, letters = state.rule
            allowed = self._pool.showing(pattern) & self._pool.holding(letters)
            moves = np.flatnonzero(allowed[self._guesses])
            table = table.take(moves, axis=1)
            self.work_left -= 50 + len(allowed) // 200
        self.work_left -= 100 + len(moves) // 100 + table.nbytes * min(len(rows), 200) // 30_000

        total = int(weights.sum())
        leading = leading_weight(table, weights).astype(np.int64)
        wins = np.zeros_like(leading)
        wins[moves.searchsorted(rows)] = weights
        floors = 3 * total - leading - wins
        if state.attempts in (1, 2):
            floors += LOSS * (total - (wins if state.attempts == 1 else leading))

        useful = np.flatnonzero((leading > weights[0]) | (wins > 0))
        keys = floors[useful] * len(self._guesses) + moves[useful]
        keep = min(len(keys), self._widest)
        best = np.sort(np.partition(keys, keep - 1)[:keep])
        return [divmod(key, len(self._guesses)) for key in best.tolist()]
