"""What the bot makes of a message sent to it by DM."""

import logging
from functools import partial

import discord

from wordbot.discord_ui.features.challenge import cancel_button, take_word, watch_there
from wordbot.discord_ui.features.help import short_help
from wordbot.discord_ui.games.daily import confirm_giving_up
from wordbot.discord_ui.games.presenters import present
from wordbot.discord_ui.games.which_game import ask_which, could_be_a_guess
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, explain, not_saved
from wordbot.discord_ui.interaction.failures import report
from wordbot.discord_ui.interaction.places import url_of
from wordbot.discord_ui.interaction.reply import Client
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.discord_ui.interaction.timeouts import timed
from wordbot.engine.actions import GiveUp
from wordbot.engine.refusals import Refusal
from wordbot.engine.words.languages import languages
from wordbot.engine.words.puzzles import letters_of
from wordbot.i18n import _, current_locale, using_locale
from wordbot.service.flood import MOVE_REFUND, REQUESTS, TooFast
from wordbot.service.games import ChannelBusy, Repeated
from wordbot.storage.challenges import Challenge
from wordbot.storage.games import Record
from wordbot.storage.places import Audience, Place
from wordbot.storage.receipts import open_receipt

log = logging.getLogger(__name__)


async def on_direct_message(bot: Client, message: discord.Message) -> None:
    with using_locale(await bot.services.locales.of_member(message.author.id)):
        await _answer(bot, message)


async def _answer(bot: Client, message: discord.Message) -> None:
    receipt = open_receipt(message.id)
    try:
        bot.services.flood.admit(message.author.id, REQUESTS)
        availability = bot.services.availability
        if availability.may_act:
            response = await _respond(bot, message)
        else:
            response = None if await availability.wait_for_successor() else not_saved()
    except Repeated:
        return
    except TooFast as refusal:
        # Answering every message of a flood would only add to it.
        response = explain(refusal) if bot.services.flood.should_warn(message.author.id) else None
    except Exception as error:
        return await report(bot.services, receipt, error, partial(_send, message))
    await _send(message, response)


async def _send(message: discord.Message, response: str | Screen | None) -> None:
    try:
        async with timed():
            if isinstance(response, Screen):
                await message.channel.send(**response.to_send())
            elif response:
                await message.channel.send(response)
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer a direct message: %s", error)


async def _respond(bot: Client, message: discord.Message) -> str | Screen | None:
    services, player, text = bot.services, message.author.id, message.content.strip()
    letters = letters_of(text)
    if not any(map(str.isalnum, text)) or text.startswith("/") or letters == "help":
        return short_help()
    await services.games.refuse_repeat(message.id)
    here = Place(message.channel.id, audience=Audience.MEMBER)
    waiting = await services.challenges.waiting_for_word(player)
    live = None if waiting else await services.games.live_in(message.channel.id)
    in_play = waiting.language if waiting else live.game.options.language if live else None
    if await _asks_for_help(bot, player, text, in_play):
        return short_help()
    is_one_word = len(text.split()) == 1 and any(map(str.isalpha, text))
    # No secret is as short as "hi", and a single letter means something only in a game.
    is_greeting = not waiting and len(letters) in ((2,) if live else (1, 2))
    is_letter = live and live.game.language.read_letter(text)
    if (is_greeting and not is_letter) or not (is_one_word or live):
        return short_help()

    if not waiting:
        games = [live] if live else []
        if could_be_a_guess(text) or not live:
            if lapsed := await services.challenges.take_lapsed(player):
                return _lapsed(lapsed)
            games = [*await services.daily.unfinished(player, here), *games]
        if len(games) > 1 and could_be_a_guess(text):
            return await ask_which(bot, games, text)
        if games:
            return await _play(bot, games[-1], message)

    language = await services.languages.usual(None, player, current_locale())
    challenge = waiting or Challenge(player, here, language=language)
    try:
        refusal = await take_word(bot, challenge, text, message.id)
    except ChannelBusy:
        advice = _("Another game has started in that channel. Send your word again when it's over.")
        return Screen([advice, [cancel_button(challenge)]])
    return refusal or (None if challenge.place == here else watch_there(challenge))


async def _asks_for_help(bot: Client, player: int, text: str, in_play: str | None) -> bool:
    """In any language, unless it is a word of another that is being played, as `aide` may be."""
    asked_in = {
        code
        for code, language in languages().items()
        if language.letters_of(text) == language.letters_of(language.help)
    }
    if not asked_in:
        return False
    if in_play is None and current_locale() in asked_in:
        return True
    in_play = in_play or await bot.services.languages.usual(None, player, current_locale())
    lexicon = await bot.services.library.words_in(in_play)
    return in_play in asked_in or lexicon.language.letters_of(text) not in lexicon


async def _play(bot: Client, record: Record, message: discord.Message) -> str | Screen | None:
    services, player, is_daily = bot.services, message.author.id, not record.place.channel_id
    action = present(record).read_message(player, message.content.strip())
    if is_daily and isinstance(action, GiveUp):
        return confirm_giving_up(record)
    try:
        record = await services.games.act(record.id, action, cause_id=message.id)
    except Refusal as refusal:
        if not is_daily:
            raise
        advice = _("I took that as a guess at your daily. To have me guess it, use `/challenge`.")
        return f"{explain(refusal)}\n{advice}"
    services.flood.refund(player, REQUESTS, MOVE_REFUND)
    if is_daily:
        return await bot.compose_board(record)
    if record.game.is_racing:
        await bot.boards.show_later(record.id)
        return await bot.compose_own_board(record, player, "")
    await bot.boards.show(record.id, repost=True)
    return None


def _lapsed(challenge: Challenge) -> str:
    return _(
        "Your challenge lapsed after an hour without a word, so I haven't used that one. "
        "Use `/challenge` again [where you began it]({url}), or send the word again to play "
        "it here.",
        url=url_of(challenge.place),
    )
