"""Classic Lingo: guess whole words, and learn which letters are right."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Self

from wordbot.engine.actions import GiveUp, Guess, Hint, MeaningHint, Move
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.definition import Definition
from wordbot.engine.events import Event, EventKind
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.lingo.position import LingoPosition, LingoPrompt
from wordbot.engine.lingo.scoring import Clue, placed_letters, required_letters, score
from wordbot.engine.meaning_hint import ShownMeaning, can_show_meaning, masked_meaning
from wordbot.engine.option_types import Option, Switch, TryLimit
from wordbot.engine.options import (
    BOARDS,
    BOTS,
    PACE,
    PACK,
    PICKER,
    RULES,
    SKILL,
    TURNS,
    Kind,
    Options,
)
from wordbot.engine.prompt import Prompt
from wordbot.engine.refusals import Illegal, NoMoreHints, UnknownWord
from wordbot.engine.seats.seating import Seating
from wordbot.engine.skill import Skill
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.parsing import QUIT, read_word, require_fresh_guess
from wordbot.engine.words.picking import deal_words
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.secret import HIDDEN, SecretWord
from wordbot.i18n import N_, Message

ATTEMPT_LIMIT = TryLimit(
    "attempts",
    Message("Attempts"),
    Message("Guesses allowed in all (default: 0, unlimited)"),
    0,
    100,
)
_RULES = replace(
    RULES,
    description=Message(
        "classic (the default), the TV show, a race for any number, or the scrambled puzzle word"
    ),
)
HARD = Switch("hard", Message("Hard"), Message("Every guess must use the letters found so far"))
FIRST_LETTER = Switch(
    "first_letter", Message("First letter"), Message("Give away the first letter")
)

_RIVALS_WEIGHED = 5
"""With this many rivals or more, the word is usually solved before a computer's next turn."""

_HARD_MODE_NEEDS = {
    1: N_("Hard mode: your guess needs the letter {letter}."),
    2: N_("Hard mode: your guess needs a second {letter}."),
    3: N_("Hard mode: your guess needs a third {letter}."),
}


@dataclass(frozen=True)
class Attempt:
    player: int
    word: str
    given: str
    """The letters that had been handed out by then."""


@dataclass(frozen=True)
class LetterHint:
    player: int
    given: str
    """The letters that had been handed out, with this one."""
    after_meaning: bool


@dataclass(frozen=True)
class Lingo(Contest):
    secret: SecretWord
    given: str
    """A pattern of the letters handed out, such as `g____`."""
    attempts: tuple[Attempt, ...] = ()
    limit: int | None = None
    hard: bool = False
    type: Literal["lingo"] = "lingo"
    meaning: ShownMeaning | None = None
    hints: tuple[LetterHint, ...] = ()

    @classmethod
    def new(
        cls, word: str, *, first_letter: bool = False, limit: int | None = None, hard: bool = False
    ) -> Self:
        given = (word[0] if first_letter else "").ljust(len(word), HIDDEN)
        return cls(SecretWord(word), given, limit=limit, hard=hard)

    @property
    def answer(self) -> SecretWord:
        return self.secret

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(a.word, score(self.secret.text, a.word)) for a in self.attempts)

    @property
    def placed(self) -> str:
        """The letters whose place is known, whether found or handed out."""
        return placed_letters(self.given, self.clues)

    @property
    def solved(self) -> bool:
        return bool(self.attempts) and self.attempts[-1].word == self.secret.text

    @property
    def attempts_left(self) -> int | None:
        return None if self.limit is None else max(0, self.limit - len(self.attempts))

    @property
    def can_hint(self) -> bool:
        """The last hidden letter is never handed out."""
        return self.placed.count(HIDDEN) > 1

    @property
    def position(self) -> LingoPosition:
        return LingoPosition(self.given, self.clues, self.hard, self.attempts_left)

    def guess(self, player: int, text: str, lexicon: Lexicon) -> Self:
        return self.with_attempt(player, self.read_guess(text, lexicon))

    def read_guess(self, text: str, lexicon: Lexicon) -> str:
        # The secret stays guessable even if the word list has changed under the game.
        word = read_word(text, lexicon, always=self.secret.text, length=len(self.secret))
        require_fresh_guess(word, self.secret, (attempt.word for attempt in self.attempts))
        if word != self.secret.text and word not in lexicon:
            raise UnknownWord(word, self._suggestions(word, lexicon))
        if self.hard and (fault := self.hard_mode_fault(word)):
            raise fault
        return word

    def with_attempt(self, player: int, word: str) -> Self:
        return replace(self, attempts=(*self.attempts, Attempt(player, word, self.given)))

    def hand_out_letter(self) -> tuple[Self, str]:
        """Give away the first letter whose place is still unknown."""
        if not self.can_hint:
            raise NoMoreHints
        place = self.placed.index(HIDDEN)
        letter = self.secret.text[place]
        return replace(self, given=self.given[:place] + letter + self.given[place + 1 :]), letter

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        if isinstance(move, MeaningHint):
            masked = masked_meaning(self.secret, self.meaning, context.lexicon)
            lingo = replace(self, meaning=ShownMeaning(move.player, masked, len(self.attempts)))
            return Step(lingo, seating, (Event(EventKind.HINTED, move.player),))
        if isinstance(move, Hint):
            lingo, letter = self.hand_out_letter()
            hint = LetterHint(move.player, lingo.given, after_meaning=self.meaning is not None)
            lingo = replace(lingo, hints=(*self.hints, hint))
            return Step(lingo, seating, (Event(EventKind.HINTED, move.player, letter),))
        if not isinstance(move, Guess):
            raise Illegal("In Lingo, a move is a whole word.")
        lingo = self.guess(move.player, move.text, context.lexicon)
        events = (Event(EventKind.GUESSED, move.player, lingo.attempts[-1].word),)
        if lingo.solved:
            return Step(lingo, seating, events, Outcome(Ending.WON, (move.player,)))
        if lingo.attempts_left == 0:
            return Step(lingo, seating, events, Outcome(Ending.OUT_OF_TRIES))
        return Step(lingo, seating.pass_turn(), events)

    def _suggestions(self, word: str, lexicon: Lexicon) -> list[str]:
        """Only from the dictionary, since a pack's word is likely to be the secret."""
        tried = {attempt.word for attempt in self.attempts}
        return lexicon.near(
            word,
            only=lambda near: (
                len(near) == len(word) and near in lexicon.valid and near not in tried
            ),
        )

    def hard_mode_fault(self, word: str) -> Illegal | None:
        for place, (known, tried) in enumerate(zip(self.placed, word, strict=True), start=1):
            if known not in (HIDDEN, tried):
                return Illegal(
                    "Hard mode: letter {place} must be {letter}.", place=place, letter=known.upper()
                )
        for letter, needed in sorted(required_letters(self.clues).items()):
            if word.count(letter) < needed:
                another = N_("Hard mode: your guess needs another {letter}.")
                return Illegal(_HARD_MODE_NEEDS.get(needed, another), letter=letter.upper())
        return None


class ClassicLingo(Definition[Lingo]):
    name = "lingo"
    title = Message("Lingo")
    description = Message("Guess whole words, and learn which letters are right.")
    kind = Kind.LINGO
    contest = Lingo
    options: tuple[Option[Any], ...] = (
        *(LINGO_LENGTH, BOARDS, TURNS, ATTEMPT_LIMIT, HARD, FIRST_LETTER),
        *(_RULES, PICKER, PACE, BOTS, SKILL, PACK),
    )
    has_lobby = False
    lets_newcomers_cut_in = True
    counts_guesses = True

    def deal(
        self, options: Options, context: Context, word: str | None, puzzles: Sequence[Puzzle]
    ) -> Lingo:
        word = word or deal_words(options, context, drawn=puzzles)[0]
        return Lingo.new(
            word,
            first_letter=options[FIRST_LETTER],
            limit=options[ATTEMPT_LIMIT],
            hard=options[HARD],
        )

    def legal_moves(self, contest: Lingo, player: int) -> set[type[Move]]:
        return {Guess, Hint} if contest.can_hint else {Guess}

    def offers_meaning(self, contest: Lingo) -> bool:
        return can_show_meaning(contest.secret, contest.meaning)

    def prompt(self, contest: Lingo, seating: Seating, player: int, skill: Skill) -> Prompt:
        rivals = min(len(seating.active) - 1, _RIVALS_WEIGHED)
        return LingoPrompt(player, skill, replace(contest.position, rivals=rivals))

    def can_be_analysed(self, contest: Lingo) -> bool:
        return bool(contest.attempts)

    def effort(self, contest: Lingo) -> int:
        return len(contest.attempts)


def read_lingo_move(player: int, text: str) -> Guess | GiveUp:
    """QUIT in capitals gives up."""
    return GiveUp(player) if text.strip() == QUIT else Guess(player, text)
