"""What one racer sees in private: their own board, or once they have finished, another's."""

from dataclasses import replace
from typing import Any

from discord import ButtonStyle

from wordbot.engine.flows.at_once import has_left, hosting_of, is_paused
from wordbot.engine.flows.hosting import is_host
from wordbot.engine.game import Game
from wordbot.engine.masking import as_others_see_it
from wordbot.engine.races.entry import Did
from wordbot.engine.refusals import Kicked
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.secret import HIDDEN
from wordbot.features.games.presenter import Controls
from wordbot.features.members.styles import Style
from wordbot.i18n import _
from wordbot.messaging.controls import MOST_CHOICES, button, select
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.render.markdown import bold, name, small
from wordbot.render.notation import letters
from wordbot.render.races.track import points_text
from wordbot.render.races.view import SimultaneousView


def stage_of(game: Game) -> str:
    """What a Skip is for, so that a second tap does not skip what follows."""
    return f"{game.contest.number}{'' if game.is_running else 'b'}"


def ready_button(game_id: int) -> Control:
    return button(_("Play next round"), "ready", game_id, style=ButtonStyle.primary)


def resume_button(game_id: int) -> Control:
    return button(_("Resume"), "resume", game_id, style=ButtonStyle.success)


class RacerScreens:
    def __init__(
        self, game_id: int, view: SimultaneousView[Any], player: int, style: Style
    ) -> None:
        self._id, self._view, self._player, self._style = game_id, view, player, style
        self._game, self._race, self._track = view.game, view.race, view.track
        self._track.high_contrast = style.high_contrast

    def own(self, guess: Control, remark: str, *, by_dm: bool) -> Screen:
        """Once a race is over this shrinks to a few lines, which brings the card back into view.

        In a DM there is no card to look at, so it has the card's puzzle too.
        """
        game, view, player = self._game, self._view, self._player
        warning = [f"⚠️ {remark}"] if remark else []
        if game.is_kicked(player):
            return Screen([Kicked().describe(name)])
        if has_left(game, player) and player != game.picker and not game.outcome:
            gone = _("You've left, and nobody will wait for you. Come back any time.")
            return Screen(["\n".join([gone, *warning]), [button(_("Join"), "join", self._id)]])
        shows_board = game.is_running and not view.is_covered
        is_playing = shows_board and not self._race.is_done(player)
        has_picture = shows_board and not self._style.text_only
        picture = self._track.own_picture(player) if has_picture else None
        lines = [] if view.is_covered else view.own_lines(player, text_only=not picture)
        lines += [*self._spent(), *view.pause_lines(), *self._readiness(), *warning]
        is_full = bool(warning) and self._race.has_tried(player)  # a phone has no room for more
        lines += [] if is_full else self._for_a_newcomer(by_dm=by_dm)
        has_own_puzzle = bool(self._race.entry(player).bought)
        puzzle = self._puzzle() if by_dm and is_playing and not has_own_puzzle else ""
        controls = [guess, *self._aids()] if is_playing else self._while_waiting()
        parts = [view.own_heading(), puzzle, picture or "", "\n".join(lines)]
        return Screen([*parts, controls, [] if is_full else self.host_controls()])

    def _spent(self) -> list[str]:
        if self._track.is_over or not (letter := self._race.bought(self._player).strip(HIDDEN)):
            return []
        bought = _(
            "💡 You bought {letter}, for {points}.",
            letter=bold(letters(letter)),
            points=self._price(),
        )
        return [small(bought)]

    def _price(self) -> str:
        return points_text(self._race.letter_price * self._view.contest.multiplier)

    @property
    def _is_ready(self) -> bool:
        return Did.READY in self._race.entry(self._player).did

    def _readiness(self) -> list[str]:
        is_waiting = self._is_ready and not self._game.outcome
        return [_("✅ You're ready for the next round.")] * is_waiting

    def _for_a_newcomer(self, *, by_dm: bool) -> list[str]:
        """Whoever comes late has missed the lobby, which has the rules."""
        game, entry = self._game, self._race.entry(self._player)
        is_new = Did.CAME in entry.did and len(entry.tries) <= 1 and not game.outcome
        lines = self._view.lobby_rules() if is_new else []
        is_open = game.is_running and not self._view.is_covered
        if by_dm and is_open and self._player not in game.movers:
            lines.append(_("Type your guesses here."))
        return [small(line) for line in lines]

    def _puzzle(self) -> Part:
        """The card's, in a race that has one for everyone."""
        track = self._track
        if not (picture := track.picture()):
            return ""
        subject = "" if track.subject() in self._view.progress() else track.subject()
        text = "\n".join(filter(None, [subject, *track.puzzle_lines()]))
        return text if self._style.text_only else replace(picture, text=text)

    def _aids(self) -> Controls:
        race, controls = self._race, []
        if race.called_at is not None:
            controls.append(button(_("I'm here"), "my-board", self._id, style=ButtonStyle.success))
        if race.can_buy(self._player):
            label = _("Buy a letter for {points}", points=self._price())
            controls.append(button(label, "buy-letter", self._id, self._game.contest.number))
        return controls

    def _while_waiting(self) -> Controls:
        if self._game.outcome or self._view.is_covered:
            return []
        if not self._game.is_running:
            return [] if self._is_ready else [ready_button(self._id)]
        watch = button(_("Watch the others"), "watch", self._id, style=ButtonStyle.primary)
        return [watch] if self._others else []

    def host_controls(self, *, moderator: bool = False) -> Controls:
        game = self._game
        is_party = self._view.contest.rounds > 1 and game.begun and not game.outcome
        if not (is_party and is_host(game, self._player, moderator=moderator)):
            return []
        is_held = is_paused(game) or hosting_of(game).pauses_next
        pause = resume_button(self._id) if is_held else button(_("Pause"), "pause", self._id)
        return [pause, button(_("Skip"), "ask-skip", self._id, stage_of(game))]

    # Watching.

    @property
    def _others(self) -> list[int]:
        """In the order of their seats, which stays the same as they play."""
        return [player for player in self._track.field if player != self._player]

    def to_watch(self, seat: int | None) -> int | None:
        """Whoever has that seat, or else the nearest to finishing."""
        others = self._others
        if asked := [p for at, p in enumerate(self._game.seating.players) if at == seat]:
            return asked[0] if asked[0] in others else self.to_watch(None)
        runners = (player for player in self._track.runners if player != self._player)
        return min(runners, key=self._race.is_done, default=None)

    def watching(self, watched: int) -> Screen:
        """Only for someone who `may_watch`."""
        track, view = self._track, self._view
        track.is_watched = True
        heading = " · ".join([bold(_("Watching")), track.progress(watched)])
        track.race = as_others_see_it(self._race, self._game)
        picture = None if self._style.text_only else track.own_picture(watched)
        lines = track.own_lines(watched, text_only=not picture)
        track.race = self._race
        if self._race.entry(watched).bought:
            lines.append(small(_("💡 Bought a letter.")))
        back = [button(_("My board"), "my-board", self._id)] * (self._player != view.game.picker)
        menu, onward = self._choice_of_board(watched)
        return Screen([heading, picture or "", "\n".join(lines), menu, [*onward, *back]])

    def _choice_of_board(self, watched: int) -> tuple[Controls, Controls]:
        others, seats = self._others, self._game.seating.players
        if len(others) < 2 or watched not in others:
            return [], []
        at = others.index(watched)
        first = max(min(at - MOST_CHOICES // 2, len(others) - MOST_CHOICES), 0)
        choices = {str(seats.index(p)): self._label(p) for p in others[first:][:MOST_CHOICES]}
        chosen, following = str(seats.index(watched)), seats.index(others[(at + 1) % len(others)])
        menu = select(_("Watching"), choices, "watch-whom", self._id, chosen=chosen)
        return [menu], [button(_("Next"), "watch", self._id, following, style=ButtonStyle.primary)]

    def _label(self, player: int) -> str:
        """A menu shows neither markdown nor mentions."""
        known = name(player) if is_computer(player) else self._view.names.known.get(player)
        return clean_text(known or "") or f"#{self._game.seating.players.index(player) + 1}"
