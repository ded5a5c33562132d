"""The real process on a Discord that is slow, rate-limited and sometimes down."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tests.harness.loopback import Refused, until
from tests.harness.loopback.playing import say, start_pair
from tests.harness.payloads import ANN, BOB, Channel, dm_with, guild_on, text_of
from tests.harness.seeding import add_daily_posts
from wordbot.database.database import Database
from wordbot.play.states import dump_game, load_game

GAMES = Channel(10, guild_on(0))


def stored_game(host):
    return load_game(host.query("SELECT state FROM games")[0][0])


async def test_daily_posts_all_arrive_once_from_two_processes_under_one_limit(host, discord):
    discord.gateway.shards = 2
    await (await Database.open(host.database)).close()
    channels = add_daily_posts(host.database, 200, shards=2)
    host.storage = await host.storage.another(host.database)
    discord.servers.add(*channels)
    for shard in (0, 1):
        host.launch(WORDBOT_SHARD_COUNT=2, WORDBOT_SHARD_IDS=shard)
    await until(lambda: not host.query("SELECT * FROM daily_words WHERE NOT posted"))
    assert [len(discord.messages[channel.id]) for channel in channels] == [1] * len(channels)
    assert discord.refused(429) == []


async def test_a_hung_request_times_out_and_the_board_goes_on(host, discord):
    await host.start()
    first = []

    def hangs(request):
        first[:] = first or [request] * (request.method == "PATCH")
        return first and request is first[0]

    discord.conditions.hang = hangs
    await discord.direct_message(ANN, "guava")
    await until(lambda: "The word was" in discord.board(dm_with(ANN)))
    assert first[0].status is None


@pytest.mark.parametrize("code", [0, 30046])
async def test_a_rate_limited_board_is_shown_through_the_next_tap(host, discord, code):
    await host.start()
    await say(discord, GAMES, ANN, "wheel start", bots=1, skill="easy")
    await (await discord.click(GAMES, ANN, "Begin")).answered()
    limited = Refused.rate_limited(25, "shared", code=code)
    discord.conditions.refuse = lambda request: limited if request.method == "PATCH" else None
    await say(discord, GAMES, BOB, "wheel join")
    assert discord.refused(429)
    tap = await discord.click(GAMES, ANN, "A")
    assert "_ _ A _ A" in (await tap.answered()).text
    assert tap.answer is tap.acknowledgement


async def test_a_rate_limited_post_does_not_keep_a_command_from_bringing_the_board(host, discord):
    await host.start()
    await start_pair(discord, GAMES)
    await discord.chat(GAMES, BOB, "take your time, everyone")
    limited = Refused.rate_limited(25, "shared")
    discord.conditions.refuse = lambda request: limited if request.counts else None
    await (await discord.submit(await discord.click(GAMES, ANN, "Guess"), "gulag")).answered()
    assert any(request.method == "POST" for request in discord.refused(429))
    answer = await say(discord, GAMES, BOB, "lingo board")
    assert not answer.private and "GULAG" in answer.text


@pytest.mark.parametrize("slow", [{"delay": 3}, {"upload_speed": 4000}])
async def test_acknowledgements_are_in_time_on_a_slow_network(host, discord, slow):
    await host.start()
    for name, value in slow.items():
        setattr(discord.conditions, name, value)
    channels = [Channel(20 + number, guild_on(0)) for number in range(4)]
    starts = [await discord.slash(channel, ANN, "lingo start") for channel in channels]
    await asyncio.gather(*(start.finished() for start in starts))
    await until(lambda: not host.query("SELECT * FROM boards WHERE shown_version < 0"))
    assert [len(discord.messages[channel.id]) for channel in channels] == [1] * len(channels)
    assert all("Lingo" in discord.board(channel) for channel in channels)


async def test_a_start_says_why_the_bot_cannot_post_there(host, discord):
    await host.start()
    thread = Channel(11, guild_on(0), parent_id=GAMES.id, private=True)
    for command in ("lingo start", "challenge"):
        assert "Mention" in (await say(discord, thread, ANN, command)).text
    discord.servers.add_bot_to_thread(thread)
    assert not (await say(discord, thread, ANN, "lingo start")).private

    discord.servers.remove_bot(GAMES.guild_id)
    refusal = await say(discord, GAMES, ANN, "lingo start")
    assert "my commands but not me" in refusal.text and "scope=bot" in refusal.text


async def test_where_uploads_are_refused_boards_are_text(host, discord):
    discord.conditions.uploads_refused = True
    await host.start()
    await say(discord, GAMES, ANN, "wheel start")
    await (await discord.click(GAMES, ANN, "Begin")).answered()
    await (await discord.click(GAMES, ANN, "Z")).answered()
    assert "```" in discord.board(GAMES)  # the figure, drawn in text
    assert [request.code for request in discord.requests].count(400001) == 1


async def test_clocks_wait_out_a_servers_outage(host, discord):
    process = await host.start()
    await start_pair(discord, GAMES)
    await process.stop()
    soon = datetime.now(UTC) + timedelta(seconds=4)
    state = dump_game(replace(stored_game(host), turn_deadline=soon))
    host.query("UPDATE games SET state = ?, due_at = ?", state, soon.timestamp())
    await host.start()
    discord.servers.make_unavailable(GAMES.guild_id)
    await until(lambda: datetime.now(UTC) > soon + timedelta(seconds=1))
    discord.servers.make_available(GAMES.guild_id)
    await until(lambda: stored_game(host).turn_deadline > soon)
    assert stored_game(host).current == ANN


async def test_a_removal_during_a_lost_connection_is_noticed(host, discord):
    await host.start()
    await start_pair(discord, GAMES)
    discord.servers.remove_bot(GAMES.guild_id, unnoticed=True)
    await discord.gateway.invalidate()
    await until(lambda: stored_game(host).outcome)
    assert host.query("SELECT guild_id FROM servers WHERE removed_at > 0") == [(GAMES.guild_id,)]


async def test_chat_buries_a_board_and_the_bots_own_messages_do_not(host, discord):
    await host.start()
    await start_pair(discord, GAMES)
    await until(lambda: f"<@{ANN}>, it's your turn" in text_of(discord.newest(GAMES)))
    board, _ping = discord.messages[GAMES.id]
    await say(discord, GAMES, ANN, "lingo guess", word="gulag")
    await say(discord, GAMES, BOB, "lingo guess", word="moist")
    await until(lambda: len(discord.messages[GAMES.id]) == 2)
    assert board in discord.messages[GAMES.id]
    await discord.chat(GAMES, BOB)
    await say(discord, GAMES, ANN, "lingo guess", word="crane")
    await until(lambda: board not in discord.messages[GAMES.id])
    await until(lambda: f"<@{BOB}>, it's your turn" in text_of(discord.newest(GAMES)))
    assert not [request for request in discord.requests if request.path.startswith("/channels/")]
