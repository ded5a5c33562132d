"""`/wordbot-mod ban` and `unban`."""

import json

import pytest

from tests.harness import dailies
from tests.harness.moderating import do, forget, moderator
from tests.harness.racing import CARD_PAUSE
from tests.harness.rounds import now

BANNED = "banned you from this server's games"
DAY = 86_400


@pytest.fixture
def mod(world):
    return moderator(world)


def is_turned_away(answer):
    return answer.private and BANNED in answer


def moves(world):
    return world.sql("SELECT count(*) FROM moves")


async def test_no_command_button_form_or_typed_move_gets_in_until_the_ban_is_lifted(world, mod):
    bob = world.bob
    await world.slash(world.ann, "lingo start", turns="open")
    form = await bob.click(world.board().message, label="Guess")
    assert "is banned from" in await do(world, mod, "ban", bob)
    assert "banned you from the games in" in world.board(bob.user.dm_channel)
    assert "already banned" in await do(world, mod, "ban", bob)
    before = moves(world), [message.id for message in world.public()]

    assert is_turned_away(await world.submit(bob, form, "crane"))
    await world.restart()
    for command in (
        "lingo join",
        "lingo board",
        "wheel start",
        "party start",
        "daily",
        "challenge",
    ):
        assert is_turned_away(await world.slash(bob, command)), command
    assert is_turned_away(await world.tap(bob, "Guess"))
    assert (await world.mention(bob, "crane")).reactions == ["🚫"]
    assert (moves(world), [message.id for message in world.public()]) == before

    assert "can play here again" in await do(world, mod, "unban", bob)
    assert "isn't banned" in await do(world, mod, "unban", bob)
    await world.mention(bob, "crane")
    assert world.game().movers == (bob.id,)


async def test_it_reaches_no_other_server_and_no_dm(world, mod):
    other = world.env.create_guild()
    there, ann_there = other.create_text_channel("games"), other.add_member(world.ann.user)
    await world.slash(ann_there, "lingo start", there)
    await do(world, mod, "ban", world.ann)
    assert "CRANE" in (await world.slash(ann_there, "lingo guess", there, word="crane")).alt
    assert "Guess" in world.answer(await world.ann.user.slash("daily")).buttons


async def test_it_takes_them_out_of_a_race_which_a_dm_then_cannot_reach(world, mod):
    bob = world.bob
    await world.seat_everyone("lingo", rules="race")
    await world.dm(bob, "crane")
    await do(world, mod, "ban", bob)
    await world.wait(CARD_PAUSE)
    assert world.game().seating.people == [world.ann.id, world.cat.id]

    await world.dm(bob, "guava")
    assert len(world.game().contest.entry(bob.id).tries) == 1

    await do(world, mod, "unban", bob)
    await world.slash(bob, "lingo join")
    assert bob.id in world.game().seating


async def test_their_private_board_says_so_and_does_not_invite_them_back(world, mod):
    await world.seat_everyone("lingo", rules="race")
    board = await world.slash(world.bob, "lingo guess", word="crane")
    await do(world, mod, "ban", world.bob)
    await world.wait(CARD_PAUSE)
    (board,) = (message for message in world.messages() if message.id == board.id)
    assert BANNED in board and not board.buttons


async def test_always_on_is_closed_too(world, mod):
    await world.slash(world.admin, "wordbot-admin always-on", game="lingo")
    await do(world, mod, "ban", world.ann)
    await world.mention(world.ann, "guava")
    assert not world.game().moves and world.sql("SELECT * FROM standings") == []


async def test_the_daily_ends_its_reminder_stops_and_a_dm_cannot_open_another(world, mod):
    ann = world.ann
    await dailies.remind(world, ann, 9)
    await world.wait_until("2026-01-01T09:01")
    (reminder,) = dailies.reminders(world, ann)
    await world.slash(ann, "daily")
    await do(world, mod, "ban", ann)
    assert world.sql("SELECT id FROM games WHERE due_at IS NOT NULL") == []

    await world.wait(DAY)
    assert len(dailies.reminders(world, ann)) == 1
    assert BANNED in await world.tap(ann.user, next(iter(reminder.buttons)), on=reminder)
    assert len(world.sql("SELECT * FROM daily_plays")) == 1


async def test_a_challenge_that_was_waiting_for_its_word_does_not_start(world, mod):
    await world.slash(world.ann, "challenge")
    await do(world, mod, "ban", world.ann)
    assert BANNED in await world.dm(world.ann, "jazz")
    assert world.sql("SELECT * FROM games") == []


async def test_play_again_does_not_carry_them_over(world, mod):
    await world.seat_everyone("lingo")
    await world.slash(world.ann, "lingo guess", word="guava")
    await do(world, mod, "ban", world.bob)
    assert is_turned_away(await world.tap(world.bob, "Play again"))
    await world.tap(world.ann, "Play again")
    assert set(world.game().seating.people) == {world.ann.id, world.cat.id}


async def test_they_can_export_and_erase_their_data_and_the_ban_stays(world, mod):
    ann = world.ann
    await dailies.play(world, ann, "2026-01-01")
    await do(world, mod, "ban", ann)
    assert "**1 game**" in await world.slash(ann, "stats")
    data = json.loads((await world.slash(ann, "wordbot export-my-data")).file("wordbot-data.json"))
    assert [row["guild_id"] for row in data["bans"]] == [world.guild.id]

    assert "banned you" in await world.slash(ann, "wordbot forget-me")
    await forget(world, ann)
    await world.restart()
    assert world.tables_mentioning(ann.id) == ["bans"]
    assert is_turned_away(await world.slash(ann, "lingo start"))


async def test_the_list_has_pages_and_lifts_the_ban_of_someone_who_has_left(world, mod):
    assert "Nobody is banned" in await world.slash(mod, "wordbot-mod unban")
    gone = [world.env.create_user(f"gone{n}") for n in range(11)]
    for user in gone:
        await do(world, mod, "ban", user)
        await world.wait(5)

    listed = await world.slash(mod, "wordbot-mod unban")
    assert listed.private and "11 members are banned" in listed and gone[0].mention not in listed
    await world.tap(mod, "Next", on=listed)
    assert f"11. {gone[0].mention}" in now(world, listed)
    await world.choose(mod, str(gone[0].id), on=now(world, listed))
    assert "10 members are banned" in now(world, listed) and not now(world, listed).buttons


async def test_a_banned_moderator_cannot_lift_their_own_ban(world, mod):
    junior = moderator(world, "junior")
    await do(world, mod, "ban", junior)
    assert "to yourself" in await do(world, junior, "unban", junior)
    assert is_turned_away(await world.slash(junior, "lingo start"))


async def test_a_banned_manager_can_still_change_the_settings(world, mod):
    assert "is banned from" in await do(world, mod, "ban", world.admin)
    await world.configure("turn-length", "120")
    await world.set_time_zone("Europe/Paris")
    ((stored,),) = world.sql("SELECT settings FROM servers")
    assert "120" in str(stored)
    assert "Europe/Paris" in await world.slash(world.admin, "wordbot-admin settings")
    assert is_turned_away(await world.slash(world.admin, "lingo start"))
