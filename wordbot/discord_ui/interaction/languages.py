"""Choosing the language of the words, in a command or a menu. Each goes by its own name."""

from collections.abc import Callable
from typing import TypeVar

from discord import app_commands

from wordbot.discord_ui.interaction.controls import select
from wordbot.discord_ui.interaction.localising import localised
from wordbot.discord_ui.interaction.screen import Control
from wordbot.engine.options import LANGUAGE
from wordbot.engine.words.languages import languages
from wordbot.i18n import _

T = TypeVar("T")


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


def language_menu(handler: str, chosen: str) -> Control:
    labels = {
        code: _("{option}: {value}", option=LANGUAGE.label, value=language.name)
        for code, language in languages().items()
    }
    return select(str(LANGUAGE.label), labels, handler, chosen=chosen)
