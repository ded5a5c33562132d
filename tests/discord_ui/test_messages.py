"""Which messages reach the features."""

import pytest

from wordbot.discord_ui import bot
from wordbot.features.feature import Feature


@pytest.fixture
def heard(monkeypatch):
    texts = []

    async def listen(_bot, message):
        texts.append(message.content.rpartition(" ")[2])

    monkeypatch.setattr(bot, "FEATURES", [*bot.FEATURES, Feature(on_server_message=listen)])
    return texts


async def test_chat_is_read_only_while_the_application_allows_it(heard, make_world):
    world = await make_world()
    for is_on in (False, True, False):
        await world.switch_message_content(is_on)
        assert world.env.bot.intents.message_content == is_on
        await world.say(world.ann, "bare")
        await world.mention(world.ann, "mentioned")
    assert heard == ["", "mentioned", "bare", "mentioned", "", "mentioned"]


async def test_edits_bots_and_direct_messages_are_not_passed_on_as_chat(heard, make_world):
    world = await make_world(message_content=True)
    await world.ann.edit(await world.ann.send(world.channel, "crane"), "moist")
    await world.say(world.guild.add_member(world.env.create_user("robot", bot=True)), "beep")
    await world.dm(world.ann, "help")
    assert heard == ["crane"]
