"""The one way that a game changes: `play(game, action, context)`.

It holds every game to the rules of fair play, which docs/engineers/games.md lists.
"""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from wordbot.engine.actions import (
    Action,
    Kick,
    Leave,
    Move,
    RaceAction,
    Resume,
    SeatAction,
    Stop,
    Suspend,
    SwitchRules,
    Tick,
)
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.flows import lobby, table
from wordbot.engine.game import Game
from wordbot.engine.masking import noting_masked
from wordbot.engine.refusals import GameOver, Illegal, Kicked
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
    _refuse_kicked(game, action, context.now)
    if game.flow.has_own_boards and context.lexicon.filter.is_public:
        in_private = replace(context.lexicon.filter, is_public=False)
        context = replace(context, lexicon=replace(context.lexicon, filter=in_private))
    if (ends := game.flow.interlude_ends) and isinstance(action, Resume | Suspend | Tick):
        game = game.without_interlude()
        if isinstance(action, Tick) and game.due and ends <= context.now < game.due:
            return game
    if isinstance(action, Resume):
        return _resume(game, context.now, afresh=action.afresh)
    if isinstance(action, Suspend):
        return replace(game, turn_deadline=None)

    if isinstance(action, SwitchRules):
        game = lobby.switch_rules(game, action, context)
        step = Step(game.contest, game.seating)
    else:
        prepared = game.flow.prepare(game, action, context)
        step = _step(prepared, action, context)
        if prepared.flow is not game.flow:
            game = replace(game, flow=prepared.flow)
    if step.outcome and not isinstance(action, Move) and step.contest == game.contest:
        step = replace(step, outcome=game.decided or step.outcome)  # a decided result stands
    step = _keeping_a_lead(game, step)
    for secret in (*game.contest.secrets, *step.contest.secrets):
        game = game.noting_spelling(secret.text, context.lexicon)
    if spellings := dict(game.spellings):
        step = replace(step, events=tuple(event.spelt(spellings) for event in step.events))
    after = _apply(game, action, step, context.now)
    if isinstance(action, Kick):
        after = _noting_kick(action, after, context.rng)
    after = noting_masked(game, action, after, context.lexicon)
    return _noting_forgotten(game, action, after, context.rng)


def _step(
    game: Game, action: Move | SeatAction | RaceAction | Tick, context: Context
) -> Step[Contest]:
    if isinstance(action, RaceAction):
        return game.flow.step_aside(game, action, context)
    return (game.flow.step if game.begun else lobby.step)(game, action, context)


def may_move(game: Game, player: int, now: datetime | None = None) -> bool:
    """Whether a move by `player` would be played, rather than refused or only seat them."""
    if not game.begun or game.outcome or player == game.picker or game.must_sit_out(player):
        return False
    if player not in game.seating and table.closed_to_newcomers(game):
        return False
    return game.flow.may_move(game.flow.caught_up(game, now) if now else game, player)


def _keeping_a_lead(game: Game, step: Step[Contest]) -> Step[Contest]:
    """A stop hands the game to whoever leads, unless that would let them quit while ahead."""
    if step.outcome is None or (by := step.outcome.stopped_by) is None:
        return step
    leaders = game.definition.leaders(step.contest, step.seating)
    if by in leaders or all(map(is_computer, leaders)):
        return step
    return replace(step, outcome=Outcome(Ending.WON, leaders, stopped_by=by))


def _refuse_kicked(game: Game, action: Action, now: datetime) -> None:
    """They can still be forgotten, and stop a game that any onlooker could."""
    if action.player is None or not game.is_kicked(action.player):
        return
    if isinstance(action, Kick):
        raise Illegal("That member has already been removed from this game.")
    is_forgotten = isinstance(action, Leave) and action.for_good
    if not (is_forgotten or (isinstance(action, Stop) and game.may_stop(action, now))):
        raise Kicked


def _noting_kick(kick: Kick, game: Game, rng: Random) -> Game:
    left, removed = Event(EventKind.LEFT, kick.player), Event(EventKind.KICKED, kick.player)
    game = replace(game, latest=tuple(removed if event == left else event for event in game.latest))
    game = replace(game, hides_category=game.hides_category or kick.player == game.picker)
    marks = [Forgotten.of(kick.player, rng)] if kick.bars else []
    return replace(game, kicked=(*game.kicked, *marks))


def _noting_forgotten(before: Game, action: Action, game: Game, rng: Random) -> Game:
    """A forgotten player is recognised until their secret is out of play, and no longer."""
    if game.outcome and game.kicked:
        game = replace(game, kicked=())
    if game.outcome or not game.contest.is_running or game.contest.number != before.contest.number:
        return replace(game, forgotten=()) if game.forgotten else game
    if isinstance(action, Kick):
        return game
    if isinstance(action, Leave) and action.for_good and before.has_had_a_go(action.player):
        return replace(game, forgotten=(*game.forgotten, Forgotten.of(action.player, rng)))
    return game


def _resume(game: Game, now: datetime, *, afresh: bool) -> Game:
    idle_deadline = now + game.idle_limit
    if not now < game.idle_deadline <= idle_deadline:
        game = replace(game, idle_deadline=idle_deadline)
    if afresh or not game.turn_deadline or game.turn_deadline <= now:
        game = start_turn_clock(game, now)
    return game


def start_turn_clock(game: Game, now: datetime) -> Game:
    length = game.turn_length
    deadline = now + length if length else None
    return game if deadline == game.turn_deadline else replace(game, turn_deadline=deadline)


def _apply(before: Game, action: Action, step: Step[Contest], now: datetime) -> Game:
    # A spin of Lose a Turn can leave the contest unchanged, but still counts as a move.
    only_seated = any(event.what is EventKind.SEATED_TO_WAIT for event in step.events)
    played = isinstance(action, Move | Tick) and not only_seated
    moved = played or step.contest != before.contest
    by_person = action.player is not None and not is_computer(action.player)
    is_cut_off = isinstance(action, Stop) or before.flow.ended_untried(step)
    game = replace(
        before,
        contest=step.contest,
        seating=step.seating,
        outcome=step.outcome,
        begun=before.begun or any(e.what is EventKind.BEGAN for e in step.events),
        assisted=before.assisted or any(e.what is EventKind.HINTED for e in step.events),
        idle_deadline=now + before.idle_limit if by_person else before.idle_deadline,
        moves=before.moves + moved,
        earlier=(*before.earlier, *before.latest)[-EVENTS_KEPT:],
        latest=step.events,
        movers=_movers(before, action, played),
        past_seats=_past_seats(before, step),
        keeps_secret=is_cut_off and action.player != before.picker and before.is_unplayed_pick,
    )
    if isinstance(action, Leave) and action.for_good:
        game = replace(game, series=game.series.without([action.player]))
    game = game.flow.after(before, action, game, now)
    # Another player's joining or leaving does not restart the turn clock.
    same_turn = not moved and game.current == before.current
    keeps_clock = same_turn and game.turn_deadline and game.turn_length
    return game if keeps_clock else start_turn_clock(game, now)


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
