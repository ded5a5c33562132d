"""The Wheel games at the keyboard."""

import re
from datetime import datetime
from typing import Any, ClassVar, TypeVar

from rich.text import Text

from wordbot.engine.actions import GiveUp, Guess, Hint, MeaningHint, Move, Pass, Solve, Spin
from wordbot.engine.contest import Ending
from wordbot.engine.refusals import Malformed
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.wheel.round import BONUS_CONSONANTS, BONUS_VOWELS, VOWEL_PRICE, Stage
from wordbot.engine.wheel.show import BONUS_PRIZE, WheelShow
from wordbot.engine.words.parsing import QUIT
from wordbot.engine.words.puzzles import wrap
from wordbot.engine.words.spelling import fold, fold_case, without_stops
from wordbot.i18n import N_, Message, _, money, ngettext
from wordbot.render.challenge import WheelChallengeView
from wordbot.render.meanings import hint_lines
from wordbot.render.notation import letters
from wordbot.render.view import View
from wordbot.render.wheel.classic import WheelView, misses_line
from wordbot.render.wheel.figure import stick_figure
from wordbot.render.wheel.show import WheelShowView, picks_wanted, shortages
from wordbot.terminal.games.presenter import HINT, MEANING, ChallengeTerminal, TerminalPresenter
from wordbot.terminal.lines import heading_line, pattern_line

C = TypeVar("C", Wheel, WheelShow)

# By whether the player can spin, and whether they can buy a vowel.
_CHOICES = {
    (True, True): Message("spin (Enter), buy a vowel or solve:"),
    (True, False): Message("spin (Enter) or solve:"),
    (False, True): Message("solve, buy a vowel or pass:"),
    (False, False): Message("solve or pass:"),
}


class _LetterTerminal(TerminalPresenter[C]):
    def read_actions(self, player: int, text: str) -> list[Move | GiveUp]:
        match fold_case(without_stops(text)).split():
            case ["quit"]:
                return [GiveUp(player)]
            case ["hint"]:
                return [Hint(player)]
            case ["meaning"]:
                return [MeaningHint(player)]
            case ["solve", *words]:
                return [Solve(player, " ".join(words))]
        return self.read_letters(player, text)

    def read_letters(self, player: int, text: str) -> list[Move | GiveUp]:
        if len(self._squeezed(text)) > 1 and not self.game.language.read_letter(text):
            # Taken as a solution, a slip of two keys would cost the turn.
            raise Malformed('Type a single letter, or "solve" and then the whole answer.')
        return [Guess(player, text)]

    def _squeezed(self, text: str) -> str:
        return re.sub(r"[\s,]", "", self.game.language.fold(without_stops(text)))

    def follow_up(self, text: str) -> str | None:
        can_solve = Solve in self.game.legal_moves(self.game.starter)
        return _("Your answer:") if can_solve and fold(text) == "solve" else None


class WheelTerminal(_LetterTerminal[Wheel]):
    view_type: ClassVar[type[View[Any]]] = WheelView

    def instructions(self) -> list[str]:
        keys = (
            N_(
                'Type "solve" and the word to solve, {hint} for a letter, {meaning} for a clue,\n'
                "or {quit} to give up."
            )
            if self.game.language.has_meanings
            else N_(
                'Type "solve" and the word to solve, {hint} for a letter, or {quit} to give up.'
            )
        )
        return [
            _("Guess a letter at a time. A hit keeps your turn, and a miss passes it."),
            _(keys, hint=HINT, meaning=MEANING, quit=QUIT),
        ]

    def board(self) -> list[Text]:
        board, limit = self.contest.board, self.contest.limit
        figure = stick_figure(board.miss_count, limit).splitlines() if board.miss_count else []
        return [
            *(Text(f"  {row}", "yellow") for row in figure),
            pattern_line(board.pattern),
            *_tried(board, limit),
            *map(Text, [] if self.game.outcome else hint_lines(self.contest.meaning, str)),
        ]

    def question(self, player: int, now: datetime) -> str:
        return _("guess a letter:")

    def before_verdict(self) -> list[Text]:
        outcome = self.game.outcome
        played_out = outcome and outcome.ending in (Ending.WON, Ending.OUT_OF_TRIES)
        return self.board() if played_out else []

    def after_verdict(self) -> list[Text]:
        guesses = len(self.contest.moves)
        solved = ngettext("Solved in {n} guess.", "Solved in {n} guesses.", guesses)
        return [Text(solved)] if self.contest.board.done else []


class WheelChallengeTerminal(ChallengeTerminal[Wheel], WheelTerminal):
    view_type = WheelChallengeView


class WheelShowTerminal(_LetterTerminal[WheelShow]):
    view_type = WheelShowView
    # The show is told in the present tense, where "You leads" would not do.
    lone_player = Message("Player")

    def instructions(self) -> list[str]:
        return [
            _("Press Enter to spin, then call a consonant to earn the wedge for each one."),
            _(
                "Type a vowel to buy it for {price}. Only the solver banks their money.",
                price=money(VOWEL_PRICE),
            ),
            _('Type "solve" and the answer when you know it, or {quit} to give up.', quit=QUIT),
        ]

    def round_heading(self) -> list[Text]:
        show, notes = self.contest, []
        title = _("Round {n} of {total}", n=show.round, total=show.rounds)
        if show.in_bonus:
            title = _("Bonus round for {prize}", prize=money(BONUS_PRIZE))
            free = letters(self.game.language.bonus_letters)
            notes = [Text(_("{letters} are free. The clock starts after the picks.", letters=free))]
        elif show.in_tie_break:
            title = _("Tie-break")
        return [heading_line(title), *notes]

    def board(self) -> list[Text]:
        show = self.contest
        category = Text(_("Category: {category}", category=show.puzzle.category), "cyan")
        rows = [Text.assemble("    ", pattern_line(row)) for row in wrap(show.board.pattern)]
        puzzle = [category, Text(), *rows, Text()]
        if self.game.computer_to_move:
            return puzzle
        notices = [Text(line, "bold") for line in shortages(show)]
        return [*puzzle, *_tried(show.board), *notices, *self._money_lines()]

    def question(self, player: int, now: datetime) -> str:
        show, deadline = self.contest, self.game.turn_deadline
        match show.stage:
            case Stage.CALL:
                return _("call a consonant for {cash}:", cash=money(show.stake))
            case Stage.BONUS_PICK:
                return _("pick {letters}:", letters=picks_wanted(show))
            case Stage.BONUS_SOLVE if deadline:
                return ngettext(
                    "you have one try and {n} second. Your answer:",
                    "you have one try and {n} seconds. Your answer:",
                    max(0, round((deadline - now).total_seconds())),
                )
        return str(_CHOICES[show.can_spin, bool(show.callable_letters(player))])

    def read_letters(self, player: int, text: str) -> list[Move | GiveUp]:
        stage, typed = self.contest.stage, self._squeezed(text)
        match fold_case(without_stops(text)).split():
            case [] | ["spin"]:
                return [Spin(player)]
            case ["pass"]:
                return [Pass(player)]
            case ["buy", vowel] if stage is Stage.CHOOSE:
                return [Guess(player, vowel)]
        if stage is Stage.BONUS_PICK and 1 < len(typed) <= BONUS_CONSONANTS + BONUS_VOWELS:
            return [Guess(player, letter) for letter in typed]
        if stage is Stage.BONUS_SOLVE and len(typed) > 1:
            return [Solve(player, text)]
        return (
            super().read_letters(player, text) if stage is Stage.CHOOSE else [Guess(player, text)]
        )

    def after_verdict(self) -> list[Text]:
        return self._money_lines() if self.contest.banks else []

    def _money_lines(self) -> list[Text]:
        show, players, over = self.contest, self.game.seating.players, bool(self.game.outcome)
        if over:
            players = sorted(players, key=lambda player: -show.banks.get(player, 0))
        width = max(len(self.name(player)) for player in players)
        amounts = (
            N_("{bank} banked")
            if over or show.in_bonus
            else N_("{purse} this round  {bank} banked")
        )
        lines = []
        for player in players:
            purse, bank = (f"{money(cash.get(player, 0)):>7}" for cash in (show.purses, show.banks))
            figures = _(amounts, purse=purse, bank=bank)
            lines.append(Text(f"  {self.name(player):{width}}  {figures}"))
        return lines


def _tried(board: Board, limit: int | None = None) -> list[Text]:
    called = Text(_("Guessed:"))
    for letter in board.guesses:
        called.append(f" {letter.upper()}", "green" if letter in board.hits else "red")
    lines = [called] if board.guesses else []
    if board.miss_count or limit:
        misses = " ".join([*board.misses, *(f'"{wrong}"' for wrong in board.wrong_solutions)])
        lines.append(Text(misses_line(board, limit, misses.upper() or _("none")), "dim"))
    return lines
