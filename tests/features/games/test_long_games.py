"""Games of a thousand moves. Work is counted in the function that each move needs once."""

import re
from dataclasses import replace
from itertools import islice, product
from unittest.mock import patch

import pytest

from wordbot.content import load_lexicon
from wordbot.engine.analysis import analyser
from wordbot.engine.analysis.history import MOST_TURNS, analysable_boards
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo import classic
from wordbot.engine.wheel import board
from wordbot.engine.wheel.classic import Call
from wordbot.play.states import dump_game

MOVES = 1000


async def one_move_from_the_end(world, kind):
    """Gives a patch that counts the work."""
    await world.slash(world.ann, f"{kind} start")
    if kind == "lingo":
        words = load_lexicon().valid.of_length(5)[: MOVES - 1]
        attempts = tuple(classic.Attempt(world.ann.id, word, "_____") for word in words)
        changes = {"attempts": attempts}
        counter = patch.object(classic, "score", wraps=classic.score)
    else:
        await world.slash(world.ann, "wheel begin")
        words = tuple(map("".join, islice(product("bcdfg", repeat=5), MOVES - 1)))
        changes = {
            "calls": (
                *(Call(world.ann.id, letter, "hint") for letter in "guv"),
                *(Call(world.ann.id, word, "solution") for word in words),
            ),
            "board": replace(world.game().contest.board, guesses="guv", wrong_solutions=words),
        }
        counter = patch.object(board, "tiles_of", wraps=board.tiles_of)
    game = replace(world.game(), contest=replace(world.game().contest, **changes))
    world.sql("UPDATE games SET state = ?", dump_game(game))
    return counter


@pytest.mark.parametrize(
    ("kind", "command", "option"), [("lingo", "guess", "word"), ("wheel", "solve", "answer")]
)
async def test_the_last_board_is_linear_and_the_analysis_has_a_limit(world, kind, command, option):
    with await one_move_from_the_end(world, kind) as work:
        assert "won" in await world.slash(world.ann, f"{kind} {command}", **{option: "guava"})
        text = (await world.tap(world.ann, "Analyse")).text
    assert work.call_count <= 10 * MOVES
    listed = len(re.findall(r"(?m)^\d+\. ", text))
    turns = MOVES + 3 * (kind == "wheel")  # with its hints
    assert f"and {turns - listed:,} more moves" in text

    analysis = analyser.analyse(*analysable_boards(world.game()), Opponent(load_lexicon()))
    assert len(analysis.moves) == turns - analysis.unreviewed == MOST_TURNS > listed
