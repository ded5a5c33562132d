"""The challenge: a person gives the bot a word in private, and watches it guess."""

from typing import Any

import discord
from discord import ButtonStyle, app_commands

from wordbot.discord_ui.games import option_codes
from wordbot.discord_ui.games.starting import (
    busy_screen,
    clear_channel,
    require_playable,
    url_of,
)
from wordbot.discord_ui.interaction.choices import offer_choices
from wordbot.discord_ui.interaction.controls import button, handles, modal, text_box
from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, explain
from wordbot.discord_ui.interaction.names import note_name
from wordbot.discord_ui.interaction.reply import Client, Interaction, Reply, answer
from wordbot.discord_ui.interaction.screen import Control, Screen
from wordbot.discord_ui.interaction.timeouts import timed
from wordbot.engine.challenge import USUAL_CHALLENGE
from wordbot.engine.options import Kind, Mode
from wordbot.engine.refusals import Illegal, Malformed, UnknownWord
from wordbot.engine.registry import definition_of, kinds, usual_definition
from wordbot.engine.skill import Skill
from wordbot.i18n import N_, _
from wordbot.service.games import ChannelBusy
from wordbot.storage.challenges import Challenge
from wordbot.storage.places import Audience


def challenge_command() -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name="challenge", description=N_("Give me a word and watch me guess it"))
    @app_commands.describe(
        game=N_("How I guess: by letters (wheel, the default) or by whole words (lingo)"),
        skill=N_("How well I play (default: best)"),
    )
    @offer_choices(game=kinds(Mode.CHALLENGE), skill=Skill)
    async def command(
        interaction: Interaction, game: str = USUAL_CHALLENGE.value, skill: str = Skill.BEST.value
    ) -> None:
        await answer(interaction, _invite, Kind(game), Skill(skill))

    return command


async def _invite(reply: Reply, kind: Kind, skill: Skill) -> None:
    challenge = Challenge(reply.player, reply.place, kind, skill)
    if not await _channel_is_ready(reply, challenge):
        return None
    await reply.services.challenges.wait_for_word(challenge)
    note_name(reply)  # a word that comes by DM will not bring their name in this server
    controls = [_type_button(_("Type it here"), challenge), cancel_button()]
    if reply.place.audience is Audience.MEMBER:
        return await reply.private(Screen([_("Send me a word, and I'll guess it."), controls]))
    request = _(
        "Send me your secret word, and I'll guess it at {game} in [the channel]({url}). "
        "Nobody else sees it until the end.",
        game=usual_definition(kind).title,
        url=url_of(reply.place),
    )
    try:
        async with timed():
            await reply.interaction.user.send(**Screen([request, controls[1:]]).to_send())
    except DELIVERY_ERRORS:
        await reply.services.challenges.cancel(reply.player)
        if reply.can_ask:
            return await reply.ask(_word_modal(challenge))
        return await reply.private(Screen([_("I couldn't DM you for the word."), controls[:1]]))
    sent = _("I've sent you a DM. Answer it with your secret word.")
    await reply.private(Screen([sent, controls]))


async def take_word(
    bot: Client,
    challenge: Challenge,
    text: str,
    cause_id: int,
    reply: Reply | None = None,
    *,
    unlisted_ok: bool = False,
) -> Screen | None:
    """Start the challenge on `text`, or give a screen that says why that word will not do."""
    challenges = bot.services.challenges
    controls = [_type_button(_("Try another word"), challenge)] if reply else []
    try:
        record = await challenges.start(challenge, text, cause_id, unlisted_ok=unlisted_ok)
    except Malformed as refusal:
        return Screen([explain(refusal), controls])
    except UnknownWord as refusal:
        # The word waits in storage, since a button's id is public.
        if offer := await challenges.offer_unlisted(challenge, refusal.word):
            controls.append(button(_("Try anyway"), "try-anyway", offer))
        return Screen([explain(refusal), controls])
    if reply:
        note_name(reply)
    await bot.boards.show(record.id, reply)
    return None


def watch_there(challenge: Challenge) -> str:
    return _("Got it. [Watch me guess]({url})", url=url_of(challenge.place))


def cancel_button() -> Control:
    return button(_("Cancel"), "cancel-challenge")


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
    box = text_box("secret_word", _("Secret word"), hint=_("Nobody else sees it until the end."))
    title = str(definition_of(challenge.options).title)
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
    challenge = await reply.services.challenges.offer(int(challenge_id), reply.player)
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
    await reply.services.challenges.cancel(reply.player)
    await reply.update(Screen([_("Challenge cancelled.")]))
