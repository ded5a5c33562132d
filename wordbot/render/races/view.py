"""The view of any game that everyone plays at once."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, TypeVar

from wordbot.engine.contest import Outcome
from wordbot.engine.flows.at_once import hosting_of, is_paused
from wordbot.engine.game import Game
from wordbot.engine.lingo import race as lingo
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.races.entry import Did
from wordbot.engine.races.race import Race, Simultaneous
from wordbot.engine.races.standings import Standing
from wordbot.engine.scores.results import results
from wordbot.engine.wheel import race as wheel
from wordbot.i18n import N_, _, ngettext, number
from wordbot.render.markdown import VOICE, bold, countdown, small
from wordbot.render.names import MENTIONS, Names
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.lingo import LingoTrack
from wordbot.render.races.places import MEDAL_MARKS, place_mark
from wordbot.render.races.puzzle_word import PuzzleWordTrack
from wordbot.render.races.track import Track, points_text
from wordbot.render.races.wheel import WheelTrack
from wordbot.render.roster import as_many_as_fit
from wordbot.render.typed import Typing
from wordbot.render.view import View, answer_sentence
from wordbot.render.voice import Voice

C = TypeVar("C", bound=Simultaneous)

TRACKS: dict[type[Race], type[Track[Any]]] = {
    lingo.LingoRace: LingoTrack,
    wheel.WheelRace: WheelTrack,
    PuzzleWordRace: PuzzleWordTrack,
}
_ROOM_FOR_COMINGS = 20


class SimultaneousView(View[C]):
    typing_hints: ClassVar[dict[Typing, str]] = dict.fromkeys(
        (Typing.PLAIN, Typing.MENTION), N_("Once you've joined, you can DM {bot} your guesses.")
    )

    def __init__(self, game: Game, names: Names = MENTIONS) -> None:
        super().__init__(game, names)
        self.race = self.contest.race_in_hand
        self.track = TRACKS[type(self.race)](game, self.race, names)

    @abstractmethod
    def results(self) -> list[str]:
        """The card's account of a race that is over."""

    @property
    def is_covered(self) -> bool:
        """A pause hides the race, so that it is no time to think."""
        return is_paused(self.game) and self.game.is_running

    def people(self) -> set[int]:
        return {*super().people(), *self.race.who(Did.WENT)}

    def facts(self, *, text_only: bool = False) -> str:
        is_shown = not (self.track.is_over or self.is_covered)
        return "\n".join([*(self.track.puzzle_lines() if is_shown else []), *self.caption()])

    def caption(self) -> list[str]:
        if self.is_covered:
            return []
        return self.results() if self.track.is_over else self.track.progress_lines()

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        return [] if self.is_covered else list(filter(None, [self.track.picture()]))

    def status(self, remarks: Sequence[str] = (), how_to_type: str = "") -> str:
        if self.game.outcome or not self.game.begun:
            return "\n".join([super().status(remarks), *self._why_unranked()])
        is_on = not is_paused(self.game)
        # There is room for one line of small print.
        notes = self.pause_lines() or self._comings_and_goings()
        is_starting = self.contest.number == 1 and not self.track.is_over
        hint = [small(how_to_type)] if how_to_type and is_starting else []
        return "\n".join([*remarks, *([self.due()] if is_on else []), *(notes or hint)])

    def pause_lines(self) -> list[str]:
        if hosting_of(self.game).pauses_next and not self.game.outcome:
            return [small(_("⏸️ Pausing after this round."))]
        if not is_paused(self.game):
            return []
        if (when := self.game.turn_deadline) is None:
            return [_("⏸️ **Paused.**")]
        return [_("⏸️ **Paused.** It goes on by itself {when}.", when=countdown(when))]

    def _comings_and_goings(self) -> list[str]:
        parts = []
        for deed, text in (
            (Did.CAME, N_("Joined: {players}")),
            (Did.WENT, N_("Left: {players}")),
        ):
            # Someone who has since been forgotten has neither a seat nor a name.
            known = {*self.game.seating.players, *filter(self.names.known.get, self.race.entries)}
            players = [player for player in reversed(self.race.who(deed)) if player in known]
            names = as_many_as_fit(map(self.names, players), len(players), _ROOM_FOR_COMINGS)
            parts += [_(text, players=", ".join(names))] if players else []
        return [small(" · ".join(parts))] if parts else []

    def _why_unranked(self) -> list[str]:
        if not results(self.game) or self.game.definition.was_contested(self.contest):
            return []
        return [small(_("Not ranked, as only one person played."))]

    def due(self) -> str:
        return f"👉 {self.track.invitation(self.contest.multiplier)} {self.track.time_left()}"

    # Every player's place, for a list of any length.

    def everyone(self) -> dict[int, str]:
        """Each player's entry, in order."""
        if not self.track.is_over:
            return {player: self.track.progress(player) for player in self.track.runners}
        return {s.player: self.result(s) for s in self.contest.standings(self.game.seating)}

    def result(self, standing: Standing) -> str:
        bought = " 💡" * bool(self.race.entry(standing.player).bought)
        return self.standing(standing) + bought + self.track.feat(standing.player)

    def standing(self, standing: Standing) -> str:
        rank = place_mark(standing, self.game, bold)
        return f"{rank} {self.names(standing.player)} · {bold(number(standing.points))}"

    # What one player sees.

    def own_heading(self) -> str:
        return " · ".join([bold(_("Your board")), *self.progress(), *self.foreign_language()])

    def own_lines(self, player: int, *, text_only: bool = True) -> list[str]:
        track = self.track
        if track.is_over:
            return [
                *([] if player == self.game.picker else [self.own_place(player)]),
                *([] if self.game.keeps_secret else self.answer_lines()),
            ]
        lines = track.own_lines(player, text_only=text_only)
        if track.has_solved(player):
            return [*lines, track.own_solve(player, self.contest.round_points(player))]
        return lines if self.race.is_done(player) else [*lines, *track.own_time_left()]

    def answer_lines(self) -> list[str]:
        """For a race that is over."""
        return [
            answer_sentence(self.game, VOICE),
            *map(small, self._meanings()),
        ]

    def own_place(self, player: int) -> str:
        standings = self.contest.standings(self.game.seating)
        if (own := next((s for s in standings if s.player == player), None)) is None:
            if not self.game.outcome:
                return _("You have no points yet.")
            return (
                _("You scored no points.") if self.race.has_seen(player) else _("You didn't play.")
            )
        return _(
            "You're **#{rank}** of {total}, with {points}.",
            rank=own.rank,
            total=len(standings),
            points=bold(points_text(own.points)),
        )


def winners(outcome: Outcome, voice: Voice) -> str:
    """Many can tie in a crowd."""
    if len(outcome.winners) <= len(MEDAL_MARKS):
        return voice.names(outcome.winners)
    return ngettext("{n} player", "{n} players", len(outcome.winners))
