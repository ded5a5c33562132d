"""The races and the party at the keyboard: one person, against the clock and any computers."""

from datetime import datetime
from typing import Any, ClassVar

from rich.text import Text

from wordbot.engine.actions import GiveUp, Move, Solve
from wordbot.engine.lingo.classic import read_lingo_move
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.simultaneous import Simultaneous
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import _, number
from wordbot.render.meanings import meaning_lines
from wordbot.render.races.party import PartyView
from wordbot.render.races.track import stopwatch
from wordbot.render.races.view import LingoRaceView, SimultaneousView, WheelRaceView
from wordbot.render.view import View
from wordbot.render.voice import Voice
from wordbot.terminal.games.lingo import status_line
from wordbot.terminal.games.presenter import TerminalPresenter
from wordbot.terminal.lines import pattern_line


class SimultaneousTerminal(TerminalPresenter[Simultaneous]):
    view: SimultaneousView[Any]
    spaces_boards = False

    def instructions(self) -> list[str]:
        rules = [line.replace("**", "") for line in self.view.rules()]
        keys = _(
            "Press Enter to see what has changed, or type {quit} in capitals to leave.", quit=QUIT
        )
        return [*rules, keys]

    def round_heading(self) -> list[Text]:
        race = self.view.race
        subject = race.category if isinstance(race, WheelRace) else self.view.track.subject()
        return [Text(f"== {subject} ==", "bold magenta")]

    def board(self) -> list[Text]:
        race = self.view.race
        if race.over:
            answer = [
                self.view.track.reveal(Voice(self.name)),
                *meaning_lines(race.answer, self.game.language, str),
            ]
            return [*self._last_clues(), *map(Text, answer), *self._standings()]
        if isinstance(race, WheelRace):
            people = self.game.seating.people
            wrong = [t for p in people for t in race.entry(p).tries if not race.is_done(p)]
            misses = [Text(_("Not: {answers}", answers=wrong[-1].upper()), "red")] if wrong else []
            return [pattern_line(race.board.pattern), *misses]
        return self._last_clues()

    def _last_clues(self) -> list[Text]:
        """Each with its word, so that a status like the one before is not taken for old news."""
        race, people = self.view.race, self.game.seating.people
        boards = map(race.board_of, people) if isinstance(race, LingoRace) else ()
        clues = (clue for board in boards for clue in board.clues[-1:])
        return [Text.assemble(status_line(status), f"  {word.upper()}") for word, status in clues]

    def question(self, player: int, now: datetime) -> str:
        race = self.view.race
        left = stopwatch(race.length - race.elapsed)
        if isinstance(race, LingoRace):
            guess = len(race.entry(player).tries) + 1
            return _("guess {n} ({time} left):", n=guess, time=left)
        return _("your answer ({time} left):", time=left)

    def read_actions(self, player: int, text: str) -> list[Move | GiveUp]:
        if isinstance(self.view.race, LingoRace) or text == QUIT:
            return [read_lingo_move(player, text)]
        return [Solve(player, text)]

    def before_verdict(self) -> list[Text]:
        return [*self._last_clues(), *self._standings()]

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
