"""Playing at once: everyone has their own board at a `Simultaneous` contest, against one clock."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal, cast

from wordbot.engine.actions import (
    Action,
    GiveUp,
    Guess,
    Join,
    Leave,
    Move,
    Pass,
    SeatAction,
    Solve,
    Tick,
)
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.flows import table
from wordbot.engine.game import Flow, Game
from wordbot.engine.options import Pace
from wordbot.engine.races.race import Simultaneous
from wordbot.engine.refusals import NotAllowed
from wordbot.engine.seats.seating import MISSED_TURNS_TO_BENCH

_CARD_LAG = timedelta(seconds=10)
"""How far a race's card may be behind the race, and still count as showing it."""


@dataclass(frozen=True)
class AtOnce(Flow):
    type: Literal["at_once"] = "at_once"

    has_own_boards = True

    def step(self, game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
        """Count the time that has passed, apply the action, and then do whatever has come due."""
        step = _step(self.caught_up(game, context.now, context.downtime), action, context)
        if step.outcome is None:
            return _contest(step).settle(step.seating, context).following(*step.events)
        is_early = step.outcome.ending.is_cut_short or step.outcome.ending is Ending.GAVE_UP
        booked = _contest(step).called_off(step.seating, action.player) if is_early else None
        return booked.following(*step.events) if booked else step

    def after(self, before: Game, action: Action, game: Game, now: datetime) -> Game:
        if not game.begun:
            return game
        calls_everyone = not before.begun and game.seating.people != [action.player]
        # The time so far has just been counted, so the clock always starts again.
        return replace(game, handovers=game.handovers + calls_everyone, turn_deadline=None)

    def caught_up(self, game: Game, now: datetime, downtime: timedelta = timedelta()) -> Game:
        if not game.begun or (since := game.clock_started) is None:
            return game
        passed = max(now - since - downtime, timedelta())
        return replace(game, contest=_contest(game).after(passed, game.seating))

    def may_move(self, game: Game, player: int) -> bool:
        return _contest(game).refusal(player) is None

    def turn_length(self, game: Game) -> timedelta:
        return _contest(game).wait(game.seating)

    def called(self, game: Game) -> list[int]:
        has_just_begun = game.is_running and game.contest.number == 1
        return game.seating.active_people if game.handovers and has_just_begun else []

    def turn(self, game: Game) -> object:
        """Other players' moves do not take a computer's turn away."""
        return (game.contest.number, game.current) if game.computer_to_move else super().turn(game)

    def is_shown_by(self, game: Game, deadline: datetime | None) -> bool:
        if game.begun and deadline and game.turn_deadline:
            return game.turn_deadline - deadline <= _CARD_LAG
        return super().is_shown_by(game, deadline)

    def has_fixed_end(self, game: Game) -> bool:
        return game.is_running and game.options.pace is Pace.SLOW

    def seems_away(self, game: Game, player: int, now: datetime) -> bool:
        if not (game.is_running and player in game.seating):
            return False
        race = _contest(self.caught_up(game, now)).race_in_hand
        return game.seating[player].benched or race.is_quiet(player)

    def has_tried(self, game: Game, player: int) -> bool:
        return _contest(game).race_in_hand.has_tried(player)

    def ended_untried(self, step: Step[Contest]) -> bool:
        return bool(step.outcome) and not _contest(step).standings(step.seating)

    def said_in(self, game: Game, action: Action) -> str:
        if isinstance(action, Guess | Solve):  # a try makes no event, since those are public
            return _contest(game).race_in_hand.last_try(action.player)
        return super().said_in(game, action)


def _contest(of: Game | Step[Contest]) -> Simultaneous:
    return cast(Simultaneous, of.contest)


def _step(game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
    contest, seating = _contest(game), game.seating
    match action:
        case Tick() if context.now >= game.idle_deadline:
            return Step(contest, seating, outcome=Outcome(Ending.IDLE))
        case Tick() | GiveUp() if seating.current and action.player in (None, seating.current):
            # The computer could not come up with a move, and will try again later.
            return contest.play(seating, Pass(seating.current), context)
        case Tick():
            return Step(contest, seating)
        case Join(player):
            is_seated = player in seating
            step = Step(contest, seating) if is_seated else table.join(game, player)
            return Step(contest.having_seen(player), step.seating.with_present(player), step.events)
        case Leave() | GiveUp() if action.player in seating.people:
            return _leave(game, contest, action)
    if isinstance(action, Move):
        return _move(game, action, context)
    return table.arrange(game, action, context)


def _move(game: Game, move: Move, context: Context) -> Step[Contest]:
    """A newcomer is seated by a move that counts, and by nothing that is refused."""
    step: Step[Contest] = Step(game.contest, game.seating)
    if move.player not in game.seating.active:
        step = table.join(game, move.player)
    seating = step.seating.with_present(move.player)
    return game.definition.play(step.contest, seating, move, context).following(*step.events)


def _leave(game: Game, contest: Simultaneous, action: Leave | GiveUp) -> Step[Contest]:
    """Whoever has played keeps their seat and their points, and is just not waited for."""
    player, for_good = action.player, isinstance(action, Leave) and action.for_good
    if for_good or player not in game.movers:
        seating = game.seating.without(player)
    elif game.seating[player].benched:
        raise NotAllowed("You're already sitting out. Play again whenever you like.")
    else:
        seating = game.seating.with_missed(player, MISSED_TURNS_TO_BENCH)
    left = Event(EventKind.LEFT, player)
    if seating.active_people or (game.is_unplayed_pick and seating.computers):
        return Step(contest, seating, (left,))
    if not seating.people:
        return Step(contest, seating, (left,), Outcome(Ending.ABANDONED))
    if set(game.movers) <= {player}:  # or a lone player could quit while they were ahead
        return Step(contest, seating, (left,), Outcome(Ending.GAVE_UP))
    return contest.finish(seating).following(left)
