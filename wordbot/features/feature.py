"""What a feature declares. `discord_ui/features.py` lists them."""

from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import partial, wraps
from types import ModuleType
from typing import Any, Concatenate

import discord
from discord import app_commands
from sqlalchemy import Connection, Executable

from wordbot.engine.game import Game
from wordbot.engine.options import Kind, Options
from wordbot.features.void import Void
from wordbot.i18n import Message
from wordbot.messaging.answering import Arguments, answer
from wordbot.messaging.controls import Handlers
from wordbot.messaging.hooks import InteractionHooks
from wordbot.messaging.reply import Client, Interaction, Reply
from wordbot.messaging.screen import Part
from wordbot.play.hooks import Hooks, OnEnd, OnMove
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Job, Run
from wordbot.runtime.places import Place

Command = app_commands.Command[Any, ..., None] | app_commands.Group

_LAST = 1000


@dataclass(frozen=True)
class Topic:
    """A page of `/wordbot help`. The menu lists them by `position`."""

    key: str
    title: Message
    lines: Sequence[str | Message]
    position: int = _LAST
    is_offered: Callable[[Client], bool] = lambda bot: True


@dataclass(frozen=True)
class Section:
    """Rows of `/wordbot-admin settings`, given the server's id. The panel goes by `position`."""

    rows: Callable[[Reply, int], Awaitable[Sequence[Part]]]
    position: int = _LAST


async def _ignore(*_arguments: object) -> None:
    pass


@dataclass(frozen=True)
class Feature:
    """Its tables need no entry: export and erasure find them by `member_id` and `server_id`."""

    provides: Mapping[type, type] = field(default_factory=dict)
    """For an interface that a lower layer declares, the part that implements it."""

    commands: Callable[[], Sequence[Command]] = tuple
    """A function, since their choices depend on the registered games and languages."""
    member_commands: Sequence[Command] = ()
    """Under `/wordbot`."""
    admin_commands: Sequence[Command] = ()
    """Under `/wordbot-admin`."""
    controls: Sequence[ModuleType] = ()
    """The modules that have its `@handles` functions."""
    is_for_playing: bool = False
    """Whether its `commands` and `controls` are closed to those whom a server has banned."""
    interactions: InteractionHooks = field(default_factory=InteractionHooks)
    presenters: Mapping[str, type] = field(default_factory=dict)
    """By the name of the game's definition."""

    help_line: Message | None = None
    """For the first page of `/wordbot help`."""
    help_topics: Sequence[Topic] = ()
    settings: type | None = None
    """A dataclass of what a server can set, with a default for each field."""
    settings_sections: Sequence[Section] = ()
    settings_controls: Sequence[ModuleType] = ()
    """Like `controls`, but open to a banned manager even if the feature `is_for_playing`."""
    preference_rows: Callable[[Reply], Sequence[Part]] = lambda reply: ()
    """For the foot of `/wordbot preferences`."""

    jobs: Mapping[Job, Run] = field(default_factory=dict)
    """Each kind of stored job, and what runs it."""
    on_settings_change: Callable[[Connection, int], None] | None = None
    """Given the server's id, in the transaction that changes any of its settings."""

    before_start: Callable[[Reply, Options | None], Awaitable[int | None]] = _ignore
    """May refuse a game in the reply's channel, or give the id of a game that makes way for it."""
    why_no_game: Callable[[App, int], Awaitable[Message | None]] = _ignore
    """For a channel with no game, what to say in place of how to start one."""
    strengths: Callable[[App, Place, Sequence[int]], Awaitable[Mapping[int, float]]] | None = None
    """How well each of those members plays there, on any one scale, for evening out teams."""
    on_move: OnMove | None = None
    before_game_end: Callable[[App, Place, Game], Awaitable[Game]] | None = None
    """May add to a game that has just ended, before that is saved."""
    on_game_end: OnEnd | None = None
    closing_lines: Callable[[App, Record], Awaitable[Sequence[str]]] | None = None
    """For the foot of a finished game's board, from what `on_game_end` stored."""
    after_move: Callable[[App, Record], None] | None = None
    """Given a game once its start, or an action, has been committed."""
    after_typed_end: Callable[[App, Record], Awaitable[None]] = _ignore
    """A message has ended that game. The channel's later messages wait for this."""
    takes_typed_move: Callable[[Reply, Kind, str], Awaitable[bool | None]] = _ignore
    """Offered the text of a move's command before the channel's game is. True if it took it."""

    before_catch_up: Callable[[App], Awaitable[None]] = _ignore
    """Drops what it has in memory that others go by: a write in doubt may have committed."""
    on_catch_up: Callable[[App], Awaitable[None]] = _ignore
    """The bot has started, or its database is back."""
    on_reconnect: Callable[[App], Awaitable[None]] = _ignore
    """A shard has connected, or the database is back. It runs in the background."""
    on_direct_message: Callable[[Client, discord.Message], Awaitable[None]] = _ignore
    on_server_message: Callable[[Client, discord.Message], Awaitable[None]] = _ignore
    """Every new message of a person's, so it must be quick. Its text may be withheld."""
    # Each of these is given the id of the server or channel.
    on_server_joined: Callable[[App, int], Awaitable[None]] = _ignore
    on_server_left: Callable[[App, int], Awaitable[None]] = _ignore
    on_server_back: Callable[[App, int], Awaitable[None]] = _ignore
    """After an outage at Discord."""
    on_channel_deleted: Callable[[App, int], Awaitable[None]] = _ignore

    on_adoption: Callable[[Connection, int, int], None] | None = None
    """Given a guest's id and its server's, before the guest's rows replace the server's."""
    on_ban: Callable[[Connection, int, int], None] | None = None
    """Given the server's id and the member's, in the transaction that bans them."""
    on_void: Callable[[Connection, Void], None] | None = None
    """Takes a member's results out of its tables. All features do so in one transaction."""
    export: Callable[[int], Mapping[str, Executable]] | None = None
    """Queries for anything that it keeps of a member without a `member_id` column."""
    before_forgetting: Callable[[App, int], Awaitable[None]] | None = None
    after_forgetting: Callable[[App], None] | None = None


class Features(tuple[Feature, ...]):
    """All that the bot has, in the order in which they are told of events."""

    def __init__(self, _features: Iterable[Feature]) -> None:
        kinds = [feature.settings for feature in self if feature.settings]
        names = Counter(setting.name for kind in kinds for setting in fields(kind))
        if shared := [name for name, count in names.items() if count > 1]:
            raise ValueError(f"Two features have a setting called {shared[0]!r}.")

    @property
    def handlers(self) -> Handlers:
        return Handlers(
            module for each in self for module in (*each.controls, *each.settings_controls)
        )

    async def why_no_game(self, app: App, channel_id: int) -> Message | None:
        """The first reason that any of them gives."""
        for feature in self:
            if reason := await feature.why_no_game(app, channel_id):
                return reason
        return None

    def hooks(self, app: App) -> Hooks:
        return Hooks(
            [feature.on_move for feature in self if feature.on_move],
            [feature.on_game_end for feature in self if feature.on_game_end],
            [partial(feature.after_move, app) for feature in self if feature.after_move],
            [feature.on_settings_change for feature in self if feature.on_settings_change],
            [partial(feature.strengths, app) for feature in self if feature.strengths],
            [partial(feature.before_game_end, app) for feature in self if feature.before_game_end],
        )


def takes_reply(
    handler: Callable[Concatenate[Reply, Arguments], Awaitable[None]],
) -> Callable[Concatenate[Interaction, Arguments], Coroutine[Any, Any, None]]:
    """Makes a command's callback of a handler, whose other parameters are the command's options."""

    @wraps(handler)
    async def callback(
        interaction: Interaction, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        await answer(interaction, handler, *args, **kwargs)

    return callback


def simple_command(
    name: str, description: str, handler: Callable[[Reply], Awaitable[None]]
) -> Command:
    """A command that has no options."""

    async def callback(interaction: Interaction) -> None:
        await answer(interaction, handler)

    return app_commands.Command(name=name, description=description, callback=callback)
