"""Reviews a finished game, move by move. docs/guessers.md explains the formulas."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch
from random import Random

import numpy as np

from wordbot.engine.contest import Contest
from wordbot.engine.guessers.analysis import MOST_MOVES_REVIEWED, Analysis, MoveReview
from wordbot.engine.guessers.clues import read_lingo, read_wheel
from wordbot.engine.guessers.lingo_search import candidates
from wordbot.engine.guessers.opponent import Opponent
from wordbot.engine.guessers.phrases import Reading
from wordbot.engine.guessers.pool import Array, Pool, index_of
from wordbot.engine.guessers.statuses import code_of, guesses_left, statuses_of
from wordbot.engine.guessers.vocabulary import RARE
from wordbot.engine.guessers.weighted import WeightedWords
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import masked
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.wheel.round import VOWELS
from wordbot.engine.words.puzzles import letters_of
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import ALPHABET, fold

_CERTAIN = 0.99
# `Skill.BEST` uses no randomness, but its methods need a generator.
_NO_CHANCE = Random(0)


@singledispatch
def analyse(contest: Contest, opponent: Opponent) -> Analysis:
    """Dispatches on the contest's type. Each game that can be analysed registers a function."""
    raise NotImplementedError(f"Nothing is registered to analyse {contest.type}.")


@analyse.register
def _lingo(contest: Lingo, opponent: Opponent) -> Analysis:
    moves = [move[1:] for move in contest.history(MOST_MOVES_REVIEWED)]
    analysis = analyse_lingo(opponent, contest.answer.text, moves)
    return replace(analysis, unreviewed=len(contest.attempts) - len(moves))


@analyse.register
def _wheel(contest: Wheel, opponent: Opponent) -> Analysis:
    moves = [move[1:] for move in contest.history(MOST_MOVES_REVIEWED)]
    analysis = analyse_wheel(opponent, contest.answer.text, moves, any_letter=True)
    return replace(analysis, unreviewed=len(contest.moves) - len(moves))


def analyse_lingo(
    opponent: Opponent, secret: str, moves: Sequence[tuple[LingoPosition, str]]
) -> Analysis:
    """Each move is the position before it and the word played."""
    secret = fold(secret)
    pool = opponent.vocabulary.pool(len(secret))
    if not pool.among([secret]).any():
        # The dictionary may have changed since the game, which did accept its own secret.
        lost = WeightedWords.of(len(secret), {secret: RARE})
        pool = Pool(len(secret), opponent.vocabulary.weighted(len(secret)) | lost)
    # Moves are judged by how fast they find the word, whoever else was playing.
    played = [(replace(read_lingo(position), rivals=0), fold(guess)) for position, guess in moves]
    reviews = tuple(_review_guess(opponent, pool, secret, *move) for move in played)

    position = played[0][0] if played else LingoPosition(HIDDEN * len(secret))
    line: list[str] = []
    while secret not in line:
        line.append(opponent.best_guess(pool, position))
        position = position.after(line[-1], score(secret, line[-1]))
    return Analysis(reviews, tuple(line), computer_misses=len(line) - 1)


def _review_guess(
    opponent: Opponent, pool: Pool, secret: str, position: LingoPosition, guess: str
) -> MoveReview:
    ids = candidates(pool, position)
    best = opponent.best_guess(pool, position)
    weights = pool.weights[ids]
    chances = weights / weights.sum()
    statuses = statuses_of(pool, ids, guess)
    left = _guesses_left_by_secret(pool, ids, guess)

    if position.attempts_left == 1:
        skill = _share(chances[left == 0].sum(), chances[0])
    else:
        now = guesses_left(weights)
        best_left = _guesses_left_by_secret(pool, ids, best)
        skill = _share(now - (chances * left).sum(), now - (chances * best_left).sum())
    happened = statuses == code_of(score(secret, guess))
    actual = left[happened][0]
    luck = _luck(worse=chances[left > actual].sum(), same=chances[left == actual].sum())
    return MoveReview(guess, len(ids), int(happened.sum()), best, skill, luck)


def _guesses_left_by_secret(pool: Pool, ids: Array, guess: str) -> Array:
    """For each possible secret, the estimate of the guesses still needed after this one."""
    statuses = statuses_of(pool, ids, guess)
    order = statuses.argsort(kind="stable")
    left = np.ones(len(ids))
    for group in np.split(order, np.flatnonzero(np.diff(statuses[order])) + 1):
        if len(group) > 1:
            left[group] = round(guesses_left(pool.weights[ids[group]]), 9)
    left[statuses == code_of(guess.upper())] = 0
    return left


def analyse_wheel(
    opponent: Opponent,
    secret: str,
    moves: Sequence[tuple[WheelPosition, str]],
    *,
    any_letter: bool = False,
) -> Analysis:
    """Each move is the position before it and the letter or solution played.

    A phrase is judged by the show's rules, unless `any_letter` could be called at each turn.
    """
    secret = fold(secret)
    played = [(read_wheel(position), fold(move)) for position, move in moves]
    reviews = tuple(_review_call(opponent, secret, *move, any_letter) for move in played)

    position = played[0][0] if played else WheelPosition(masked(secret, ""))
    line, misses = [], 0
    while HIDDEN in position.pattern:
        solution = opponent.wheel_solution(position, Skill.BEST, _NO_CHANCE)
        line.append(solution or opponent.wheel_letter(position, Skill.BEST, _NO_CHANCE))
        after = _after_call(secret, position, line[-1])
        misses += after.pattern == position.pattern
        position = after
    return Analysis(reviews, tuple(line), misses)


def _review_call(
    opponent: Opponent, secret: str, position: WheelPosition, move: str, any_letter: bool
) -> MoveReview:
    reading = Reading(opponent.vocabulary, position)
    letter_chances, _ = reading.letter_odds()
    solved = letters_of(move) == letters_of(secret)

    def chance_of(call: str) -> float:
        if _is_letter(call):
            return float(letter_chances[index_of(call)])
        # People recognise phrases, which the dictionary knows nothing of.
        return 1.0 if solved and reading.is_phrase else reading.chance_of(letters_of(call))

    solution, certainty = reading.best_solution()
    if solved and reading.is_phrase:
        best = secret
    elif certainty >= _CERTAIN:
        best = solution
    else:
        in_show = reading.is_phrase and not any_letter
        among = _of_the_same_kind(move, position.guessed) if in_show else None
        best = opponent.wheel_letter(position, Skill.BEST, _NO_CHANCE, among)

    after = _after_call(secret, position, move)
    chance = chance_of(move)
    hit = solved or after.pattern != position.pattern
    return MoveReview(
        played=move,
        before=reading.words_left(),
        after=Reading(opponent.vocabulary, after).words_left(),
        best=best,
        skill=_share(chance, chance_of(best)),
        luck=_luck(worse=1 - chance, same=chance) if hit else _luck(worse=0, same=1 - chance),
    )


def _of_the_same_kind(move: str, guessed: str) -> str | None:
    """In the show, whoever calls a consonant could not have called a vowel, nor the reverse."""
    if not _is_letter(move) or move in guessed:
        return None
    return "".join(letter for letter in ALPHABET if (letter in VOWELS) == (move in VOWELS))


def _after_call(secret: str, position: WheelPosition, move: str) -> WheelPosition:
    if _is_letter(move):
        guessed = position.guessed + move
        return read_wheel(WheelPosition(masked(secret, guessed), guessed, position.wrong))
    if letters_of(move) == letters_of(secret):
        return read_wheel(replace(position, pattern=secret))
    return replace(position, wrong=(*position.wrong, letters_of(move)))


def _is_letter(move: str) -> bool:
    return len(move) == 1 and move in ALPHABET


def _share(achieved: float, attainable: float) -> int:
    return 100 if achieved >= attainable else max(0, round(100 * float(achieved / attainable)))


def _luck(worse: float, same: float) -> int:
    """The percentile of what happened, among all that could have."""
    return round(100 * float(worse + same / 2))
