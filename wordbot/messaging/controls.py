"""Buttons, selects and modals that outlive a restart.

Each carries its handler's name and arguments in its custom_id, `wb:name:argument:...`, and nothing
in memory. Messages keep their ids for good, so a released name and its arguments must not change.
"""

import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from inspect import signature
from types import ModuleType
from typing import Any, TypeVar

import discord
from discord import ui

from wordbot.engine.refusals import GameOver, Illegal
from wordbot.messaging.reply import Interaction, Reply, answer
from wordbot.messaging.screen import Button, Control, serialised
from wordbot.messaging.webhook import Json
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.runtime.places import Audience

PREFIX = "wb"
ROW_WIDTH = 5
MOST_CHOICES = 25
"""In one of Discord's selects or lists of suggestions."""

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
_by_module = defaultdict[ModuleType, list[tuple[str, Callable[..., Awaitable[None]]]]](list)


def handles(name: str) -> Callable[[Handler], Handler]:
    """Name `handler(reply, *arguments, *values)`, all strings but the first.

    The values are what was chosen in a select or typed into a modal. An argument called `game_id`
    reaches the handler only from that game's audience. Its module must be in `Feature.controls`.
    """

    def mark(handler: Handler) -> Handler:
        _by_module[sys.modules[handler.__module__]].append((name, handler))
        return handler

    return mark


class Handlers(dict[str, Callable[..., Awaitable[None]]]):
    """The `@handles` functions of some modules, by name."""

    def __init__(self, modules: Iterable[ModuleType]) -> None:
        for module in modules:
            for name, handler in _by_module[module]:
                if self.setdefault(name, handler) is not handler:
                    raise ValueError(f"Two handlers are called {name!r}.")


def custom_id(name: str, *arguments: object) -> str:
    return ":".join([PREFIX, name, *map(str, arguments)])


def button(
    label: str,
    name: str,
    *arguments: object,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    enabled: bool = True,
) -> Control:
    return Button(label, style, custom_id(name, *arguments), disabled=not enabled)


def in_rows(controls: Sequence[Control]) -> list[list[Control]]:
    return [list(controls[at : at + ROW_WIDTH]) for at in range(0, len(controls), ROW_WIDTH)]


def link(label: str, url: str) -> Control:
    return Button(label, discord.ButtonStyle.link, url=url)


def select(
    placeholder: str,
    choices: Mapping[str, str],
    name: str,
    *arguments: object,
    chosen: str = "",
    required: bool = True,
) -> Control:
    """`choices` maps values to their labels."""
    options = [
        discord.SelectOption(label=label, value=value, default=value == chosen)
        for value, label in choices.items()
    ]
    target = custom_id(name, *arguments)
    least = int(required)
    return ui.Select(placeholder=placeholder, options=options, custom_id=target, min_values=least)


def text_box(
    key: str, label: str, *, hint: str | None = None, max_length: int = 100
) -> ui.Label[ui.Modal]:
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=key, max_length=max_length)
    return ui.Label(text=label, description=hint, component=box)


def modal(
    title: str, parts: Sequence[str | ui.Label[ui.Modal]], name: str, *arguments: object
) -> Json:
    items = (ui.TextDisplay(part) if isinstance(part, str) else part for part in parts if part)
    components = list(map(serialised, items))
    return {"title": title, "custom_id": custom_id(name, *arguments), "components": components}


async def route(interaction: Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    prefix, _, target = data["custom_id"].partition(":")
    if prefix == PREFIX:
        name, *arguments = target.split(":")
        await answer(interaction, _handle, name, *arguments, *_values(data))


async def _handle(reply: Reply, name: str, *arguments: str) -> None:
    if (handler := reply.app[Handlers].get(name)) is None:
        raise Illegal(
            "That control is from another version of wordbot. Use a slash command instead."
        )
    game_id = dict(zip(_parameters(handler), arguments, strict=False)).get("game_id")
    record = await reply.app[GameService].find(int(game_id)) if game_id else None
    if record and not _is_in_audience(reply, record):
        raise GameOver  # the control was made for a game that had this id before a restore
    await handler(reply, *arguments)


@cache
def _parameters(handler: Callable[..., Awaitable[None]]) -> list[str]:
    return list(signature(handler).parameters)[1:]


def _is_in_audience(reply: Reply, record: Record) -> bool:
    if record.place.audience is Audience.MEMBER:
        return reply.player == record.game.starter
    plays_by_dm = reply.place.guild_id is None and reply.player in record.game.seating
    return plays_by_dm or reply.interaction.channel_id == record.place.channel_id


def _values(data: Mapping[str, Any]) -> Iterator[str]:
    """Everything entered in a component or in those nested within it, in order."""
    if data.get("value") is not None:
        yield str(data["value"])
    yield from data.get("values", ())
    for child in [*data.get("components", ()), *filter(None, [data.get("component")])]:
        yield from _values(child)
