"""The races and the party on Discord: one card for the channel, and a board for each player."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from discord import ButtonStyle

from wordbot.engine.definition import Definition
from wordbot.engine.flows.at_once import is_paused
from wordbot.engine.flows.hosting import PAUSE_MINUTES
from wordbot.engine.game import Game
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.party import Party
from wordbot.engine.races.race import Race, Simultaneous
from wordbot.engine.wheel.race import WheelRace
from wordbot.features.games.lingo import GUESS_COMMAND, boards_form, boards_help
from wordbot.features.games.presenter import Controls, Extras, Form, Presenter, solve_form, way_back
from wordbot.features.games.race_boards import RacerScreens, ready_button, resume_button
from wordbot.features.games.wheel import SOLVE_COMMAND
from wordbot.features.members.styles import Style
from wordbot.i18n import Message, _
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Control, Screen
from wordbot.render.lingo.classic import lingo_legend
from wordbot.render.markdown import bold, name
from wordbot.render.races.party import PartyView
from wordbot.render.races.race import BoardsRaceView, LingoRaceView, WheelRaceView
from wordbot.render.races.view import SimultaneousView
from wordbot.render.voice import team_name
from wordbot.render.wheel.classic import puzzle_lines

C = TypeVar("C", bound=Simultaneous)
R = TypeVar("R", bound=Race)

_PAGE = 20


class RacePart(ABC, Generic[R]):
    """What differs between the races, whether alone or as a party's rounds."""

    button_label: Message

    def __init__(self, race: R, game: Game) -> None:
        self.race = race
        self.game = game

    @abstractmethod
    def guess_form(self, player: int) -> Form: ...


class _LingoPart(RacePart[LingoRace]):
    button_label = Message("Guess")

    def guess_form(self, player: int) -> Form:
        return boards_form(self.race.boards_of(player), player)


class _WheelPart(RacePart[WheelRace]):
    button_label = Message("Solve")

    def guess_form(self, player: int) -> Form:
        board, picker = self.race.board_of(player), self.game.picker
        lines = puzzle_lines(board, self.game.shown_category(self.race.category), picker)
        return solve_form("\n".join(lines))


RACE_PARTS: dict[type[Race], type[RacePart[Any]]] = {LingoRace: _LingoPart, WheelRace: _WheelPart}


class SimultaneousPresenter(Presenter[C]):
    view: SimultaneousView[Any]

    @classmethod
    def how_to_play(cls) -> list[str]:
        aids = _(
            "Stuck? Buy a letter on your board, with some of that round's points. Finished? "
            "Watch the others from there."
        )
        return [*super().how_to_play(), aids]

    @property
    def _part(self) -> RacePart[Any]:
        return RACE_PARTS[type(self.view.race)](self.view.race, self.game)

    def screen(self, style: Style, extras: Extras) -> Screen:
        self.view.track.high_contrast = style.high_contrast
        return super().screen(style, extras)

    def controls(self) -> list[Controls]:
        game = self.game
        is_waiting = not (game.seating.active_people and game.turn_deadline)
        join = [button(_("Join"), "join", self.id)] if self.has_onlookers or is_waiting else []
        leave = [button(_("Leave"), "leave", self.id), *[self.stop_button()] * bool(game.picker)]
        if is_paused(game):
            return [[resume_button(self.id), self._standings_button(), *join, *leave]]
        if not game.is_running:  # where Play next round seats a newcomer
            onward = join if is_waiting else [ready_button(self.id)]
            return [[*onward, self._standings_button(), *leave]]
        own = button(_("My board"), "my-board", self.id)
        return [[self.guess_button(), own, self._standings_button()], [*join, *leave]]

    def other_steps(self) -> Controls:
        return [self._standings_button()] if self.view.everyone() else []

    def guess_button(self) -> Control:
        label = str(self._part.button_label)
        return button(label, "ask-guess", self.id, style=ButtonStyle.primary)

    def _standings_button(self) -> Control:
        return button(_("Standings"), "standings", self.id)

    def ping(self, players: list[int], board_url: str = "") -> Screen:
        names, title = " ".join(map(name, players)), self.game.definition.title
        text = _("{game} has begun! {players}", game=title, players=names)
        return Screen([text + way_back(board_url)], players)

    def slow_guest_note(self) -> str:
        return _("Here I can only post just after a tap. Once time's up, tap for the results.")

    def progress_note(self) -> str:
        return _("The card in the channel has your progress.") if self.game.begun else ""

    def guess_form(self, player: int) -> Form:
        return self._part.guess_form(player)

    def screens_of(self, player: int, style: Style) -> RacerScreens:
        return RacerScreens(self.id, self.view, player, style)

    def own_screen(self, player: int, style: Style, remark: str, *, by_dm: bool = False) -> Screen:
        return self.screens_of(player, style).own(self.guess_button(), remark, by_dm=by_dm)

    def standings_screen(
        self, player: int, style: Style, page: int | None, *, moderator: bool = False
    ) -> Screen:
        """It opens at the page that has the player."""
        self.view.track.high_contrast = style.high_contrast
        entries = self.view.everyone()
        players = list(entries)
        last = max(len(players) - 1, 0) // _PAGE
        own = players.index(player) // _PAGE if player in entries else 0
        page = min(own if page is None else page, last)
        lines = [
            f"👉 {entries[other]}" if other == player else entries[other]
            for other in players[page * _PAGE : (page + 1) * _PAGE]
        ]
        heading = " · ".join([bold(_("Standings")), *self.view.progress()])
        paging = [
            button(_("Previous"), "standings", self.id, page - 1, enabled=page > 0),
            button(_("Next"), "standings", self.id, page + 1, enabled=page < last),
        ]
        text = "\n".join(lines) or _("Nobody has played yet.")
        hosting = self.screens_of(player, style).host_controls(moderator=moderator)
        return Screen([heading, text, paging if last else [], hosting])


class LingoRacePresenter(SimultaneousPresenter[Race]):
    view_type = LingoRaceView
    commands = (GUESS_COMMAND,)

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [
            *super().how_to_play(),
            lingo_legend(),
            _("Start one with `/lingo start rules:race`. Anyone can join until it ends."),
            _("`pace:slow` gives everyone 12 hours, with no points for speed."),
        ]


class BoardsRacePresenter(SimultaneousPresenter[Race]):
    view_type = BoardsRaceView
    commands = (GUESS_COMMAND,)

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [*super().how_to_play(), lingo_legend(), *boards_help("lingo-boards-race")]


class WheelRacePresenter(SimultaneousPresenter[Race]):
    view_type = WheelRaceView
    commands = (SOLVE_COMMAND,)

    @classmethod
    def how_to_play(cls) -> list[str]:
        start = _("Start one with `/wheel start rules:race`. Anyone can join until it ends.")
        return [*super().how_to_play(), start]


class PartyPresenter(SimultaneousPresenter[Party]):
    view_type = PartyView
    summary = Message("A game night of races, for any number of players")

    @classmethod
    def introduction(cls, definition: Definition[Any]) -> str:
        return _("`/party start`: a game night of quick races, with everyone playing at once.")

    @classmethod
    def start_description(cls, definition: Definition[Any]) -> Message:
        return Message("Start a party here: races that everyone plays at once")

    @classmethod
    def how_to_play(cls) -> list[str]:
        return [
            *super().how_to_play(),
            _("Its rounds are Lingo, several boards, Wheel and the puzzle word, in a new order."),
            _("It runs itself, and ends early after two rounds in which nobody plays."),
            _(
                "The starter or a moderator can `pause` for up to {minutes} minutes in all, "
                "`resume` and `skip`. The buttons are under the standings.",
                minutes=PAUSE_MINUTES,
            ),
            _("`rounds` sets its length, `games` keeps to one game, and `pack` gives it a theme."),
            _("`difficulty` sets the words and the clocks, and `category` themes Wheel."),
            _("`format:teams` plays in two to four even teams. Pick one in the lobby to switch."),
            _(
                "`format:knockout` puts out the slowest until a final of two. Whoever is out "
                "plays on for a prize."
            ),
            _(
                "Awards also go to a personal best, the most improved and the luckiest. `/stats` "
                "keeps them."
            ),
        ]

    def _lobby(self) -> list[Controls]:
        teams = self.contest.format.teams(self.game.seating)
        picks = [button(team_name(team), "join", self.id, team) for team in teams]
        return [picks, *super()._lobby()]

    def afterwards(self) -> list[Controls]:
        return super().afterwards() if self.game.begun else [[self.next_step()]]
