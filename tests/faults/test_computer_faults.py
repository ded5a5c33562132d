"""A computer player whose process dies, who cannot move, or who is overtaken by events."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.harness.mishaps import DAY, guesses, requests_made
from wordbot.engine.actions import Guess
from wordbot.play.computer import Computer
from wordbot.runtime.workers import THINKER, WorkerDied


@contextmanager
def thinking_until_the_end(world):
    """The computer settles on `crane`, but not before the block ends."""
    released = asyncio.Event()

    async def move(_, game, _filter):
        await world.env.external_wait(released.wait(), reason="a long think")
        return Guess(game.current, "crane")

    with patch.object(Computer, "move", move):
        yield
    released.set()


async def hand_the_turn_to_a_computer(world, **options):
    await world.slash(world.ann, "lingo start", bots=1, **options)
    await world.slash(world.ann, "lingo guess", word="gulag")


async def test_a_challenge_outlives_its_worker(world):
    await world.dm(world.ann, "guava")
    THINKER.stop()
    await world.wait(60)
    assert "got it" in world.board(world.ann.user.dm_channel)


@pytest.mark.logs_errors
async def test_a_death_in_mid_thought_costs_the_computer_no_turn(world):
    await hand_the_turn_to_a_computer(world)
    with patch.object(Computer, "move", side_effect=[WorkerDied, Guess(-1, "crane")]):
        await world.wait(2)
    assert guesses(world) == ["gulag", "crane"]


@pytest.mark.logs_errors
async def test_a_computer_that_cannot_move_loses_its_turn(world, caplog):
    await hand_the_turn_to_a_computer(world)
    with patch.object(Computer, "move", side_effect=ValueError("guava")):
        await world.wait(2)
    assert world.current is world.ann
    assert "guava" not in caplog.text


@pytest.mark.logs_errors
async def test_a_challenge_that_the_computer_cannot_play_ends(world):
    await world.dm(world.ann, "guava")
    with patch.object(Computer, "move", side_effect=WorkerDied), requests_made(world) as made:
        await world.wait(60)
        assert "GUAVA" in world.board(world.ann.user.dm_channel)
        await world.wait(DAY)
    assert len(made) == 1


async def test_a_computers_move_is_dropped_if_someone_moved_first(world):
    await hand_the_turn_to_a_computer(world, turns="open")
    with thinking_until_the_end(world):
        await world.wait(2)
        await world.slash(world.ann, "lingo guess", word="slate")
    await world.env.settle()
    assert guesses(world) == ["gulag", "slate"]

    await world.wait(2)
    assert world.game().contest.attempts[2].player == -1


async def test_a_computers_move_never_reaches_the_next_game(world):
    await hand_the_turn_to_a_computer(world)
    with thinking_until_the_end(world):
        await world.wait(2)
        await world.slash(world.ann, "lingo stop")
        await hand_the_turn_to_a_computer(world)
    await world.env.settle()
    assert world.sql("SELECT text FROM moves WHERE action = 'guess'") == [("gulag",), ("gulag",)]


async def test_someone_joining_does_not_waste_the_computers_move(world):
    await hand_the_turn_to_a_computer(world)
    with thinking_until_the_end(world):
        await world.wait(2)
        await world.slash(world.bob, "lingo join")
    await world.env.settle()
    assert guesses(world) == ["gulag", "crane"]
