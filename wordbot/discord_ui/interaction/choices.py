"""A command option's fixed choices."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from discord import app_commands

T = TypeVar("T")


def offer_choices(**values: Iterable[str]) -> Callable[[T], T]:
    """A decorator. Each choice is shown as its own value."""
    return app_commands.choices(
        **{
            option: [app_commands.Choice(name=str(value), value=str(value)) for value in choices]
            for option, choices in values.items()
        }
    )
