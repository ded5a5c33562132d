"""The races and the party at the keyboard: one person, against the clock and any computers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import datetime
from typing import Any, ClassVar, Generic, TypeVar

from rich.text import Text

from wordbot.engine.actions import BuyLetter, GiveUp, Move, Solve
from wordbot.engine.flows.table import MAX_SEATS
from wordbot.engine.lingo.classic import read_lingo_move
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.races.race import Race, Simultaneous
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import _, number
from wordbot.render.lingo.boards import boards_subject
from wordbot.render.meanings import meaning_lines
from wordbot.render.races.announcements import announcement
from wordbot.render.races.awards import award_line
from wordbot.render.races.formats import FormatView, format_view
from wordbot.render.races.party import PartyView
from wordbot.render.races.race import BoardsRaceView, LingoRaceView, WheelRaceView
from wordbot.render.races.track import stopwatch
from wordbot.render.races.view import SimultaneousView
from wordbot.render.view import View, answer_sentence
from wordbot.render.voice import Voice
from wordbot.terminal.games.lingo import latest_lines
from wordbot.terminal.games.presenter import HINT, TerminalPresenter
from wordbot.terminal.lines import heading_line, pattern_line

R = TypeVar("R", bound=Race)


class RaceLines(ABC, Generic[R]):
    """What differs between the races, whether alone or as a party's rounds."""

    def __init__(self, race: R, people: Sequence[int]) -> None:
        self.race = race
        self.people = people

    @abstractmethod
    def subject(self) -> str: ...

    @abstractmethod
    def board(self) -> list[Text]:
        """While the race is being run."""

    @abstractmethod
    def question(self, player: int, time_left: str) -> str: ...

    @abstractmethod
    def read_action(self, player: int, text: str) -> Move | GiveUp: ...

    def last_tries(self) -> list[Text]:
        """What the try that ended the race has yet to show."""
        return []


class _LingoPart(RaceLines[LingoRace]):
    def subject(self) -> str:
        return boards_subject(self.race.secrets)

    def board(self) -> list[Text]:
        buyers = (player for player in self.people if self.race.entry(player).bought)
        boards = (board for player in buyers for board in self.race.boards_of(player).boards)
        known = (Text.assemble(_("So far:"), " ", pattern_line(board.placed)) for board in boards)
        return [*self.last_tries(), *known]

    def question(self, player: int, time_left: str) -> str:
        guess = len(self.race.entry(player).tries) + 1
        return _("guess {n} ({time} left):", n=guess, time=time_left)

    def read_action(self, player: int, text: str) -> Move | GiveUp:
        return read_lingo_move(player, text)

    def last_tries(self) -> list[Text]:
        return [line for p in self.people for line in latest_lines(self.race.boards_of(p))]


class _WheelPart(RaceLines[WheelRace]):
    def subject(self) -> str:
        return self.race.category

    def board(self) -> list[Text]:
        race = self.race
        wrong = [tried for p in self.people if not race.is_done(p) for tried in race.entry(p).tries]
        misses = [Text(_("Not: {answers}", answers=wrong[-1].upper()), "red")] if wrong else []
        board = race.board_of(self.people[0]) if self.people else race.board
        return [pattern_line(board.pattern), *misses]

    def question(self, player: int, time_left: str) -> str:
        return _("your answer ({time} left):", time=time_left)

    def read_action(self, player: int, text: str) -> Move | GiveUp:
        return GiveUp(player) if text == QUIT else Solve(player, text)


RACE_PARTS: dict[type[Race], type[RaceLines[Any]]] = {LingoRace: _LingoPart, WheelRace: _WheelPart}


class SimultaneousTerminal(TerminalPresenter[Simultaneous]):
    view: SimultaneousView[Any]
    spaces_boards = False

    @property
    def _part(self) -> RaceLines[Any]:
        race = self.view.race
        return RACE_PARTS[type(race)](race, self.game.seating.people)

    def instructions(self) -> list[str]:
        rules = [line.replace("**", "") for line in self.view.rules()]
        keys = _(
            "Press Enter to see what has changed, or type {quit} in capitals to leave.", quit=QUIT
        )
        return [*rules, keys]

    def round_heading(self) -> list[Text]:
        race = self.view.race
        buying = _(
            "Type {hint} in capitals to buy a letter, for {price} of that round's points.",
            hint=HINT,
            price=race.letter_price * self.contest.multiplier,
        )
        is_on_sale = any(map(race.can_buy, self.game.seating.people))
        return [heading_line(self._part.subject()), *[Text(buying)] * is_on_sale]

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
        return [BuyLetter(player) if text == HINT else self._part.read_action(player, text)]

    def before_verdict(self) -> list[Text]:
        return [*self._part.last_tries(), *self._standings()]

    def _standings(self) -> list[Text]:
        return [
            Text(f"  #{standing.rank} {self.name(standing.player)} · {number(standing.points)}")
            for standing in self.contest.standings(self.game.seating)
        ]


class LingoRaceTerminal(SimultaneousTerminal):
    view_type: ClassVar[type[View[Any]]] = LingoRaceView


class BoardsRaceTerminal(SimultaneousTerminal):
    view_type = BoardsRaceView


class WheelRaceTerminal(SimultaneousTerminal):
    view_type = WheelRaceView


class PartyTerminal(SimultaneousTerminal):
    view_type = PartyView

    def round_heading(self) -> list[Text]:
        progress = " · ".join(self.view.progress()).replace("**", "")
        own = (line for p in self.game.seating.people for line in self._format.own_state(p))
        task = Text(announcement(PartyView(self.game).contest.race).replace("**", ""))
        return [Text(progress, "bold"), *map(Text, own), task, *super().round_heading()]

    @property
    def _format(self) -> FormatView[Any]:
        return format_view(self.game, Voice(self.name))

    def instructions(self) -> list[str]:
        rules = [line.replace("**", "") for line in self._format.rules()]
        return [*rules, *super().instructions()]

    def _standings(self) -> list[Text]:
        return [Text(f"  {line}") for line in self._format.results(MAX_SEATS)]

    def after_verdict(self) -> list[Text]:
        return [Text(award_line(award, self.name)) for award in PartyView(self.game).awards()]
