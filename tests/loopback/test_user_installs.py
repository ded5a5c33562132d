"""What the stand-in allows an app that is there only by a member's own install."""

import discord as library
import pytest

from tests.harness.payloads import ANN, BOB, Channel, guild_on

GROUP = Channel(20, group=True)
ELSEWHERE = Channel(21, guild_on(0, 1))
PLAY = {"name": "play", "type": 1, "integration_types": [0, 1], "contexts": [0, 1, 2]}


@pytest.fixture
async def installed(discord, client):
    discord.user_installs.add(ANN)
    await client.http.bulk_upsert_global_commands(client.application_id, [PLAY])


async def test_commands_cannot_ask_for_an_install_that_the_application_lacks(client):
    with pytest.raises(library.HTTPException, match="installation context"):
        await client.http.bulk_upsert_global_commands(client.application_id, [PLAY])


async def test_a_group_dm_is_reached_only_by_a_live_token(discord, client, installed):
    with pytest.raises(AssertionError, match="only those who have added"):
        await discord.slash(GROUP, BOB, "play")
    _, interaction = await client.receive(discord.slash(GROUP, ANN, "play"))
    assert interaction.context.private_channel and interaction.is_user_integration()
    sent = await interaction.response.send_message("hello")

    channel = client.get_partial_messageable(GROUP.id)
    message = channel.get_partial_message(sent.message_id)
    for request in (channel.send("hi"), message.edit(content="hi"), message.delete()):
        with pytest.raises(library.Forbidden):
            await request

    discord.conditions.webhook_limit = None
    for _ in range(5):
        await interaction.followup.send("more")
    with pytest.raises(library.HTTPException, match="40094"):
        await interaction.followup.send("more")
    discord.skip(15 * 60)
    with pytest.raises(library.HTTPException, match="50027"):
        await interaction.edit_original_response(content="late")


async def test_without_use_external_apps_every_answer_is_private(discord, client, installed):
    discord.servers.remove_bot(ELSEWHERE.guild_id)
    discord.user_installs.muted.add(ANN)
    _, interaction = await client.receive(discord.slash(ELSEWHERE, ANN, "play"))
    await interaction.response.send_message("hello")
    await interaction.followup.send("more")
    assert (len(discord.ephemeral(ELSEWHERE, ANN)), discord.history(ELSEWHERE)) == (2, [])
