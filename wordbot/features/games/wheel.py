"""The Wheel games on Discord."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from discord import ButtonStyle

from wordbot.engine.actions import Guess, Pass, Solve, Spin
from wordbot.engine.definition import Definition
from wordbot.engine.options import Turns
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.wheel.show import WheelShow
from wordbot.features.games.presenter import Controls, MoveCommand, Presenter
from wordbot.i18n import N_, Message, _
from wordbot.messaging.controls import button, in_rows, select
from wordbot.render.view import View
from wordbot.render.wheel.classic import WheelView
from wordbot.render.wheel.show import WheelShowView

C = TypeVar("C", Wheel, WheelShow)


_MOST_KEYS = 26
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

    def _label(self, letter: str) -> str:
        return self.game.language.written(letter).upper()

    def keyboard(self, letters: str, moves: Controls) -> list[Controls]:
        """Buttons for the letters, or a menu for the rarest if they are too many, over `moves`."""
        rare = ""
        if len(letters) > _MOST_KEYS:
            rare = "".join(sorted(letters, key=self.game.language.by_frequency.index))
            rare = rare[_BESIDE_A_MENU:]
        number = self.contest.number
        common = (letter for letter in letters if letter not in rare)
        keys: Controls = [button(self._label(c), "letter", self.id, c, number) for c in common]
        if rare:
            labels = {c: self._label(c) for c in letters if c in rare}
            menu = select(" ".join(labels.values()), labels, "rare-letter", self.id, number)
            return [*in_rows(keys), [menu], moves]
        if len(keys) == _MOST_KEYS:  # a row for Z alone would be one component too many
            return in_rows([*keys, *moves])
        return [*in_rows(keys), moves]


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
        game, called = self.game, self.contest.board.guesses
        if game.computer_to_move and game.options.turn_order is not Turns.OPEN:
            return [self.seat_buttons()]
        solve = button(_("Solve"), "ask-solve", self.id, style=ButtonStyle.primary)
        untried = "".join(letter for letter in game.language.letters if letter not in called)
        return self.keyboard(untried, [solve, *self.hint_buttons(), *self.seat_buttons()])


class WheelShowPresenter(_LetterPresenter[WheelShow]):
    view_type = WheelShowView
    commands = (
        *_LetterPresenter.commands,
        MoveCommand("spin", N_("Spin the wheel in the show"), lambda game, who, text: Spin(who)),
        MoveCommand(
            "pass", N_("Pass, once no consonants are left"), lambda game, who, text: Pass(who)
        ),
    )

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [*super().how_to_play(), cls.how_to_start("wheel-show")]

    def controls(self) -> list[Controls]:
        game, show = self.game, self.contest
        player = None if game.computer_to_move else game.seating.current
        legal = game.legal_moves(player) if player else set()
        # In an interlude they would be for a puzzle that is not yet on view.
        letters = show.callable_letters(player) if player and not game.flow.interlude_ends else ""
        moves = []
        if legal & {Spin, Pass}:
            spin = (_("Pass"), "pass") if show.can_pass else (_("Spin"), "spin")
            moves.append(button(*spin, self.id, game.moves, style=ButtonStyle.primary))
        if Solve in legal:
            moves.append(button(_("Solve"), "ask-solve", self.id, style=ButtonStyle.success))
        return self.keyboard(letters, [*moves, *self.seat_buttons()])
