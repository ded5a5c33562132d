"""`wordbot solve`: the best next move, once for a position or all through a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rich.text import Text

from wordbot.content.bundled import load_openings
from wordbot.engine.guessers import Contradiction, NoWordFits
from wordbot.engine.guessers.lingo.consistency import check_consistent
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.length import DEFAULT_LINGO_LENGTH
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import placed_letters
from wordbot.engine.options import Kind
from wordbot.engine.refusals import Malformed
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.language import Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.parsing import QUIT
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import N_, Message, Plural, _
from wordbot.terminal.console import Terminal
from wordbot.terminal.errors import fail
from wordbot.terminal.lines import pattern_line, possible_line
from wordbot.terminal.solver import positions

Position = LingoPosition | WheelPosition

NO_WORD_FITS = 1
"""An exit status, which tells a gap in the word list from a mistake in the position."""

_OPENING_LINES = (
    Message(
        "Lingo: type each guess with its status, as in gulag GU-a-, "
        "or press Enter for a first word."
    ),
    Message("Wheel: type the board, as in __at."),
)


@dataclass
class Solver:
    lexicon: Lexicon
    terminal: Terminal
    length: int | None = None
    hard: bool = False
    guessed: str = ""

    @property
    def language(self) -> Language:
        return self.lexicon.language

    def run(self, arguments: Sequence[str]) -> None:
        kind, rest = positions.split_game(arguments)
        if not rest:
            return self._converse(kind)
        try:
            self._advise(self._read(kind, rest))
        except NoWordFits as error:
            fail(error.message, NO_WORD_FITS)
        except Contradiction as error:
            fail(_describe(error))

    def _converse(self, kind: Kind | None) -> None:
        """Follow a game that is being played elsewhere. A mistaken line changes nothing."""
        position: Position | None = None
        move: str | None = ""
        lines = {None: _OPENING_LINES, Kind.LINGO: _OPENING_LINES[:1]}.get(kind, _OPENING_LINES[1:])
        self.terminal.say(*map(str, lines), _("Type {quit} to stop.", quit=QUIT), style="dim")
        while move is not None:
            try:
                latest = self._ask_next(position, move) if position else self._ask_first(kind)
                move, position = self._advise(latest), latest
            except (Malformed, NoWordFits) as error:
                self.terminal.refuse(error.message)
            except Contradiction as error:
                self.terminal.refuse(_describe(error))

    def _ask_first(self, kind: Kind | None) -> Position:
        text = self._ask(_("Position:"))
        if kind is Kind.LINGO or (kind is None and HIDDEN not in text):
            return self._read(Kind.LINGO, [text])
        board = positions.wheel_position([text], self.guessed, self.language)
        missed = self._ask(_("Letters that missed:"))
        if shown := sorted(set(self.language.letters_of(missed)) & set(board.pattern)):
            raise Contradiction(
                "{letter} is on the board, so it cannot have missed.", letter=shown[0].upper()
            )
        return positions.wheel_position([board.pattern], board.guessed + missed, self.language)

    def _ask_next(self, position: Position, move: str) -> Position:
        if isinstance(position, WheelPosition):
            text = self._ask(
                _("The board after {letter} (Enter if it missed):", letter=move.upper())
            )
            return _after_letter(position, move, text, self.language)
        text = self._ask(
            _("The status of {guess}, or another guess and its status:", guess=move.upper())
        )
        if not text or positions.is_lone_status(text, len(move), self.language):
            text = f"{move} {text}"
        return positions.with_clues(
            position, positions.read_clues(text, self.language), self.language
        )

    def _ask(self, prompt: str) -> str:
        text = self.terminal.ask(prompt)
        if text == QUIT:
            raise EOFError
        return text

    def _read(self, kind: Kind | None, arguments: Sequence[str]) -> Position:
        if kind is Kind.WHEEL:
            if self.hard or self.length:
                raise Malformed("--hard and --length are for Lingo, and this is a Wheel board.")
            return positions.wheel_position(arguments, self.guessed, self.language)
        if self.guessed:
            raise Malformed(
                "--guessed is for a Wheel board, which has a {blank} in it.", blank=HIDDEN
            )
        length = self.length or DEFAULT_LINGO_LENGTH
        position = positions.lingo_position(
            " ".join(arguments), length, hard=self.hard, language=self.language
        )
        if self.length not in (None, len(position.given)):
            raise Malformed(
                "--length is {length}, but the guesses have {given}.",
                length=length,
                given=len(position.given),
            )
        return position

    def _advise(self, position: Position) -> str | None:
        """Print the best move, and return it unless the answer is known."""
        opponent = Opponent(self.lexicon, load_openings())
        if isinstance(position, LingoPosition):
            return self._advise_lingo(opponent, position)
        return self._advise_wheel(opponent, position)

    def _advise_lingo(self, opponent: Opponent, position: LingoPosition) -> str | None:
        check_consistent(position, self.language)
        possible = opponent.possible(position)
        if any(guess.upper() == status for guess, status in position.clues):
            self._announce(N_("Solved: {text}"), placed_letters(position.given, position.clues))
            return None
        if not possible.count:
            raise NoWordFits("The clues agree with each other, but no listed word fits them.")
        self.terminal.say(possible_line(possible))
        guess = opponent.lingo_guess(position, Skill.BEST, Random(0))
        self._announce(N_("Best guess: {text}"), guess)
        return guess if possible.count > 1 else None

    def _advise_wheel(self, opponent: Opponent, position: WheelPosition) -> str | None:
        if HIDDEN not in position.pattern:
            self._announce(N_("Solved: {text}"), position.pattern)
            return None
        possible, is_word = opponent.possible(position), " " not in position.pattern
        self.terminal.say(pattern_line(position.pattern))
        if not possible.count:
            self.terminal.say(_("No listed word fits, so this goes by common runs of letters."))
        elif is_word:
            self.terminal.say(possible_line(possible))
        letter = opponent.wheel_letter(position, Skill.BEST, Random(0))
        self._announce(N_("Best letter: {text}"), letter)
        if possible.count and (answer := opponent.wheel_solution(position, Skill.BEST, Random(0))):
            self._announce(N_("Likeliest answer: {text}"), answer)
        return None if is_word and possible.count == 1 else letter

    def _announce(self, message: str, move: str) -> None:
        before, after = _(message).split("{text}")
        self.terminal.say(Text.assemble(before, (move.upper(), "bold green"), after))


def _after_letter(
    before: WheelPosition, letter: str, text: str, language: Language
) -> WheelPosition:
    after = positions.wheel_position([text or before.pattern], before.guessed + letter, language)
    if len(after.pattern) != len(before.pattern):
        raise Contradiction(
            Plural(
                "The board had {n} place before.",
                "The board had {n} places before.",
                len(before.pattern),
            )
        )
    for place, (old, new) in enumerate(zip(before.pattern, after.pattern, strict=True), start=1):
        if old != new and (old != HIDDEN or new in before.guessed):
            raise Contradiction("The boards disagree about place {place}.", place=place)
    return after


def _describe(error: Contradiction) -> str:
    # Translators: {reason} is a whole sentence.
    return _("Contradictory clues. {reason}", reason=error.message)
