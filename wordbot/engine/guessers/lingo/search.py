"""The Lingo guess that needs the fewest guesses on average."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypeAlias

import numpy as np

from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.errors import NoWordFits
from wordbot.engine.guessers.lingo.consistency import check_consistent
from wordbot.engine.guessers.lingo.statuses import (
    best_by_estimate,
    guesses_left_after,
    leading_weight,
    status_table,
)
from wordbot.engine.guessers.search import RankedMove, Search
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import Mark, placed_letters, required_letters
from wordbot.engine.words.secret import HIDDEN

# With no more guesses than this to choose from, a last pass tries every one at every turn.
EXHAUSTIVE = 100
# While its best line runs out of attempts, the search tries this many times more guesses.
_WIDENING = 3
# Up to this many secrets, one of them is so often the best guess that they are tried first.
_FEW_SECRETS = 15
_CLUES_KEPT = 2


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
    ids = _fitting(pool, position.given, tuple(position.clues))
    if not ids.size:
        check_consistent(position, pool.language)
    return ids


def _fitting(pool: Pool, given: str, clues: tuple[tuple[str, str], ...]) -> Array:
    """Each clue filters what the earlier ones left. The first clues are slowest, so are cached."""

    def sift() -> Array:
        if not clues:
            return np.flatnonzero(pool.showing(given) & (pool.weights > 0))
        earlier = _fitting(pool, given, first[:-1])
        sifted: Array = earlier[pool.scoring(*first[-1], earlier)]
        return sifted

    first = clues[:_CLUES_KEPT]
    ids = CACHE.fetch((pool.fingerprint, given, first), sift)
    ids.flags.writeable = False
    for guess, status in clues[_CLUES_KEPT:]:
        ids = ids[pool.scoring(guess, status, ids)]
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
    if effort.passes and len(secrets) <= _FEW_SECRETS:
        table = status_table(pool, secrets, pool.places[:, secrets])
        if (perfect := _telling_all_apart(table, pool.weights[secrets])) is not None:
            return pool.word(int(secrets[perfect]))
    allowed = obeying(pool, position) if position.hard else np.ones(pool.size, dtype=bool)
    allowed[secrets] = False
    # Secrets come first: they win ties, and a secret's row and column have the same number.
    guesses = np.concatenate([secrets, np.flatnonzero(allowed)])

    cells = effort.table_bytes // np.min_scalar_type(3**pool.length - 1).itemsize
    if len(secrets) * len(guesses) > cells or not effort.passes:
        return pool.word(_greedy(pool, secrets, guesses, cells))
    search = _LingoSearch(pool, secrets, guesses, position, effort)
    return pool.word(int(guesses[search.run()]))


def _telling_all_apart(table: Array, weights: Array) -> int | None:
    """A heaviest secret that tells all the others apart cannot be beaten.

    The table's first columns are the secrets, in the order of its rows.
    """
    codes = np.sort(table[:, : np.count_nonzero(weights == weights[0])], axis=0, kind="stable")
    perfect = (codes[1:] != codes[:-1]).all(axis=0)
    return int(perfect.argmax()) if perfect.any() else None


def _greedy(pool: Pool, secrets: Array, guesses: Array, cells: int) -> int:
    """Rank the guesses in rounds: ever fewer of them, against ever more of the secrets."""
    rounds = 1 if len(secrets) * len(guesses) <= cells else 3
    for _ in range(rounds):
        sample, weights = sample_of(pool, secrets, max(2, cells // rounds // len(guesses)))
        table = status_table(pool, sample, pool.places[:, guesses])
        left = guesses_left_after(table, weights, pool.length)
        guesses = guesses[left.argsort(kind="stable")[: len(guesses) // 6 + 1]]
    return int(guesses[0])


def sample_of(pool: Pool, secrets: Array, size: int) -> tuple[Array, Array]:
    """Secrets evenly spaced by weight, and the weights that they then stand for."""
    if len(secrets) <= size:
        return secrets, pool.weights[secrets]
    running = pool.weights[secrets].cumsum()
    picks = running.searchsorted(np.arange(size) * running[-1] // size, side="right")
    picks = picks[np.diff(picks, prepend=-1) > 0]
    return secrets[picks], np.maximum(pool.weights[secrets[picks]], running[-1] // size)


_Rule: TypeAlias = tuple[str, str]
"""In hard mode, the pattern that a guess must keep and the letters that it must hold."""


class _State(NamedTuple):
    secrets: tuple[int, ...]
    """Rows of the table."""
    attempts: int | None
    rule: _Rule | None


class _LingoSearch(Search[_State]):
    """A move is a column of the table. A cost is guesses times weight, and any losses."""

    def __init__(
        self, pool: Pool, secrets: Array, guesses: Array, position: LingoPosition, effort: Effort
    ) -> None:
        super().__init__(effort.work)
        self._pool, self._guesses, self._hard = pool, guesses, position.hard
        self._weights = pool.weights[secrets]
        self._weight_of: list[int] = self._weights.tolist()
        self._total = sum(self._weight_of)
        # Picking out columns is slow, so it is done to whichever array is the smaller.
        if len(secrets) * pool.size < len(pool.places) * len(guesses):
            self._table = status_table(pool, secrets, pool.places).take(guesses, axis=1)
        else:
            self._table = status_table(pool, secrets, pool.places.take(guesses, axis=1))
        self._every_move = np.arange(len(guesses))
        self._root = _State(tuple(range(len(secrets))), position.attempts_left, None)
        # Running out of attempts costs more than any line that stays within them.
        self._loss = self._total * (position.attempts_left or 0) + 1
        self._passes = effort.passes
        if len(guesses) <= EXHAUSTIVE:
            self._passes += ((EXHAUSTIVE, EXHAUSTIVE),)
        _, self._widest = self._passes[-1]
        self._left_some_out = False
        self._ranked: dict[_State, list[RankedMove]] = {}
        self._rules: dict[tuple[int, int], _Rule] = {}
        self._allowed: dict[_Rule, Array] = {}

    @cached_property
    def _leading(self) -> Array:
        return leading_weight(self._table, self._weights)

    def run(self) -> int:
        root = self._root
        if (perfect := self._perfect_guess(root)) is not None:
            return perfect
        best = self.choose(root, self._first_moves(), self._passes)
        while self._worth_widening():
            self._widest *= _WIDENING
            self._left_some_out = False
            self._ranked.clear()
            moves = [best, *self._first_moves()]
            best = self.choose(root, moves, [(len(moves), self._widest)])
        return best

    def _worth_widening(self) -> bool:
        # With two attempts or fewer the bound counts losses exactly, so the fewest rank first.
        breaks_limit = (self._root.attempts or 0) > 2 and self.least >= self._loss
        return breaks_limit and self._left_some_out and self.work_left > 0

    def _first_moves(self) -> list[int]:
        """The lower bound ranks well on small sets and the estimate on large ones, so try both."""
        by_bound = [move for _, move in self.options(self._root, self._widest)]
        by_estimate = best_by_estimate(
            self._table, self._weights, self._pool.length, self._leading, by_bound
        )
        pairs = zip(by_estimate.tolist(), by_bound, strict=True)
        return list(dict.fromkeys(chain.from_iterable(pairs)))

    def _first_floor(self, move: int) -> int:
        """A lower bound on a first move's cost, which spares sorting its secrets into groups."""
        won = self._weight_of[move] if move < len(self._weight_of) else 0
        return 3 * self._total - int(self._leading[move]) - won

    def floor(self, state: _State) -> int:
        """At best the heaviest secret is guessed at once, and any other at the next turn."""
        first = self._weight_of[state.secrets[0]]
        others = sum(map(self._weight_of.__getitem__, state.secrets)) - first
        return first + others * (2 + self._loss if state.attempts == 1 else 2)

    def outcomes(self, state: _State, move: int) -> tuple[int, list[_State]]:
        self.work_left -= 5 + len(state.secrets) // 2
        if state is self._root and (floor := self._first_floor(move)) >= self.least:
            return floor, []
        groups: defaultdict[int, list[int]] = defaultdict(list)
        codes = self._table[:, move].take(state.secrets).tolist()
        for secret, code in zip(state.secrets, codes, strict=True):
            groups[code].append(secret)
        won = groups.pop(3**self._pool.length - 1, None)

        weight_of = self._weight_of
        cost = sum(map(weight_of.__getitem__, state.secrets))
        if state.attempts == 1:
            cost += self._loss * (cost - (weight_of[move] if won else 0))
        # Once the attempts have run out, the loss is paid and play goes on without a limit.
        attempts = state.attempts - 1 if state.attempts and state.attempts > 1 else None
        second_try = 2 + self._loss if attempts == 1 else 2
        children = []
        for code, group in groups.items():
            if len(group) == 1:
                cost += weight_of[group[0]]
            elif len(group) == 2:
                cost += weight_of[group[0]] + weight_of[group[1]] * second_try
            else:
                rule = self._rule_after(move, code) if self._hard else None
                children.append(_State(tuple(group), attempts, rule))
        children.sort(key=lambda child: len(child.secrets), reverse=True)
        return cost, children

    def _rule_after(self, move: int, code: int) -> _Rule:
        """A hard-mode guess repeats all that was known, so its status alone gives the rule."""
        if (move, code) not in self._rules:
            word = self._pool.word(self._guesses[move])
            marked = [(letter, code // 3**place % 3) for place, letter in enumerate(word)]
            self._rules[move, code] = (
                "".join(letter if mark == Mark.EXACT else HIDDEN for letter, mark in marked),
                "".join(sorted(letter for letter, mark in marked if mark)),
            )
        return self._rules[move, code]

    def _moves_obeying(self, rule: _Rule) -> Array:
        if rule not in self._allowed:
            pattern, letters = rule
            allowed = self._pool.showing(pattern) & self._pool.holding(letters)
            self._allowed[rule] = np.flatnonzero(allowed[self._guesses]).astype(np.int32)
            self.work_left -= 50 + len(allowed) // 200
        return self._allowed[rule]

    def options(self, state: _State, width: int) -> list[RankedMove]:
        if state not in self._ranked:
            self._ranked[state] = self._rank(state)
        return self._ranked[state][:width]

    def _perfect_guess(self, state: _State) -> int | None:
        rows = np.array(state.secrets)
        if len(rows) > 3**self._pool.length:
            return None
        weights = self._weights[rows]
        table = self._table[rows[:, None], rows[weights == weights[0]]]
        self.work_left -= 20 + table.size // 50
        perfect = _telling_all_apart(table, weights)
        return None if perfect is None else state.secrets[perfect]

    def _rank(self, state: _State) -> list[RankedMove]:
        if (perfect := self._perfect_guess(state)) is not None:
            return [(self.floor(state), perfect)]
        rows = np.array(state.secrets)
        weights = self._weights[rows]
        table = self._table if state is self._root else self._table[rows]
        moves = self._every_move
        if state.rule:
            moves = self._moves_obeying(state.rule)
            table = table.take(moves, axis=1)
        self.work_left -= 100 + len(moves) // 100 + table.nbytes * min(len(rows), 200) // 30_000

        leading = self._leading if state is self._root else leading_weight(table, weights)
        useful = int(np.count_nonzero(leading > weights[0]))
        keep = min(useful, self._widest)
        self._left_some_out |= keep < useful

        # Of the guesses that cannot win, one that leads more always has the lower bound.
        shortlist, winners = _among_greatest(leading, keep), moves.searchsorted(rows)
        shortlist[winners] = True
        columns = shortlist.nonzero()[0]
        total, leading = int(weights.sum()), leading[columns].astype(np.int64)
        wins = np.zeros_like(leading)
        wins[columns.searchsorted(winners)] = weights
        floors = 3 * total - leading - wins
        if state.attempts in (1, 2):
            floors += self._loss * (total - (wins if state.attempts == 1 else leading))
        best = floors.argsort(kind="stable")[:keep]
        return list(zip(floors[best].tolist(), moves[columns[best]].tolist(), strict=True))


def _among_greatest(values: Array, count: int) -> Array:
    """Marks the `count` greatest, of which the earlier win ties, and a few others.

    `np.partition` is several times slower, among so many ties.
    """
    # Each of `count` parts has a value that reaches this.
    bar = values[: len(values) // count * count].reshape(count, -1).max(axis=1).min()
    marked: Array = values > bar
    marked[(values == bar).nonzero()[0][:count]] = True
    return marked
