"""The post that closes a month: when, where, and only once."""

from contextlib import nullcontext
from unittest.mock import patch

import pytest
from simcord.http.client import FakeHTTPClient

from tests.harness.league import begin_party, finish_party, party, season_posts, season_table
from tests.harness.mishaps import broken, system_clock_off_by
from tests.harness.moderating import moderator, void
from wordbot.runtime.scheduler import SETTLING_SECONDS


@pytest.fixture
async def january(world):
    await party(world, [world.ann, world.bob, world.cat])
    return world


async def test_one_post_at_the_servers_midnight_has_the_champion_the_records_and_the_daily(january):
    world, other = january, january.guild.create_text_channel("other")
    await party(world, [world.ann, world.bob, world.cat])
    await party(world, [world.bob, world.ann, world.cat], other)
    daily = await world.slash(world.cat, "daily")
    await world.fill(world.cat, "Guess", world.sql("SELECT word FROM daily_words")[0][0], on=daily)
    await world.set_time_zone("Tokyo")
    await world.wait_until("2026-01-31 14:59")
    assert season_posts(world) == []
    await world.wait(61)
    (post,) = season_posts(world)
    assert "January 2026\n👑 ann is the champion, with **106 points**!\n**#1** ann" in post
    assert "🥇 Most wins: ann, 2" in post and "☀️ Best at the daily: cat, 6 points" in post
    assert "💯 Highest score" in post and "⚡ Fastest solve" in post
    assert "👑 ann · **106**" in await world.tap(world.cat, "Standings", post)

    await world.restart()
    await world.set_time_zone("Honolulu")
    await world.wait_until("2026-03-02 00:00")
    assert [each.text for each in season_posts(world)] == [post.text]
    assert season_posts(world, other) == []


async def test_it_waits_for_a_party_that_is_under_way_which_counts_for_the_old_month(january):
    world, order = january, [january.bob, january.ann, january.cat]
    await world.wait_until("2026-01-31 23:59:50")
    await begin_party(world, order)
    await world.wait(15)
    assert season_posts(world) == []
    assert "January 2026" in await finish_party(world, order)
    await world.wait(60)
    (post,) = season_posts(world)
    assert "👑 ann and bob share the title, with **64 points**!" in post
    assert "February 2026" in await party(world, order)
    assert await season_table(world) == [("bob", 42), ("ann", 22), ("cat", 10)]


async def test_after_a_restart_at_midnight_it_waits_for_a_steady_clock(january):
    await january.wait_until("2026-01-31 23:59")
    await january.restart(down_for=120)
    assert season_posts(january) == []
    await january.wait(SETTLING_SECONDS + 1)
    assert len(season_posts(january)) == 1


async def test_a_wrong_clock_closes_nothing(january):
    with system_clock_off_by(january, 40 * 86400):
        await january.restart()
        await january.wait(60)
    await january.wait(2 * SETTLING_SECONDS)
    assert "January 2026" in await party(january, [january.ann, january.bob, january.cat])
    assert season_posts(january) == []


async def post_and_lose_the_answer(january):
    request = FakeHTTPClient.request

    async def losing(client, route, **options):
        answer = await request(client, route, **options)
        if route.method == "POST" and route.channel_id == january.channel.id:
            raise TimeoutError
        return answer

    await january.wait_until("2026-01-31 23:59:59")
    with patch.object(FakeHTTPClient, "request", losing):
        await january.wait(2)
    assert len(season_posts(january)) == 1


async def test_a_post_whose_answer_was_lost_is_not_repeated_after_a_restart(january):
    await post_and_lose_the_answer(january)
    await january.restart(down_for=3600)
    await january.wait(SETTLING_SECONDS + 1)
    assert len(season_posts(january)) == 1
    assert january.sql("SELECT kind FROM jobs WHERE kind = 'closing seasons'") == []


@pytest.mark.parametrize("is_found_first", [True, False])
async def test_a_post_whose_answer_was_lost_follows_a_void(january, is_found_first):
    await post_and_lose_the_answer(january)
    with nullcontext() if is_found_first else broken(january.channel, 503):
        await january.restart(down_for=3600)
        await void(january, moderator(january), january.ann, "All time")
    await january.wait(60)
    (post,) = season_posts(january)
    assert "👑 bob is the champion" in post


async def test_it_outlasts_an_outage_and_falls_back_on_the_daily_channel(january):
    news = january.guild.create_text_channel("news")
    await january.configure("daily-channel", news)
    await january.wait_until("2026-01-31 23:59")
    with broken(january.channel, 503):
        await january.wait(120)
    assert season_posts(january) == season_posts(january, news) == []
    january.env.backend.delete_channel(january.channel.id)
    await january.wait(120)
    assert len(season_posts(january, news)) == 1
