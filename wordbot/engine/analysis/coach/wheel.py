"""Grades Wheel calls and solutions."""

from dataclasses import replace

from wordbot.engine.analysis.analysis import MoveReview, WordsLeft
from wordbot.engine.analysis.coach.familiar import words_left
from wordbot.engine.analysis.coach.scores import luck_of, skill_of
from wordbot.engine.analysis.coach.ungraded import ungraded_row
from wordbot.engine.analysis.coach.wheel_odds import Odds, is_letter
from wordbot.engine.analysis.coach.wheel_reasons import explain, explain_picks
from wordbot.engine.analysis.history import How, Turn
from wordbot.engine.guessers.parsing import read_wheel
from wordbot.engine.guessers.wheel.phrases import Reading
from wordbot.engine.guessers.words.vocabulary import Vocabulary
from wordbot.engine.wheel.board import masked
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.wheel.round import bonus_picks
from wordbot.engine.words.language import Language
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import Message

_CERTAIN = 0.99
# The dictionary is never sure of a phrase, so the computer's own line risks one at this chance.
_WORTH_A_TRY = 0.3


class WheelCoach:
    def __init__(self, vocabulary: Vocabulary, secret: str) -> None:
        self.secret = secret
        self._vocabulary = vocabulary
        self._language = vocabulary.language

    def odds(self, position: WheelPosition) -> Odds:
        return Odds(self._vocabulary, read_wheel(position, self._language), self.secret)

    def row(self, turn: Turn[WheelPosition]) -> MoveReview:
        """What the turn revealed, with no verdict on it."""
        left = self._words_left(turn.before), self._words_left(turn.after)
        shown = turn.before.pattern, turn.after.pattern
        return ungraded_row(turn, left, shown, solved=HIDDEN not in turn.after.pattern)

    def review(self, turn: Turn[WheelPosition]) -> MoveReview:
        row = self.row(turn)
        if not turn.how.is_a_move:
            return row
        odds, move = self.odds(turn.before), turn.text
        if turn.how is How.PICKS:
            return _review_picks(row, odds)
        hit = turn.after.pattern != turn.before.pattern
        if not odds.is_recognised and not odds.words:
            why = Message("No familiar word fitted the board, so this move is not graded.")
            return replace(row, why=why)

        best, chance = self._best(odds, turn.offered), odds.chance(move)
        if hit and not is_letter(move) and (odds.is_phrase or not chance):
            # People recognise phrases, and know words, that the coach cannot expect of them.
            best, chance = move, 1.0
        elif hit and odds.is_readable:
            best, chance = move, 1.0
        elif turn.offered == "":
            return replace(row, why=explain(odds, move, "", 0, hit=hit))
        skill = 100 if best == move else skill_of(chance, odds.chance(best))
        return replace(
            row,
            best=best,
            skill=skill,
            luck=luck_of(1 - chance, chance) if hit else luck_of(0, 1 - chance),
            graded=True,
            why=explain(odds, move, best, skill, hit=hit),
            split=odds.split(move),
            best_split=odds.split(best),
        )

    def line(self, position: WheelPosition) -> tuple[tuple[str, ...], int]:
        """The best calls from there to the secret, and how many of them miss."""
        position, line, misses = read_wheel(position, self._language), [], 0
        while HIDDEN in position.pattern:
            odds = self.odds(position)
            line.append(self._best(odds, None, _WORTH_A_TRY if odds.is_phrase else _CERTAIN))
            after = after_call(self.secret, position, line[-1], self._language)
            misses += after.pattern == position.pattern
            position = after
        return tuple(line), misses

    def _best(self, odds: Odds, offered: str | None, enough: float = _CERTAIN) -> str:
        solution, certainty = odds.solution()
        return solution if certainty >= enough else odds.ranked(offered or None)[0]

    def _words_left(self, position: WheelPosition) -> WordsLeft:
        reading = Reading(self._vocabulary, read_wheel(position, self._language))
        slots = [words_left(slot.pool, slot.ids) for slot in reading.slots]
        if not reading.is_phrase:
            return slots[0]
        by_word = {
            slot.pattern: left.familiar_words
            for slot, left in zip(reading.slots, slots, strict=True)
            if HIDDEN in slot.pattern and left.familiar_words
        }
        familiar, obscure = sum(s.familiar for s in slots), sum(s.obscure for s in slots)
        return WordsLeft(familiar, obscure, by_word=tuple(by_word.items()))


def _review_picks(row: MoveReview, odds: Odds) -> MoveReview:
    best = "".join(
        c
        for sort, count in bonus_picks(odds.pool.language).items()
        for c in odds.ranked(sort)[:count]
    )
    expected = sum(map(odds.chance, row.played))
    hits = sum(letter in odds.secret for letter in row.played)
    skill = skill_of(expected, sum(map(odds.chance, best)))
    luck = round(50 + 50 * (hits - expected) / len(row.played))
    why = explain_picks(odds, row.played, best)
    return replace(row, best=best, skill=skill, luck=luck, graded=True, why=why)


def after_call(
    secret: str, position: WheelPosition, move: str, language: Language
) -> WheelPosition:
    if is_letter(move):
        guessed = position.guessed + move
        return read_wheel(
            replace(position, pattern=masked(secret, guessed), guessed=guessed), language
        )
    if tiles_of(move) == tiles_of(secret):
        return read_wheel(replace(position, pattern=secret), language)
    return replace(position, wrong=(*position.wrong, tiles_of(move)))
