"""Lingo guesses of the kind that people make, for the skills below the best."""

from collections.abc import Sequence
from random import Random

import numpy as np

from wordbot.engine.guessers.lingo.search import obeying, sample_of, some_candidates
from wordbot.engine.guessers.lingo.statuses import leading_weight, status_table
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.vocabulary import FAMILIAR
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import placed_letters, required_letters
from wordbot.engine.words.secret import HIDDEN

# So that games do not drag on: after this many turns, recall rises by this much each turn.
_USUAL_TURNS = 6
_RECALL_A_TURN = 0.15
# Nobody overlooks a letter that is in its place as readily as one that is ruled out.
_PLACED_FAULT = 3
_SAMPLE = 40


def casual_guess(pool: Pool, position: LingoPosition, recall: float, rng: Random) -> str:
    """A familiar word that fits, if one comes to mind, and otherwise one that nearly does.

    `recall` is the chance that any one word comes to mind, so the last word left is the hardest.
    """
    fitting = some_candidates(pool, position)
    known = fitting[pool.weights[fitting] >= FAMILIAR]
    if not known.size:
        return _pick(pool, _probes(pool, position, fitting), rng)
    recall += _RECALL_A_TURN * max(0, len(position.clues) - _USUAL_TURNS)
    if rng.random() < max(0, 1 - recall) ** len(known):
        others = _playable(pool, position, but=known)
        if others.size:
            faults = _faults(pool, position, others)
            return _pick(pool, others[faults == faults.min()], rng)
    return _pick(pool, known, rng)


def nearest_to_solved(pool: Pool, positions: Sequence[LingoPosition]) -> LingoPosition:
    """The board that a person would work on."""
    return min(positions, key=lambda board: int(pool.weights[some_candidates(pool, board)].sum()))


def _playable(pool: Pool, position: LingoPosition, but: Array) -> Array:
    """The familiar words that the rules allow and that nobody has tried."""
    allowed = pool.weights >= FAMILIAR
    if position.hard:
        allowed &= obeying(pool, position)
    allowed[but] = False
    for guess, _ in position.clues:
        allowed &= ~pool.showing(guess)
    return np.flatnonzero(allowed)


def _faults(pool: Pool, position: LingoPosition, ids: Array) -> Array:
    """How much of the board each word overlooks."""
    letters, places = pool.letters.take(ids, axis=1), pool.places.take(ids, axis=1)
    faults = np.zeros(len(ids), dtype=np.int32)
    for place, letter in enumerate(placed_letters(position.given, position.clues)):
        if letter != HIDDEN:
            faults += _PLACED_FAULT * (letters[place] != pool.index_of(letter))
    required = required_letters(position.clues)
    for letter in {letter for guess, _ in position.clues for letter in guess}:
        faults += (places[pool.index_of(letter)] != 0) != (letter in required)
    for _, status in position.clues:
        for place, mark in enumerate(status):
            if mark.islower():
                faults += letters[place] == pool.index_of(mark)
    return faults


def _probes(pool: Pool, position: LingoPosition, obscure: Array) -> Array:
    """The familiar words that best tell obscure ones apart. Those come only when none does."""
    probes = _playable(pool, position, but=obscure)
    if len(obscure) == 1 or not probes.size:
        return obscure
    sample, _ = sample_of(pool, obscure, _SAMPLE)
    table = status_table(pool, sample, pool.places.take(probes, axis=1))
    groups = leading_weight(table, np.ones(len(sample), dtype=np.int64))
    return probes[groups == groups.max()] if groups.max() > 1 else obscure


def _pick(pool: Pool, ids: Array, rng: Random) -> str:
    running = pool.weights[ids].cumsum()
    return pool.word(ids[running.searchsorted(rng.random() * running[-1], side="right")])
