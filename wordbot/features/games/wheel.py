"""The Wheel games on Discord."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from discord import ButtonStyle

from wordbot.engine.actions import Action, Guess, Pass, Solve, Spin
from wordbot.engine.definition import Definition
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.wheel.show import WheelShow
from wordbot.engine.words.spelling import fold, without_stops
from wordbot.features.games.presenter import Controls, MoveCommand, Presenter
from wordbot.i18n import N_, Message, _
from wordbot.messaging.controls import button, in_rows, select
from wordbot.render.view import View
from wordbot.render.wheel.classic import WheelView
from wordbot.render.wheel.show import WheelShowView

C = TypeVar("C", Wheel, WheelShow)


_BESIDE_A_MENU = 20
"""Letters that keep their buttons. With the menu, they are as tall as 25 would be."""

SOLVE_COMMAND = MoveCommand(
    "solve",
    N_("Try the whole answer"),
    lambda game, player, answer: Solve(player, answer),
    *("answer", N_("The word or phrase")),
)


class _LetterPresenter(Presenter[C]):
    summary = Message("Call letters to fill in the board")
    commands: ClassVar[Sequence[MoveCommand]] = (
        MoveCommand(
            "guess",
            N_("Call a letter, or buy a vowel in the show"),
            lambda game, player, letter: Guess(player, letter),
            *("letter", N_("One letter")),
        ),
        SOLVE_COMMAND,
    )

    def read_message(self, player: int, text: str) -> Action:
        is_letter = len(fold(text)) == 1 or self.game.language.read_letter(text)
        return Guess(player, text) if is_letter else Solve(player, text)

    def _label(self, letter: str) -> str:
        return self.game.language.written(letter).upper()

    def keyboard(self, board: Board, letters: str, most: int) -> tuple[Controls, list[Controls]]:
        """Buttons, and a row with a menu of the rarest letters if there are more than `most`."""
        if len(letters) <= most:
            return self.letter_buttons(board, letters), []
        ranked = sorted(letters, key=self.game.language.by_frequency.index)
        common = "".join(letter for letter in letters if letter in ranked[:_BESIDE_A_MENU])
        rare = {c: self._label(c) for c in letters if c not in common + board.guesses}
        menu = select(" ".join(rare.values()), rare, "rare-letter", self.id, self.contest.number)
        return self.letter_buttons(board, common), [[menu]] if rare else []

    def letter_buttons(self, board: Board, letters: str) -> Controls:
        hits = board.hits
        return [
            button(
                self._label(letter),
                *("letter", self.id, letter, self.contest.number),
                style=ButtonStyle.success if letter in hits else ButtonStyle.secondary,
                enabled=letter not in board.guesses,
            )
            for letter in letters
        ]


class WheelPresenter(_LetterPresenter[Wheel]):
    view_type: ClassVar[type[View[Any]]] = WheelView

    @classmethod
    def introduction(cls, definition: Definition[Any]) -> str:
        return _("`/wheel start`: call letters to fill in the board.")

    @classmethod
    def start_description(cls, definition: Definition[Any]) -> Message:
        return Message("Open a game of Wheel here")

    @classmethod
    def how_to_play(cls) -> list[str]:
        options = _(
            "`misses` sets a limit, `bots` seats computer players, and `picker:me` lets you set "
            "the word."
        )
        return [*super().how_to_play(), options]

    def controls(self) -> list[Controls]:
        solve = button(_("Solve"), "ask-solve", self.id, style=ButtonStyle.primary)
        keys, menu = self.keyboard(self.contest.board, self.game.language.letters, most=26)
        moves = [solve, self.hint_button(), *self.seat_buttons()]
        is_whole = len(keys) == len(self.game.language.letters)
        return in_rows([*keys, *moves]) if is_whole else [*in_rows(keys), *menu, moves]


class WheelShowPresenter(_LetterPresenter[WheelShow]):
    view_type = WheelShowView
    commands = (
        *_LetterPresenter.commands,
        MoveCommand("spin", N_("Spin the wheel in the show"), lambda game, who, text: Spin(who)),
        MoveCommand(
            "pass", N_("Pass, once no consonants are left"), lambda game, who, text: Pass(who)
        ),
    )

    def controls(self) -> list[Controls]:
        """Only the letters that can be called now: all 26 would push the puzzle off a phone."""
        game, show = self.game, self.contest
        player = None if game.computer_to_move else game.seating.current
        legal = game.legal_moves(player) if player else set()
        # In an interlude they would be for a puzzle that is not yet on view.
        letters = show.callable_letters(player) if player and not game.flow.interlude_ends else ""
        keys, menu = self.keyboard(show.board, letters, most=25)
        # These keep their places when disabled, so that a double tap never lands on Give up.
        spin = (_("Pass"), "pass") if show.can_pass else (_("Spin"), "spin")
        can_spin, can_solve = bool(legal & {Spin, Pass}), Solve in legal
        moves = [
            button(*spin, self.id, game.moves, style=ButtonStyle.primary, enabled=can_spin),
            button(_("Solve"), "ask-solve", self.id, style=ButtonStyle.success, enabled=can_solve),
        ]
        return [*in_rows(keys), *menu, [*moves, *self.seat_buttons()]]

    def read_message(self, player: int, text: str) -> Action:
        named: dict[str, Action] = {"spin": Spin(player), "pass": Pass(player)}
        return named.get(fold(without_stops(text))) or super().read_message(player, text)
