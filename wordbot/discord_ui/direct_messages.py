"""What the bot makes of a message sent to it by DM."""

import logging
from typing import TYPE_CHECKING

import discord

from wordbot.discord_ui.challenge import take_word, watch_there
from wordbot.discord_ui.controls import button
from wordbot.discord_ui.errors import DELIVERY_ERRORS, explain
from wordbot.discord_ui.help import SHORT_HELP
from wordbot.discord_ui.playing import lingo_move
from wordbot.discord_ui.screen import Screen
from wordbot.engine.actions import Action, Guess, Pass, Solve, Spin
from wordbot.engine.game import Game
from wordbot.engine.options import Kind
from wordbot.engine.puzzles import letters_of
from wordbot.engine.words import fold
from wordbot.service.flood import MOVE_REFUND, REQUESTS, TooFast
from wordbot.service.games import ChannelBusy, Repeated
from wordbot.storage.challenges import Challenge
from wordbot.storage.places import Place

if TYPE_CHECKING:
    from wordbot.discord_ui.bot import WordBot

log = logging.getLogger(__name__)

_SHOW_MOVES: dict[str, type[Spin | Pass]] = {"spin": Spin, "pass": Pass}


async def on_direct_message(bot: "WordBot", message: discord.Message) -> None:
    try:
        bot.services.flood.admit(message.author.id, REQUESTS)
        response = await _respond(bot, message)
    except Repeated:
        return
    except TooFast as refusal:
        # Answering every message of a flood would only add to it.
        response = str(refusal) if bot.services.flood.should_warn(message.author.id) else None
    except Exception as error:
        response = explain(error)
    try:
        if isinstance(response, Screen):
            await message.channel.send(**response.to_send())
        elif response:
            await message.channel.send(response)
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer a direct message: %s", error)


async def _respond(bot: "WordBot", message: discord.Message) -> str | Screen | None:
    services, player, text = bot.services, message.author.id, message.content.strip()
    is_one_word = len(text.split()) == 1 and any(map(str.isalpha, text)) and text[0] != "/"
    if not is_one_word or letters_of(text) == "help":
        return SHORT_HELP
    if await services.games.store.has_move_for(message.id):
        raise Repeated

    here = Place(message.channel.id)
    waiting = await services.challenges.waiting_for_word(player, services.clock.now())
    if not waiting and (record := await services.games.store.live_in(message.channel.id)):
        await services.games.act(record.id, _move(record.game, player, text), cause_id=message.id)
        services.flood.refund(player, REQUESTS, MOVE_REFUND)
        await bot.boards.show(record.id, repost=True)
        return None

    challenge = waiting or Challenge(player, here)
    try:
        refusal = await take_word(bot, challenge, text, message.id)
    except ChannelBusy:
        advice = "Another game has started in that channel. Send your word again when it's over."
        return Screen([advice, [button("Cancel", "cancel-challenge")]])
    return refusal or (None if challenge.place == here else watch_there(challenge))


def _move(game: Game, player: int, text: str) -> Action:
    if game.options.kind is Kind.LINGO:
        return lingo_move(game, player, text)
    if game.options.needs_puzzles and fold(text) in _SHOW_MOVES:
        return _SHOW_MOVES[fold(text)](player)
    return Guess(player, text) if len(fold(text)) == 1 else Solve(player, text)
