"""The computer in play: any game, any skill, on the dictionary that the people use."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.lingo import search as lingo_search
from wordbot.engine.guessers.lingo.joint import joint_guess
from wordbot.engine.guessers.openings import Openings
from wordbot.engine.guessers.parsing import open_letters, read_lingo, read_wheel
from wordbot.engine.guessers.players import casual, rivalry
from wordbot.engine.guessers.possible import LISTED, Possible
from wordbot.engine.guessers.wheel import search as wheel_search
from wordbot.engine.guessers.wheel.phrases import Reading
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.guessers.words.vocabulary import Vocabulary
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of

_LINGO_EFFORT = lingo_search.Effort(
    table_bytes=8_000_000, work=200_000, passes=((8, 1), (16, 3), (40, 20))
)
_WHEEL_WORK = 200_000

# With more attempts than this in hand, the limit is too far off to change a guess.
_HORIZON = 4

# At Lingo, the chance that any one familiar word comes to mind on a turn.
_RECALL = {Skill.EASY: 0.1, Skill.NORMAL: 0.35}
# Higher, since several boards leave no attempts for the near misses that one board allows.
_RECALL_ON_BOARDS = {Skill.EASY: 0.4, Skill.NORMAL: 0.7}

# The chance of calling one of the commonest letters left, without a look at the board.
_WORD_HABIT = {Skill.EASY: 0.85, Skill.NORMAL: 0.55, Skill.BEST: 0.0}
_PHRASE_HABIT = {Skill.EASY: 0.7, Skill.NORMAL: 0.25, Skill.BEST: 0.0}


class _SolveThreshold(NamedTuple):
    """The share of letters showing, and the chance of being right, needed to try a solution."""

    revealed: float
    chance: float


_WORD_THRESHOLDS = {
    Skill.EASY: _SolveThreshold(0.85, 0.5),
    Skill.NORMAL: _SolveThreshold(0.6, 0.8),
    Skill.BEST: _SolveThreshold(0.0, 0.99),
}
_PHRASE_THRESHOLDS = {
    Skill.EASY: _SolveThreshold(0.9, 0.6),
    Skill.NORMAL: _SolveThreshold(0.72, 0.45),
    Skill.BEST: _SolveThreshold(0.0, 0.3),
}


class Opponent:
    """Cheap to make: what it works out goes in a cache that every opponent shares.

    `openings` holds first moves worked out earlier. They only save time.
    """

    def __init__(self, lexicon: Lexicon | Vocabulary, openings: Openings | None = None) -> None:
        self.vocabulary = Vocabulary(lexicon) if isinstance(lexicon, Lexicon) else lexicon
        self.language = self.vocabulary.language
        self._openings = openings or {}

    def lingo_guess(self, position: LingoPosition, skill: Skill, rng: Random) -> str:
        """An accepted word. Raises `NoWordFits` if the secret cannot be one."""
        position = read_lingo(position, self.language)
        pool = self.vocabulary.pool(len(position.given))
        if Skill(skill) is Skill.BEST:
            return self.best_guess(pool, position)
        return casual.casual_guess(pool, position, _RECALL[skill], rng)

    def boards_guess(self, positions: Sequence[LingoPosition], skill: Skill, rng: Random) -> str:
        """For the unsolved boards of one game. Only the best skill weighs more than one."""
        boards = tuple(read_lingo(position, self.language) for position in positions)
        pool = self.vocabulary.pool(len(boards[0].given))
        if Skill(skill) is Skill.BEST:
            return CACHE.fetch((pool.fingerprint, boards), lambda: joint_guess(pool, boards))
        nearest = casual.nearest_to_solved(pool, boards)
        return casual.casual_guess(pool, nearest, _RECALL_ON_BOARDS[skill], rng)

    def best_guess(self, pool: Pool, position: LingoPosition) -> str:
        """The move of `Skill.BEST`, among the words of any pool."""
        if position.rivals > 0:
            return rivalry.winning_guess(pool, position)
        if not 0 < (position.attempts_left or 0) <= _HORIZON:
            position = replace(position, attempts_left=None)
        return self._recall(
            pool, position, lambda: lingo_search.best_guess(pool, position, _LINGO_EFFORT)
        )

    def wheel_letter(
        self, position: WheelPosition, skill: Skill, rng: Random, among: str | None = None
    ) -> str:
        """A letter not yet guessed, and one of `among` if that is given."""
        position = read_wheel(position, self.language)
        letters = open_letters(position, among, self.language)
        reading = Reading(self.vocabulary, position)
        habit = (_PHRASE_HABIT if reading.is_phrase else _WORD_HABIT)[skill]
        if habit and rng.random() < habit:
            usual = [letter for letter in self.language.by_frequency if letter in letters]
            return rng.choice(usual[:4])

        word = reading.slots[0]
        if skill == Skill.BEST and among is None and not reading.is_phrase and word.ids.size:
            return self._recall(
                word.pool,
                position,
                lambda: wheel_search.best_letter(word.pool, word.ids, letters, _WHEEL_WORK),
            )
        # A hit keeps the turn and each occurrence pays, so both count.
        chances, expected = reading.letter_odds()
        index_of = word.pool.index_of
        return max(letters, key=lambda c: chances[index_of(c)] * (4 + expected[index_of(c)]))

    def wheel_solution(self, position: WheelPosition, skill: Skill, rng: Random) -> str | None:
        """A full answer, if this skill is sure enough of one to risk it."""
        position = read_wheel(position, self.language)
        reading = Reading(self.vocabulary, position)
        threshold = (_PHRASE_THRESHOLDS if reading.is_phrase else _WORD_THRESHOLDS)[skill]
        hidden = position.pattern.count(HIDDEN)
        revealed = 1 - hidden / (hidden + len(tiles_of(position.pattern)))
        # Vary the threshold, so that the moment of solving is not predictable.
        needed = threshold.revealed and threshold.revealed + rng.uniform(-0.05, 0.05)
        if hidden > 1 and revealed < needed:
            return None
        answer, chance = reading.best_solution()
        return answer if chance >= threshold.chance and _would_say(skill, reading, answer) else None

    def wheel_long_shot(self, position: WheelPosition, skill: Skill) -> str | None:
        """The likeliest answer, however poor its odds, if this skill knows its words."""
        reading = Reading(self.vocabulary, read_wheel(position, self.language))
        answer, _ = reading.best_solution()
        return answer if _would_say(skill, reading, answer) else None

    def wheel_best_solution(self, position: WheelPosition) -> str:
        """The likeliest answer that has not failed yet, however poor its odds."""
        return Reading(self.vocabulary, read_wheel(position, self.language)).best_solution()[0]

    def possible(self, position: LingoPosition | WheelPosition) -> Possible:
        """The accepted words that fit. For a phrase, the count is summed over its words."""
        if isinstance(position, LingoPosition):
            position = read_lingo(position, self.language)
            pool = self.vocabulary.pool(len(position.given))
            ids = lingo_search.candidates(pool, position)
        else:
            reading = Reading(self.vocabulary, read_wheel(position, self.language))
            if reading.is_phrase:
                return Possible(reading.words_left())
            pool, ids = reading.slots[0].pool, reading.slots[0].ids
        return Possible(len(ids), tuple(pool.spell(ids)) if len(ids) <= LISTED else ())

    def _recall(
        self, pool: Pool, position: LingoPosition | WheelPosition, think: Callable[[], str]
    ) -> str:
        opening = self._openings.get(pool.fingerprint, {}).get(opening_name(position))
        return opening or CACHE.fetch((pool.fingerprint, position), think)


def _would_say(skill: Skill, reading: Reading, answer: str) -> bool:
    return skill == Skill.BEST or reading.is_familiar(tiles_of(answer))


def opening_name(position: LingoPosition | WheelPosition) -> str:
    """A first position's key in `Openings`. Later positions have none."""
    if isinstance(position, WheelPosition):
        return "" if position.guessed or position.wrong else f"wheel {position.pattern}"
    if position.clues or position.attempts_left:
        return ""
    return f"{'hard' if position.hard else 'lingo'} {position.given}"
