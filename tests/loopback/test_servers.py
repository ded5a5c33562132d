"""The stand-in's gateway, servers and channels."""

import pytest
from discord import ConnectionClosed, DiscordServerError, Forbidden, Intents, NotFound

from tests.harness.payloads import ANN, BOT_ID, Channel, guild_on

GAMES = Channel(10, guild_on(0))


async def test_many_servers_arrive_on_their_shards(discord, connect):
    discord.gateway.shards = 2
    discord.servers.add(*(Channel(100 + n, guild_on(n % 2, n // 5)) for n in range(1000)))
    client = await connect(shard_count=2, shard_ids=[1])
    assert {guild.shard_id for guild in client.guilds} == {1}
    assert (len(client.guilds), len(list(client.get_all_channels()))) == (200, 500)


@pytest.mark.parametrize(("concurrency", "refused"), [(1, True), (2, False)])
async def test_identifies_are_limited_across_clients(discord, connect, concurrency, refused):
    discord.gateway.shards = 2
    discord.conditions.max_concurrency, discord.conditions.identify_seconds = concurrency, 1
    for shard in range(2):
        await connect(shard_count=2, shard_ids=[shard])
    assert (len(discord.gateway.identified), bool(discord.gateway.too_soon)) == (2, refused)


async def test_one_identify_too_many_resets_the_token(discord, connect):
    discord.gateway.identifies_left = 1
    client = await connect()
    assert (await client.fetch_session_start_limits()).remaining == 0
    with pytest.raises(ConnectionClosed, match="4004"):
        await connect()
    assert not discord.tokens


async def test_a_socket_that_closes_before_hello(discord, client):
    discord.gateway.closes_before_hello = 2
    discord.gateway.cut()
    await client.next("resumed")
    assert (discord.gateway.closes_before_hello, len(discord.gateway.resumed)) == (0, 1)


async def test_a_server_has_an_outage(discord, client):
    discord.servers.add(GAMES)
    discord.servers.make_unavailable(GAMES.guild_id)
    assert (await client.next("guild_unavailable")).id == GAMES.guild_id
    with pytest.raises(DiscordServerError):
        await client.get_partial_messageable(GAMES.id).send("hi")
    discord.servers.make_available(GAMES.guild_id)
    assert (await client.next("guild_available")).get_channel(GAMES.id)


async def test_a_server_is_missing_from_a_later_ready(discord, client):
    discord.servers.invite_bot(other := guild_on(0, 1))
    assert (await client.next("guild_join")).id == other
    discord.servers.remove_bot(GAMES.guild_id, unnoticed=True)
    await discord.gateway.invalidate()
    assert (await client.next("guild_available")).id == other
    assert client.get_guild(GAMES.guild_id), "discord.py keeps a server that READY leaves out"


@pytest.mark.parametrize("place", ["private thread", "server without the bot"])
async def test_only_interactions_reach_a_place_that_the_bot_is_not_in(discord, client, place):
    here = Channel(11, GAMES.guild_id, GAMES.id, private=True)
    if place == "server without the bot":
        discord.servers.remove_bot((here := Channel(11, guild_on(0, 1))).guild_id)
    _, interaction = await client.receive(discord.slash(here, ANN, "play"))
    await interaction.response.send_message("board")
    await interaction.edit_original_response(content="edited")
    with pytest.raises(Forbidden, match="50001"):
        await interaction.channel.send("hi")

    if here.private:
        await discord.chat(here, ANN, f"<@{BOT_ID}>")
    else:
        discord.servers.invite_bot(here.guild_id)
    await interaction.channel.send("hi")
    assert [message["content"] for message in discord.messages[here.id].values()] == [
        "edited",
        "hi",
    ]


async def test_permissions_and_deletion(discord, client):
    discord.servers.deny(GAMES, send_messages=True)
    _, interaction = await client.receive(discord.slash(GAMES, ANN, "play"))
    assert (
        interaction.app_permissions.view_channel and not interaction.app_permissions.send_messages
    )
    assert not interaction.channel.permissions_for(interaction.guild.me).send_messages
    with pytest.raises(Forbidden, match="50013"):
        await interaction.channel.send("hi")
    discord.servers.delete(GAMES)
    await client.next("guild_channel_delete")
    with pytest.raises(NotFound, match="10003"):
        await interaction.channel.send("hi")


@pytest.mark.parametrize(("listens", "heard"), [(False, "privately"), (True, "")])
async def test_chat_reaches_only_a_bot_with_the_intent(discord, connect, listens, heard):
    client = await connect(intents=Intents(guilds=True, dm_messages=True, guild_messages=listens))
    await discord.chat(GAMES, ANN, "in the server")
    await discord.direct_message(ANN, "privately")
    assert (await client.next("message")).content == heard


@pytest.mark.parametrize(("asks", "heard"), [(False, ""), (True, "crane")])
async def test_text_needs_message_content_or_a_mention(discord, connect, asks, heard):
    discord.switch_message_content(True)
    client = await connect(intents=Intents(guilds=True, messages=True, message_content=asks))
    await discord.chat(GAMES, ANN, "crane")
    assert (await client.next("message")).content == heard
    await discord.mention(GAMES, ANN, "crane")
    message = await client.next("message")
    assert message.content.endswith("> crane") and message.mentions == [client.user]


async def test_reactions_have_their_own_permissions_and_limit(discord, connect):
    client = await connect()
    said = await discord.chat(GAMES, ANN, "crnae")
    message = client.get_partial_messageable(GAMES.id).get_partial_message(int(said["id"]))
    for denied, code in (("add_reactions", "50013"), ("read_message_history", "50001")):
        discord.servers.deny(GAMES, **{denied: True})
        with pytest.raises(Forbidden, match=code):
            await message.add_reaction("❓")
    discord.servers.deny(GAMES)
    discord.conditions.channel_limit = 0
    await message.add_reaction("❓")
    assert discord.reactions(said) == ["❓"]
