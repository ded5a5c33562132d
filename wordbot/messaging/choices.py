"""A command option's fixed choices."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from discord import app_commands

from wordbot.i18n import Message
from wordbot.messaging.command_translations import localised

T = TypeVar("T")


def offer_choices(**values: Iterable[str]) -> Callable[[T], T]:
    """A decorator. In English each choice is shown as its own value.

    Elsewhere it is the value's translation or, given a mapping, that of the value's message.
    """
    return app_commands.choices(
        **{
            option: [_choice(str(value), choices) for value in choices]
            for option, choices in values.items()
        }
    )


def _choice(value: str, choices: Iterable[str]) -> app_commands.Choice[str]:
    label = choices[value] if isinstance(choices, Mapping) else Message(value)
    return app_commands.Choice(name=localised(label, english=value), value=value)
