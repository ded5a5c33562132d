"""Taking turns on one shared board: in order, in any order, or alone."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal

from wordbot.engine.actions import Action, GiveUp, Guess, Hint, Leave, Move, SeatAction, Tick
from wordbot.engine.contest import Contest, Context, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.flows import table
from wordbot.engine.game import SLOW_TURN, Flow, Game
from wordbot.engine.options import Pace, Turns
from wordbot.engine.refusals import Illegal, NotYourTurn
from wordbot.engine.seats.seating import is_computer

COMPUTER_PAUSE = timedelta(seconds=1.5)
INTERLUDE = timedelta(seconds=5)
SEATS_FOR_TURNS = 6
"""With more, players mostly wait."""


@dataclass(frozen=True)
class TakingTurns(Flow):
    handed_to: int | None = None
    """Who was last told that it is their turn, for as long as they keep it."""
    just_hinted: bool = False
    """Whether the last move was a hint."""
    interlude_ends: datetime | None = None
    type: Literal["turns"] = "turns"

    def start(self, game: Game) -> Game:
        seating = game.seating
        # A picker's game waits for its first person, so that computers don't spoil it.
        openers = seating.people if game.picker and not game.definition.computer_only else None
        first = seating.after(None, openers)
        game = replace(game, seating=seating.give_turn(first))
        if first in seating.people and first != game.starter and _rotates(game):
            return replace(game, handovers=1, flow=replace(self, handed_to=first))
        return game

    def step(self, game: Game, action: Move | SeatAction | Tick, context: Context) -> Step[Contest]:
        if isinstance(action, Move):
            return self._move(game, action, context)
        if isinstance(action, Tick):
            step = table.time_out(game, context) or _lose_turn(game, context)
        else:
            step = table.arrange(game, action, context)
        is_passed_on = isinstance(action, Tick | Leave | GiveUp)
        return _with_a_person_first(game, step) if is_passed_on else step

    def _move(self, game: Game, move: Move, context: Context) -> Step[Contest]:
        player, may_move = move.player, self.may_move(game, move.player)
        joined: Step[Contest] = Step(game.contest, game.seating)
        if player not in game.seating.active:
            if not may_move:
                return table.seat_to_wait(game, move, context)
            joined = table.join_by_move(game, move)
        elif not may_move:
            raise NotYourTurn(game.current) if game.current else Illegal("The game is paused.")

        seating = joined.seating.with_present(player).give_turn(player)
        step = game.definition.play(joined.contest, seating, move, context)
        if isinstance(move, Hint) and self.hint_must_wait(game):
            raise Illegal("Make a guess before taking another hint.")
        if isinstance(move, Hint) and self.hint_passes_turn(game):
            step = replace(step, seating=step.seating.pass_turn())
        if _may_move_any_time(game, player) and seating.computers and isinstance(move, Guess):
            # With no order among people, the computers answer each guess that a person makes.
            step = replace(step, seating=step.seating.give_turn(seating.computers[0]))
        return step.following(*joined.events)

    def after(self, before: Game, action: Action, game: Game, now: datetime) -> Game:
        moved = game.moves > before.moves
        played = moved and isinstance(action, Move | Tick)
        is_handover = _is_handover(before, game, action)
        interlude_ends = None if moved or game.outcome else self.interlude_ends
        is_next_puzzle = game.contest.number != before.contest.number and not game.outcome
        if is_next_puzzle and game.definition.has_interludes:
            interlude_ends = now + INTERLUDE
        flow = TakingTurns(
            handed_to=game.current if is_handover or self.handed_to == game.current else None,
            just_hinted=isinstance(action, Hint) if played else self.just_hinted,
            interlude_ends=interlude_ends,
        )
        if flow == game.flow and not is_handover:
            return game
        return replace(game, flow=flow, handovers=game.handovers + is_handover)

    def without_interlude(self) -> Flow:
        return replace(self, interlude_ends=None)

    def may_move(self, game: Game, player: int) -> bool:
        seating = game.seating
        if _may_move_any_time(game, player):
            return True
        if player in seating.active:
            return game.current == player
        # A lone player has no turn clock, so a newcomer who waited for them might wait for ever.
        cuts_in = game.definition.lets_newcomers_cut_in and len(seating.active_people) <= 1
        has_left = player not in seating and game.past_seat(player)
        return (cuts_in and not has_left) or seating.current is None

    def is_open_to_all(self, game: Game) -> bool:
        is_untaken = not game.seating.people and not game.definition.computer_only  # a picker's
        return is_untaken or game.options.turn_order is Turns.OPEN

    def turn_length(self, game: Game) -> timedelta | None:
        seating = game.seating
        if game.current is None:
            return None
        if game.computer_to_move:
            pauses = game.definition.longer_pauses
            longer = [pauses[event.what] for event in game.latest if event.what in pauses]
            return timedelta(seconds=max(longer)) if longer else COMPUTER_PAUSE
        if game.contest.time_limit:
            return game.contest.time_limit
        if not _rotates(game):
            return None
        # A lone active player has no clock, unless others are benched and they too have missed a
        # turn. They are then benched in their turn, so that a deserted game pauses.
        is_missing_turns = len(seating.people) > 1 and seating[game.current].missed > 0
        if len(seating.active_people) < 2 and not is_missing_turns:
            return None
        slow = game.options.pace is Pace.SLOW
        return SLOW_TURN if slow else timedelta(seconds=game.options.turn_seconds)

    def is_paused(self, game: Game) -> bool:
        return bool(game.seating.people) and not game.seating.active_people

    def is_crowded(self, game: Game) -> bool:
        return _rotates(game) and len(game.seating.seats) > SEATS_FOR_TURNS

    def called(self, game: Game) -> list[int]:
        return [self.handed_to] if self.handed_to and self.handed_to == game.current else []

    def hint_passes_turn(self, game: Game) -> bool:
        return len(game.seating.active) > 1 and _rotates(game)

    def hint_must_wait(self, game: Game) -> bool:
        """Against others, but with no turn to lose, a guess must come between two hints."""
        has_others = game.picker is not None or len(game.seating.seats) > 1
        return self.just_hinted and has_others and not self.hint_passes_turn(game)


def _rotates(game: Game) -> bool:
    return game.options.turn_order is Turns.ROTATE


def _may_move_any_time(game: Game, player: int) -> bool:
    return game.options.turn_order is Turns.OPEN and not is_computer(player)


def _lose_turn(game: Game, context: Context) -> Step[Contest]:
    player = game.current
    assert player is not None  # or there would have been no clock
    missed = 0 if is_computer(player) else game.seating[player].missed + 1
    seating = game.seating.with_missed(player, missed)
    what = EventKind.BENCHED if seating[player].benched else EventKind.TIMED_OUT
    event = Event(what, player, count=missed if what is EventKind.BENCHED else 0)
    return game.contest.lose_turn(seating, context).following(event)


def _with_a_person_first(game: Game, step: Step[Contest]) -> Step[Contest]:
    """Until a person has moved at a picker's secret, a missed turn skips the computers."""
    seating = step.seating
    goes_to_computer = seating.current != game.current and seating.current in seating.computers
    if game.is_unplayed_pick and goes_to_computer and seating.people:
        return replace(step, seating=seating.pass_turn(seating.people))
    return step


def _is_handover(before: Game, game: Game, action: Action) -> bool:
    """Whether the turn has just passed to a person who may not be looking."""
    player = game.current
    if player is None or is_computer(player) or player == action.player or not _rotates(game):
        return False
    if before.begun and before.seating.people == game.seating.people == [player]:
        return False  # alone with computers, who answer within seconds
    cut_in = isinstance(action, Move) and game.moves > before.moves
    clock_starts = before.turn_length is None and game.turn_length is not None
    return cut_in or clock_starts or player != before.current
