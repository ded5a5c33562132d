"""A board is shown from the record that its move saved, unless the game has moved on."""

from unittest.mock import patch

from tests.harness.waiting import until
from wordbot.engine.actions import Guess
from wordbot.features.games.boards.boards import Boards
from wordbot.play.games import GameService
from wordbot.play.store import GameStore


async def guess(world, word):
    app = world.env.bot.app
    record = await app[GameStore].live_in(world.channel.id)
    return await app[GameService].act(record.id, Guess(world.game().current, word))


async def test_neither_the_board_nor_its_ping_reads_the_game_again(world):
    await world.seat_everyone("wheel")
    record = await guess(world, "z")
    with patch.object(GameStore, "get", side_effect=AssertionError):
        await world.env.bot.app[Boards].show(record)
        await until(world.pinged)  # SimCord cannot settle a task that the test has started
    assert "Z" not in world.board().buttons
    assert world.pinged() == [world.bob.id]


async def test_an_older_record_is_never_shown_over_a_newer(world):
    await world.seat_everyone("wheel")
    older, newer = await guess(world, "z"), await guess(world, "x")
    for record in (newer, older):
        await world.env.bot.app[Boards].show(record)
    await until(world.pinged)
    assert "X" not in world.board().buttons
    assert world.pinged() == [world.cat.id]
