"""Moves and seat changes, whether they come from a command, a control or a modal."""

from collections.abc import Callable
from contextlib import suppress

from wordbot.database.errors import StorageError
from wordbot.engine import actions
from wordbot.engine.actions import Action, GiveUp, Guess, Join, Leave, Move, Present, Ready, Solve
from wordbot.engine.events import EventKind
from wordbot.engine.flows.at_once import contest_of
from wordbot.engine.game import Game, Phase
from wordbot.engine.options import Kind, Rules
from wordbot.engine.play import ShownFor, may_move
from wordbot.engine.refusals import Illegal, NotYourTurn, Refusal
from wordbot.engine.registry import usual_definition
from wordbot.engine.skill import Skill
from wordbot.features.feature import Features
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.presenter import Form, MoveCommand
from wordbot.features.games.presenters import present
from wordbot.features.members.noting import note_player
from wordbot.i18n import _
from wordbot.messaging.controls import handles, modal
from wordbot.messaging.flood import MOVE_REFUND, REQUESTS, FloodGate
from wordbot.messaging.reply import Reply
from wordbot.play.deadlines import Deadlines
from wordbot.play.games import GameService, Outdated
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import name
from wordbot.runtime.app import App


async def act(
    reply: Reply,
    target: Record | int,
    action: Action,
    *,
    moves: int | str | None = None,
    puzzle: int | str | None = None,
    provided: Callable[[Game], bool] = bool,
) -> None:
    """It is refused if the game is past these `moves` or this `puzzle`, or not as `provided`."""
    game_id, app = target if isinstance(target, int) else target.id, reply.app
    shown_for = ShownFor(*(None if count is None else int(count) for count in (moves, puzzle)))
    try:
        record = await app[GameService].act(
            target,
            action,
            cause_id=reply.interaction.id,
            still=lambda game: shown_for.describes(game) and provided(game),
        )
    except Refusal as refusal:
        if isinstance(action, Move) and (race := await _own_race(reply, game_id)):
            race = await note_refused(app, race, action, refusal)
            return await reply.app[Boards].show_own(race, reply, refusal.describe(name))
        await reply.private(refusal.describe(name))
        # The refused move may have come from an out-of-date board, so refresh it.
        return await refresh(reply, game_id)
    app[FloodGate].refund(reply.player, REQUESTS, MOVE_REFUND)
    game = record.game
    if game.is_playing(reply.player):
        note_player(reply)
    if any(event.what is EventKind.SEATED_TO_WAIT for event in game.latest):
        await reply.app[Boards].show(record)
        seated = _("You're in the game, but that move wasn't played.")
        current = game.current
        wait = NotYourTurn(current).describe(name) if current else _("It hasn't begun yet.")
        await reply.private(f"{seated} {wait}")
        return await refresh(reply, game_id) if reply.place.is_guest else None
    has_left = _has_own_boards(game) and isinstance(action, Leave | GiveUp)
    has_played = game.begun and isinstance(action, Move | Join | Ready)
    if has_left or (game.flow.has_own_boards and has_played):
        return await reply.app[Boards].show_own(record, reply)
    await reply.app[Boards].show(record, reply)


def _has_own_boards(game: Game) -> bool:
    return game.flow.has_own_boards and game.phase is Phase.PLAYING


async def _own_race(reply: Reply, game_id: int) -> Record | None:
    """The game, if the member has a private board in it."""
    record = await reply.app[GameStore].get(game_id)
    is_on = record and _has_own_boards(record.game)
    return record if record and is_on and reply.player in record.game.seating else None


async def note_presence(app: App, player: int, record: Record, *, plays: bool = False) -> Record:
    """Someone who is stumped or still typing has made no move, but has not walked away.

    If they had left, they come back only by trying to play.
    """
    if not record.game.flow.seems_away(record.game, player, app.clock.now()):
        return record
    return await _note(app, record, Join(player) if plays else Present(player))


async def note_refused(app: App, record: Record, move: Action, refusal: Refusal) -> Record:
    """A racer whose answer is refused has still played."""
    assert move.player is not None
    record = await note_presence(app, move.player, record, plays=True)
    is_answer = isinstance(move, Guess | Solve) and move.text and not isinstance(refusal, Outdated)
    if is_answer and record.game.is_running and move.player not in _played(record.game):
        return await _note(app, record, Present(move.player, answered=True))
    return record


def _played(game: Game) -> set[int]:
    return contest_of(game).race_in_hand.played_by


async def _note(app: App, record: Record, action: Action) -> Record:
    with suppress(Refusal, StorageError):
        record = await app[GameService].act(record, action)
        await app[Boards].show_later(record.id)
    return record


async def refresh(reply: Reply, game_id: int) -> None:
    """After a private answer. Where the bot is a guest, its token may be the only way there."""
    record = await reply.app[GameStore].get(game_id) if reply.place.is_guest else None
    # Not for a board outside the channel, such as a daily's, which would replace that answer.
    await reply.app[Boards].show(game_id, reply if record and record.place.channel_id else None)


async def live_game(reply: Reply, kind: Kind, *, for_move: bool = False) -> Record:
    """The channel's game, for a command of that kind."""
    assert reply.place.channel_id is not None
    record = await reply.app[GameStore].live_in(reply.place.channel_id)
    if record is None and reply.place.is_private_slot:
        raise Illegal(
            "You have no solo game here. Start one with `/{kind} start`, or play in someone "
            "else's by tapping its buttons.",
            kind=kind,
        )
    if record is None:
        if reason := await reply.app[Features].why_no_game(reply.app, reply.place.channel_id):
            raise Illegal(reason)
        raise Illegal("There's no game here. Start one with `/{kind} start`.", kind=kind)
    actual = record.game.options.kind
    if not (record.game.definition.takes_moves_of(kind) if for_move else actual is kind):
        raise Illegal(
            "The game here is {game}, so use the `/{kind}` commands.",
            game=usual_definition(actual).title,
            kind=actual,
        )
    if record.place.is_guest:
        await reply.app[Deadlines].catch_up(record.id, reply.player)
    return record


async def act_here(kind: Kind, make_action: Callable[[Reply], Action], reply: Reply) -> None:
    await act(reply, await live_game(reply, kind), make_action(reply))


async def move_here(kind: Kind, command: MoveCommand, reply: Reply, **typed: str) -> None:
    record, text = await live_game(reply, kind, for_move=True), typed.get(command.parameter, "")
    # If the game has no such command, its rules say why they do not take the move.
    own = next((c for c in present(record).commands if c.name == command.name), command)
    await act(reply, record, own.action(record.game, reply.player, text))


async def repost_board(kind: Kind, reply: Reply) -> None:
    record = await note_presence(reply.app, reply.player, await live_game(reply, kind))
    await reply.app[Boards].show(record.id, reply, repost=True)


def stop(reply: Reply) -> Action:
    return actions.Stop(reply.player, reply.is_moderator, organiser=reply.is_organiser)


def begin(reply: Reply) -> Action:
    return actions.Begin(reply.player, organiser=reply.is_organiser)


async def _ask(reply: Reply, record: Record, move: type[Guess | Solve], form: Form) -> None:
    if not may_move(record.game, reply.player, reply.app.clock.now()):
        # The engine says why not, or brings them off the bench, before they type anything.
        return await act(reply, record, move(reply.player, ""))
    handler = "guess" if move is Guess else "solve"
    await reply.ask(modal(form.title, form.parts, handler, record.id, record.game.contest.number))
    if record.place.channel_id:  # only a channel's board is ever replaced
        reply.app[Boards].note_typing(record.id, reply.player)
    await note_presence(reply.app, reply.player, record, plays=True)


@handles("ask-guess")
async def _ask_guess(reply: Reply, record: Record) -> None:
    await _ask(reply, record, Guess, present(record).guess_form(reply.player))


@handles("guess")
async def _guess(reply: Reply, record: Record, puzzle: int, word: str) -> None:
    await act(reply, record, record.game.read(reply.player, word), puzzle=puzzle)


@handles("ask-solve")
async def _ask_solve(reply: Reply, record: Record) -> None:
    await _ask(reply, record, Solve, present(record).solve_form())


@handles("solve")
async def _solve(reply: Reply, record: Record, puzzle: int, text: str) -> None:
    await act(reply, record, Solve(reply.player, text), puzzle=puzzle)


@handles("letter")
async def _letter(reply: Reply, record: Record, letter: str, puzzle: int) -> None:
    await act(reply, record, Guess(reply.player, letter), puzzle=puzzle)


@handles("rare-letter")
async def _rare_letter(reply: Reply, record: Record, puzzle: int, letter: str) -> None:
    await _letter(reply, record, letter, puzzle)


@handles("join")
async def _join(reply: Reply, record: Record, team: int | None = None) -> None:
    await act(reply, record, Join(reply.player, team))


@handles("add-bot")
@handles("add-bot-of")
async def _add_bot(reply: Reply, record: Record, skill: Skill | None = None) -> None:
    await act(reply, record, actions.AddComputer(reply.player, skill, organiser=reply.is_organiser))


@handles("rules")
async def _rules(reply: Reply, record: Record, rules: Rules) -> None:
    await act(reply, record, await reply.app[GameService].rules_switch(record, reply.player, rules))


def _simple(name: str, make_action: Callable[[Reply], Action]) -> None:
    """A control whose action needs only the player. A count of moves guards against double taps."""

    @handles(name)
    async def handler(reply: Reply, record: Record, moves: int | None = None) -> None:
        await act(reply, record, make_action(reply), moves=moves)


_simple("spin", lambda reply: actions.Spin(reply.player))
_simple("pass", lambda reply: actions.Pass(reply.player))
_simple("begin", begin)
_simple(
    "remove-bot", lambda reply: actions.RemoveComputer(reply.player, organiser=reply.is_organiser)
)
