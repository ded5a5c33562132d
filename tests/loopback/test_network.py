"""The stand-in's delays, limits and failures."""

import asyncio
from io import BytesIO

import aiohttp
import pytest
from discord import DiscordServerError, File, Forbidden, NotFound, RateLimited

from tests.harness.loopback import TOKEN, Refused, everything, until
from tests.harness.payloads import ANN, Channel, dm_with, guild_on

GAMES = Channel(10, guild_on(0))


@pytest.fixture
def channel(discord, client):
    discord.servers.add(GAMES)
    return client.get_partial_messageable(GAMES.id)


def picture(size=10):
    return File(BytesIO(b"\r\n" * (size // 2)), "board.png")


async def post_unpaced(discord, channel_id):
    url = f"http://127.0.0.1:{discord.port}/api/channels/{channel_id}/messages"
    options = {"json": {"content": "hi"}, "headers": {"Authorization": f"Bot {TOKEN}"}}
    async with aiohttp.request("POST", url, **options) as response:
        return response.status, response.headers, await response.json()


async def test_a_request_takes_its_delay_and_its_upload_time(discord, channel):
    discord.conditions.delay, discord.conditions.upload_speed = 0.1, 1_000_000
    await channel.send("hi", file=picture(100_000))
    request = discord.requests[-1]
    assert (request.status, request.counts, request.text) == (200, True, "hi")
    assert request.files == {"board.png": 100_000}
    assert request.at - request.sent_at >= 0.149
    assert request.answered_at - request.at >= 0.049


async def test_sends_edits_and_deletions_share_a_channels_limit(discord, channel):
    message = await channel.send("one")
    await message.edit(content="two")
    await message.delete()
    answers = [await post_unpaced(discord, GAMES.id) for _ in range(3)]
    assert [(status, headers["X-RateLimit-Remaining"]) for status, headers, _ in answers] == [
        (200, "1"),
        (200, "0"),
        (429, "0"),
    ]
    _, headers, body = answers[-1]
    assert (headers["X-RateLimit-Limit"], headers["X-RateLimit-Scope"]) == ("5", "user")
    assert 0 < body["retry_after"] <= 5 and not body["global"]
    discord.servers.add(Channel(11, GAMES.guild_id))
    assert (await post_unpaced(discord, 11))[0] == 200


async def test_the_library_paces_itself_by_the_headers(discord, channel):
    discord.conditions.channel_seconds = 0.3
    for number in range(7):
        await channel.send(str(number))
    sends = discord.seen("POST")
    assert [request.status for request in sends] == [200] * 7
    assert sends[5].at - sends[0].at >= 0.3


async def test_the_global_limit_spares_interactions_and_the_library_waits_it_out(discord, client):
    discord.servers.add(*(channels := [Channel(100 + n, guild_on(0, n)) for n in range(70)]))
    _, interaction = await client.receive(discord.slash(GAMES, ANN, "play"))
    sending = asyncio.gather(*(client.get_partial_messageable(c.id).send("hi") for c in channels))
    await until(lambda: discord.refused(429))
    await interaction.response.send_message("served")
    await interaction.followup.send("again")
    await sending

    assert all(len(discord.messages[channel.id]) == 1 for channel in channels)
    assert [request.status for request in discord.requests if not request.counts] == [200, 200]
    times = sorted(r.at for r in discord.requests if r.counts and r.status == 200)
    assert all(later - earlier >= 1 for earlier, later in zip(times, times[50:], strict=False))


async def test_a_global_429_says_so(discord, channel):
    discord.conditions.global_limit = 1
    answers = await asyncio.gather(post_unpaced(discord, GAMES.id), post_unpaced(discord, GAMES.id))
    status, headers, body = max(answers, key=lambda answer: answer[0])
    assert (status, body["global"], headers["X-RateLimit-Global"]) == (429, True, "true")


async def test_a_hung_request_holds_up_no_other_and_arrives_on_release(discord, client, channel):
    discord.servers.add(Channel(11, GAMES.guild_id))
    discord.conditions.hang = lambda request: request.text == "slow"
    slow = asyncio.create_task(channel.send("slow"))
    await until(lambda: discord.seen("POST"))
    await client.get_partial_messageable(11).send("quick")
    assert (slow.done(), discord.board(GAMES)) == (False, "")
    discord.conditions.hang = None
    await slow
    assert discord.board(GAMES) == "slow"


async def test_a_nonce_makes_it_safe_to_repeat_a_send_whose_answer_was_lost(discord, channel):
    discord.conditions.hang_answer = everything
    lost = asyncio.create_task(channel.send("once", nonce="n"))
    first = await until(lambda: discord.newest(GAMES))
    lost.cancel()
    discord.conditions.hang_answer = None
    again = await channel.send("once", nonce="n")
    assert list(discord.messages[GAMES.id]) == [first["id"]] == [str(again.id)]

    await again.delete()
    with pytest.raises(NotFound, match="10008"):
        await channel.send("once", nonce="n")


async def test_an_outage_and_a_chosen_refusal(discord, channel):
    discord.conditions.outage = 503
    with pytest.raises(DiscordServerError):
        await channel.send("hi")
    discord.conditions.outage = None
    discord.conditions.refuse = lambda request: request.text == "no" and Refused.with_code(160005)
    with pytest.raises(Forbidden, match="160005"):
        await channel.send("no")
    await channel.send("yes")
    assert [r.code for r in discord.seen("POST")] == [0, 160005, 0]


async def test_uploads_are_refused_in_servers_by_either_route(discord, client, channel):
    discord.conditions.uploads_refused = True
    with pytest.raises(Forbidden, match="400001"):
        await channel.send(file=picture())
    _, interaction = await client.receive(discord.slash(GAMES, ANN, "play"))
    with pytest.raises(Forbidden, match="400001"):
        await interaction.response.send_message(file=picture())
    await interaction.response.send_message("text")
    discord.servers.add(dm_with(ANN))
    await client.get_partial_messageable(dm_with(ANN).id).send(file=picture())
    assert discord.board(GAMES) == "text"


async def test_too_many_edits(discord, channel):
    message = await channel.send("old")
    discord.conditions.edit_wait = 60
    with pytest.raises(RateLimited):
        await message.edit(content="new")
    assert (discord.requests[-1].code, discord.board(GAMES)) == (30046, "old")
