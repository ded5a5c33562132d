"""Grades Lingo guesses."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from wordbot.engine.analysis.analysis import AS_GOOD, MoveReview, WordsLeft
from wordbot.engine.analysis.coach.familiar import familiar_in, words_left
from wordbot.engine.analysis.coach.lingo_candidates import Candidates
from wordbot.engine.analysis.coach.lingo_reasons import explain, merit
from wordbot.engine.analysis.coach.scores import luck_of, skill_of
from wordbot.engine.analysis.coach.ungraded import ungraded_row
from wordbot.engine.analysis.history import How, Turn
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.lingo.search import candidates, obeying, sample_of
from wordbot.engine.guessers.lingo.statuses import (
    guesses_left,
    guesses_left_after,
    leading_weight,
    status_table,
)
from wordbot.engine.guessers.possible import LISTED
from wordbot.engine.guessers.words.pool import Array, Pool
from wordbot.engine.guessers.words.vocabulary import RARE, Vocabulary
from wordbot.engine.guessers.words.weighted import WeightedWords
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import placed_letters, score
from wordbot.i18n import Message

# Among many words, a sample of them picks a shortlist of guesses, which is then ranked exactly.
_SAMPLE = 200
_SHORTLIST = 100
# An everyday word is advised over a less usual one unless it makes less than this of its progress.
_NEARLY = 0.97
# Trying this many words in turn takes two guesses on average, as the best test of them would.
_QUICK_TO_TRY = 3
# With a large pack, one table of every guess would take tens of megabytes.
_CELLS_A_TABLE = 1_000_000


class LingoCoach:
    def __init__(self, vocabulary: Vocabulary, secret: str) -> None:
        self.secret = secret
        self.accepted = vocabulary.pool(len(secret))
        self.familiar = familiar_in(self.accepted)
        if not self.accepted.among([secret]).any():
            # The dictionary may have changed since the game, which did accept its own secret.
            language = vocabulary.language
            lost = WeightedWords.of(len(secret), {secret: RARE}, language)
            self.accepted = Pool(len(secret), vocabulary.weighted(len(secret)) | lost, language)

    def row(self, turn: Turn[LingoPosition]) -> MoveReview:
        """What the turn revealed, with no verdict on it."""
        left = self._words_left(turn.before), self._words_left(turn.after)
        solved = turn.how is How.MOVE and turn.text == self.secret
        return ungraded_row(turn, left, (_placed(turn.before), _placed(turn.after)), solved=solved)

    def review(self, turn: Turn[LingoPosition]) -> MoveReview:
        row, guess, remaining = self.row(turn), turn.text, self.remaining(turn.before)
        if not turn.how.is_a_move:
            return row
        if row.solved and guess not in remaining.words:
            why = Message("{guess} is an obscure word, and well found.", guess=guess.upper())
            return replace(
                row,
                best=guess,
                skill=100,
                luck=luck_of(1 - 1 / row.before, 1 / row.before),
                graded=True,
                why=why,
            )
        if not remaining.words:
            why = Message("No familiar word fitted the clues, so this guess is not graded.")
            return replace(row, why=why)
        best = self._best(remaining)
        skill = _skill(remaining, guess, best)
        why = explain(remaining, guess, best, skill)
        needs_case = skill < AS_GOOD and "best" not in why.arguments
        return replace(
            row,
            best=best,
            skill=skill,
            luck=_luck(remaining, guess),
            graded=True,
            why=why,
            why_best=merit(remaining, best) if needs_case else None,
            split=remaining.split(guess),
            best_split=remaining.split(best),
        )

    def remaining(self, position: LingoPosition) -> Candidates:
        return Candidates(self.familiar.pool, position, self.secret)

    def line(self, position: LingoPosition) -> tuple[str, ...]:
        """The best guesses from there to the secret. Obscure words come only when no other fits."""
        position, line = replace(position, rivals=0), list[str]()
        while self.secret not in line:
            if (remaining := self.remaining(position)).words:
                line.append(self._best(remaining))
            else:
                line.append(self.accepted.word(candidates(self.accepted, position)[0]))
            position = position.after(line[-1], score(self.secret, line[-1]))
        return tuple(line)

    def _words_left(self, position: LingoPosition) -> WordsLeft:
        return words_left(self.accepted, candidates(self.accepted, position))

    def _best(self, remaining: Candidates) -> str:
        key = (self.accepted.fingerprint, "coach", remaining.position)
        return CACHE.fetch(key, lambda: _best_guess(remaining, self.familiar.everyday))


def _placed(position: LingoPosition) -> str:
    return placed_letters(position.given, position.clues)


def _best_guess(remaining: Candidates, everyday: Array) -> str:
    pool, ids, position = remaining.pool, remaining.ids, remaining.position
    allowed = obeying(pool, position) if position.hard else np.ones(pool.size, dtype=bool)
    # With rivals and few words, a guess that cannot win hands the game to whoever is next.
    must_win = position.attempts_left == 1 or (position.rivals and len(ids) <= LISTED)
    if must_win or (len(ids) <= _QUICK_TO_TRY and position.attempts_left != 2):
        allowed[:] = False
    allowed[ids] = False
    guesses = np.concatenate([ids, np.flatnonzero(allowed)])  # Words that fit win ties.
    if len(ids) > _SAMPLE:
        sample, weights = sample_of(pool, ids, _SAMPLE)
        order = _left_after(pool, sample, weights, guesses).argsort(kind="stable")
        guesses = guesses[order[:_SHORTLIST]]

    progress = guesses_left(remaining.weights) - _left_after(pool, ids, remaining.weights, guesses)
    if position.attempts_left in (1, 2):
        wins = (
            np.concatenate(
                [leading_weight(t, remaining.weights) for t in _tables(pool, ids, guesses)]
            )
            if position.attempts_left == 2
            else pool.weights[guesses]
        )
        progress[wins < wins.max()] = 0
    plain = everyday[guesses] & (progress >= _NEARLY * progress.max())
    return pool.word(guesses[(progress * plain if plain.any() else progress).argmax()])


def _left_after(pool: Pool, secrets: Array, weights: Array, guesses: Array) -> Array:
    tables = _tables(pool, secrets, guesses)
    return np.concatenate([guesses_left_after(table, weights, pool.length) for table in tables])


def _tables(pool: Pool, secrets: Array, guesses: Array) -> Iterator[Array]:
    step = max(1, _CELLS_A_TABLE // len(secrets))
    for first in range(0, len(guesses), step):
        yield status_table(pool, secrets, pool.places[:, guesses[first : first + step]])


def _skill(remaining: Candidates, guess: str, best: str) -> int:
    attempts = remaining.position.attempts_left
    if attempts == 1:
        return skill_of(remaining.split(guess).chance, remaining.split(best).chance)
    skill = skill_of(remaining.progress(guess), remaining.progress(best))
    if attempts == 2:
        return min(skill, skill_of(remaining.chance_in_two(guess), remaining.chance_in_two(best)))
    return skill


def _luck(remaining: Candidates, guess: str) -> int:
    left = remaining.guesses_left(guess)
    happened = remaining.happened(guess)
    # With an obscure secret, the guess may have ruled out every familiar word.
    actual = left[happened][0] if happened.any() else 1
    return luck_of(remaining.chances[left > actual].sum(), remaining.chances[left == actual].sum())
