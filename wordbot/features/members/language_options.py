"""Choosing the language of the words, in a command or a menu. Each goes by its own name."""

from collections.abc import Callable
from typing import TypeVar

from discord import Locale, app_commands

from wordbot.engine.options import LANGUAGE
from wordbot.engine.words.languages import languages
from wordbot.features.members.languages import Languages
from wordbot.i18n import _
from wordbot.messaging.command_translations import localised
from wordbot.messaging.controls import select
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control

T = TypeVar("T")

_AUTOMATIC = "auto"


def offer_languages() -> Callable[[T], T]:
    """A decorator for a command's `language`."""

    def decorate(command: T) -> T:
        offered = languages().values()
        choices = [app_commands.Choice(name=each.name, value=each.code) for each in offered]
        # Describing one option of a finished command would blank its other options' descriptions.
        if not isinstance(command, app_commands.Command):
            app_commands.describe(language=localised(LANGUAGE.description))(command)
        return app_commands.choices(language=choices)(command)

    return decorate


def language_menu(handler: str, chosen: str | None) -> Control:
    names = {code: language.name for code, language in languages().items()}
    labels = {
        code: _("{option}: {value}", option=LANGUAGE.label, value=name)
        for code, name in {_AUTOMATIC: _("automatic"), **names}.items()
    }
    return select(str(LANGUAGE.label), labels, handler, chosen=chosen or _AUTOMATIC)


def read_language_menu(value: str) -> str | None:
    return None if value == _AUTOMATIC else value


async def usual_language(reply: Reply) -> str:
    """Of what the member starts there without naming one."""
    guild_id, on_discord = reply.place.guild_id, discord_language(reply)
    return await reply.app[Languages].usual(guild_id, reply.player, on_discord)


def discord_language(reply: Reply) -> str | None:
    """The server's, or else the member's, if there are words in it."""
    return server_language(reply, reply.place.guild_id) or member_language(reply)


def member_language(reply: Reply) -> str | None:
    return _with_words(reply.interaction.locale)


def server_language(reply: Reply, guild_id: int | None) -> str | None:
    """Only a Community can set one. Discord says en-US for every other server."""
    is_here = guild_id == reply.place.guild_id
    guild = reply.interaction.guild if is_here else reply.bot.get_guild(guild_id or 0)
    if guild is None:
        return None
    locale = reply.interaction.guild_locale if is_here else guild.preferred_locale
    is_unset = locale is Locale.american_english and "COMMUNITY" not in guild.features
    return None if locale is None or is_unset else _with_words(locale)


def _with_words(locale: Locale) -> str | None:
    code = locale.value.partition("-")[0]
    return code if code in languages() else None
