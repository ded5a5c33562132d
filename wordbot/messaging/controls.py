"""Buttons, selects and modals that outlive a restart.

Each carries its handler's name and arguments in its custom_id, `wb:name:argument:...`, and nothing
in memory. One that no longer fits a handler is outdated, so a handler may be renamed or deleted
freely, but its arguments must never take on a new meaning under the same name.
"""

import sys
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from inspect import Signature, signature
from types import ModuleType
from typing import Any, TypeVar

import discord
from discord import ui
from pydantic import TypeAdapter, ValidationError

from wordbot.engine.refusals import Illegal
from wordbot.i18n import Message
from wordbot.messaging.answering import answer
from wordbot.messaging.hooks import InteractionHooks
from wordbot.messaging.reply import Interaction, Reply
from wordbot.messaging.screen import Button, Control, filled

PREFIX = "wb"
ROW_WIDTH = 5
MOST_CHOICES = 25
"""In one of Discord's selects or lists of suggestions."""

T = TypeVar("T")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
_by_module = defaultdict[ModuleType, list[tuple[str, Callable[..., Awaitable[None]]]]](list)
_signature = cache(signature)
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class OutdatedControl(Illegal):
    def __init__(self) -> None:
        super().__init__(
            Message("That control is from another version of wordbot. Use a slash command instead.")
        )


def handles(name: str) -> Callable[[Handler], Handler]:
    """Name `handler(reply, *arguments, *values)`, each parsed as its parameter's type.

    The values are what was chosen in a select or typed into a modal. The handler's module must be
    in `Feature.controls`.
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
    return ui.Select(
        placeholder=placeholder,
        options=options,
        custom_id=custom_id(name, *arguments),
        min_values=int(required),
        required=required,
    )


def text_box(
    key: str, label: str, *, hint: str | None = None, max_length: int = 100
) -> ui.Label[ui.Modal]:
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id=key, max_length=max_length)
    return ui.Label(text=label, description=hint, component=box)


def modal(
    title: str, parts: Sequence[str | ui.Label[ui.Modal]], name: str, *arguments: object
) -> ui.Modal:
    items = (ui.TextDisplay(part) if isinstance(part, str) else part for part in parts if part)
    return filled(ui.Modal(title=title, custom_id=custom_id(name, *arguments)), items)


async def route(interaction: Interaction) -> None:
    data: Mapping[str, Any] = interaction.data or {}
    prefix, _, target = data["custom_id"].partition(":")
    if prefix == PREFIX:
        name, *arguments = target.split(":")
        await answer(interaction, _handle, name, *arguments, *_values(data))


async def _handle(reply: Reply, name: str, *texts: str) -> None:
    try:
        if (handler := reply.app[Handlers].get(name)) is None:
            raise OutdatedControl
        await handler(*await _arguments(_signature(handler), reply, texts))
    except OutdatedControl:
        for hook in reply.app[InteractionHooks].on_outdated_control:
            if await hook(reply, texts):
                return
        raise


async def _arguments(wanted: Signature, reply: Reply, texts: Sequence[str]) -> tuple[Any, ...]:
    converters = reply.app[InteractionHooks].converters
    try:
        bound = wanted.bind(reply, *texts)
    except TypeError:
        raise OutdatedControl from None
    for name, value in list(bound.arguments.items()):
        if name in converters:
            value = await converters[name](reply, value)
        if isinstance(value, str):
            value = parse(wanted.parameters[name].annotation, value)
        bound.arguments[name] = value
    return bound.args


def parse(kind: type[T], text: str) -> T:
    """An argument of a control."""
    try:
        value: T = _adapter(kind).validate_python(text)
    except ValidationError:
        raise OutdatedControl from None
    return value


def _values(data: Mapping[str, Any]) -> Iterator[str]:
    """Everything entered in a component or in those nested within it, in order."""
    if data.get("value") is not None:
        yield str(data["value"])
    yield from data.get("values", ())
    for child in [*data.get("components", ()), *filter(None, [data.get("component")])]:
        yield from _values(child)
