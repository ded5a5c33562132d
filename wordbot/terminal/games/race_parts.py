"""What differs between the races at the keyboard, whether alone or as a party's rounds."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from rich.text import Text

from wordbot.engine.actions import GiveUp, Move, Solve
from wordbot.engine.lingo.classic import read_lingo_move
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.races.race import Race
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.parsing import QUIT
from wordbot.i18n import _, ngettext
from wordbot.terminal.games.lingo import status_line
from wordbot.terminal.lines import pattern_line

R = TypeVar("R", bound=Race)


class RacePart(ABC, Generic[R]):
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


class _LingoPart(RacePart[LingoRace]):
    def subject(self) -> str:
        return ngettext("{n} letter", "{n} letters", len(self.race.secret))

    def board(self) -> list[Text]:
        return self.last_tries()

    def question(self, player: int, time_left: str) -> str:
        guess = len(self.race.entry(player).tries) + 1
        return _("guess {n} ({time} left):", n=guess, time=time_left)

    def read_action(self, player: int, text: str) -> Move | GiveUp:
        return read_lingo_move(player, text)

    def last_tries(self) -> list[Text]:
        """Each with its word, so that a status like the one before is not taken for old news."""
        clues = (clue for player in self.people for clue in self.race.board_of(player).clues[-1:])
        return [Text.assemble(status_line(status), f"  {word.upper()}") for word, status in clues]


class _WheelPart(RacePart[WheelRace]):
    def subject(self) -> str:
        return self.race.category

    def board(self) -> list[Text]:
        race = self.race
        wrong = [tried for p in self.people if not race.is_done(p) for tried in race.entry(p).tries]
        misses = [Text(_("Not: {answers}", answers=wrong[-1].upper()), "red")] if wrong else []
        return [pattern_line(race.board.pattern), *misses]

    def question(self, player: int, time_left: str) -> str:
        return _("your answer ({time} left):", time=time_left)

    def read_action(self, player: int, text: str) -> Move | GiveUp:
        return GiveUp(player) if text == QUIT else Solve(player, text)


RACE_PARTS: dict[type[Race], type[RacePart[Any]]] = {LingoRace: _LingoPart, WheelRace: _WheelPart}
