"""What differs between the races on Discord, whether alone or as a party's rounds."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from wordbot.engine.actions import Action, Solve
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.races.race import Race
from wordbot.engine.wheel.race import WheelRace
from wordbot.features.games.lingo import guess_form, read_word_move
from wordbot.features.games.presenter import Form, Presenter, solve_form
from wordbot.i18n import Message
from wordbot.render.wheel.classic import puzzle_lines

R = TypeVar("R", bound=Race)


class RacePart(ABC, Generic[R]):
    button_label: Message
    has_board_button = False

    def __init__(self, race: R, presenter: Presenter[Any]) -> None:
        self.race = race
        self.presenter = presenter

    @abstractmethod
    def guess_form(self, player: int) -> Form: ...

    @abstractmethod
    def read_guess(self, player: int, text: str) -> Action: ...


class _LingoPart(RacePart[LingoRace]):
    button_label = Message("Guess")
    has_board_button = True

    def guess_form(self, player: int) -> Form:
        return guess_form(self.race.board_of(player))

    def read_guess(self, player: int, text: str) -> Action:
        return read_word_move(self.presenter.game, player, text)


class _WheelPart(RacePart[WheelRace]):
    button_label = Message("Solve")

    def guess_form(self, player: int) -> Form:
        return solve_form("\n".join(puzzle_lines(self.race.board, self.race.category)))

    def read_guess(self, player: int, text: str) -> Action:
        return Solve(player, text)


RACE_PARTS: dict[type[Race], type[RacePart[Any]]] = {LingoRace: _LingoPart, WheelRace: _WheelPart}
