"""A command group for each kind of game, built from its definitions and presenters."""

from collections.abc import Awaitable, Callable, Container, Mapping
from functools import cache, partial
from inspect import Parameter, Signature
from typing import Any

from discord import app_commands

from wordbot.engine.actions import Action, Join, Leave
from wordbot.engine.definition import Definition
from wordbot.engine.option_types import Choice, Number, NumberChoice, Option, Switch
from wordbot.engine.options import PACK, Kind, Mode
from wordbot.engine.party.category import CATEGORY
from wordbot.engine.registry import definitions, start_options
from wordbot.engine.words.languages import languages
from wordbot.features.feature import Features
from wordbot.features.games import playing
from wordbot.features.games.categories import complete_category
from wordbot.features.games.presenter import MoveCommand
from wordbot.features.games.presenters import PRESENTERS
from wordbot.features.games.race_controls import HOST_COMMANDS, host_here
from wordbot.features.games.starting import start_command
from wordbot.features.members.language_options import offer_languages
from wordbot.features.packs.option import complete_pack_to_play
from wordbot.i18n import N_
from wordbot.messaging.answering import answer
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.command_translations import localised
from wordbot.messaging.reply import Interaction, Reply

_SEAT_COMMANDS: dict[str, tuple[str, Callable[[Reply], Action]]] = {
    "begin": (N_("Close the lobby and play"), playing.begin),
    "join": (N_("Take a seat in this game"), lambda reply: Join(reply.player)),
    "leave": (N_("Give up your seat"), lambda reply: Leave(reply.player)),
    "stop": (N_("End the game and reveal the secret"), playing.stop),
}


def game_group(kind: Kind) -> app_commands.Group:
    return _group(tuple(definitions(kind, Mode.REGULAR)), tuple(languages()))


@cache
def _group(family: tuple[Definition[Any], ...], _languages: tuple[str, ...]) -> app_commands.Group:
    kind, presenters = family[0].kind, [PRESENTERS[definition.name] for definition in family]
    group = app_commands.Group(name=kind.value, description=localised(presenters[0].summary))
    group.add_command(_start_command(family[0]))
    for move in (move for presenter in presenters for move in presenter.commands):
        if group.get_command(move.name):  # the first game to have a command words it for all
            continue
        parameters = {move.parameter: (str, move.parameter_description)} if move.parameter else {}
        handler = partial(_typed_move, kind, move)
        group.add_command(_command(move.name, move.description, handler, parameters, parameters))
    for name, (description, action) in _SEAT_COMMANDS.items():
        group.add_command(_command(name, description, partial(playing.act_here, kind, action)))
    for name, (description, _handler) in HOST_COMMANDS.items() if kind is Kind.PARTY else ():
        group.add_command(_command(name, description, partial(host_here, name)))
    description = N_("Bring the board back to the foot of the channel")
    group.add_command(_command("board", description, partial(playing.repost_board, kind)))
    return group


async def _typed_move(kind: Kind, command: MoveCommand, reply: Reply, **typed: str) -> None:
    """For the channel's game, unless a feature takes it for another of the member's."""
    text = typed.get(command.parameter, "")
    for feature in reply.app[Features]:
        if await feature.takes_typed_move(reply, kind, text):
            return
    await playing.move_here(kind, command, reply, **typed)


def _start_command(usual: Definition[Any]) -> app_commands.Command[Any, ..., None]:
    description = localised(PRESENTERS[usual.name].start_description(usual))
    handler = partial(start_command, usual.kind)
    return command_with_options(usual.kind, "start", description, handler, {})


def command_with_options(
    kind: Kind,
    name: str,
    description: str | app_commands.locale_str,
    handler: Callable[..., Awaitable[None]],
    own: Mapping[str, tuple[Any, str]],
    required: Container[str] = (),
) -> app_commands.Command[Any, ..., None]:
    """It takes its `own` parameters, and then every option of that kind of game."""
    options = start_options(kind)
    its = {option.name: (_annotation(option), localised(option.description)) for option in options}
    command = _command(name, description, handler, {**own, **its}, required)
    offer_choices(**{o.name: o.values for o in options if isinstance(o, Choice)})(command)
    for option in (option for option in options if isinstance(option, NumberChoice)):
        numbers = [app_commands.Choice(name=str(value), value=value) for value in option.values]
        app_commands.choices(**{option.name: numbers})(command)
    offer_languages()(command)
    if PACK in options:
        command.autocomplete(PACK.name)(complete_pack_to_play)
    if CATEGORY in options:
        command.autocomplete(CATEGORY.name)(complete_category)
    return command


def _annotation(option: Option[Any]) -> Any:
    if isinstance(option, Number):
        return app_commands.Range[int, option.least, option.most]
    if isinstance(option, NumberChoice):
        return int
    return bool if isinstance(option, Switch) else str


def _command(
    name: str,
    description: str | app_commands.locale_str,
    handler: Callable[..., Awaitable[None]],
    parameters: Mapping[str, tuple[Any, str | app_commands.locale_str]] | None = None,
    required: Container[str] = (),
) -> app_commands.Command[Any, ..., None]:
    """`parameters` has each one's type and description. `handler` takes them by name."""

    async def callback(interaction: Interaction, **given: Any) -> None:
        await answer(interaction, handler, **given)

    # discord.py reads a command's options from its callback's signature.
    parameters = parameters or {}
    defaults = {key: Parameter.empty if key in required else None for key in parameters}
    callback.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD),
            *(
                Parameter(key, Parameter.KEYWORD_ONLY, default=defaults[key], annotation=annotation)
                for key, (annotation, _text) in parameters.items()
            ),
        ]
    )
    app_commands.describe(**{key: text for key, (_type, text) in parameters.items()})(callback)
    return app_commands.Command(name=name, description=description, callback=callback)
