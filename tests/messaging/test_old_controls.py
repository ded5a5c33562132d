"""After a restore, Discord still has the controls of games that the database has forgotten."""

import pytest

from tests.harness.dailies import play, word_of
from tests.harness.storage import OnPostgres, OnSqlite


@pytest.fixture
async def world(make_world):
    return await make_world(secrets="guava mango")


async def restore_an_empty_backup(world, tmp_path):
    is_on_postgres = isinstance(world.storage, OnPostgres)
    empty = OnPostgres(world.storage.server) if is_on_postgres else OnSqlite(tmp_path / "empty.db")
    await world.move_to(empty)


async def tap_as_if_for(world, member, label, board, game_id):
    """What an earlier release left behind: a button whose id has since gone to another game."""
    button = board.buttons[label]
    prefix, handler, _old_id, *rest = button["custom_id"].split(":")
    button["custom_id"] = ":".join([prefix, handler, str(game_id), *rest])
    return await world.tap(member, label, on=board)


def newest_game(world):
    return world.sql("SELECT max(id) FROM games")[0][0]


async def test_an_old_button_does_not_reach_the_next_game_in_its_channel(world, tmp_path):
    old = await world.slash(world.ann, "lingo start")
    await restore_an_empty_backup(world, tmp_path)
    await world.slash(world.ann, "lingo start")
    for member, label in [(world.bob, "Join"), (world.ann, "Give up"), (world.ann, "Guess")]:
        assert "That game is over" in await world.tap(member, label, on=old)
    assert (world.game().outcome, world.game().seating.players) == (None, [world.ann.id])


async def test_an_old_button_does_not_play_in_another_channel(world):
    old = await world.slash(world.ann, "lingo start")
    side = world.guild.create_text_channel("side")
    await world.slash(world.ann, "lingo start", side)
    for member, label in [(world.bob, "Join"), (world.ann, "Give up")]:
        answer = await tap_as_if_for(world, member, label, old, newest_game(world))
        assert "That game is over" in answer
    assert (world.game(side).outcome, world.game(side).seating.players) == (None, [world.ann.id])


async def test_an_old_analyse_does_not_show_anothers_daily(world):
    await world.slash(world.ann, "lingo start")
    over = await world.slash(world.ann, "lingo guess", word=world.game().contest.answer.text)
    await play(world, world.bob, "2026-01-01", "crane")
    seen = await tap_as_if_for(world, world.cat, "Analyse", over, newest_game(world))
    assert seen.text == "That game is over."
    own = await tap_as_if_for(world, world.bob, "Analyse", over, newest_game(world))
    assert word_of(world, "2026-01-01").upper() in own


async def test_an_outdated_control_never_puts_a_private_board_on_a_public_message(world):
    """Its first argument may be a page or a card, and equal a game's id by chance."""
    board = await world.slash(world.ann, "lingo start")
    own = await world.slash(world.bob, "daily")
    await world.fill(world.bob, "Guess", "crane", on=own)
    board.buttons["Join"]["custom_id"] = f"wb:renamed:{newest_game(world)}"
    answer = await world.tap(world.bob, "Join", on=board)
    assert answer.private and "from another version" in answer
    assert not [message for message in world.public() if "CRANE" in message]
