"""A group DM's own daily: its word, its card and its results."""

import json

import pytest

from tests.harness.dailies import WORDS, cards, results
from wordbot.features.daily.cards.display import PAUSE_SECONDS
from wordbot.features.privacy.privacy import KEPT_WITHOUT_PLAY

HOUR = 3600


@pytest.fixture
async def world(installs, make_world):
    world = await make_world(secrets=WORDS)
    installs.members.add(world.ann.id)
    installs.group_dm(world.channel)
    return world


def newest_word(world):
    return world.sql("SELECT word FROM daily_words ORDER BY day DESC")[0][0]


async def ann_opens(world):
    return await world.slash(world.ann, "daily")


async def solve(world, member, board, *wrong):
    for word in (*wrong, newest_word(world)):
        board = await world.fill(member, "Guess", word, on=board)
    await world.wait(PAUSE_SECONDS)
    return board


async def test_friends_play_from_the_card_and_results_come_with_the_next_days_first(world):
    board = await ann_opens(world)
    assert "can't post at midnight" in board and "playing" in world.board()
    await solve(world, world.ann, board, "crane")
    assert "ann **2/6**" in world.board()

    await world.wait(3 * HOUR)
    await world.restart()
    board = await solve(world, world.bob, await world.tap(world.bob, "Play today's"))
    assert "You're on [the card](https://discord.com/channels/@me/" in await world.tap(
        world.bob, "Share", on=board
    )
    (card,) = world.public()
    assert "bob **1/6**" in card and "ann **2/6**" in card
    word = newest_word(world)
    assert word.upper() not in card

    await world.wait_until("2026-01-02T09:00")
    assert results(world) == []
    board = await world.tap(world.bob, "Play today's", on=card)
    assert board.private and "can't post at midnight" not in board
    await ann_opens(world)
    await world.wait(PAUSE_SECONDS)
    (post,), (_, today) = results(world), cards(world)
    assert word.upper() in post and "👑" in post and "Group streak" in post
    assert today.id > post.id and "ann" in today and "bob" in today


async def test_a_mistyped_guess_is_told_why_and_costs_nothing(world):
    board = await ann_opens(world)
    assert "dictionary" in await world.fill(world.ann, "Guess", "xxxxx", on=board)
    assert "dictionary" in await world.slash(world.ann, "lingo guess", word="xxxxx")
    await solve(world, world.ann, board)
    assert "ann **1/6**" in world.board()


async def test_each_place_draws_its_own_word(world, installs):
    other = installs.group_dm(world.guild.create_text_channel("other"))
    for channel in (world.channel, other, world.guild.create_text_channel("server")):
        await world.slash(world.ann, "daily", channel)
    places = {guild_id for (guild_id,) in world.sql("SELECT guild_id FROM daily_words")}
    assert places == {-world.channel.id, -other.id, world.guild.id}
    await world.tap(world.bob, "Play today's", on=world.board(other))
    await world.wait(PAUSE_SECONDS)
    assert "bob" in world.board(other) and "bob" not in world.board()


async def test_a_groups_card_in_a_dm_does_not_open_another_daily(world):
    await ann_opens(world)
    card = await world.tap(
        world.ann.user, "Share", on=await world.dm(world.ann, newest_word(world))
    )
    assert "another chat" in await world.tap(world.ann.user, "Play today's", on=card)
    assert world.sql("SELECT guild_id FROM daily_plays") == [(-world.channel.id,)]


async def test_a_card_that_is_behind_and_out_of_reach_is_posted_anew(world):
    board = await ann_opens(world)
    await world.wait(HOUR)
    await world.tap(world.ann, "Share", on=await solve(world, world.ann, board))
    assert "ann **1/6**" in world.board()


async def test_a_server_without_the_bot_hears_nothing_until_someone_shares(world, installs):
    installs.without_bot(world.channel)
    board = await solve(world, world.ann, await ann_opens(world))
    installs.muted.add(world.ann.id)
    assert "Use External Apps" in await world.tap(world.ann, "Share", on=board)
    assert world.public() == []
    installs.muted.clear()
    await world.tap(world.ann, "Share", on=board)
    await world.wait_until("2026-01-02T09:00")
    await ann_opens(world)
    assert (len(cards(world)), len(results(world))) == (1, 1)


async def test_monday_names_the_champion_though_nobody_played_on_sunday(world):
    await solve(world, world.ann, await ann_opens(world))
    await world.wait_until("2026-01-05T09:00")
    await ann_opens(world)
    assert ["🏆" in message for message in world.public()] == [False, True, False]


async def test_a_friend_can_export_and_erase_their_daily_from_the_card(world):
    await ann_opens(world)
    await solve(world, world.bob, await world.tap(world.bob, "Play today's"))
    panel = await world.tap(world.bob, "Remind me")
    assert "only if you've added me" in await world.choose(world.bob, "9", on=panel)
    page = await world.tap(world.bob, "Help, stats and privacy")
    file = (await world.tap(world.bob, "Export my data", on=page)).file("wordbot-data.json")
    assert all(json.loads(file)[table] for table in ("daily_plays", "daily_reminders"))
    question = await world.tap(world.bob, "Forget me", on=page)
    await world.tap(world.bob, "Yes, forget me", on=question)
    await world.wait(PAUSE_SECONDS)
    assert "bob" not in world.board() and "ann" in world.board()
    assert world.tables_mentioning(world.bob.id) == []


async def test_a_reminder_is_erased_with_a_group_that_never_played(world):
    preferences = await world.slash(world.ann, "wordbot preferences")
    panel = await world.tap(world.ann, "Daily reminder", on=preferences)
    await world.choose(world.ann, "9", on=panel)
    await world.restart(down_for=KEPT_WITHOUT_PLAY.total_seconds() - HOUR)
    assert world.sql("SELECT guild_id FROM daily_reminders") == [(-world.channel.id,)]
    await world.wait(2 * HOUR)
    assert world.sql("SELECT guild_id FROM daily_reminders") == []
