"""Playing at once: everyone has their own board at a `Simultaneous` contest, against one clock."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Literal, cast

from wordbot.engine.actions import (
    Action,
    BuyLetter,
    GiveUp,
    Guess,
    HostAction,
    Join,
    Leave,
    Move,
    Pass,
    Present,
    RaceAction,
    Ready,
    SeatAction,
    Skip,
    Solve,
    Tick,
)
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.flows import table
from wordbot.engine.flows.hosting import Hosting, side_of
from wordbot.engine.game import Flow, Game
from wordbot.engine.options import Pace
from wordbot.engine.races.entry import Did
from wordbot.engine.races.race import INSTANT, Simultaneous
from wordbot.engine.refusals import Illegal, NotAllowed
from wordbot.engine.seats.seating import MISSED_TURNS_TO_BENCH, Seating

_CARD_LAG = timedelta(seconds=10)
"""How far a race's card may be behind the race, and still count as showing it."""
_LEFT = MISSED_TURNS_TO_BENCH + 1
"""As a seat's `missed`. Absence never reaches it, so it tells who chose to go."""


@dataclass(frozen=True)
class AtOnce(Flow):
    type: Literal["at_once"] = "at_once"
    hosting: Hosting = field(default_factory=Hosting)

    has_own_boards = True

    def prepare(self, game: Game, action: Action, context: Context) -> Game:
        """Count the time that has passed, and start or end any pause."""
        game = self.caught_up(game, context.now, context.downtime)
        hosting = hosting_of(game)
        if isinstance(action, HostAction) and game.begun:
            hosting = hosting.after(action, contest_of(game), game)
        return _hosted(game, hosting.following(contest_of(game)))

    def step(self, game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
        """Apply the action, and then do whatever has come due."""
        return self._settled(game, action, _step(game, action, context), context)

    def step_aside(self, game: Game, action: RaceAction, context: Context) -> Step[Contest]:
        if not game.begun:
            return super().step_aside(game, action, context)
        return self._settled(game, action, _step_aside(game, action), context)

    def _settled(
        self, game: Game, action: Action, step: Step[Contest], context: Context
    ) -> Step[Contest]:
        contest, seating = contest_of(step), step.seating
        if step.outcome is None:
            is_skipped = contest.is_running and contest.race_in_hand.skipped
            if self.hosting.is_paused and not is_skipped:
                return replace(step, seating=seating.give_turn(None))
            return _settle(contest, seating, context).following(*step.events)
        is_early = step.outcome.ending.is_cut_short or step.outcome.ending is Ending.GAVE_UP
        booked = contest.called_off(seating, action.player) if is_early else None
        return booked.following(*step.events) if booked else step

    def after(self, before: Game, action: Action, game: Game, now: datetime) -> Game:
        if not game.begun:
            return game
        calls_everyone = not before.begun and game.seating.people != [action.player]
        game = _hosted(game, self.hosting.following(contest_of(game)))
        # The time so far has just been counted, so the clock always starts again.
        return replace(game, handovers=game.handovers + calls_everyone, turn_deadline=None)

    def caught_up(self, game: Game, now: datetime, downtime: timedelta = timedelta()) -> Game:
        if not game.begun or (since := game.clock_started) is None:
            return game
        passed = max(now - since - downtime, timedelta())
        if (hosting := self.hosting).is_paused:
            return _hosted(game, replace(hosting, pause_left=hosting.pause_left - passed))
        return replace(game, contest=contest_of(game).after(passed, game.seating))

    def may_move(self, game: Game, player: int) -> bool:
        return not self.hosting.is_paused and contest_of(game).refusal(player) is None

    def turn_length(self, game: Game) -> timedelta:
        if self.hosting.is_paused:
            return max(self.hosting.pause_left, INSTANT)
        return contest_of(game).wait(game.seating)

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
        if not (game.begun and player in game.seating) or game.outcome:
            return False
        race = contest_of(self.caught_up(game, now)).race_in_hand
        return bool(game.seating[player].missed) or (race.is_running and race.is_quiet(player))

    def played(self, game: Game) -> set[int]:
        """An answer that was refused is no move, but it puts its player in the standings."""
        return super().played(game) | contest_of(game).played_by

    def has_tried(self, game: Game, player: int) -> bool:
        entry = contest_of(game).race_in_hand.entry(player)
        return bool(entry.tries or entry.bought)

    def ended_untried(self, step: Step[Contest]) -> bool:
        return bool(step.outcome) and not contest_of(step).race_in_hand.was_tried

    def said_in(self, game: Game, action: Action) -> str:
        if isinstance(action, Guess | Solve):  # a try makes no event, since those are public
            return contest_of(game).race_in_hand.last_try(action.player)
        if isinstance(action, BuyLetter):
            return str(contest_of(game).race_in_hand.entry(action.player).bought[-1].place)
        return super().said_in(game, action)


def hosting_of(game: Game) -> Hosting:
    return cast(AtOnce, game.flow).hosting


def is_paused(game: Game) -> bool:
    return hosting_of(game).is_paused and not game.outcome


def has_left(game: Game, player: int) -> bool:
    """For someone who has had a seat. Nothing but playing or joining brings them back."""
    return player not in game.seating or game.seating[player].missed == _LEFT


def may_watch(game: Game, player: int) -> bool:
    """Whether they may see the others' letters: only if they can never score in this race."""
    if not game.is_running or is_paused(game) or game.is_kicked(player):
        return False
    return player == game.picker or contest_of(game).race_in_hand.is_done(player)


def _hosted(game: Game, hosting: Hosting) -> Game:
    return game if hosting == hosting_of(game) else replace(game, flow=AtOnce(hosting=hosting))


def contest_of(of: Game | Step[Contest]) -> Simultaneous:
    return cast(Simultaneous, of.contest)


def _step(game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
    contest, seating = contest_of(game), game.seating
    match action:
        case Tick() if context.now >= game.idle_deadline:
            return Step(contest, seating, outcome=Outcome(Ending.IDLE))
        case Tick() | GiveUp() if seating.current and action.player in (None, seating.current):
            # The computer could not come up with a move, and will try again later.
            return contest.play(seating, Pass(seating.current), context)
        case Tick():
            return Step(contest, seating)
        case Join(player):
            return _arrive(game, player)
        case Leave() | GiveUp() if action.player in seating.people:
            return _leave(game, contest, action)
    if isinstance(action, Move):
        return _move(game, action, context)
    return table.arrange(game, action, context)


def _step_aside(game: Game, action: RaceAction) -> Step[Contest]:
    contest, seating, player = contest_of(game), game.seating, action.player
    match action:
        case Present(answered=answered):
            if has_left(game, player):
                raise NotAllowed("You're not in this game.")
            step = _arrive(game, player)
            has_played = answered and contest.is_running and not is_paused(game)
            return _noting(step, player, Did.ANSWERED) if has_played else step
        case Ready():
            step = _arrive(game, player)
            return step if contest.is_running else _noting(step, player, Did.READY)
        case Skip() if contest.is_running:
            side = side_of(player, contest, seating)
            contest = contest.with_race(contest.race_in_hand.skipped_by(side, seating))
        case Skip():
            contest = _without_break(contest, seating)
    return Step(contest, seating)


def _without_break(contest: Simultaneous, seating: Seating) -> Simultaneous:
    return contest.after(contest.wait(seating), seating)


def _settle(contest: Simultaneous, seating: Seating, context: Context) -> Step[Contest]:
    """A break ends once all are ready, and whoever was is there for the next round."""
    ready = set(contest.race_in_hand.who(Did.READY))
    if ready and ready.issuperset(seating.active_people):
        contest = _without_break(contest, seating)
    step = contest.settle(seating, context)
    for player in sorted(ready.intersection(seating.active)) if step.contest.is_running else ():
        step = replace(step, contest=step.contest.having_seen(player))
    return step


def _noting(step: Step[Contest], player: int, deed: Did) -> Step[Contest]:
    contest = contest_of(step)
    return replace(step, contest=contest.with_race(contest.race_in_hand.noting(player, deed)))


def _arrive(game: Game, player: int) -> Step[Contest]:
    step = Step(game.contest, game.seating) if player in game.seating else table.join(game, player)
    step = Step(
        contest_of(game).having_seen(player), step.seating.with_present(player), step.events
    )
    return _noting(step, player, Did.CAME) if has_left(game, player) else step


def _move(game: Game, move: Move, context: Context) -> Step[Contest]:
    """A newcomer is seated by a move that counts, and by nothing that is refused."""
    if is_paused(game):
        raise Illegal("The party is paused.")
    step: Step[Contest] = Step(game.contest, game.seating)
    if move.player not in game.seating.active:
        step = table.join(game, move.player)
    if has_left(game, move.player):
        step = _noting(step, move.player, Did.CAME)
    contest, seating = contest_of(step), step.seating.with_present(move.player)
    if isinstance(move, BuyLetter):
        race = contest.race_in_hand.selling(move.player)
        return Step(contest.with_race(race), seating, step.events)
    return game.definition.play(step.contest, seating, move, context).following(*step.events)


def _leave(game: Game, contest: Simultaneous, action: Leave | GiveUp) -> Step[Contest]:
    """Whoever has played keeps their seat and their points, and is just not waited for."""
    player, for_good = action.player, isinstance(action, Leave) and action.for_good
    if for_good or player not in game.movers:
        seating = game.seating.without(player)
    elif has_left(game, player):
        raise NotAllowed("You're already sitting out. Play again whenever you like.")
    else:
        seating = game.seating.with_missed(player, _LEFT)
    contest = contest.with_race(contest.race_in_hand.noting(player, Did.WENT))
    left = Event(EventKind.LEFT, player)
    if seating.active_people or (game.is_unplayed_pick and seating.computers):
        return Step(contest, seating, (left,))
    if not seating.people:
        return Step(contest, seating, (left,), Outcome(Ending.ABANDONED))
    if set(game.movers) <= {player}:  # or a lone player could quit while they were ahead
        return Step(contest, seating, (left,), Outcome(Ending.GAVE_UP))
    return contest.finish(seating).following(left)
