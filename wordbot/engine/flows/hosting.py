"""The rules of pausing and skipping, which are for a party's starter and the moderators."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Self

from wordbot.engine.actions import HostAction, Pause, Skip, Unpause
from wordbot.engine.flows.table import require_organiser
from wordbot.engine.game import Game
from wordbot.engine.races.race import Simultaneous
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.engine.seats.seating import Seating

PAUSE_MINUTES = 30
"""For all of a party's pauses together, so that it cannot hold its channel for ever."""


def is_host(game: Game, player: int, *, moderator: bool = False, organiser: bool = False) -> bool:
    return moderator or (organiser if game.begins_at else player == game.starter)


def side_of(player: int, contest: Simultaneous, seating: Seating) -> list[int]:
    """Whose points are theirs to gain by. A moderator with no seat has none."""
    if player not in seating:
        return []
    return seating.team(seating[player].team) if contest.deals_teams else [player]


@dataclass(frozen=True)
class Hosting:
    is_paused: bool = False
    pauses_next: bool = False
    """At the end of the round in hand."""
    pause_left: timedelta = timedelta(minutes=PAUSE_MINUTES)
    pauses: int = 0
    leader_has_skipped: bool = False

    def after(self, action: HostAction, contest: Simultaneous, game: Game) -> Self:
        if not is_host(game, action.player, moderator=action.moderator, organiser=action.organiser):
            require_organiser(game, action)
            raise NotAllowed(
                "Only whoever started the party, or a member with Manage Messages, can do that."
            )
        match action:
            case Pause():
                return replace(self._paused(contest, game.seating), pauses=self.pauses + 1)
            case Unpause() if not (self.is_paused or self.pauses_next):
                raise Illegal("The party isn't paused.")
            case Skip() if contest.is_running:
                return self._having_skipped(action.player, contest, game.seating)
        return replace(self, is_paused=False, pauses_next=False)

    def following(self, contest: Simultaneous) -> Self:
        """Start or end a pause whose time has come."""
        if self.pauses_next and not contest.is_running:
            return replace(self, is_paused=True, pauses_next=False)
        return replace(self, is_paused=False) if self.pause_left <= timedelta() else self

    def _paused(self, contest: Simultaneous, seating: Seating) -> Self:
        if self.is_paused or self.pauses_next:
            raise Illegal("The party is already paused, or will be after this round.")
        if self.pause_left <= timedelta():
            raise Illegal("This party has used its {n} minutes of pauses.", n=PAUSE_MINUTES)
        # Once someone has finished, the rest would gain time to think that they did not have.
        if not (contest.is_running and any(map(contest.race_in_hand.is_done, seating.people))):
            return replace(self, is_paused=True)
        if contest.number == contest.rounds:
            raise Illegal("Someone has finished the last round, so it's too late to pause.")
        return replace(self, pauses_next=True)

    def _having_skipped(self, player: int, contest: Simultaneous, seating: Seating) -> Self:
        """A leader could otherwise skip every round in which they might be caught."""
        places, side = contest.places(seating), side_of(player, contest, seating)
        leads = any(p in places and places[p].rank == 1 and contest.points(p) for p in side)
        is_last, race = contest.number == contest.rounds, contest.race_in_hand
        done = [race.is_done(other) for other in seating.active_people if other not in side]
        if is_last and side and any(done) and not all(done):  # or they could choose the winner
            raise NotAllowed("Someone has finished the last round, so it's too late to skip it.")
        if not leads or len(seating.seats) == 1:
            return self
        if is_last:
            raise NotAllowed("You're in the lead, so you can't skip the last round.")
        if self.leader_has_skipped:
            raise NotAllowed("Whoever is in the lead can skip only one round of a party.")
        return replace(self, leader_has_skipped=True)
