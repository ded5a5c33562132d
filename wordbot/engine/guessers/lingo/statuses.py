"""Lingo's scoring for many words at once, and how well a guess splits them.

A status is coded as a number in base 3, with one `Mark` for each place. A table of them has a row
for each possible secret, heaviest first, and a column for each guess.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.lingo.scoring import marks

# About how much a guess reveals beyond what `guesses_left` already allows for.
BITS_PER_GUESS = 8
# Up to this many rows, comparing every pair is quicker than sorting.
_FEW_ROWS = 48
# Up to this length, the marks for every pair of arrangements are few enough to keep.
_SHORT = 8
# Up to this size, a table is quicker to look up whole than letter by letter.
_FEW_CELLS = 1500
# From this many guesses, rows are quicker to add to one by one than to copy out and back.
_WIDE = 5000
_CELLS_AT_ONCE = 200_000


def code_of(status: str) -> int:
    return sum(mark * 3**place for place, mark in enumerate(marks(status)))


def status_table(pool: Pool, secrets: Array, guess_places: Array) -> Array:
    """The statuses of guesses, given as columns of some pool's `places`, against the secrets.

    Each letter marks its places whatever the others do, and few arrangements of one letter occur.
    So the marks are worked out once for each pair of arrangements, then looked up and added.
    """
    places = pool.places.take(secrets, axis=1)
    shape = (len(secrets), guess_places.shape[1])
    table = np.zeros(shape, np.min_scalar_type(3**pool.length - 1))
    if pool.length <= _SHORT and table.size <= _FEW_CELLS:
        by_letter = _every_code(pool.length)[places[:, :, None], guess_places[:, None]]
        return np.sum(by_letter, axis=0, out=table)
    for letter in np.flatnonzero(places.any(axis=1) & guess_places.any(axis=1)).tolist():
        wanted, tried = places[letter], guess_places[letter]
        rows = wanted.nonzero()[0]
        kinds = np.array(sorted(set(wanted[rows].tolist())), dtype=wanted.dtype)
        if pool.length <= _SHORT:
            codes = _every_code(pool.length)[kinds]
        else:
            tried_kinds = np.unique(tried)
            codes = _codes(kinds[:, None], tried_kinds, pool.length).astype(table.dtype)
            tried = tried_kinds.searchsorted(tried)
        marked, kind_of_row = codes.take(tried, axis=1), kinds.searchsorted(wanted[rows])
        if len(tried) < _WIDE:
            table[rows] += marked[kind_of_row]
        else:
            for row, kind in zip(rows.tolist(), kind_of_row.tolist(), strict=True):
                table[row] += marked[kind]
    return table


@cache
def _every_code(length: int) -> Array:
    """[places in the secret, places in the guess]: what one letter adds to a status."""
    kinds = np.arange(2**length, dtype=np.uint8)
    return _codes(kinds[:, None], kinds, length).astype(np.min_scalar_type(3**length - 1))


def _codes(wanted: Array, tried: Array, length: int) -> Array:
    places = np.arange(length, dtype=wanted.dtype)
    exact = (wanted & tried)[..., None] >> places & 1
    stray = (tried & ~wanted)[..., None] >> places & 1
    spare = np.bitwise_count(wanted & ~tried)[..., None]
    misplaced = stray & (stray.cumsum(axis=-1) <= spare)
    codes: Array = (2 * exact + misplaced) @ 3 ** places.astype(np.uint64)
    return codes


def statuses_of(pool: Pool, secrets: Array, guess: str) -> Array:
    """One guess, listed or not, against each of the secrets."""
    return status_table(pool, secrets, Pool(pool.length, {guess: 0}, pool.language).places)[:, 0]


def leading_weight(table: Array, weights: Array) -> Array:
    """For each guess, the summed weight of the heaviest secret in each group that it makes.

    That is the most that the next guess can solve. With equal weights it counts the groups.
    """
    if len(table) > _FEW_ROWS:
        parts = _sorted_groups(table, weights)
        return np.concatenate([np.einsum("ij,ij->i", weight, starts) for weight, starts in parts])
    leads = np.ones(table.shape, dtype=bool)
    for row in range(1, len(table)):
        leads[row:] &= table[row:] != table[row - 1]
    total = np.zeros(table.shape[1], dtype=np.int32)
    for weight in set(weights.tolist()):
        count = leads[weights == weight].view(np.uint8).sum(axis=0, dtype=np.uint8)
        total += count * np.int32(weight)
    return total


def guesses_left(weights: Array) -> float:
    """An estimate of the guesses needed to finish, among secrets of these weights."""
    chances = weights / weights.sum()
    return float(2 - chances.max() - (chances * np.log2(chances)).sum() / BITS_PER_GUESS)


def guesses_left_after(table: Array, weights: Array, length: int) -> Array:
    """For each guess, the expected `guesses_left` once its status is known. A win leaves none."""

    def measure(weight: Array, starts: Array) -> Array:
        firsts = np.flatnonzero(starts)
        sizes = np.add.reduceat(weight.ravel(), firsts)
        terms = sizes * np.log2(sizes) / BITS_PER_GUESS - weight.ravel()[firsts]
        return np.bincount(firsts // weight.shape[1], terms)

    total = weights.sum()
    constant = 2 * total - (weights * np.log2(weights)).sum() / BITS_PER_GUESS
    left = constant + np.concatenate([measure(*part) for part in _sorted_groups(table, weights)])
    rows, winners = np.divmod(np.flatnonzero(table == 3**length - 1), table.shape[1])
    left[winners] -= weights[rows]
    # Rounded, so that the order of equally good guesses never rests on a processor's last digit.
    rounded: Array = np.round(left / total, 9)
    return rounded


def best_by_estimate(
    table: Array, weights: Array, length: int, leading: Array, good: list[int]
) -> Array:
    """The guesses with the least `guesses_left_after`, best first, and as many as `good` has.

    Each guess's `leading_weight` bounds its estimate, so only those that could beat one of `good`
    are worked out. The table's first columns are the secrets, in the order of its rows.
    """
    total = int(weights.sum())
    chance = leading / total
    # The least entropy that can be left, when the next guess has that chance of being right.
    bits = np.maximum(2 - 2 * chance, -np.log2(chance))
    floors = 2 - chance + bits / BITS_PER_GUESS
    floors[: len(weights)] -= weights / total

    def estimate(guesses: Array) -> Array:
        return guesses_left_after(table.take(guesses, axis=1), weights, length)

    to_beat = estimate(np.array(good)).max()
    hopeful = np.flatnonzero(floors <= to_beat + 1e-6)
    best: Array = hopeful[estimate(hopeful).argsort(kind="stable")[: len(good)]]
    return best


def _sorted_groups(table: Array, weights: Array) -> Iterator[tuple[Array, Array]]:
    """Sort each guess's secrets into groups, heaviest first, for some of the guesses at a time.

    Both arrays have a row for each guess: the weights in that order, and where each group starts.
    """
    heaviest = np.int32(weights[0])
    shift = int(heaviest - weights[-1]).bit_length()
    key_type: type[Any] = np.uint32 if int(table.max()) << shift < 1 << 32 else np.uint64
    lightness = (heaviest - weights).astype(key_type)
    step = max(1, _CELLS_AT_ONCE // len(table))
    for first in range(0, table.shape[1], step):
        keys = table[:, first : first + step].T.astype(key_type, order="C")
        if shift:
            keys = keys << shift | lightness
        keys.sort(axis=1)
        weight = np.broadcast_to(heaviest, keys.shape)
        if shift:
            keys, weight = keys >> shift, weight - (keys & (1 << shift) - 1).astype(np.int32)
        starts = np.empty(keys.shape, dtype=bool)
        np.not_equal(keys.ravel()[1:], keys.ravel()[:-1], out=starts.ravel()[1:])
        starts[:, 0] = True
        yield weight, starts
