import discord
import pytest

from tests.harness.mishaps import DAY, TURN
from tests.harness.moves import open_thread, record_pings

HOUR = 3600


@pytest.mark.parametrize(("pace", "turn"), [("live", TURN), ("slow", 12 * HOUR)])
async def test_the_turn_passes_at_the_deadline_even_across_a_restart(world, pace, turn):
    await world.seat_everyone("lingo", pace=pace)
    pings = record_pings(world)
    world.guild.remove_member(world.ann)
    await world.wait(turn - 10)
    await world.restart()
    await world.wait(9)
    assert pings == []
    await world.wait(1)
    (board,) = world.public()
    assert f"{world.ann.mention} ran out of time" in board
    assert (world.current, pings) == (world.bob, ["bob"])


async def test_a_turn_that_ran_out_while_the_bot_was_down_starts_afresh(world):
    await world.seat_everyone("wheel")
    pings = record_pings(world)
    await world.restart(down_for=HOUR)
    await world.wait(TURN - 1)
    assert (world.current, pings) == (world.ann, [])
    await world.wait(1)
    assert pings == ["bob"]


async def test_if_all_idle_the_pings_stop_and_playing_resumes_the_game(world):
    await world.seat_everyone("wheel")
    pings = record_pings(world)
    await world.wait(HOUR)
    assert "Paused" in world.board()
    await world.tap(world.bob, "A")
    assert "`_ _ A _ A`" in world.board()
    assert f"{world.ann.mention} (benched)" in await world.form(world.bob, "Solve")
    await world.tap(world.ann, "Join")
    assert "Time's up" in world.board()
    assert pings == ["bob", "cat", "ann", "bob", "cat", "bob"]  # Ann's return starts Bob's clock


async def test_a_second_start_links_to_the_board_and_a_paused_game_can_be_replaced(world):
    await world.seat_everyone("lingo")
    busy = await world.slash(world.bob, "wheel start")
    assert (busy.private, busy.buttons) == (True, {})
    assert f"/{world.channel.id}/{world.board().id}" in busy
    await world.wait(HOUR)
    busy = await world.slash(world.bob, "wheel start", misses=3)
    await world.tap(world.bob, "Replace it", on=busy)
    old, new = world.public()
    assert "stopped. The word was **GUAVA**" in old
    assert ("Guess" in old.buttons, "Begin" in new.buttons) == (False, True)
    assert (world.game().starter, world.game().options.misses) == (world.bob.id, 3)


async def test_replace_does_not_stop_a_game_that_has_woken_up(world):
    await world.seat_everyone("lingo")
    await world.wait(HOUR)
    busy = await world.slash(world.bob, "wheel start")
    await world.tap(world.cat, "Join")
    assert "Only whoever started" in await world.tap(world.bob, "Replace it", on=busy)
    assert world.current == world.cat


@pytest.mark.parametrize(
    ("kind", "pace", "limit"), [("lingo", "live", DAY), ("wheel", "slow", 7 * DAY)]
)
async def test_a_lone_player_has_no_clock_but_an_idle_game_or_lobby_ends(world, kind, pace, limit):
    pings = record_pings(world)
    await world.slash(world.ann, f"{kind} start", pace=pace)
    await world.wait(limit - 1)
    assert world.game().latest == ()
    await world.wait(1)
    assert "Nobody was playing" in world.board()
    assert (pings, world.sql("SELECT * FROM results")) == ([], [])


async def test_only_the_starter_or_a_moderator_can_stop(world):
    await world.seat_everyone("lingo")
    refusal = await world.slash(world.bob, "lingo stop")
    assert (refusal.private, "Manage Messages" in refusal) == (True, True)
    assert "The word was **GUAVA**" in await world.slash(world.ann, "lingo stop")
    await world.slash(world.bob, "wheel start")
    moderator = world.member("mod", manage_messages=True)
    assert "stopped" in await world.slash(moderator, "wheel stop")
    assert "There's no game here" in await world.slash(moderator, "wheel stop")


async def test_leaving_pings_only_if_it_passes_the_turn_and_the_last_out_stops_the_game(world):
    await world.seat_everyone("lingo")
    pings = record_pings(world)
    await world.tap(world.bob, "Leave")
    await world.slash(world.ann, "lingo leave")
    assert "Everyone left" in await world.slash(world.cat, "lingo leave")
    assert pings == ["cat"]


async def test_beginning_pings_the_first_player_if_someone_else_began(world):
    pings = record_pings(world)
    await world.slash(world.ann, "wheel start")
    await world.tap(world.bob, "Join")
    await world.tap(world.bob, "Begin")
    moved = await world.slash(world.cat, "wheel board")
    assert ([board.id for board in world.public()], pings) == ([moved.id], ["ann"])


@pytest.mark.parametrize(
    ("denied", "named", "in_thread"),
    [
        ("attach_files", "**Attach Files**", False),
        ("send_messages", "**Send Messages**", False),
        ("send_messages_in_threads", "**Send Messages in Threads**", True),
    ],
)
async def test_a_missing_permission_is_named(world, denied, named, in_thread):
    overwrites = {world.env.bot.user: discord.PermissionOverwrite(**{denied: False})}
    world.channel = world.guild.create_text_channel("strict", overwrites=overwrites)
    place = open_thread(world) if in_thread else world.channel
    for command in ("lingo start", "challenge"):
        answer = await world.slash(world.ann, command, place)
        assert (answer.private, named in answer) == (True, True), answer
    assert world.sql("SELECT * FROM games") == []
