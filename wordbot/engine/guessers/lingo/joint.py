"""The Lingo guess that does most for several boards at once."""

from collections.abc import Sequence

import numpy as np

from wordbot.engine.guessers.lingo.search import obeying, sample_of, some_candidates
from wordbot.engine.guessers.lingo.statuses import guesses_left_after, leading_weight, status_table
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.vocabulary import COMMON
from wordbot.engine.lingo.position import LingoPosition

_MOST_GUESSES = 6000
"""Weighed in one move, besides the secrets. The bound holds with a pack of any size."""
_RIVAL_SAMPLE = 100
_ROUNDS = ((32, 300), (400, 1))
"""How many of each board's secrets a round ranks the guesses on, and how many it keeps."""


def joint_guess(pool: Pool, positions: Sequence[LingoPosition]) -> str:
    """The word that leaves the fewest guesses to be expected, summed over the unsolved boards."""
    boards = [_likely_secrets(pool, position) for position in positions]
    guesses = _worth_weighing(pool, positions, boards)
    if positions[0].rivals:
        return pool.word(_against_rivals(pool, boards, guesses))
    for size, kept in _ROUNDS:
        places, left = pool.places.take(guesses, axis=1), np.zeros(len(guesses))
        for secrets in boards:
            sample, weights = sample_of(pool, secrets, size)
            left += guesses_left_after(status_table(pool, sample, places), weights, pool.length)
        guesses = guesses[np.sort(left.round(6).argsort(kind="stable")[:kept])]
    return pool.word(int(guesses[0]))


def _against_rivals(pool: Pool, boards: list[Array], guesses: Array) -> int:
    """The best chance of solving a board, less half the chance that it leaves the next player."""
    places = pool.places.take(guesses, axis=1)
    now, theirs = np.zeros(len(guesses)), np.zeros(len(guesses))
    for secrets in boards:
        sample, weights = sample_of(pool, secrets, _RIVAL_SAMPLE)
        table = status_table(pool, sample, places)
        solves = weights @ (table == 3**pool.length - 1)
        now += solves / weights.sum()
        theirs = np.maximum(theirs, (leading_weight(table, weights) - solves) / weights.sum())
    return int(guesses[(now - theirs / 2).round(6).argmax()])


def _likely_secrets(pool: Pool, position: LingoPosition) -> Array:
    """Nobody picks the words of several boards, so they are common unless a list has changed."""
    fitting = some_candidates(pool, position)
    common: Array = fitting[pool.weights[fitting] >= COMMON]
    return common if common.size else fitting


def _worth_weighing(pool: Pool, positions: Sequence[LingoPosition], boards: list[Array]) -> Array:
    """Possible secrets come first, so that they win ties."""
    # A known word costs a guess whenever it is played, and played now it informs the others.
    if known := [secrets for secrets in boards if len(secrets) == 1]:
        return np.concatenate(known)
    fitting = np.unique(np.concatenate([sample_of(pool, each, 500)[0] for each in boards]))
    position = positions[0]
    has_none_to_spare = (position.attempts_left or np.inf) <= len(boards)
    if has_none_to_spare or position.rivals:  # A guess that cannot solve only helps a rival.
        return fitting
    others = np.full(pool.size, not position.hard)
    for each in positions if position.hard else ():
        others |= obeying(pool, each)
    others[fitting] = False
    return np.concatenate([fitting, sample_of(pool, np.flatnonzero(others), _MOST_GUESSES)[0]])
