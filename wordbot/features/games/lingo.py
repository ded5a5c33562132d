"""The Lingo games on Discord."""

from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from wordbot.engine.actions import Action, GiveUp, Guess
from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.lingo.boards import Boards
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.show import LingoShow
from wordbot.features.games.presenter import Controls, Form, MoveCommand, Presenter
from wordbot.i18n import N_, Message, _, ngettext
from wordbot.messaging.controls import in_rows, text_box
from wordbot.render.lingo.boards import KEYS_LEGEND, BoardsView, boards_lines
from wordbot.render.lingo.classic import LingoView, lingo_legend
from wordbot.render.lingo.show import LingoShowView
from wordbot.render.markdown import small
from wordbot.render.view import View

C = TypeVar("C", Lingo, LingoShow, Boards)


def _read_word(game: Game, player: int, text: str) -> Action:
    """Never a solution, which in a party's Wheel round could lock its player out."""
    action = game.read(player, text)
    return action if isinstance(action, GiveUp) else Guess(player, text)


GUESS_COMMAND = MoveCommand("guess", N_("Guess a word"), _read_word, "word", N_("Your guess"))


class WordPresenter(Presenter[C]):
    summary = Message("Guess the word from clues")
    commands = (GUESS_COMMAND,)

    def controls(self) -> list[Controls]:
        return [[self.guess_button(), *self.seat_buttons()]]


def guess_form(lingo: Lingo, player: int, below: Sequence[str] = ()) -> Form:
    return boards_form(Boards((lingo,)), player, below)


def boards_form(contest: Boards, player: int, below: Sequence[str] = ()) -> Form:
    hint = ngettext("A word of {n} letter", "A word of {n} letters", len(contest.secrets[0]))
    is_new = contest.attempts and all(attempt.player != player for attempt in contest.attempts)
    legend = [small(lingo_legend())] if is_new else []
    clues = "\n".join([*boards_lines(contest), *legend, *below])
    return Form(_("Guess the word"), [clues, text_box("your_guess", _("Your guess"), hint=hint)])


class LingoPresenter(WordPresenter[Lingo]):
    view_type: ClassVar[type[View[Any]]] = LingoView

    @classmethod
    def introduction(cls, definition: Definition[Any]) -> str:
        return _(
            "`/lingo start`: guess whole words from clues, on one board or several, or unscramble "
            "the puzzle word."
        )

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [
            *super().how_to_play(),
            lingo_legend(),
            _("`hard` makes you reuse what you have found. Typing `QUIT` gives up."),
            _("`turns:open` lets anyone guess at any time, and `picker:me` lets you set the word."),
        ]

    def controls(self) -> list[Controls]:
        # After the first guess, the picture has a key to its tiles.
        rules = [] if self.contest.attempts else [self.rules_button(self.game.definition.name)]
        return in_rows([self.guess_button(), *self.hint_buttons(), *self.seat_buttons(), *rules])

    def guess_form(self, player: int) -> Form:
        return guess_form(self.contest, player, self.view.players())


class BoardsPresenter(WordPresenter[Boards]):
    view_type = BoardsView

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [*super().how_to_play(), lingo_legend(), *boards_help("lingo-boards")]

    def controls(self) -> list[Controls]:
        # The keyboard, which the rules explain, comes with the first guess.
        rules = [self.rules_button(self.game.definition.name)] * (len(self.contest.attempts) < 2)
        return in_rows([self.guess_button(), *self.hint_buttons(), *self.seat_buttons(), *rules])

    def guess_form(self, player: int) -> Form:
        return boards_form(self.contest, player, self.view.players())


def boards_help(name: str) -> list[str]:
    return [
        str(KEYS_LEGEND),
        " ".join([Presenter.how_to_start(name), _("For four words, use `boards:4`.")]),
    ]


class LingoShowPresenter(WordPresenter[LingoShow]):
    view_type = LingoShowView

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [*super().how_to_play(), lingo_legend(), cls.how_to_start("lingo-show")]

    def guess_form(self, player: int) -> Form:
        return guess_form(self.contest.lingo, player, self.view.players())
