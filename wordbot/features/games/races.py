"""The races and the party on Discord: one card for the channel, and a board for each player."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, Generic, TypeVar

from discord import ButtonStyle

from wordbot.engine.definition import Definition
from wordbot.engine.game import Game
from wordbot.engine.lingo.race import LingoRace
from wordbot.engine.party.party import Party
from wordbot.engine.races.race import Race, Simultaneous
from wordbot.engine.wheel.race import WheelRace
from wordbot.features.games.lingo import GUESS_COMMAND, boards_form, boards_help
from wordbot.features.games.presenter import Controls, Extras, Form, Presenter, solve_form, way_back
from wordbot.features.games.wheel import SOLVE_COMMAND
from wordbot.features.members.styles import Style
from wordbot.i18n import Message, _
from wordbot.messaging.controls import button
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.render.lingo.classic import lingo_legend
from wordbot.render.markdown import bold, name, small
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
    has_board_button = False

    def __init__(self, race: R, game: Game) -> None:
        self.race = race
        self.game = game

    @abstractmethod
    def guess_form(self, player: int) -> Form: ...


class _LingoPart(RacePart[LingoRace]):
    button_label = Message("Guess")
    has_board_button = True

    def guess_form(self, player: int) -> Form:
        return boards_form(self.race.boards_of(player), player)


class _WheelPart(RacePart[WheelRace]):
    button_label = Message("Solve")

    def guess_form(self, player: int) -> Form:
        return solve_form("\n".join(puzzle_lines(self.race.board, self.race.category)))


RACE_PARTS: dict[type[Race], type[RacePart[Any]]] = {LingoRace: _LingoPart, WheelRace: _WheelPart}


class SimultaneousPresenter(Presenter[C]):
    view: SimultaneousView[Any]

    @property
    def _is_running(self) -> bool:
        return not self.view.track.is_over

    @property
    def _part(self) -> RacePart[Any]:
        return RACE_PARTS[type(self.view.race)](self.view.race, self.game)

    def screen(self, style: Style, extras: Extras) -> Screen:
        self.view.track.high_contrast = style.high_contrast
        return super().screen(style, extras)

    def controls(self) -> list[Controls]:
        own = [button(_("My board"), "my-board", self.id)] * self._part.has_board_button
        playing = [self.guess_button(), *own] if self._is_running else []
        is_waiting = not (self.game.seating.active_people and self.game.turn_deadline)
        seats = [button(_("Join"), "join", self.id)] if self.has_onlookers or is_waiting else []
        seats.append(button(_("Leave"), "leave", self.id))
        stop = [self.stop_button()] if self.game.picker else []
        first, second = [*playing, self._standings_button()], [*seats, *stop]
        return [first, second] if playing else [first + second]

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

    def own_screen(self, player: int, style: Style, remark: str, *, by_dm: bool = False) -> Screen:
        """Once a race is over this shrinks to a few lines, which brings the card back into view.

        In a DM there is no card to look at, and the board moves on to the next round by itself.
        """
        view = self.view
        view.track.high_contrast = style.high_contrast
        shows_picture = self._is_running and not style.text_only
        picture = view.track.own_picture(player) if shows_picture else None
        lines = [
            *view.own_lines(player, text_only=not picture),
            *([f"⚠️ {remark}"] if remark else []),
        ]
        is_playing = self._is_running and not view.race.is_done(player)
        if by_dm and is_playing and player not in self.game.movers:
            lines.append(small(_("Type your guesses here.")))
        parts = [view.own_heading(), self._puzzle(style) if by_dm and is_playing else ""]
        controls = [self.guess_button()] if is_playing else []
        if not (is_playing or by_dm or self.game.outcome):
            controls = self.controls_between_races()
        return Screen([*parts, picture or "", "\n".join(lines), controls])

    def _puzzle(self, style: Style) -> Part:
        """The card's, in a race that has one for everyone."""
        track = self.view.track
        if not (picture := track.picture()):
            return ""
        text = "\n".join([track.subject(), *track.puzzle_lines()])
        return text if style.text_only else replace(picture, text=text)

    def controls_between_races(self) -> Controls:
        return []

    def standings_screen(self, player: int, style: Style, page: int | None) -> Screen:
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
        return Screen([heading, text, paging if last else []])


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
            _("It runs itself, and ends early after two rounds in which nobody plays."),
            _("`rounds` sets its length, `games` keeps to one game, and `pack` gives it a theme."),
            _("`format:teams` plays in two to four even teams. Pick one in the lobby to switch."),
            _(
                "`format:knockout` puts out the slowest until a final of two. They play on for a "
                "prize."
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

    def controls_between_races(self) -> Controls:
        """One private message then serves a player for the whole party."""
        play = button(_("Play next round"), "ask-guess", self.id, style=ButtonStyle.primary)
        return [play] if self.contest.upcoming else []

    def afterwards(self) -> list[Controls]:
        return super().afterwards() if self.game.begun else [[self.next_step()]]
