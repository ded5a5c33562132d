"""Every game's definition. Shared code looks a game up here, and never asks which it is."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from wordbot.engine.definition import Definition
from wordbot.engine.option_types import Choice, Option
from wordbot.engine.options import LANGUAGE, RULES, Key, Kind, Mode, Options
from wordbot.engine.registered import registered
from wordbot.engine.words.languages import languages

_definitions: Callable[[], dict[Key, Definition[Any]]] = registered


class UnknownGame(LookupError):
    """No registered game has that kind, rules and mode."""


def register(definition: Definition[Any]) -> None:
    """Call this before the bot or the terminal starts."""
    tag = definition.contest.type
    for other in _definitions().values():
        same_tag = other.contest.type == tag and other.contest is not definition.contest
        if other.key == definition.key or other.name == definition.name or same_tag:
            raise ValueError(f"The game {definition.name!r} clashes with {other.name!r}.")
    _definitions()[definition.key] = definition


def unregister(definition: Definition[Any]) -> None:
    del _definitions()[definition.key]


def definition_of(options: Options) -> Definition[Any]:
    try:
        return _definitions()[options.key]
    except KeyError:
        raise UnknownGame(" ".join(options.key)) from None


def definition_named(name: str) -> Definition[Any]:
    for definition in _definitions().values():
        if definition.name == name:
            return definition
    raise UnknownGame(name)


def definitions(kind: Kind | None = None, mode: Mode | None = None) -> list[Definition[Any]]:
    """All of them, or those of one kind or mode, in the order registered."""
    if kind is None and mode is None:  # asked whenever a game is read or written
        return list(_definitions().values())
    return [d for d in _definitions().values() if kind in (None, d.kind) and mode in (None, d.mode)]


def kinds(mode: Mode = Mode.REGULAR) -> list[Kind]:
    return list(dict.fromkeys(definition.kind for definition in definitions(mode=mode)))


def usual_definition(kind: Kind) -> Definition[Any]:
    """What a kind's start command plays unless told otherwise. Its title is the kind's."""
    if regular := definitions(kind, Mode.REGULAR):
        return regular[0]
    raise UnknownGame(kind)


def start_options(kind: Kind) -> list[Option[Any]]:
    """What a kind's start command takes: the options of all its sets of rules."""
    regular, merged = definitions(kind, Mode.REGULAR), dict[str, Option[Any]]()
    for option in (option for definition in regular for option in definition.options):
        merged.setdefault(option.name, option)
    if isinstance(rules := merged.get(RULES.name), Choice):
        merged[RULES.name] = replace(rules, values=tuple(dict.fromkeys(d.rules for d in regular)))
    return [*merged.values(), replace(LANGUAGE, values=tuple(languages()))]


def unused_options(options: Options) -> list[str]:
    """The start options that mean nothing under these rules."""
    used = {*options.declared, LANGUAGE.name}
    return [option.name for option in start_options(options.kind) if option.name not in used]
