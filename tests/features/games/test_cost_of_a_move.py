"""What a guess asks of the database. Each statement costs CPU, so one more needs a reason."""

import pytest

from tests.harness.meter import metered
from tests.harness.racing import CARD_PAUSE
from wordbot.engine.actions import Guess, Leave
from wordbot.play.games import GameService
from wordbot.play.store import GameStore

MOVE = {"select games": 1, "update games": 1, "insert moves": 1}
MEMBER = {"select names": 1}
"""With their preferences and locale."""


async def cost_of_guess(world, member, word, on=None):
    opened = await member.click((on or world.board()).message, label="Guess")
    async with metered(world) as cost:
        answer = await world.submit(member, opened, word)
    assert word.upper() in answer
    return cost.by_table | {"transactions": cost.transactions}


@pytest.mark.sqlite
async def test_a_lingo_guess(world):
    await world.slash(world.ann, "lingo start")
    await world.fill(world.ann, "Guess", "crane")
    board = {"select boards": 1, "insert boards": 1, "insert shown_games": 1}
    cost = await cost_of_guess(world, world.ann, "sloth")
    assert cost == MOVE | MEMBER | board | {"transactions": 2}


@pytest.mark.sqlite
async def test_a_lingo_guess_that_passes_the_turn(world):
    await world.seat_everyone("lingo")
    await world.fill(world.current, "Guess", "crane")
    await world.wait(5)
    # The board is noted once, with the new turn's ping. The last ping is cleared away.
    board = {"select boards": 2, "insert boards": 1, "insert shown_games": 1}
    old_ping = {"insert leftovers": 1, "delete leftovers": 1}
    cost = await cost_of_guess(world, world.current, "sloth")
    assert cost == MOVE | MEMBER | board | old_ping | {"transactions": 3}


@pytest.mark.sqlite
async def test_a_race_guess_between_two_edits_of_the_card(world):
    await world.slash(world.ann, "lingo start", rules="race")
    await world.tap(world.bob, "Join")
    await world.tap(world.ann, "Begin")
    await world.wait(3 * CARD_PAUSE)
    own = await world.fill(world.ann, "Guess", "crane")
    own_board = {"select boards": 1, "insert boards": 1}
    cost = await cost_of_guess(world, world.ann, "sloth", on=own)
    assert cost == MOVE | MEMBER | own_board | {"transactions": 2}


async def test_a_game_that_moved_on_since_it_was_loaded_is_loaded_again(world):
    await world.slash(world.ann, "lingo start", turns="open")
    app = world.env.bot.app
    stale = await app[GameStore].live_in(world.channel.id)
    await app[GameService].act(stale, Guess(world.ann.id, "crane"))
    await app[GameService].act(stale, Guess(world.bob.id, "sloth"))  # its save conflicts
    await app[GameService].act(stale, Leave(world.bob.id))  # the old state refuses it
    assert [attempt.word for attempt in world.game().contest.attempts] == ["crane", "sloth"]
    assert world.game().seating.players == [world.ann.id]


@pytest.mark.sqlite
async def test_chat_costs_no_query_with_no_game_and_one_at_most_with_one(make_world):
    world = await make_world(secrets="guava", message_content=True)
    await world.slash(world.ann, "lingo start")
    await world.say(world.ann, "guava")
    await world.slash(world.ann, "lingo start", busy := world.guild.create_text_channel("busy"))
    for _ in range(2):
        async with metered(world) as cost:
            await world.say(world.ann, "crane")
            await world.say(world.ann, "see https://example.com", busy)
        assert cost.queries == cost.transactions == 0
        await world.restart()
    await world.say(world.bob, "morning", busy)
    async with metered(world) as cost:
        await world.say(world.bob, "crane", busy)
    assert cost.by_table == {"select games": 1} and cost.transactions == 0
