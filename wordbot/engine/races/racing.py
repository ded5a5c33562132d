"""How actions apply to a `Simultaneous` contest that has begun."""

from dataclasses import replace
from datetime import datetime, timedelta

from wordbot.engine.actions import (
    Action,
    GiveUp,
    Join,
    Leave,
    Move,
    Pass,
    SeatAction,
    SwitchRules,
    Tick,
)
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.game import Game
from wordbot.engine.races.simultaneous import Simultaneous
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.engine.seats import table
from wordbot.engine.seats.seating import MISSED_TURNS_TO_BENCH


def caught_up(game: Game, now: datetime, downtime: timedelta = timedelta()) -> Game:
    """With the time since its last change counted, less any that the bot was down."""
    contest, since = game.simultaneous, game.clock_started
    if contest is None or since is None or not game.begun:
        return game
    passed = max(now - since - downtime, timedelta())
    return replace(game, contest=contest.after(passed, game.seating))


def may_be_taken_for_absent(game: Game, player: int, now: datetime) -> bool:
    """Whether a `Join`, which for a seated racer means "still here", would be of use to them."""
    if not (game.is_racing and player in game.seating):
        return False
    contest = caught_up(game, now).simultaneous
    return contest is not None and (game.seating[player].benched or contest.is_quiet(player))


def act(game: Game, action: Action, context: Context) -> Step[Contest]:
    """Count the time that has passed, apply the action, and then do whatever has come due."""
    step = _step(caught_up(game, context.now, context.downtime), action, context)
    assert isinstance(step.contest, Simultaneous)
    if step.outcome is None:
        return step.contest.settle(step.seating, context).following(*step.events)
    ending = step.outcome.ending
    is_early = ending.is_cut_short or ending is Ending.GAVE_UP
    booked = step.contest.called_off(step.seating, action.player) if is_early else None
    return booked.following(*step.events) if booked else step


def _step(game: Game, action: Action, context: Context) -> Step[Contest]:
    contest, seating = game.simultaneous, game.seating
    assert contest is not None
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
    if isinstance(action, SeatAction):
        return table.arrange(game, action, context)
    if isinstance(action, SwitchRules):
        raise Illegal("The game has already begun.")
    return Step(contest, seating, outcome=Outcome(Ending.STOPPED))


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


def ended_untried(step: Step[Contest]) -> bool:
    contest = step.contest
    if not (step.outcome and isinstance(contest, Simultaneous)):
        return False
    return not contest.standings(step.seating)
