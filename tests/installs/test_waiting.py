"""Boards and clocks where the bot has only interactions' tokens."""

import pytest

from tests.harness.mishaps import DAY, TURN, guesses, live_boards, refusing
from tests.harness.moves import COMPUTER_MOVE, watch_to_the_end
from wordbot.play.store import GameStore

MINUTE, HOUR = 60, 3600


async def start_pair(world, **options):
    await world.slash(world.ann, "lingo start", **options)
    await world.tap(world.bob, "Join")


def missed(world):
    return sum(seat.missed for seat in world.game().seating.seats)


@pytest.mark.parametrize("place", ["group_dm", "without_bot"])
async def test_friends_play_by_buttons_while_clocks_use_the_newest_token(group, installs, place):
    getattr(installs, place)(group.channel)
    await start_pair(group)
    for word in ("gulag", "moist", "crane", "plumb", "fjord", "waltz", "nymph", "brick"):
        await group.wait(TURN - 1)
        await group.fill(group.current, "Guess", word)
    await group.wait(TURN)
    assert f"<@{group.bob.id}>, your turn" in group.board()
    assert group.pinged() == [group.bob.id]
    await group.fill(group.bob, "Guess", "guava")
    assert (len(group.public()), group.pinged()) == (1, [])
    await group.tap(group.cat, "Play again")
    assert group.game().starter == group.cat.id and "Guess" in group.board().buttons


async def test_a_game_waits_once_no_token_is_live(group):
    await start_pair(group)
    for name in ("cat", "dan", "eve"):
        await group.tap(member := group.member(name), "Join")
        group.members[member.id] = member
    await group.wait(14 * MINUTE)
    waiting = group.game()
    assert f"<@{waiting.current}>, your turn" in group.board()
    assert "next tap carries on" in group.board()
    await group.wait(5 * HOUR)
    assert group.game() == waiting

    await group.tap(group.member("fay"), "How to play")
    assert missed(group) == sum(seat.missed for seat in waiting.seating.seats) + 1
    assert f"<@{group.game().current}>, your turn" in group.board()
    assert (group.game().turn_deadline - group.env.now()).total_seconds() > TURN - 1
    assert "next tap carries on" not in group.board()
    before = missed(group)
    await group.wait(TURN)
    assert missed(group) == before + 1


async def test_a_late_player_who_taps_first_keeps_their_slow_turn(group):
    await start_pair(group, pace="slow")
    assert "nobody is pinged when a slow turn runs out" in group.board()
    await group.wait(13 * HOUR)
    await group.fill(group.ann, "Guess", "gulag")
    assert (guesses(group), missed(group)) == (["gulag"], 0)
    assert "nobody is pinged" not in group.board()

    await group.wait(13 * HOUR)
    await group.restart()
    await group.fill(group.ann, "Guess", "moist")
    assert (guesses(group), missed(group)) == (["gulag", "moist"], 1)


async def test_a_token_that_comes_just_as_a_game_is_put_off_keeps_its_clock_going(
    group, monkeypatch
):
    wait_for_route = GameStore.wait_for_route

    async def renewed_meanwhile(store, record, now):
        group.sql("UPDATE shown_games SET reachable_until = ?", now.timestamp() + 10 * MINUTE)
        await wait_for_route(store, record, now)

    await start_pair(group, pace="slow")
    await group.wait(11 * HOUR)
    monkeypatch.setattr(GameStore, "wait_for_route", renewed_meanwhile)
    await group.wait(HOUR + MINUTE)
    assert missed(group) == 1


async def test_a_turn_that_no_board_showed_is_never_lost(group):
    await start_pair(group)
    with refusing(lambda *_: (503, 0)):
        await group.wait(HOUR)
    assert group.current is group.bob and f"<@{group.ann.id}>, your turn" in group.board()
    assert "turn" in await group.tap(group.ann, "Guess")
    assert f"<@{group.bob.id}>, your turn" in group.board()
    await group.wait(TURN - 1)
    assert (group.current, group.game().seating[group.bob.id].missed) == (group.bob, 0)


async def test_the_computer_waits_out_a_long_restart(group):
    form = await group.ann.slash(group.channel, "challenge")
    await group.submit(group.ann, form, "jazz")
    await group.restart(down_for=20 * MINUTE)
    await group.wait(10 * COMPUTER_MOVE)
    assert group.game().moves == 0
    await group.tap(group.bob, "How to play")
    assert "JAZZ" in await watch_to_the_end(group)
    assert group.messages(group.ann.user.dm_channel) == []


async def test_a_game_that_nobody_returns_to_ends_and_shows_it_at_the_next_tap(group):
    await start_pair(group)
    await group.wait(DAY + HOUR)
    assert group.game().outcome and "Guess" in group.board().buttons
    await group.tap(group.bob, "Guess")
    assert "Nobody was playing" in group.board()


async def test_a_command_brings_the_board_down_and_the_old_one_still_works(group):
    await start_pair(group)
    await group.slash(group.ann, "lingo guess", word="gulag")
    assert len(live_boards(group)) == 1
    await group.wait(HOUR)
    await group.slash(group.ann, "lingo board")
    old, _ = live_boards(group)
    await group.fill(group.bob, "Guess", "guava", on=old)
    assert "GUAVA" in group.board() and group.board().id > old.id


async def test_a_board_that_discord_failed_to_take_follows(group):
    failures = iter([(503, 0)])
    with refusing(lambda method, path: path.endswith("/callback") and next(failures, None)):
        await group.ann.slash(group.channel, "lingo start", bots=1, skill="easy")
        await group.wait(MINUTE)
    (board,) = live_boards(group)
    await group.fill(group.ann, "Guess", "gulag", on=board)
    assert "GULAG" in group.board()


async def test_a_deleted_board_costs_nobody_a_turn_and_a_command_brings_it_back(group):
    await start_pair(group)
    group.env.backend.delete_message(group.channel.id, group.board().id)
    await group.wait(HOUR)
    await group.slash(group.ann, "lingo board")
    await group.wait(TURN - 1)
    assert f"<@{group.bob.id}>, your turn" in group.board()
    assert group.game().seating[group.bob.id].missed == 0


async def test_a_board_that_has_to_be_a_follow_up_is_edited_in_place(group):
    await group.slash(group.ann, "lingo start", bots=1, skill="easy")
    await group.fill(group.ann, "Guess", "gulag")
    await group.restart(down_for=HOUR)
    await group.wait(10 * COMPUTER_MOVE)
    result = await group.ann.slash(group.channel, "lingo guess", word="moist")
    await group.wait(COMPUTER_MOVE)
    assert group.game().moves == 2 and "is thinking" not in group.board()
    assert result.ephemeral and "turn" in result.response.content


async def test_no_token_outlives_discords_fifteen_minutes(group):
    def stored():
        return group.sql("SELECT token, ping_token FROM boards")

    await start_pair(group, pace="slow")
    await group.fill(group.ann, "Guess", "gulag")
    assert all(stored()[0])
    await group.wait(15 * MINUTE)
    assert stored() == [(None, None)]

    await group.fill(group.bob, "Guess", "moist")
    await group.restart(down_for=5 * MINUTE)
    assert all(stored()[0])
    await group.wait(10 * MINUTE)
    assert stored() == [(None, None)]
