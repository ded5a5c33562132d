"""The one way that a game changes: `play(game, action, context)`.

It holds every game to the rules of fair play, which docs/architecture.md lists.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from wordbot.engine.actions import (
    Action,
    Close,
    GiveUp,
    Guess,
    Hint,
    Leave,
    Move,
    Resume,
    SeatAction,
    Stop,
    Suspend,
    SwitchRules,
    Tick,
)
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.game import IDLE_LIMITS, INTERLUDE, Game
from wordbot.engine.options import Turns
from wordbot.engine.races import racing
from wordbot.engine.refusals import GameOver, Illegal, NotAllowed, NotSeated, NotYourTurn, Refusal
from wordbot.engine.seats import table
from wordbot.engine.seats.forgotten import Forgotten
from wordbot.engine.seats.seating import Seat, is_computer

EVENTS_KEPT = 6


@dataclass(frozen=True)
class ShownFor:
    """What a control was shown for. It acts only on a game that this still describes."""

    moves: int | None = None
    """For a move that a second tap would make again."""
    puzzle: int | None = None
    """For one that is good for as long as the same secret is on the board."""

    def describes(self, game: Game) -> bool:
        return self.moves in (None, game.moves) and self.puzzle in (None, game.contest.number)


def play(game: Game, action: Action, context: Context) -> Game:
    """The game after `action`, with what happened in `latest`. Raises a `Refusal` otherwise."""
    if game.outcome:
        raise GameOver
    if game.interlude_ends and isinstance(action, Resume | Suspend | Tick):
        ends, game = game.interlude_ends, replace(game, interlude_ends=None)
        if isinstance(action, Tick) and game.due and ends <= context.now < game.due:
            return game
    if isinstance(action, Resume):
        return _resume(game, context.now, afresh=action.afresh)
    if isinstance(action, Suspend):
        return replace(game, turn_deadline=None)

    if game.simultaneous and game.begun:
        step = racing.act(game, action, context)
    elif isinstance(action, Move):
        step = _move(game, action, context)
    elif isinstance(action, SeatAction):
        step = table.arrange(game, action, context)
    elif isinstance(action, SwitchRules):
        game = table.switch_rules(game, action, context)
        step = Step(game.contest, game.seating)
    elif isinstance(action, Tick):
        step = _tick(game, context)
    else:
        assert isinstance(action, Close)
        step = Step(game.contest, game.seating, outcome=Outcome(Ending.STOPPED))
    if step.outcome and not isinstance(action, Move) and step.contest == game.contest:
        step = replace(step, outcome=game.decided or step.outcome)  # a decided result stands
    step = _keeping_a_lead(game, step)
    for contest in (game.contest, step.contest):
        game = game.noting_spelling(contest.answer.text, context.lexicon)
    if spellings := dict(game.spellings):
        step = replace(step, events=tuple(event.spelt(spellings) for event in step.events))
    after = _apply(game, action, _with_a_person_first(game, action, step), context.now)
    return _noting_forgotten(game, action, after, context.rng)


def may_move(game: Game, player: int) -> bool:
    """Whether a move by `player` would be played now, rather than refused or only seat them."""
    if not game.begun or game.outcome or player == game.picker or game.must_sit_out(player):
        return False
    if player not in game.seating and table.closed_to_newcomers(game):
        return False
    if game.simultaneous:
        return game.simultaneous.refusal(player) is None
    if player in game.seating.active:
        return game.current == player or _may_move_any_time(game, player)
    # A lone player has no turn clock, so a newcomer who waited for them might wait for ever.
    cuts_in = game.definition.lets_newcomers_cut_in and len(game.seating.active_people) <= 1
    cuts_in = cuts_in and (player in game.seating or not game.past_seat(player))
    return cuts_in or game.seating.current is None or _may_move_any_time(game, player)


def _may_move_any_time(game: Game, player: int) -> bool:
    return game.options.turn_order is Turns.OPEN and not is_computer(player)


def _move(game: Game, move: Move, context: Context) -> Step[Contest]:
    player, contest, seating = move.player, game.contest, game.seating
    arrival: tuple[Event, ...] = ()
    if player not in seating.active:
        joined = table.join(game, player)
        contest, seating, arrival = joined.contest, joined.seating, joined.events
        if isinstance(move, Hint):
            raise NotAllowed("Hints are for those playing. Tap Join to take a seat.")
        if not may_move(game, player):
            if player not in game.seating:
                _require_real_move(game, joined, move, context)
            return replace(joined, events=(Event(EventKind.SEATED_TO_WAIT, player),))
    elif not game.begun:
        raise Illegal("The game hasn't begun. Tap Begin when everyone is in.")
    elif not may_move(game, player):
        raise NotYourTurn(game.current) if game.current else Illegal("The game is paused.")

    seating = seating.with_present(player).give_turn(player)
    step = game.definition.play(contest, seating, move, context)
    if isinstance(move, Hint) and game.hint_must_wait:
        raise Illegal("Make a guess before taking another hint.")
    if isinstance(move, Hint) and game.hint_passes_turn:
        step = replace(step, seating=step.seating.pass_turn())
    if _may_move_any_time(game, player) and seating.computers and isinstance(move, Guess):
        # With no order among people, the computers answer each guess that a person makes.
        step = replace(step, seating=step.seating.give_turn(seating.computers[0]))
    return step.following(*arrival)


def _require_real_move(game: Game, joined: Step[Contest], move: Move, context: Context) -> None:
    """An onlooker is seated only by what would have been a move, had it been their turn."""
    seating = joined.seating.give_turn(move.player)
    try:
        game.definition.play(joined.contest, seating, move, replace(context, rng=Random(0)))
    except Refusal:
        raise NotSeated(game.current) from None


def _tick(game: Game, context: Context) -> Step[Contest]:
    if context.now >= game.idle_deadline:
        return Step(game.contest, game.seating, outcome=Outcome(Ending.IDLE))
    player = game.current
    if game.turn_deadline is None or context.now < game.turn_deadline:
        raise Illegal("No time has run out.")
    if player is None:
        return table.begin(game, context)
    missed = 0 if is_computer(player) else game.seating[player].missed + 1
    seating = game.seating.with_missed(player, missed)
    what = EventKind.BENCHED if seating[player].benched else EventKind.TIMED_OUT
    event = Event(what, player, count=missed if what is EventKind.BENCHED else 0)
    return game.contest.lose_turn(seating, context).following(event)


def _keeping_a_lead(game: Game, step: Step[Contest]) -> Step[Contest]:
    """A stop hands the game to whoever leads, unless that would let them quit while ahead."""
    if step.outcome is None or (by := step.outcome.stopped_by) is None:
        return step
    leaders = game.definition.leaders(step.contest, step.seating)
    if by in leaders or all(map(is_computer, leaders)):
        return step
    return replace(step, outcome=Outcome(Ending.WON, leaders, stopped_by=by))


def _with_a_person_first(game: Game, action: Action, step: Step[Contest]) -> Step[Contest]:
    """Until a person has moved at a picker's secret, a missed turn skips the computers."""
    seating = step.seating
    is_passed_on = isinstance(action, Tick | Leave | GiveUp) and seating.current != game.current
    if game.simultaneous or not (game.is_unplayed_pick and is_passed_on and seating.people):
        return step
    if seating.current not in seating.computers:
        return step
    return replace(step, seating=seating.pass_turn(seating.people))


def _noting_forgotten(before: Game, action: Action, game: Game, rng: Random) -> Game:
    """A forgotten player is recognised until their secret is out of play, and no longer."""
    is_between_races = game.simultaneous and not game.simultaneous.is_running
    if game.outcome or is_between_races or game.contest.number != before.contest.number:
        return replace(game, forgotten=()) if game.forgotten else game
    if isinstance(action, Leave) and action.for_good and before.has_had_a_go(action.player):
        return replace(game, forgotten=(*game.forgotten, Forgotten.of(action.player, rng)))
    return game


def _resume(game: Game, now: datetime, *, afresh: bool) -> Game:
    idle_deadline = now + IDLE_LIMITS[game.options.pace]
    if not now < game.idle_deadline <= idle_deadline:
        game = replace(game, idle_deadline=idle_deadline)
    if afresh or not game.turn_deadline or game.turn_deadline <= now:
        game = start_turn_clock(game, now)
    return game


def start_turn_clock(game: Game, now: datetime) -> Game:
    return replace(game, turn_deadline=_deadline_from(game, now))


def _deadline_from(game: Game, now: datetime) -> datetime | None:
    length = game.turn_length
    return now + length if length else None


def _apply(before: Game, action: Action, step: Step[Contest], now: datetime) -> Game:
    # A spin of Lose a Turn can leave the contest unchanged, but still counts as a move.
    only_seated = any(event.what is EventKind.SEATED_TO_WAIT for event in step.events)
    played = isinstance(action, Move | Tick) and not only_seated
    moved = played or step.contest != before.contest
    by_person = action.player is not None and not is_computer(action.player)
    idle_limit = IDLE_LIMITS[before.options.pace]
    is_cut_off = isinstance(action, Stop) or racing.ended_untried(step)
    game = replace(
        before,
        contest=step.contest,
        seating=step.seating,
        outcome=step.outcome,
        begun=before.begun or any(e.what is EventKind.BEGAN for e in step.events),
        assisted=before.assisted or any(e.what is EventKind.HINTED for e in step.events),
        idle_deadline=now + idle_limit if by_person else before.idle_deadline,
        moves=before.moves + moved,
        earlier=(*before.earlier, *before.latest)[-EVENTS_KEPT:],
        latest=step.events,
        movers=_movers(before, action, played),
        past_seats=_past_seats(before, step),
        just_hinted=isinstance(action, Hint) if played else before.just_hinted,
        interlude_ends=_interlude_ends(before, step, moved, now),
        keeps_secret=is_cut_off and action.player != before.picker and before.is_unplayed_pick,
    )
    if isinstance(action, Leave) and action.for_good:
        game = replace(game, series=game.series.without([action.player]))
    handovers, handed_to = game.handovers, game.handed_to
    if _is_handover(before, game, action):
        handovers, handed_to = handovers + 1, game.current
    elif handed_to != game.current:
        handed_to = None
    # Another player's joining or leaving does not restart the turn clock.
    same_turn = not moved and game.current == before.current
    same_turn = same_turn and not (game.simultaneous and game.begun)  # its clock was just read
    keeps_clock = same_turn and game.turn_deadline and game.turn_length
    deadline = game.turn_deadline if keeps_clock else _deadline_from(game, now)
    return replace(game, handovers=handovers, handed_to=handed_to, turn_deadline=deadline)


def _interlude_ends(
    before: Game, step: Step[Contest], moved: bool, now: datetime
) -> datetime | None:
    if step.outcome or not before.definition.has_interludes:
        return None
    if step.contest.number != before.contest.number:
        return now + INTERLUDE
    return None if moved else before.interlude_ends


def _movers(before: Game, action: Action, played: bool) -> tuple[int, ...]:
    movers, player = before.movers, action.player
    if isinstance(action, Leave) and action.for_good:
        return tuple(mover for mover in movers if mover != player)
    if played and player is not None and not is_computer(player) and player not in movers:
        return (*movers, player)
    return movers


def _past_seats(before: Game, step: Step[Contest]) -> tuple[Seat, ...]:
    if not before.begun or len(step.seating.seats) >= len(before.seating.seats):
        return before.past_seats
    newer = (seat for seat in before.seating.seats if not before.past_seat(seat.player))
    return (*before.past_seats, *newer)


def _is_handover(before: Game, game: Game, action: Action) -> bool:
    """Whether the turn has just passed to a person who may not be looking."""
    player = game.current
    if game.simultaneous:
        return game.begun and not before.begun and game.seating.people != [action.player]
    if player is None or is_computer(player):
        return False
    if game.options.turn_order is not Turns.ROTATE or player == action.player:
        return False
    if before.begun and before.seating.people == game.seating.people == [player]:
        return False  # alone with computers, who answer within seconds
    cut_in = isinstance(action, Move) and game.moves > before.moves
    clock_starts = before.turn_length is None and game.turn_length is not None
    return cut_in or clock_starts or player != before.current
