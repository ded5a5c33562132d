"""Lingo guesses of the kind that people make, for the skills below the best."""

from random import Random

import numpy as np

from wordbot.engine.guessers.lingo_search import obeying, some_candidates
from wordbot.engine.guessers.pool import Array, Pool, index_of
from wordbot.engine.guessers.vocabulary import FAMILIAR
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import placed_letters

# A careless player heeds more of the clues with each turn, and all of them after this many.
_TURNS_TO_FOCUS = 12


def careful_guess(pool: Pool, position: LingoPosition, rng: Random) -> str:
    """Any word that fits every clue, a familiar one while there is one."""
    return _recall(pool, some_candidates(pool, position), rng)


def careless_guess(pool: Pool, position: LingoPosition, rng: Random) -> str:
    """A new word that keeps the exact letters but may overlook the other clues."""
    fitting = some_candidates(pool, position)
    attention = len(position.clues) / _TURNS_TO_FOCUS
    if attention >= 1:
        return _recall(pool, fitting, rng)

    fits = pool.showing(placed_letters(position.given, position.clues))
    if position.hard:
        fits &= obeying(pool, position)
    for guess, status in position.clues:
        for place, (letter, mark) in enumerate(zip(guess, status, strict=True)):
            if not mark.isupper() and rng.random() < attention:
                holds = pool.places[index_of(letter)] != 0
                fits &= pool.letters[place] != index_of(letter)
                fits &= holds == (letter in status.lower())
    fits &= ~pool.among(guess for guess, _ in position.clues)
    return _recall(pool, np.flatnonzero(fits), rng)


def _recall(pool: Pool, ids: Array, rng: Random) -> str:
    known = ids[pool.weights[ids] >= FAMILIAR]
    ids = known if known.size else ids
    return pool.word(rng.choices(ids.tolist(), pool.weights[ids].tolist())[0])
