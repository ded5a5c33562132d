"""A game at the keyboard. Each game's presenter overrides what is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeVar, cast

from rich.text import Text

from wordbot.engine.actions import GiveUp, Guess, Move
from wordbot.engine.contest import Contest
from wordbot.engine.events import Event
from wordbot.engine.game import Game
from wordbot.engine.words.par import ParTable
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import Message, _
from wordbot.render.challenge import ChallengeView
from wordbot.render.view import View
from wordbot.render.voice import Voice

C = TypeVar("C", bound=Contest)

HINT = "HINT"
MEANING = "MEANING"
HELP = "?"


class TerminalPresenter(ABC, Generic[C]):
    view_type: ClassVar[type[View[Any]]]
    lone_player: ClassVar[Message] = Message("You")
    """What a player who gave no name is called."""
    spaces_boards: ClassVar[bool] = True
    """Whether a blank line comes before each board, or only before the first."""

    def __init__(self, game: Game, name: Callable[[int], str]) -> None:
        self.game = game
        self.name = name
        self.contest = cast(C, game.contest)
        self.view = self.view_type(game)

    @abstractmethod
    def instructions(self) -> list[str]: ...

    @abstractmethod
    def board(self) -> list[Text]:
        """The position that the next player faces."""

    @abstractmethod
    def question(self, player: int, now: datetime) -> str:
        """In lower case, so that it can follow a name."""

    def read_actions(self, player: int, text: str) -> list[Move | GiveUp]:
        return [GiveUp(player) if text == QUIT else Guess(player, text)]

    def title(self) -> str:
        notes = [_("not in my dictionary")] * self.game.is_known_unlisted
        return ", ".join([str(self.game.definition.title), *notes])

    def round_heading(self) -> list[Text]:
        """Shown once for each of the game's secrets."""
        return []

    def after_event(self, event: Event) -> list[Text]:
        return []

    def follow_up(self, text: str) -> str | None:
        """A second question, if `text` is only the start of a move."""
        return None

    def before_verdict(self) -> list[Text]:
        return []

    def after_verdict(self) -> list[Text]:
        return []

    def against_par(self, table: ParTable) -> list[Text]:
        return []


class ChallengeTerminal(TerminalPresenter[C]):
    """Mixed in before the presenter of the game that the computer plays."""

    view: ChallengeView[Any]

    def round_heading(self) -> list[Text]:
        return [Text(self.view.target(Voice(self.name)), "bold")]

    def against_par(self, table: ParTable) -> list[Text]:
        return list(map(Text, self.view.against_par(table, Voice(self.name))))
