"""The challenge: a person gives the bot a word in private, and watches it guess."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

import discord
from discord import ButtonStyle, app_commands

from wordbot.discord_ui import option_codes
from wordbot.discord_ui.controls import button, handles, modal, text_box
from wordbot.discord_ui.errors import DELIVERY_ERRORS
from wordbot.discord_ui.reply import Interaction, Reply, answer
from wordbot.discord_ui.screen import Control, Screen
from wordbot.discord_ui.starting import busy_screen, clear_channel, link_to, require_playable
from wordbot.engine.guessers.skill import Skill
from wordbot.engine.options import Kind
from wordbot.engine.refusals import Illegal, Malformed, UnknownWord
from wordbot.engine.setup import read_picked_word
from wordbot.service.flood import CHALLENGES
from wordbot.service.games import ChannelBusy
from wordbot.storage.challenges import Challenge
from wordbot.storage.errors import StorageError

if TYPE_CHECKING:
    from wordbot.discord_ui.bot import WordBot


@app_commands.command(name="challenge", description="Give me a word and watch me guess it")
@app_commands.describe(
    game="How I guess: by letters (wheel, the default) or by whole words (lingo)",
    skill="How well I play (default: best)",
)
@app_commands.choices(
    game=[app_commands.Choice(name=kind, value=kind.value) for kind in (Kind.WHEEL, Kind.LINGO)],
    skill=[app_commands.Choice(name=skill, value=skill.value) for skill in Skill],
)
async def challenge_command(
    interaction: Interaction, game: str = Kind.WHEEL.value, skill: str = Skill.BEST.value
) -> None:
    await answer(interaction, _invite, Kind(game), Skill(skill))


async def _invite(reply: Reply, kind: Kind, skill: Skill) -> None:
    challenge = Challenge(reply.player, reply.place, kind, skill)
    if not await _channel_is_ready(reply, challenge):
        return None
    services = reply.services
    services.flood.admit(reply.player, CHALLENGES)
    await services.challenges.keep(challenge, services.clock.now())
    controls = [_type_button("Type it here", challenge), button("Cancel", "cancel-challenge")]
    if reply.place.guild_id is None:
        return await reply.private(Screen(["Send me a word, and I'll guess it.", controls]))
    request = (
        f"Send me your secret word, and I'll guess it at {kind.title()} in "
        f"{link_to('the channel', reply.place)}. Nobody else sees it until the end."
    )
    try:
        await reply.interaction.user.send(**Screen([request, controls[1:]]).to_send())
    except DELIVERY_ERRORS:
        await services.challenges.drop(reply.player)
        if not reply.interaction.response.is_done():
            return await reply.ask(_word_modal(challenge))
        return await reply.private(Screen(["I couldn't DM you for the word.", controls[:1]]))
    await reply.private(Screen(["I've sent you a DM. Answer it with your secret word.", controls]))


async def take_word(
    bot: "WordBot",
    challenge: Challenge,
    text: str,
    cause_id: int,
    reply: Reply | None = None,
    *,
    unlisted_ok: bool = False,
) -> Screen | None:
    """Start the challenge on `text`, or give a screen that says why that word will not do."""
    services, options = bot.services, challenge.options
    retry = [_type_button("Try another word", challenge)] if reply else []
    try:
        word = read_picked_word(text, options, services.library.base, unlisted_ok=unlisted_ok)
    except Malformed as refusal:
        return Screen([str(refusal), retry])
    except UnknownWord as refusal:
        anyway = await _offer_anyway(bot, replace(challenge, word=refusal.word))
        return Screen([str(refusal), retry + anyway])
    await services.games.require_free(challenge.place)
    services.flood.admit(challenge.player, CHALLENGES)
    record = await services.games.start(
        challenge.place, options, challenge.player, picked=word, cause_id=cause_id
    )
    with suppress(StorageError):  # the game is saved, and the wait lapses by itself
        await services.challenges.drop(challenge.player)
    await bot.boards.show(record.id, reply)
    return None


async def _offer_anyway(bot: "WordBot", challenge: Challenge) -> list[Control]:
    """Only Wheel can do without the dictionary. The word waits in storage, not in the button."""
    if challenge.kind is not Kind.WHEEL:
        return []
    kept = await bot.services.challenges.keep(challenge, bot.services.clock.now())
    return [button("Try anyway", "try-anyway", kept)]


def watch_there(challenge: Challenge) -> str:
    return f"Got it. {link_to('Watch me guess', challenge.place)}"


async def _channel_is_ready(reply: Reply, challenge: Challenge) -> bool:
    await require_playable(reply)
    try:
        await reply.services.games.require_free(reply.place)
    except ChannelBusy as busy:
        await reply.private(busy_screen(reply, busy, "replace-challenge", challenge.options))
        return False
    return True


def _type_button(label: str, challenge: Challenge) -> Control:
    return button(label, "ask-word", challenge.kind, challenge.skill, style=ButtonStyle.primary)


def _word_modal(challenge: Challenge) -> discord.ui.Modal:
    box = text_box("Secret word", hint="Nobody else sees it until the end.")
    title = f"{challenge.kind.title()} challenge"
    return modal(title, [box], "word", challenge.kind, challenge.skill)


@handles("ask-word")
async def _ask_word(reply: Reply, kind: str, skill: str) -> None:
    challenge = Challenge(reply.player, reply.place, Kind(kind), Skill(skill))
    if await _channel_is_ready(reply, challenge):
        await reply.ask(_word_modal(challenge))


@handles("word")
async def _word(reply: Reply, kind: str, skill: str, text: str) -> None:
    challenge = Challenge(reply.player, reply.place, Kind(kind), Skill(skill))
    if not await _channel_is_ready(reply, challenge):
        return
    if refusal := await take_word(reply.bot, challenge, text, reply.interaction.id, reply):
        await reply.private(refusal)


@handles("try-anyway")
async def _try_anyway(reply: Reply, challenge_id: str) -> None:
    services = reply.services
    challenge = await services.challenges.get(int(challenge_id), reply.player, services.clock.now())
    if challenge is None or challenge.word is None:
        raise Illegal("That offer has lapsed. Give me the word again.")
    cause_id = reply.interaction.id
    await take_word(reply.bot, challenge, challenge.word, cause_id, reply, unlisted_ok=True)
    if challenge.place != reply.place:
        await reply.private(watch_there(challenge))


@handles("challenge-again")
async def _again(reply: Reply, game_id: str) -> None:
    options = (await reply.services.games.get(int(game_id))).game.options
    await _ask_word(reply, options.kind, options.skill)


@handles("rematch")
async def _rematch(reply: Reply, game_id: str, kind: str) -> None:
    game = (await reply.services.games.get(int(game_id))).game
    await _word(reply, kind, game.options.skill, game.contest.answer.text)


@handles("replace-challenge")
async def _replace(reply: Reply, game_id: str, options_code: str) -> None:
    options = option_codes.decode(options_code)
    await clear_channel(reply, int(game_id))
    await _ask_word(reply, options.kind, options.skill)


@handles("cancel-challenge")
async def _cancel(reply: Reply) -> None:
    await reply.services.challenges.drop(reply.player)
    await reply.update(Screen(["Challenge cancelled."]))
