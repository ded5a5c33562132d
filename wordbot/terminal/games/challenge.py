"""What the challenges share at the keyboard."""

from typing import Any, TypeVar

from rich.text import Text

from wordbot.engine.contest import Contest
from wordbot.engine.words.par import ParTable
from wordbot.render.challenge import ChallengeView
from wordbot.render.voice import Voice
from wordbot.terminal.games.presenter import TerminalPresenter

C = TypeVar("C", bound=Contest)


class ChallengeTerminal(TerminalPresenter[C]):
    """Mixed in before the presenter of the game that the computer plays."""

    view: ChallengeView[Any]

    def round_heading(self) -> list[Text]:
        return [Text(self.view.target(Voice(self.name)), "bold")]

    def against_par(self, table: ParTable) -> list[Text]:
        return list(map(Text, self.view.against_par(table, Voice(self.name))))
