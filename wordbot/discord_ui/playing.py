"""Moves and seat changes, whether they come from a command, a control or a modal."""

from collections.abc import Callable
from dataclasses import replace

from wordbot.discord_ui.controls import handles, modal, text_box
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Control
from wordbot.engine import actions
from wordbot.engine.actions import Action, Guess, Solve
from wordbot.engine.events import Happening
from wordbot.engine.game import Game
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import LingoShow
from wordbot.engine.options import Kind, Mode, Rules
from wordbot.engine.play import may_move
from wordbot.engine.refusals import Illegal, NotYourTurn, Refusal
from wordbot.engine.typed import QUIT, read_lingo_move
from wordbot.render.board_text import board_text, lingo_lines
from wordbot.render.markdown import name
from wordbot.service.flood import MOVE_REFUND, REQUESTS
from wordbot.storage.games import Record


async def act(
    reply: Reply,
    game_id: int | str,
    action: Action,
    *,
    moves: str | None = None,
    puzzle: str | None = None,
) -> None:
    """The action is refused if the game has gone past these `moves`, or past this `puzzle`."""
    game_id, services = int(game_id), reply.services

    def still(game: Game) -> bool:
        return moves in (None, str(game.moves)) and puzzle in (None, str(game.contest.number))

    try:
        record = await services.games.act(
            game_id, action, cause_id=reply.interaction.id, still=still
        )
    except Refusal as refusal:
        await reply.private(refusal.describe(name))
        # Perhaps it was an out-of-date board that misled them.
        return await reply.bot.boards.show(game_id)
    services.flood.refund(reply.player, REQUESTS, MOVE_REFUND)
    game = record.game
    if any(event.what is Happening.SEATED_TO_WAIT for event in game.latest):
        await reply.bot.boards.show(game_id)
        wait = NotYourTurn(game.current).describe(name) if game.current else "It hasn't begun yet."
        return await reply.private(f"You're in the game, but that move wasn't played. {wait}")
    await reply.bot.boards.show(game_id, reply)


async def live_game(reply: Reply, kind: Kind) -> Record:
    """The channel's game, for a command under `/lingo` or `/wheel`."""
    assert reply.place.channel_id is not None
    record = await reply.services.games.store.live_in(reply.place.channel_id)
    if record is None:
        raise Illegal(f"There's no game here. Start one with `/{kind} start`.")
    if (actual := record.game.options.kind) is not kind:
        raise Illegal(f"The game here is {actual.title()}, so use the `/{actual}` commands.")
    return record


async def act_here(reply: Reply, kind: Kind, make_action: Callable[[Reply], Action]) -> None:
    await act(reply, (await live_game(reply, kind)).id, make_action(reply))


async def repost_board(reply: Reply, kind: Kind) -> None:
    await reply.bot.boards.show((await live_game(reply, kind)).id, reply, repost=True)


async def guess_here(reply: Reply, word: str) -> None:
    record = await live_game(reply, Kind.LINGO)
    await act(reply, record.id, lingo_move(record.game, reply.player, word))


def lingo_move(game: Game, player: int, text: str) -> Action:
    # Phones capitalise unasked, and nobody should lose a game to a fair guess.
    return read_lingo_move(player, text, quit_is_a_word=len(game.contest.answer) == len(QUIT))


def stop(reply: Reply) -> Action:
    return actions.Stop(reply.player, reply.is_moderator)


async def _ask(
    reply: Reply, title: str, parts: list[str | Control], handler: str, game_id: str, game: Game
) -> None:
    await reply.ask(modal(title, parts, handler, game_id, game.contest.number))
    if game.options.mode is not Mode.DAILY:  # a private board is never replaced
        reply.bot.boards.note_typing(int(game_id), reply.player)


@handles("ask-guess")
async def _ask_guess(reply: Reply, game_id: str) -> None:
    game = (await reply.services.games.get(int(game_id))).game
    if not may_move(game, reply.player):
        # The engine says why not, or gives them a seat, before they type anything.
        return await act(reply, game_id, Guess(reply.player, ""))
    lingo = game.contest.lingo if isinstance(game.contest, LingoShow) else game.contest
    assert isinstance(lingo, Lingo)
    # On a phone the modal hides the board, so it repeats the clues.
    clues = "\n".join(lingo_lines(lingo, named=False))
    box = text_box("Your guess", hint=f"A word of {len(lingo.secret)} letters")
    await _ask(reply, "Guess the word", [clues, box], "guess", game_id, game)


@handles("guess")
async def _guess(reply: Reply, game_id: str, puzzle: str, word: str) -> None:
    game = (await reply.services.games.get(int(game_id))).game
    await act(reply, game_id, lingo_move(game, reply.player, word), puzzle=puzzle)


@handles("ask-solve")
async def _ask_solve(reply: Reply, game_id: str) -> None:
    game = (await reply.services.games.get(int(game_id))).game
    if not may_move(game, reply.player):
        return await act(reply, game_id, Solve(reply.player, ""))
    box = text_box("Your answer", hint="Capitals, spaces and punctuation don't matter.")
    await _ask(reply, "Solve the puzzle", [board_text(game), box], "solve", game_id, game)


@handles("solve")
async def _solve(reply: Reply, game_id: str, puzzle: str, text: str) -> None:
    await act(reply, game_id, Solve(reply.player, text), puzzle=puzzle)


@handles("letter")
async def _letter(reply: Reply, game_id: str, letter: str) -> None:
    await act(reply, game_id, Guess(reply.player, letter))


@handles("join")
async def _join(reply: Reply, game_id: str, team: str | None = None) -> None:
    await act(reply, game_id, actions.Join(reply.player, None if team is None else int(team)))


@handles("add-bot")
@handles("add-bot-of")
async def _add_bot(reply: Reply, game_id: str, skill: str | None = None) -> None:
    await act(reply, game_id, actions.AddComputer(reply.player, Skill(skill) if skill else None))


@handles("rules")
async def _rules(reply: Reply, game_id: str, rules: str) -> None:
    games = reply.services.games
    options = replace((await games.get(int(game_id))).game.options, rules=Rules(rules))
    puzzles = await games.library.puzzles(options, reply.place, games.rng)
    await act(reply, game_id, actions.SwitchRules(reply.player, options.rules, tuple(puzzles)))


@handles("stop")
async def _stop(reply: Reply, game_id: str) -> None:
    await act(reply, game_id, stop(reply))


def _simple(name: str, make_action: Callable[[int], Action]) -> None:
    """A control whose action needs only the player. A count of moves guards against double taps."""

    @handles(name)
    async def handler(reply: Reply, game_id: str, moves: str | None = None) -> None:
        await act(reply, game_id, make_action(reply.player), moves=moves)


_simple("spin", actions.Spin)
_simple("pass", actions.Pass)
_simple("hint", actions.Hint)
_simple("begin", actions.Begin)
_simple("leave", actions.Leave)
_simple("give-up", actions.GiveUp)
_simple("remove-bot", actions.RemoveComputer)
