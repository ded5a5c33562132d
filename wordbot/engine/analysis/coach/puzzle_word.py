"""Grades a puzzle word, where the only skill is to see it early."""

from dataclasses import replace

from wordbot.engine.analysis.analysis import MoveReview, WordsLeft
from wordbot.engine.analysis.coach.scores import skill_of
from wordbot.engine.analysis.coach.ungraded import ungraded_row
from wordbot.engine.analysis.coach.wording import blanks, listed
from wordbot.engine.analysis.histories.puzzle_word import PuzzleWordHistory
from wordbot.engine.analysis.history import How
from wordbot.engine.guessers.words.vocabulary import Vocabulary
from wordbot.engine.puzzle_word.computer import anagrams
from wordbot.engine.puzzle_word.setting import NEVER_PLACED
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message

_FULL_MARKS_HIDDEN = 0.75
_ANAGRAMS_LISTED = 4


def review_puzzle_word(history: PuzzleWordHistory, vocabulary: Vocabulary) -> list[MoveReview]:
    """Only the last answer is graded: the solution, or 0 if the letters ran out without one."""
    word, none = history.secret.text, (WordsLeft(), WordsLeft())
    rows = [
        ungraded_row(
            turn, none, (turn.before.pattern, turn.after.pattern), solved=turn.text == word
        )
        for turn in history.turns
    ]
    no_word = Message("That word is not in the dictionary.")
    rows = [replace(r, why=no_word) if r.how is How.MOVE and not r.solved else r for r in rows]
    index = max(index for index, row in enumerate(rows) if row.how is How.MOVE)
    last = rows[index]
    if last.solved:
        why = Message("The word was found from {pattern}.", pattern=blanks(last.shown_before))
        skill = skill_of(last.shown_before.count(HIDDEN), int(_FULL_MARKS_HIDDEN * len(word)))
    elif rows[-1].shown_after.count(HIDDEN) <= NEVER_PLACED:
        why = Message("The answer was never given, though the board came to suggest it.")
        skill = 0
    else:  # it was cut short
        return rows
    others = [each for each in anagrams(vocabulary, history.start, familiar=True) if each != word]
    also = Message("Its letters also spell {words}.", words=listed(others[:_ANAGRAMS_LISTED]))
    rows[index] = replace(
        last, best=last.played, skill=skill, graded=True, why=why, why_best=also if others else None
    )
    return rows
