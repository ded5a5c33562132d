"""Two real processes, each with one shard, share one database."""

import asyncio
from functools import partial

import pytest

from tests.harness.failover import run_out_the_turn
from tests.harness.loopback import Loopback, until
from tests.harness.loopback.playing import say, start_pair
from tests.harness.payloads import ANN, BOB, Channel, dm_with, guild_on, text_of

CAT = BOB + 1
TOKENS = ("token.of.0", "token.of.1")
"""One each, only so that the stand-in can tell which process made a request."""


@pytest.fixture
async def discord():
    async with Loopback(shards=2, tokens=TOKENS) as loopback:
        yield loopback


async def start_both(host):
    """At the same moment, so that they also race to create the database."""
    return await asyncio.gather(
        *(
            host.start(DISCORD_TOKEN=token, WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=shard)
            for shard, token in enumerate(TOKENS)
        )
    )


async def start_race(discord, channel, kind, **options):
    await say(discord, channel, ANN, f"{kind} start", **options)
    await say(discord, channel, BOB, f"{kind} join")
    await say(discord, channel, ANN, f"{kind} begin")


async def guess_by_dm(discord, player, word):
    await discord.direct_message(player, word)
    await until(lambda: word.upper() in discord.board(dm_with(player)))


async def test_each_clock_fires_once_in_the_process_that_has_its_server(host, discord):
    processes = await start_both(host)
    assert [request.token for request in discord.seen("PUT", "/commands")] == [TOKENS[0]]
    channels = [Channel(10 + n, guild_on(n % 2)) for n in range(8)]
    for channel in channels:
        await start_pair(discord, channel)
    await until(
        lambda: (
            not host.query(
                "SELECT id FROM games JOIN boards ON game_id = id WHERE shown_version < version"
            )
        )
    )

    host.query("UPDATE boards SET token = NULL")  # an interaction's would not tell who used it
    # To find its own of the last two, each process must look again at all the earlier ones.
    for due in (channels[:-2], channels[-2:]):
        for channel in due:
            run_out_the_turn(host, channel)
        for channel in due:
            await until(partial(discord.seen, "POST", f"/channels/{channel.id}/"))

    for channel in channels:
        (ping,) = discord.seen("POST", f"/channels/{channel.id}/")
        assert ping.token == TOKENS[channel.shard(2)]
        assert [int(user) for user in ping.body["allowed_mentions"]["users"]] == [BOB]
    ticks = host.query("SELECT count(*) FROM moves WHERE action = 'tick' GROUP BY game_id")
    assert ticks == [(1,)] * len(channels)
    assert not any("ERROR" in process.output for process in processes)


async def test_a_word_sent_to_shard_0_starts_a_challenge_on_shard_1(host, discord):
    await start_both(host)
    channel = Channel(10, guild_on(1))
    assert "DM" in (await say(discord, channel, ANN, "challenge")).text

    await discord.direct_message(ANN, "guava")
    await until(lambda: "Watch me guess" in text_of(discord.newest(dm_with(ANN))))
    await until(
        lambda: host.query(
            "SELECT id FROM games JOIN boards ON game_id = id WHERE shown_version >= 2"
        )
    )

    first, *later = [r for r in discord.requests if r.path.startswith(f"/channels/{channel.id}/")]
    assert "_ _ _ _ _" in first.text
    assert later[-1].token == TOKENS[1]
    assert len(discord.messages[channel.id]) == 1
    letters = host.query("SELECT text FROM moves WHERE action = 'guess'")
    assert len(set(letters)) == len(letters) >= 2


async def test_shard_0_keeps_to_a_ban_that_was_made_on_shard_1(host, discord):
    await start_both(host)
    channel = Channel(10, guild_on(1))
    assert "DM" in (await say(discord, channel, ANN, "challenge")).text
    host.query(f"INSERT INTO bans VALUES ({channel.guild_id}, {ANN}, 0)")

    await discord.direct_message(ANN, "guava")
    await until(lambda: "banned you" in text_of(discord.newest(dm_with(ANN))))
    assert host.query("SELECT id FROM games") == []


async def test_shard_0_keeps_to_a_word_that_was_just_blocked_on_shard_1(host, discord):
    await start_both(host)
    channel = Channel(10, guild_on(1))
    discord.moderators.add(ANN)
    await start_race(discord, channel, "lingo", rules="race")
    await guess_by_dm(discord, BOB, "crane")
    await say(discord, channel, ANN, "wordbot-mod block", word="moist")

    await discord.direct_message(BOB, "moist")
    await until(lambda: "has blocked" in discord.board(dm_with(BOB)))


async def test_private_boards_follow_a_pause_and_its_end_through_different_shards(host, discord):
    await start_both(host)
    channel = Channel(10, guild_on(1))

    async def bobs_board_is_paused(expected):
        def shows(text):
            return "Your board" in text and ("Paused" in text) == expected

        await until(lambda: shows(text_of(discord.ephemeral(channel, BOB)[-1])))
        await until(lambda: ("Paused" in discord.board(channel)) == expected)

    discord.moderators.add(CAT)
    await start_race(discord, channel, "party", games="lingo")
    await say(discord, channel, BOB, "lingo guess", word="crane")
    await until(lambda: "1/6" in discord.board(channel))  # or shard 1 might show the pause itself
    await guess_by_dm(discord, ANN, "crane")
    await until(lambda: discord.board(channel).count("1/6") == 2)

    await discord.click(dm_with(ANN), ANN, "Pause")
    await bobs_board_is_paused(True)
    await say(discord, channel, CAT, "party resume")
    await bobs_board_is_paused(False)
