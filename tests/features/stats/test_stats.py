"""`/stats` and `/leaderboard`, after real games."""

import re
from datetime import UTC, datetime

import pytest

from tests.harness.moves import watch_to_the_end
from tests.harness.world import GALLERY
from wordbot.features.settings.servers import Servers

MISSES = ["gulag", "crane", "stomp", "light", "brick", "found", "jelly"]


async def lingo(world, member, guesses=1, *, won=True, channel=None, **options):
    """A game alone, which ends on that many guesses."""
    await world.slash(member, "lingo start", channel, attempts=guesses, **options)
    for word in [*MISSES[: guesses - won], *["guava"] * won]:
        await world.slash(member, "lingo guess", channel, word=word)


async def daily(world, member, guesses, board=None):
    board = board or await world.slash(member, "daily")
    for word in [*MISSES[: guesses - 1], "guava"][:6]:
        await world.fill(member, "Guess", word, on=board)


async def challenge(world, member, word, *, unlisted=False, **options):
    """Gives the computer's misses or guesses."""
    await world.slash(member, "challenge", **options)
    answer = await world.dm(member, word)
    if unlisted:
        await world.tap(member.user, "Try anyway", on=answer)
    await watch_to_the_end(world)
    return world.sql("SELECT effort FROM results ORDER BY game_id DESC")[0][0]


async def in_dm(world, member, command, /, **options):
    return world.answer(await member.user.slash(command, **options))


def rows(seen):
    return [line for line in seen.text.splitlines() if line.startswith("**#")]


def ranks(seen):
    """Each row's rank and member."""
    found = (
        re.fullmatch(r"\*\*#(\d+)\*\* (?:[A-Z]+, .* · )?(\S+)(?: · .*)?", row) for row in rows(seen)
    )
    return [(int(match[1]), match[2]) for match in found]


async def ranking(world, member=None, **options):
    return rows(await world.slash(member or world.ann, "leaderboard", **options))


async def test_empty_screens_say_how_to_begin(world):
    stats = await world.slash(world.ann, "stats")
    assert "No finished games yet" in stats and "/lingo start" in stats and not stats.pictures
    board = await world.slash(world.ann, "leaderboard", game="wheel-stumpers")
    assert "Nothing here yet" in board and "/challenge" in board and not board.buttons


async def test_stats_count_games_streaks_and_guesses(world):
    for guesses, won in [(2, True), (2, True), (8, True), (3, False), (4, True)]:
        await lingo(world, world.ann, guesses, won=won)
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "lingo stop")

    stats = await world.slash(world.bob, "stats", member=world.ann)
    assert f"<@{world.ann.id}>" in stats and not stats.pings and not stats.private
    assert "**5 games** · **4 wins** (80%)" in stats
    assert "Win streak: **1** · best 3" in stats
    assert "in 2: **2** · in 4: **1** · in 7+: **1**" in stats
    (gallery,) = [part for part in stats.components if part["type"] == GALLERY]
    assert "bar chart" in gallery["items"][0]["description"]
    assert "No finished games" in await world.slash(world.bob, "stats")


async def test_the_chart_follows_the_preferences_of_whoever_asks(world):
    await lingo(world, world.ann)
    panel = await world.slash(world.bob, "wordbot preferences")
    await world.tap(world.bob, "Text only: off", on=panel)
    stats = await world.slash(world.bob, "stats", member=world.ann)
    assert "in 1: **1**" in stats and not stats.pictures
    assert (await world.slash(world.ann, "stats")).pictures == ["distribution.png"]


async def test_a_shared_game_counts_for_everyone_who_moved(world):
    await world.seat_everyone("wheel")
    for letter in "zqxj":
        await world.slash(world.current, "wheel guess", letter=letter)
    await world.slash(world.bob, "wheel solve", answer="guava")
    assert "Wheel: won 0 of 1" in await world.slash(world.cat, "stats")
    board = await world.slash(world.cat, "leaderboard", game="wheel")
    assert ranks(board) == [(1, "bob"), (2, "ann"), (2, "cat")]
    assert f"<@{world.cat.id}> is **#2** of 3" in board and not board.pings
    assert await ranking(world, game="lingo") == []


async def test_wheel_winnings_add_up(world):
    banked = []
    for _ in range(2):
        await world.slash(world.ann, "wheel start", rules="show", rounds=1)
        await world.slash(world.ann, "wheel begin")
        while not (game := world.game()).outcome:
            if game.contest.can_solve:
                await world.slash(world.ann, "wheel solve", answer=game.contest.answer.text)
            else:
                letter = game.contest.callable_letters(world.ann.id)[0]
                await world.slash(world.ann, "wheel guess", letter=letter)
        banked.append(world.game().contest.banks[world.ann.id])
    stats = await world.slash(world.ann, "stats")
    assert f"Wheel winnings: **${sum(banked):,}**" in stats
    assert f"Best show: ${max(banked):,}" in stats
    (row,) = await ranking(world, game="wheel-show")
    assert row.endswith(f"${sum(banked):,} in 2 shows")


async def test_the_record_against_the_computer_leaves_the_streak_alone(world):
    await lingo(world, world.ann, bots=1)
    await lingo(world, world.ann)
    await challenge(world, world.ann, "guava")
    stats = await world.slash(world.ann, "stats")
    assert "**Against the computer**\nGames: won 1 of 1\nChallenges: won 0 of 1" in stats
    assert "Win streak: **2**" in stats


async def test_hints_and_picked_words_count_in_stats_but_not_in_rankings(world):
    await world.slash(world.ann, "lingo start")
    await world.hint(world.ann)
    await world.slash(world.ann, "lingo guess", word="guava")
    opened = await world.bob.slash(world.channel, "lingo start", picker="me")
    await world.submit(world.bob, opened, "crane")
    await world.slash(world.ann, "lingo guess", word="crane")

    assert "Lingo: won 2 of 2" in await world.slash(world.ann, "stats")
    board = await world.slash(world.ann, "leaderboard")
    assert rows(board) == [] and "hint, a pack or a player's own word don't count" in board
    assert "don't count" not in await world.slash(world.ann, "leaderboard", game="daily")


async def test_a_pack_counts_in_stats_but_not_in_rankings(world):
    admin = world.member("dee", manage_guild=True)
    await world.slash(admin, "wordbot-admin pack add", name="fruit", file=("f.txt", b"guava"))
    await lingo(world, world.ann, pack="fruit")
    assert "Lingo: won 1 of 1" in await world.slash(world.ann, "stats")
    assert await ranking(world) == []


async def test_the_daily_has_points_and_a_streak_of_its_own(world):
    await daily(world, world.ann, 4)
    await daily(world, world.bob, 1)
    await daily(world, world.cat, 7)
    await world.wait(24 * 3600)
    await daily(world, world.ann, 5)
    await lingo(world, world.ann, won=False)

    stats = await world.slash(world.ann, "stats")
    assert "Daily streak: **2** · best 2" in stats and "Win streak: **0** · best 2" in stats
    assert await ranking(world, game="daily") == [
        "**#1** bob · 6 points in 1 day",
        "**#2** ann · 5 points in 2 days",
        "**#3** cat · 0 points in 1 day",
    ]


async def test_weeks_and_months_turn_at_the_servers_midnight(world):
    await world.env.bot.app[Servers].change(world.guild.id, time_zone="America/New_York")
    last_minute_of_sunday = datetime(2026, 6, 1, 3, 59, tzinfo=UTC)
    await world.wait((last_minute_of_sunday - world.env.now()).total_seconds())
    await lingo(world, world.ann)
    begun_on_sunday = await world.slash(world.cat, "daily")
    board = await world.slash(world.ann, "leaderboard", period="week")
    assert ranks(board) == [(1, "ann")]
    assert "week of 25 May" in board and "Resets on Monday, America/New York time" in board

    await world.wait(120)
    await lingo(world, world.bob)
    await daily(world, world.cat, 1, begun_on_sunday)
    for period in ("week", "month"):
        board = await world.slash(world.ann, "leaderboard", period=period)
        assert ranks(board) == [(1, "bob")]
        assert f"<@{world.ann.id}> isn't on this board yet" in board
    assert "June 2026" in board
    assert len(await ranking(world, period="all")) == 3


@pytest.fixture
async def crowd(world):
    """Eleven members with a win each, then Ann with a loss."""
    for number in range(11):
        await lingo(world, world.member(f"member{number}"))
    await lingo(world, world.ann, won=False)
    return await world.slash(world.ann, "leaderboard")


async def test_pages_keep_ties_and_the_callers_rank(world, crowd):
    assert [rank for rank, _ in ranks(crowd)] == [1] * 10
    assert f"<@{world.ann.id}> is **#12** of 12\nwith 0 wins in 1 game" in crowd
    assert list(crowd.buttons) == ["Next"]

    await world.restart()
    await world.tap(world.ann, "Next", on=crowd)
    second = world.board()
    assert second.id == crowd.id and not second.pings
    assert [rank for rank, _ in ranks(second)] == [1, 12]
    assert list(second.buttons) == ["Previous"]

    await world.choose(world.ann, "week", on=second)
    await world.choose(world.ann, "lingo")
    assert "**Lingo** · week of" in world.board() and len(rows(world.board())) == 10


async def test_another_member_pages_through_a_copy_of_their_own(world, crowd):
    copy = await world.tap(world.bob, "Next", on=crowd)
    assert copy.private and len(rows(copy)) == 2 and f"<@{world.bob.id}> isn't on" in copy
    await world.tap(world.bob, "Previous", on=copy)
    latest = world.messages()[-1]
    assert latest.id == copy.id and len(rows(latest)) == 10
    assert (await world.choose(world.cat, "wheel", on=crowd)).private
    assert world.board().text == crowd.text


async def test_outside_the_game_channels_answers_are_private(world):
    await world.env.bot.app[Servers].change(world.guild.id, game_channels=[world.channel.id])
    general = world.guild.create_text_channel("general")
    for command in ("stats", "leaderboard"):
        assert (await world.slash(world.ann, command, general)).private
        assert not (await world.slash(world.ann, command)).private


async def test_stumpers_are_listed_words_against_the_best_skill(world):
    misses = await challenge(world, world.ann, "jazz")
    assert await challenge(world, world.bob, "fuzz", skill="easy")
    assert await challenge(world, world.bob, "zzxqj", unlisted=True)
    guesses = await challenge(world, world.bob, "crane", game="lingo")

    assert await ranking(world, game="wheel-stumpers", period="week") == [
        f"**#1** JAZZ, {misses} misses · ann"
    ]
    assert await ranking(world, game="lingo-stumpers") == [f"**#1** CRANE, {guesses} guesses · bob"]
    assert await ranking(world) == []


async def test_forgetting_a_member_moves_the_others_up(world):
    await world.seat_everyone("lingo")
    for word in (*MISSES[:3], "guava"):
        await world.slash(world.current, "lingo guess", word=word)
    for member in (world.ann, world.bob):
        await challenge(world, member, "jazz")
    before = await world.slash(world.bob, "stats")

    warning = await world.slash(world.ann, "wordbot forget-me")
    await world.tap(world.ann, "Yes, forget me", on=warning)

    assert "No finished games" in await world.slash(world.ann, "stats")
    assert (await world.slash(world.bob, "stats")).text == before.text
    board = await world.slash(world.bob, "leaderboard")
    assert "ann" not in board and ranks(board) == []  # nobody who is left has a win
    assert "bob · 0 wins" in board and "cat · 0 wins" in board
    board = await world.slash(world.bob, "leaderboard", game="wheel-stumpers")
    assert ranks(board) == [(1, "bob")]


async def test_servers_and_dms_keep_to_themselves(world):
    other = world.env.create_guild()
    there, ann_there = other.create_text_channel("games"), other.add_member(world.ann.user)
    await lingo(world, world.ann)
    await lingo(world, ann_there, won=False, channel=there)
    for member, word in [(world.ann, "jazz"), (world.bob, "fuzz")]:
        await in_dm(world, member, "wheel start")
        await in_dm(world, member, "wheel begin")
        await in_dm(world, member, "wheel solve", answer="guava")
        await world.dm(member, word)
        await watch_to_the_end(world, member.user.dm_channel)

    here = await world.slash(world.ann, "stats")
    assert "**1 game** · **1 win**" in here and "Wheel" not in here and "Challenges" not in here
    assert "**1 game** · **0 wins**" in await world.slash(ann_there, "stats", there)
    private = await in_dm(world, world.ann, "stats")
    assert "Wheel: won 1 of 1" in private and "Challenges" in private and "Lingo" not in private
    assert "only show your own" in await in_dm(world, world.ann, "stats", member=world.bob.user)

    assert await ranking(world) == ["**#1** ann · 1 win in 1 game"]
    assert await ranking(world, game="wheel-stumpers") == []
    for game in ("all", "wheel-stumpers"):
        board = await in_dm(world, world.bob, "leaderboard", game=game)
        assert ranks(board) == [(1, world.bob.mention)]


async def test_a_bot_has_no_stats(world):
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    refusal = await world.slash(world.ann, "stats", member=robot)
    assert refusal.private and "no stats for bots" in refusal
