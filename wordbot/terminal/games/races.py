"""The races and the party at the keyboard: one person, against the clock and any computers."""

from datetime import datetime
from typing import Any, ClassVar

from rich.text import Text

from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.races.simultaneous import Simultaneous
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import _, number
from wordbot.render.meanings import meaning_lines
from wordbot.render.races.party import PartyView
from wordbot.render.races.race import LingoRaceView, WheelRaceView
from wordbot.render.races.track import stopwatch
from wordbot.render.races.view import SimultaneousView
from wordbot.render.view import View, answer_sentence
from wordbot.render.voice import Voice
from wordbot.terminal.games.presenter import TerminalPresenter
from wordbot.terminal.games.race_parts import RACE_PARTS, RacePart
from wordbot.terminal.lines import heading_line


class SimultaneousTerminal(TerminalPresenter[Simultaneous]):
    view: SimultaneousView[Any]
    spaces_boards = False

    @property
    def _part(self) -> RacePart[Any]:
        race = self.view.race
        return RACE_PARTS[type(race)](race, self.game.seating.people)

    def instructions(self) -> list[str]:
        rules = [line.replace("**", "") for line in self.view.rules()]
        keys = _(
            "Press Enter to see what has changed, or type {quit} in capitals to leave.", quit=QUIT
        )
        return [*rules, keys]

    def round_heading(self) -> list[Text]:
        return [heading_line(self._part.subject())]

    def board(self) -> list[Text]:
        race = self.view.race
        if not race.over:
            return self._part.board()
        answer = [
            answer_sentence(self.game, Voice(self.name)),
            *meaning_lines(race.secrets, self.game.language, str),
        ]
        return [*self._part.last_tries(), *map(Text, answer), *self._standings()]

    def question(self, player: int, now: datetime) -> str:
        race = self.view.race
        return self._part.question(player, stopwatch(race.length - race.elapsed))

    def read_actions(self, player: int, text: str) -> list[Move | GiveUp]:
        return [self._part.read_action(player, text)]

    def before_verdict(self) -> list[Text]:
        return [*self._part.last_tries(), *self._standings()]

    def _standings(self) -> list[Text]:
        return [
            Text(f"  #{standing.rank} {self.name(standing.player)} · {number(standing.points)}")
            for standing in self.contest.standings(self.game.seating)
        ]


class LingoRaceTerminal(SimultaneousTerminal):
    view_type: ClassVar[type[View[Any]]] = LingoRaceView


class WheelRaceTerminal(SimultaneousTerminal):
    view_type = WheelRaceView


class PartyTerminal(SimultaneousTerminal):
    view_type = PartyView

    def round_heading(self) -> list[Text]:
        progress = " · ".join(self.view.progress()).replace("**", "")
        return [Text(progress, "bold"), *super().round_heading()]
