"""What the bot makes of a message sent to it by DM."""

import logging

import discord

from wordbot.discord_ui.features.challenge import cancel_button, take_word, watch_there
from wordbot.discord_ui.features.help import short_help
from wordbot.discord_ui.games.presenters import present
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, explain
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.discord_ui.interaction.timeouts import timed
from wordbot.engine.words.puzzles import letters_of
from wordbot.i18n import _
from wordbot.service.flood import MOVE_REFUND, REQUESTS, TooFast
from wordbot.service.games import ChannelBusy, Repeated
from wordbot.storage.challenges import Challenge
from wordbot.storage.places import Audience, Place

log = logging.getLogger(__name__)


async def on_direct_message(bot: Client, message: discord.Message) -> None:
    try:
        bot.services.flood.admit(message.author.id, REQUESTS)
        response = await _respond(bot, message)
    except Repeated:
        return
    except TooFast as refusal:
        # Answering every message of a flood would only add to it.
        response = explain(refusal) if bot.services.flood.should_warn(message.author.id) else None
    except Exception as error:
        response = explain(error)
    try:
        if isinstance(response, Screen):
            async with timed():
                await message.channel.send(**response.to_send())
        elif response:
            async with timed():
                await message.channel.send(response)
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer a direct message: %s", error)


async def _respond(bot: Client, message: discord.Message) -> str | Screen | None:
    services, player, text = bot.services, message.author.id, message.content.strip()
    is_one_word = len(text.split()) == 1 and any(map(str.isalpha, text)) and text[0] != "/"
    if not is_one_word or letters_of(text) == "help":
        return short_help()
    await services.games.refuse_repeat(message.id)
    here = Place(message.channel.id, audience=Audience.MEMBER)
    waiting = await services.challenges.waiting_for_word(player)
    if not waiting and (record := await services.games.live_in(message.channel.id)):
        action = present(record).read_message(player, text)
        await services.games.act(record.id, action, cause_id=message.id)
        services.flood.refund(player, REQUESTS, MOVE_REFUND)
        await bot.boards.show(record.id, repost=True)
        return None

    challenge = waiting or Challenge(player, here)
    try:
        refusal = await take_word(bot, challenge, text, message.id)
    except ChannelBusy:
        advice = _("Another game has started in that channel. Send your word again when it's over.")
        return Screen([advice, [cancel_button(challenge)]])
    return refusal or (None if challenge.place == here else watch_there(challenge))
