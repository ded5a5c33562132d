"""An always-on channel's boards: the classic ones, with points in place of seats and turns."""

from typing import ClassVar, TypeVar, cast

from wordbot.engine.always_on.points import scores
from wordbot.engine.always_on.rules import STUCK, AlwaysOn
from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.flows.no_seats import flow_of
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.scores.figures import Entry
from wordbot.engine.scores.totals import Totals
from wordbot.engine.wheel.classic import Wheel
from wordbot.i18n import N_, Message, _, ngettext, number
from wordbot.render.lingo.classic import LingoView
from wordbot.render.markdown import bold
from wordbot.render.names import Names
from wordbot.render.ranking import Ranking
from wordbot.render.roster import as_many_as_fit
from wordbot.render.typed import Typing
from wordbot.render.view import View
from wordbot.render.voice import Voice
from wordbot.render.wheel.classic import WheelView

C = TypeVar("C", Lingo, Wheel)

_ROOM_FOR_SCORES = 120


def _points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


class _ByPoints(Ranking):
    title = Message("Always-on")

    def basis(self) -> str:
        return _("Ranked by points, for finding and placing letters and for solving.")

    def feat(self, entry: Entry) -> str:
        return _points(entry.score)

    def highlights(self, totals: Totals) -> list[str]:
        return [_("Always-on points: **{points}**", points=number(totals.winnings))]


class _AlwaysOnView(View[C]):
    ranking = _ByPoints()

    @property
    def _rules(self) -> AlwaysOn[C]:
        return cast(AlwaysOn[C], self.game.definition)

    def people(self) -> set[int]:
        return {award.player for award in self._rules.awards(self.contest)}

    def news(self) -> list[str]:
        """Points go beside the move that earned them, or for Lingo just under it."""
        lines: list[str] = super().news()
        awards = self._rules.awards(self.contest)
        if self.game.latest and awards[-1].points and not self.game.outcome:
            return [" ".join([*lines, "⭐", bold(f"+{_points(awards[-1].points)}")])]
        return lines

    def standings(self) -> list[str]:
        if not (self.game.outcome and (best := scores(self._rules.awards(self.contest)))):
            return []
        labels = (f"{self.names(player)} {bold(f'+{points}')}" for player, points in best)
        return ["⭐ " + " · ".join(as_many_as_fit(labels, len(best), _ROOM_FOR_SCORES))]

    def due(self) -> str:
        flow, left = flow_of(self.game), self._rules.tries_left(self.contest)
        if flow.is_set_aside:
            return _("⏸️ This word is set aside, and comes back after the party.")
        is_waiting = flow.last and flow.moved_at and flow.wait_of(flow.last, flow.moved_at)
        # It names no time, since the board is not edited when the minute is up.
        line = _("👉 Anyone can guess, but not twice running.") if is_waiting else super().due()
        if left is None or left > STUCK or not (flow.moved_at and flow.can_be_lost(flow.moved_at)):
            return line
        return " ".join([line, ngettext("{n} guess left!", "{n} guesses left!", left)])

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.OUT_OF_TRIES:
            return _("Nobody got it.")
        return _("Skipped.") if outcome.stopped_by is not None else super().ending(outcome, voice)


class AlwaysOnLingoView(_AlwaysOnView[Lingo], LingoView):
    @property
    def _who(self) -> Names:
        return self.names


class AlwaysOnWheelView(_AlwaysOnView[Wheel], WheelView):
    typing_hints: ClassVar[dict[Typing, str]] = {
        Typing.PLAIN: N_("Just type a letter or the answer."),
        Typing.MENTION: N_("Type {bot} and a letter or the answer."),
    }
