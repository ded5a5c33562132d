"""Where a day's results go, and what they say."""

import re
from unittest.mock import patch

import pytest

from tests.harness.dailies import MISSES, WORDS, play, results
from wordbot.play.computer import Computer
from wordbot.play.store import GameStore
from wordbot.runtime.workers import WorkerDied

DAY = "2026-01-01"


@pytest.fixture
async def world(make_world):
    return await make_world(secrets=WORDS)


async def share_in_two_channels(world):
    busier = world.guild.create_text_channel("busier")
    for member, channel in ((world.ann, None), (world.bob, busier), (world.cat, busier)):
        await world.tap(member, "Share", on=await play(world, member, DAY, channel=channel))
    return busier


async def test_without_a_daily_channel_they_go_to_the_fullest_card(world):
    busier = await share_in_two_channels(world)
    await world.wait(25 * 3600)
    (post,) = results(world, busier)
    assert "👑 **1/6** ann, bob, cat" in post and results(world) == []


async def test_the_daily_channel_comes_first_unless_it_refuses(world):
    await share_in_two_channels(world)
    await world.configure("daily-channel", world.channel)
    await world.wait_until("2026-01-02T12:00")
    assert len(results(world)) == 1
    other = world.guild.create_text_channel("other")
    await world.tap(world.ann, "Share", await play(world, world.ann, "2026-01-02", channel=other))
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await world.wait(24 * 3600)
    assert len(results(world)) == len(results(world, other)) == 1


async def test_the_computers_score_is_what_analyse_shows_and_is_ready_before_midnight(world):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, DAY)
    app = world.env.bot.app
    ((game_id,),) = world.sql("SELECT game_id FROM daily_plays")
    route = (await app[Computer].analyse((await app[GameStore].require(game_id)).game)).computer
    await world.wait(24 * 3600 - 0.5 - world.env.now().timestamp() % (24 * 3600))
    with patch.object(Computer, "analyse", side_effect=WorkerDied):
        await world.restart(down_for=60)
    assert f"The computer got **{len(route)}/6**" in world.board()
    assert ("1 of you beat it" in world.board()) == (len(route) > 1)


async def test_they_go_out_even_if_the_computer_cannot_play(world):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, DAY, *MISSES)
    with patch.object(Computer, "analyse", side_effect=WorkerDied):
        await world.wait(25 * 3600)
    (post,) = results(world)
    assert "Nobody solved it" in post and not re.search("computer|👑|Group streak", post.text)


async def test_monday_names_the_champions_though_nobody_played_on_sunday(world):
    for member in (world.ann, world.bob):
        await world.tap(member, "Share", on=await play(world, member, DAY, "crane"))
    await world.wait_until("2026-01-04T23:59")
    await world.restart()
    assert len(results(world)) == 1
    await world.wait(120)
    assert "Champions of the week: ann, bob, with 5 points each" in world.board()
    await world.restart()
    await world.wait(15 * 24 * 3600)
    assert len(results(world)) == 2
