"""Classic Lingo: guess whole words, and learn which letters are right."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from wordbot.engine.actions import Guess, Hint, Move
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, Happening
from wordbot.engine.guessers.positions import LingoPosition
from wordbot.engine.lexicon import Lexicon
from wordbot.engine.refusals import Illegal, UnknownWord, WrongLength
from wordbot.engine.scoring import HIDDEN, Clue, placed_letters, required_letters, score
from wordbot.engine.seating import Seating
from wordbot.engine.secret import SecretWord
from wordbot.engine.typed import read_word


@dataclass(frozen=True)
class Attempt:
    player: int
    word: str
    given: str
    """The letters that had been handed out by then."""


@dataclass(frozen=True)
class Lingo(Contest):
    secret: SecretWord
    given: str
    """A pattern of the letters handed out, such as `g____`."""
    attempts: tuple[Attempt, ...] = ()
    limit: int | None = None
    hard: bool = False
    type: Literal["lingo"] = "lingo"

    @classmethod
    def new(
        cls, word: str, *, first_letter: bool = False, limit: int | None = None, hard: bool = False
    ) -> Self:
        given = (word[0] if first_letter else "").ljust(len(word), HIDDEN)
        return cls(SecretWord(word), given, limit=limit, hard=hard)

    @property
    def answer(self) -> SecretWord:
        return self.secret

    @property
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

    def history(self) -> list[tuple[int, LingoPosition, str]]:
        """Each guess with its player and the position that they faced."""
        return [
            (a.player, replace(self, given=a.given, attempts=self.attempts[:i]).position, a.word)
            for i, a in enumerate(self.attempts)
        ]

    def guess(self, player: int, text: str, lexicon: Lexicon) -> Self:
        # The secret stays guessable even if the word list has changed under the game.
        word = read_word(text, lexicon, always=self.secret.text)
        if len(word) != len(self.secret):
            raise WrongLength(len(self.secret), len(word))
        if word != self.secret.text and word not in lexicon:
            raise UnknownWord(word)
        if self.hard:
            self._require_known_letters(word)
        return replace(self, attempts=(*self.attempts, Attempt(player, word, self.given)))

    def hand_out_letter(self) -> tuple[Self, str]:
        """Give away the first letter whose place is still unknown."""
        if not self.can_hint:
            raise Illegal("No more hints: the last letter is yours to find.")
        place = self.placed.index(HIDDEN)
        letter = self.secret.text[place]
        return replace(self, given=self.given[:place] + letter + self.given[place + 1 :]), letter

    def play(self, seating: Seating, move: Move, context: Context) -> Step[Self]:
        if isinstance(move, Hint):
            lingo, letter = self.hand_out_letter()
            return Step(lingo, seating, (Event(Happening.HINTED, move.player, letter),))
        if not isinstance(move, Guess):
            raise Illegal("In Lingo, a move is a whole word.")
        lingo = self.guess(move.player, move.text, context.lexicon)
        events = (Event(Happening.GUESSED, move.player, lingo.attempts[-1].word),)
        if lingo.solved:
            return Step(lingo, seating, events, Outcome(Ending.WON, (move.player,)))
        if lingo.attempts_left == 0:
            return Step(lingo, seating, events, Outcome(Ending.OUT_OF_TRIES))
        return Step(lingo, seating.pass_turn(), events)

    def _require_known_letters(self, word: str) -> None:
        for place, (known, tried) in enumerate(zip(self.placed, word, strict=True), start=1):
            if known not in (HIDDEN, tried):
                raise Illegal(f"Hard mode: letter {place} must be {known.upper()}.")
        for letter, needed in sorted(required_letters(self.clues).items()):
            if word.count(letter) < needed:
                which = {1: "the letter", 2: "a second", 3: "a third"}.get(needed, "another")
                raise Illegal(f"Hard mode: your guess needs {which} {letter.upper()}.")
