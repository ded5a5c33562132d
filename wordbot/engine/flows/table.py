"""Taking and leaving seats, and getting from the lobby into play."""

from dataclasses import replace
from itertools import count
from random import Random

from wordbot.engine.actions import (
    AddComputer,
    Arranging,
    Begin,
    Close,
    GiveUp,
    Hint,
    Join,
    Leave,
    Move,
    RemoveComputer,
    SeatAction,
    Stop,
)
from wordbot.engine.contest import Contest, Context, Ending, Outcome, Step
from wordbot.engine.events import Event, EventKind
from wordbot.engine.game import Game
from wordbot.engine.options import BOTS, MAX_COMPUTERS, Turns
from wordbot.engine.refusals import Illegal, NotAllowed, NotSeated, Refusal
from wordbot.engine.seats.seating import MISSED_TURNS_TO_BENCH, Seat, Seating, is_computer
from wordbot.engine.skill import Skill
from wordbot.i18n import N_, Message

MAX_SEATS = 100


def arrange(game: Game, action: SeatAction, context: Context) -> Step[Contest]:
    match action:
        case Join(player, team):
            return join(game, player, team)
        case Leave(player, for_good=True) if player not in game.seating:
            return Step(game.contest, game.seating)
        case Leave(player) | GiveUp(player):
            return _leave(game, player, context, giving_up=isinstance(action, GiveUp))
        case Stop():
            return _stop(game, action, context)
        case Close():
            return Step(game.contest, game.seating, outcome=Outcome(Ending.STOPPED))
    require_organiser(game, action)
    if game.begun or not game.begins_at:
        require_in_lobby(game, action.player)
    if action.player in game.seating:
        game = replace(game, seating=game.seating.with_present(action.player))
    match action:
        case AddComputer(skill=skill):
            if BOTS.name not in game.options.declared:
                raise Illegal("Computers can't play this game.")
            return Step(game.contest, with_computer(game, skill or game.options.skill))
        case RemoveComputer():
            if not game.seating.computers:
                raise Illegal("There is no computer player to remove.")
            return Step(game.contest, game.seating.without(min(game.seating.computers)))
        case Begin():
            return begin(game, context)


def _stop(game: Game, stop: Stop, context: Context) -> Step[Contest]:
    player = stop.player
    if not game.may_stop(stop, context.now):
        require_organiser(game, stop)
        raise NotAllowed(
            N_(
                "Only whoever started the game, or a member with Manage Messages, can stop it. "
                "You can leave it instead."
            )
            if player in game.seating.active
            else N_("Only whoever started the game, or a member with Manage Messages, can stop it.")
        )
    return Step(game.contest, game.seating, outcome=Outcome(Ending.STOPPED, stopped_by=player))


def require_organiser(game: Game, action: Arranging) -> None:
    if game.begins_at and not action.organiser:
        raise NotAllowed(
            "This night runs itself. Only a member with Manage Events, Manage Server or Manage "
            "Messages can do that."
        )


def require_in_lobby(game: Game, player: int) -> None:
    if game.begun:
        raise Illegal("The game has already begun.")
    if player != game.starter and player not in game.seating:
        raise NotAllowed(closed_to_newcomers(game) or Message("Join the game first."))


def join(game: Game, player: int, team: int | None = None) -> Step[Contest]:
    """Seat a newcomer, claim a benched or carried seat, or change teams in the lobby."""
    seating = game.seating
    if player == game.picker and not game.definition.computer_only:
        raise NotAllowed("You picked the secret, so you can't guess it.")
    if game.must_sit_out(player):
        raise NotAllowed(
            "You had a part in this puzzle before you asked to be forgotten, so you can't play it "
            "now. Join in on the next one."
        )
    if player in seating:
        seat = seating[player]
        if game.begun or (team == seat.team and not game.contest.deals_teams):
            team = None
        if not (seat.benched or seat.carried or team is not None):
            raise Illegal("You're already in this game.")
        seat = Seat(player, seat.team if team is None else team, picked_team=seat.picked_team)
    elif reason := closed_to_newcomers(game):
        raise NotAllowed(reason)
    elif past := game.past_seat(player):
        seat = Seat(player, past.team)
    else:
        seat = Seat(player, _team_for_newcomer(game) if team is None else team)
    if team is not None and game.contest.deals_teams:
        seat = replace(seat, picked_team=True)
    seating = _in_past_order(seating.seat(seat), game.past_seats)
    wakes = game.begun and seating.current is None
    step = game.contest.wake(seating, player) if wakes else Step(game.contest, seating)
    return step.following(Event(EventKind.JOINED, player))


def join_by_move(game: Game, move: Move) -> Step[Contest]:
    joined = join(game, move.player)
    if isinstance(move, Hint):
        raise NotAllowed("Hints are for those playing. You can join from the board.")
    return joined


def seat_to_wait(game: Game, move: Move, context: Context) -> Step[Contest]:
    """An onlooker is seated only by what would have been a move, had it been their turn."""
    joined = join_by_move(game, move)
    if move.player not in game.seating:
        seating = joined.seating.give_turn(move.player)
        try:
            game.definition.play(joined.contest, seating, move, replace(context, rng=Random(0)))
        except Refusal:
            raise NotSeated(game.current) from None
    return replace(joined, events=(Event(EventKind.SEATED_TO_WAIT, move.player),))


def time_out(game: Game, context: Context) -> Step[Contest] | None:
    """The end of an idle game, or None if only the turn's clock has run out."""
    if context.now >= game.idle_deadline:
        return Step(game.contest, game.seating, outcome=Outcome(Ending.IDLE))
    if game.turn_deadline is None or context.now < game.turn_deadline:
        raise Illegal("No time has run out.")
    return None


def _in_past_order(seating: Seating, past_seats: tuple[Seat, ...]) -> Seating:
    """Whoever comes back sits where they sat, so that leaving never brings a turn sooner."""
    if not past_seats:
        return seating
    places = {seat.player: place for place, seat in enumerate(past_seats)}
    seats = sorted(seating.seats, key=lambda seat: places.get(seat.player, len(places)))
    return replace(seating, seats=tuple(seats))


def closed_to_newcomers(game: Game) -> Message | None:
    """Why nobody else can take a seat, if nobody can."""
    if game.definition.computer_only:
        return Message("Only the computer guesses in a challenge.")
    if game.decided:
        return Message("This game is already decided, so it's too late to join.")
    if game.options.turn_order is Turns.SOLO and game.seating.people:
        return Message("This is a solo game. You can play your own in a DM with me.")
    if len(game.seating.seats) >= MAX_SEATS:
        return Message("This game is full: it has {seats} seats.", seats=MAX_SEATS)
    return None


def could_join(game: Game, player: int) -> bool:
    """As a newcomer."""
    is_barred = player == game.picker or game.must_sit_out(player)
    return not (is_barred or player in game.seating or closed_to_newcomers(game))


def has_seat_to_take(game: Game) -> bool:
    """For a newcomer, or for someone on the bench."""
    return not closed_to_newcomers(game) or game.seating.people != game.seating.active_people


def giving_up_ends(game: Game) -> bool:
    """Whether only one person is left to play, so that their `GiveUp` would show the secret."""
    is_last = 1 in (len(game.seating.people), len(game.seating.active_people))
    return is_last and not game.is_unplayed_pick


def with_computer(game: Game, skill: Skill) -> Seating:
    computers = len(game.seating.computers)
    if computers >= MAX_COMPUTERS:
        raise Illegal("A game can have at most {most} computer players.", most=MAX_COMPUTERS)
    player = next(p for p in count(-1, -1) if p not in game.seating)
    return game.seating.seat(Seat(player, _team_for_newcomer(game), skill=skill))


def with_starter(game: Game) -> Seating:
    """A picker has no seat. Anyone else who starts a game has one, even at a full table."""
    seating = game.seating
    if game.begins_at:
        return seating
    if game.picker:
        seating = seating.without(game.picker)
    elif game.starter not in seating:
        seating = seating.seat(Seat(game.starter, _team_for_newcomer(game)))
    if len(seating.seats) > MAX_SEATS:
        return seating.without([p for p in seating.people if p != game.starter][-1])
    return seating


def _team_for_newcomer(game: Game) -> int:
    if game.contest.deals_teams:
        return game.contest.team_for_newcomer(game.seating)
    return min(range(game.definition.teams), key=lambda team: len(game.seating.team(team)))


def begin(game: Game, context: Context) -> Step[Contest]:
    seating = game.seating
    if game.begins_at and not seating.people:
        raise Illegal("Nobody has joined yet.")
    if not seating.seats:
        raise Illegal("Nobody has joined yet. Wait for a guesser, or add a computer player.")
    if game.contest.walkover(seating):
        # Everyone is on one team, so the computer takes the other.
        seating = with_computer(game, game.options.skill)
    if game.picker and seating.people:
        # A computer that opened could use up the secret before any friend had moved.
        first = seating.players.index(seating.people[0])
        seating = replace(seating, seats=seating.seats[first:] + seating.seats[:first])
    return game.contest.begin(seating, context).following(Event(EventKind.BEGAN))


def _leave(game: Game, player: int, context: Context, *, giving_up: bool) -> Step[Contest]:
    if player not in game.seating:
        raise NotAllowed("You're not in this game.")
    step: Step[Contest] = Step(game.contest, game.seating)
    if game.seating.current == player:
        benched = game.seating.with_missed(player, MISSED_TURNS_TO_BENCH)
        step = game.contest.leave_turn(benched, context)
    if step.outcome:
        # Leaving ended the game, as in a bonus round. They keep their seat, and so their result.
        return replace(step, seating=game.seating)
    rest = game.seating.without(player)
    left = Event(EventKind.LEFT, player)
    if game.is_unplayed_pick and not is_computer(player):
        # The secret is not theirs to spend. Computers that have yet to start wait too.
        after = step.seating.without(player)
        waits = not (rest.people or game.moves)
        return Step(step.contest, after.give_turn(None) if waits else after, (left,))
    # When a person gives up, the game goes on only if another active person remains.
    still_playing = rest.active if is_computer(player) else rest.active_people
    if giving_up and game.begun and not still_playing:
        return Step(game.contest, game.seating, outcome=Outcome(Ending.GAVE_UP))
    waits_for_others = game.begins_at and not game.begun
    if not (rest.people or is_computer(player) or waits_for_others):
        return Step(game.contest, rest, (left,), Outcome(Ending.ABANDONED))
    if game.begun and (outcome := game.contest.walkover(rest)):
        return Step(game.contest, rest, (left,), outcome)
    return replace(step, seating=step.seating.without(player)).following(left)
