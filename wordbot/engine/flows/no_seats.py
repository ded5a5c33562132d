"""One shared board with no seats: anyone may move, but not twice running while others play."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import ceil
from typing import Literal

from wordbot.engine.actions import (
    Action,
    Close,
    Guess,
    Leave,
    Move,
    SeatAction,
    Solve,
    Stop,
    Tick,
)
from wordbot.engine.contest import Contest, Context, Step
from wordbot.engine.flows import table
from wordbot.engine.game import IDLE_LIMITS, Flow, Game
from wordbot.engine.refusals import Illegal, NotAllowed, TooLate, TooSoon
from wordbot.engine.seats.seating import Seating
from wordbot.engine.words.secret import SecretWord

WAIT = timedelta(minutes=1)
"""Once nobody else has moved for this long, the last to move may move again."""
LATE = timedelta(seconds=20)
"""For this long, the previous game's answer is taken to have been typed for that game."""
SHORTEST = timedelta(minutes=2)
"""No game is lost sooner, or a crowd could use up its tries before anyone had seen the board."""


@dataclass(frozen=True)
class NoSeats(Flow):
    """A `Stop` that is `replacing` only sets the game aside, and a `Tick` brings it back."""

    last: int | None = None
    moved_at: datetime | None = None
    others_at: datetime | None = None
    """When anyone else moved. A board that has only just come up counts, so that others see it."""
    previous: SecretWord | None = None
    dealt_at: datetime | None = None
    is_set_aside: bool = False
    type: Literal["no_seats"] = "no_seats"

    has_seats = False
    waits_for_ever = True

    def start(self, game: Game) -> Game:
        now = game.idle_deadline - IDLE_LIMITS[game.options.pace]
        game = replace(game, seating=Seating(), flow=NoSeats(others_at=now, dealt_at=now))
        return replace(game, idle_deadline=now + game.idle_limit)

    def step(self, game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
        match action:
            case Tick() | Stop(replacing=True):
                return Step(game.contest, game.seating)
            case Close() | Stop(moderator=True) | Leave(for_good=True):
                return table.arrange(game, action, context)
            case Stop():
                raise NotAllowed("Only a member with Manage Messages can skip this word.")
        if self.is_set_aside:
            raise Illegal("This word is set aside. It comes back after the party.")
        if not isinstance(action, Move):
            raise Illegal("There are no seats here. Guess whenever you like, or just watch.")
        if isinstance(action, Guess | Solve):
            if self._is_late(game, action.text, context.now):
                raise TooLate
            if wait := self.wait_of(action.player, context.now):
                raise TooSoon(ceil(wait.total_seconds()))
        step = game.definition.play(game.contest, game.seating, action, context)
        is_lost = step.outcome is not None and not step.outcome.winners
        return (
            replace(step, outcome=None) if is_lost and not self.can_be_lost(context.now) else step
        )

    def can_be_lost(self, now: datetime) -> bool:
        return self.dealt_at is None or abs(now - self.dealt_at) >= SHORTEST

    def after(self, before: Game, action: Action, game: Game, now: datetime) -> Game:
        flow = self
        if isinstance(action, Move):
            is_another = self.last not in (None, action.player)
            others_at = self.moved_at if is_another else self.others_at
            flow = replace(self, last=action.player, moved_at=now, others_at=others_at)
        elif isinstance(action, Tick):
            flow = replace(self, is_set_aside=False)
        elif isinstance(action, Stop) and action.replacing:
            flow = replace(self, is_set_aside=True)
        return replace(game, flow=flow)

    def wait_of(self, player: int, now: datetime) -> timedelta:
        if player != self.last or self.others_at is None or now < self.others_at:
            return timedelta()
        return max(self.others_at + WAIT - now, timedelta())

    def caught_up(self, game: Game, now: datetime, downtime: timedelta = timedelta()) -> Game:
        is_waiting = self.last is not None and self.wait_of(self.last, now)
        return game if is_waiting else replace(game, flow=replace(self, last=None))

    def may_move(self, game: Game, player: int) -> bool:
        return not self.is_set_aside and player != flow_of(game).last

    def turn_length(self, game: Game) -> None:
        return None

    def is_paused(self, game: Game) -> bool:
        return self.is_set_aside

    def has_tried(self, game: Game, player: int) -> bool:
        """All that a guess showed is public, so a stranger would have no advantage."""
        return False

    def _is_late(self, game: Game, text: str, now: datetime) -> bool:
        if not (self.previous and self.dealt_at and now < self.dealt_at + LATE):
            return False
        tiles = game.language.fold(text)
        return self.previous.is_spelt(tiles) and not game.contest.answer.is_spelt(tiles)


def flow_of(game: Game) -> NoSeats:
    assert isinstance(game.flow, NoSeats)
    return game.flow


def straight_after(ended: Game, game: Game, now: datetime) -> Game:
    """A new game that follows with no break, so that a lone player need not wait again.

    It must not keep who moved last: a member is erased only from the games that they moved in.
    """
    others_at, previous = flow_of(ended).others_at, ended.contest.answer
    flow = NoSeats(others_at=others_at, previous=previous, dealt_at=now)
    return replace(game, flow=flow)
