"""What the bot makes of a message sent to it by DM."""

import logging
import re
from functools import partial

import discord

from wordbot.database.receipts import open_receipt
from wordbot.engine.actions import GiveUp
from wordbot.engine.chat import is_blind
from wordbot.engine.play import ShownFor
from wordbot.engine.refusals import GameOver, Illegal, Refusal
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import languages
from wordbot.engine.words.puzzles import letters_of
from wordbot.features.challenge.commands import cancel_button, take_word, watch_there
from wordbot.features.challenge.waiting import Challenge, WaitingChallenges
from wordbot.features.daily.presenter import confirm_giving_up
from wordbot.features.daily.which_game import MOST_GAMES, could_be_a_guess, game_label, label_in
from wordbot.features.direct_messages.targets import Target, Targets, is_legal_move, targets_of
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.boards.own_board import OwnBoard
from wordbot.features.games.playing import note_presence, note_refused
from wordbot.features.games.presenters import board_screen
from wordbot.features.members.languages import Languages
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, current_locale, using_locale
from wordbot.i18n.formats import one_of
from wordbot.messaging.arrivals import Arrivals
from wordbot.messaging.controls import button, handles, in_rows
from wordbot.messaging.errors import DELIVERY_ERRORS, explain
from wordbot.messaging.failures import report
from wordbot.messaging.flood import MOVE_REFUND, REQUESTS, FloodGate, TooFast
from wordbot.messaging.places import url_of
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import timed
from wordbot.play.games import ChannelBusy, GameService, Repeated
from wordbot.play.library import Library
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.commands import start_commands
from wordbot.render.markdown import bold, plain
from wordbot.runtime.availability import Availability
from wordbot.runtime.places import Audience, Place

log = logging.getLogger(__name__)

_LONGEST_QUOTE = 100
_LEADING_MENTION = re.compile(r"^<@!?\d+>[,:]?\s*")


async def on_direct_message(bot: Client, message: discord.Message) -> None:
    if bot.app[Arrivals].is_repeat(message.id):
        return
    with using_locale(await bot.app[Locales].of_member(message.author.id)):
        await _answer(bot, message)


async def _answer(bot: Client, message: discord.Message) -> None:
    receipt = open_receipt(message.id)
    try:
        bot.app[FloodGate].admit(message.author.id, REQUESTS)
        availability = bot.app[Availability]
        if availability.may_act:
            response = await _respond(bot, message)
        else:
            response = None if await availability.wait_for_successor() else _cut_off()
    except Repeated:
        return
    except TooFast as refusal:
        # Answering every message of a flood would only add to it.
        response = explain(refusal) if bot.app[FloodGate].should_warn(message.author.id) else None
    except Exception as error:
        return await report(bot.app, receipt, error, partial(_send, bot, message))
    await _send(bot, message, response)


def _text_of(message: discord.Message) -> str:
    """Without the mention that a player may be used to typing in a channel."""
    return _LEADING_MENTION.sub("", message.content.strip())


def _short_help() -> str:
    return _(
        "Send me **one word** and I'll try to guess it.\n"
        "To do the guessing yourself, use {commands}, here or in a server. "
        "`/wordbot help` has the rest.",
        commands=one_of(start_commands()),
    )


def _cut_off() -> str:
    """Another process may have taken over, and be playing the same message."""
    return _(
        "I can't reach my database just now. If no other answer comes, that did not count, so "
        "send it again in a moment."
    )


async def _send(bot: Client, message: discord.Message, response: str | Screen | None) -> None:
    try:
        if isinstance(response, Screen):
            await bot.deliver(None, response, lambda s: message.channel.send(**s.to_send()))
        elif response:
            async with timed():
                await message.channel.send(response)
    except DELIVERY_ERRORS as error:
        log.warning("Could not answer a direct message: %s", error)


async def _respond(bot: Client, message: discord.Message) -> str | Screen | None:
    app, player, text = bot.app, message.author.id, _text_of(message)
    await app[GameService].refuse_repeat(message.id)
    here = Place(message.channel.id, audience=Audience.MEMBER)
    targets = await targets_of(app, player, here, text, message.id)
    first = targets.all[0] if targets.all else None
    if _is_chat(text, first) or await _asks_for_help(bot, player, text, first):
        if first and (race := first.race) and targets.is_clear and player in race.game.seating:
            await _show_own(bot, await note_presence(app, player, race), message)
            return None
        return _short_help()
    if could_be_a_guess(text) or not first:
        lapsed = await app[WaitingChallenges].take_lapsed(player)
        if lapsed and (lapsed.cause_id or message.id) > (first.cause_id if first else 0):
            return _lapsed(lapsed)
    if not targets.is_clear:
        return await _ask_which(bot, targets, message)
    if first and isinstance(first.what, Record):
        return await _play(bot, first.what, message)
    waiting = first.what if first and isinstance(first.what, Challenge) else None
    return await _challenge(bot, waiting, message, message.id)


def _is_one_word(text: str) -> bool:
    return len(text.split()) == 1 and any(map(str.isalpha, text))


def _is_chat(text: str, target: Target | None) -> bool:
    """No secret is as short as "hi", and a letter or a phrase means something only in a game."""
    if not any(map(str.isalnum, text)) or text.startswith("/"):
        return True
    letters = len(letters_of(text))
    if target and isinstance(target.what, Challenge):
        return False
    if target and isinstance(target.what, Record) and target.what.place.channel_id:
        return letters == 2 and not target.what.game.language.read_letter(text)
    return letters in (1, 2) or not _is_one_word(text)


async def _ask_which(bot: Client, targets: Targets, message: discord.Message) -> Screen:
    """The buttons name the message and not its word, which may be a challenge's secret."""
    text, choices = _text_of(message), []
    found = [target.what for target in targets.all[:MOST_GAMES]]
    for record in sorted((each for each in found if isinstance(each, Record)), key=lambda r: r.id):
        label = await game_label(bot, record, message.channel.id)
        choices.append(button(label, "dm-guess", message.id, record.id, record.game.contest.number))
    label = _("Have me guess it")
    if waiting := next((each for each in found if isinstance(each, Challenge)), None):
        label = label_in(bot, waiting.place, label)
        choices.append(button(label, "dm-word", message.id, waiting.id))
    elif _is_one_word(text) and not await bot.app[GameStore].live_in(message.channel.id):
        choices.append(button(label, "dm-word", message.id))
    word = bold(plain(text[:_LONGEST_QUOTE].upper()))
    question = (
        _("Your race is over, so I haven't played {word}.", word=word)
        if targets.missed_a_race
        else _("Which game is {word} for?", word=word)
    )
    return Screen([question, *in_rows(choices)])


@handles("dm-guess")
async def _chose_game(reply: Reply, message_id: str, game_id: str, puzzle: str) -> None:
    message = await _sent(reply, message_id)
    record = await reply.app[GameStore].require(int(game_id))
    response = await _play(reply.bot, record, message, reply, int(puzzle))
    if response or not reply.answered:
        await _replace_question(reply, response)


@handles("dm-word")
async def _chose_challenge(reply: Reply, message_id: str, challenge_id: str | None = None) -> None:
    message, waiting = await _sent(reply, message_id), None
    if challenge_id:
        waiting = await reply.app[WaitingChallenges].get(int(challenge_id), reply.player)
        if waiting is None:
            raise Illegal("That offer has lapsed. Give me the word again.")
    response = await _challenge(reply.bot, waiting, message, reply.interaction.id)
    await _replace_question(reply, response)


async def _sent(reply: Reply, message_id: str) -> discord.Message:
    """The member's message that a question was about."""
    assert reply.place.channel_id is not None
    channel = reply.bot.get_partial_messageable(reply.place.channel_id)
    try:
        async with timed():
            return await channel.fetch_message(int(message_id))
    except discord.NotFound:
        raise Illegal("That offer has lapsed. Give me the word again.") from None


async def _replace_question(reply: Reply, response: str | Screen | None) -> None:
    response = response or _("You chose the game here.")
    await reply.update(response if isinstance(response, Screen) else Screen([response]))


async def _challenge(
    bot: Client, waiting: Challenge | None, message: discord.Message, cause_id: int
) -> str | Screen | None:
    """With none `waiting`, a new one in the DM."""
    player, here = message.author.id, Place(message.channel.id, audience=Audience.MEMBER)
    language = await bot.app[Languages].usual(None, player, current_locale())
    challenge = waiting or Challenge(player, here, language=language)
    try:
        refusal = await take_word(bot.app, challenge, _text_of(message), cause_id)
    except ChannelBusy:
        if waiting is None:
            raise
        advice = _("Another game has started in that channel. Send your word again when it's over.")
        return Screen([advice, [cancel_button(challenge)]])
    return refusal or (None if challenge.place == here else watch_there(challenge))


async def _asks_for_help(bot: Client, player: int, text: str, target: Target | None) -> bool:
    """In any language, unless it could be the secret, or is a word of another, as `aide` is."""
    asked_in = {
        code
        for code, language in languages().items()
        if language.letters_of(text) == language.letters_of(language.help)
    }
    if not asked_in:
        return False
    if target and isinstance(target.what, Record):
        lexicon = await bot.app[Library].lexicon(target.what.game.options)
        words = lexicon.secrets if target.language in asked_in else lexicon
        is_word = lexicon.language.letters_of(text) in words
        return not (is_word and await is_legal_move(bot.app, target.what, player, text))
    if ENGLISH.code in asked_in or (target is None and current_locale() in asked_in):
        return True
    usual = bot.app[Languages].usual
    in_play = target.language if target else await usual(None, player, current_locale())
    lexicon = await bot.app[Library].words_in(in_play)
    return in_play in asked_in or lexicon.language.letters_of(text) not in lexicon


async def _play(
    bot: Client,
    record: Record,
    message: discord.Message,
    reply: Reply | None = None,
    puzzle: int | None = None,
) -> str | Screen | None:
    """`reply` is their answer to the question of which game the message is for."""
    app, player, place = bot.app, message.author.id, record.place
    cause_id, is_race = (
        (reply.interaction if reply else message).id,
        record.game.flow.has_own_boards,
    )
    is_daily, is_here = not place.channel_id, place.channel_id == message.channel.id
    action = record.game.read(player, _text_of(message))
    if is_daily and isinstance(action, GiveUp):
        return confirm_giving_up(record)
    shown_for = ShownFor(puzzle=puzzle)
    try:
        record = await app[GameService].act(
            record.id,
            action,
            cause_id=cause_id,
            still=lambda game: shown_for.describes(game) and not is_blind(game, action),
        )
    except Refusal as refusal:
        if is_race and player in record.game.seating and not isinstance(refusal, GameOver):
            latest = await app[GameStore].require(record.id)
            record = await note_refused(app, latest, action, refusal)
            await _show_own(bot, record, message, reply, explain(refusal))
            return None
        if is_here:
            raise
        advice = (
            _("I took that as a guess at your daily. To have me guess it, use `/challenge`.")
            if is_daily
            else _(
                "I took that as a guess in [your game]({url}). To have me guess it, use "
                "`/challenge`.",
                url=url_of(place),
            )
        )
        return f"{explain(refusal)}\n{advice}"
    app[FloodGate].refund(player, REQUESTS, MOVE_REFUND)
    if is_daily:
        return await board_screen(app, record)
    if is_here and not (is_race and record.game.is_running):
        await app[Boards].show(record, repost=True)
        return None
    await app[Boards].show_later(record)
    if is_race and not (isinstance(action, GiveUp) and record.game.outcome):
        await _show_own(bot, record, message, reply)
        return None
    return _("[Go to the board]({url})", url=await app[Boards].url(record))


async def _show_own(
    bot: Client,
    record: Record,
    message: discord.Message,
    reply: Reply | None = None,
    remark: str = "",
) -> None:
    board = OwnBoard.of(bot.app, record.id, message.author.id)
    if reply:
        await board.answer(record, reply, remark)
    else:
        await board.answer_dm(record, message.channel.id, message.id, remark)


def _lapsed(challenge: Challenge) -> str:
    return _(
        "Your challenge lapsed after an hour without a word, so I haven't used that one. "
        "Use `/challenge` again [where you began it]({url}), or send the word again to play "
        "it here.",
        url=url_of(challenge.place),
    )
