"""Where a server allows games, and how they start there."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from wordbot.engine.option_types import OptionValue
from wordbot.engine.options import Kind, Options
from wordbot.engine.refusals import NotAllowed
from wordbot.engine.registry import kinds, usual_definition
from wordbot.engine.setup import default_options
from wordbot.features.members.language_options import language_menu, read_language_menu
from wordbot.features.members.languages import Languages
from wordbot.features.settings.panel import POSTING_CHANNELS, change_setting, channel_select
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _, ngettext
from wordbot.messaging.controls import (
    MOST_CHOICES,
    button,
    handles,
    in_rows,
    select,
)
from wordbot.messaging.permissions import (
    channel_list,
    existing_channels,
)
from wordbot.messaging.places import cached_channel
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.screen import Part
from wordbot.render.typed import Typing
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

_TURN_SECONDS = (30, 60, 120, 180, 300, 600, 1800, 3600)
_GAME_CHANNELS = [*POSTING_CHANNELS, discord.ChannelType.forum, discord.ChannelType.voice]


@dataclass(frozen=True)
class GameSettings:
    game_channels: tuple[int, ...] = ()
    """Where games may start. Empty means anywhere."""
    turn_seconds: int = Options.turn_seconds
    defaults: Mapping[Kind, Mapping[str, OptionValue]] = field(default_factory=dict)
    """Only the options that an admin has changed."""
    typing: Typing = Typing.PLAIN
    """The most that may be typed in chat. Bare words need the Message Content intent too."""

    def allows_games(
        self, guild: discord.Guild | None, channel_id: int | None, parent_id: int | None
    ) -> bool:
        """A thread goes by its parent. If all that were chosen are deleted, any channel will do."""
        allowed = existing_channels(guild, self.game_channels)
        return not allowed or channel_id in allowed or parent_id in allowed

    def options(self, kind: Kind) -> Options:
        """The kind's usual options, with this server's defaults."""
        return default_options(kind, self.defaults.get(kind, {}))


class TypingModes:
    """How each server lets moves be typed."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def chosen(self, guild_id: int) -> Typing:
        return (await self._app[Servers].settings(GameSettings, guild_id)).typing

    async def at(self, place: Place) -> Typing:
        """What works there, for its boards to say."""
        if place.is_guest or not place.channel_id:
            return Typing.OFF
        if not place.guild_id:
            return Typing.PLAIN
        bot, chosen = self._app[Client], await self.chosen(place.guild_id)
        channel = cached_channel(bot, place)
        with suppress(discord.ClientException):  # a thread whose parent is unknown
            if channel and not channel.permissions_for(channel.guild.me).view_channel:
                return Typing.OFF
        lacks_intent = chosen is Typing.PLAIN and not bot.intents.message_content
        return Typing.MENTION if lacks_intent else chosen


async def require_game_channel(reply: Reply) -> None:
    """Refuse outside the channels, and their threads, that an admin has set aside for games."""
    settings = await reply.app[Servers].settings(GameSettings, reply.place.guild_id)
    guild = reply.interaction.guild
    parent_id = getattr(reply.interaction.channel, "parent_id", None)
    if not settings.allows_games(guild, reply.place.channel_id, parent_id):
        raise NotAllowed(
            "Games aren't allowed in this channel. Play in {channels}.",
            channels=channel_list(existing_channels(guild, settings.game_channels)),
        )


async def channel_rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].settings(GameSettings, guild_id)
    games = existing_channels(reply.interaction.guild, settings.game_channels)
    return [
        _("Games are allowed in {channels}", channels=channel_list(games))
        if games
        else _("Games are allowed in every channel"),
        [channel_select(_("Game channels"), "game-channels", games, _GAME_CHANNELS, MOST_CHOICES)],
        [select(_("Playing by typing"), _typing_labels(reply), "typing", chosen=settings.typing)],
    ]


def _typing_labels(reply: Reply) -> dict[str, str]:
    return {
        Typing.PLAIN: _("Typed words and mentions are moves")
        if reply.bot.intents.message_content
        else _("Mentions are moves, and typed words if my host allows it"),
        Typing.MENTION: _("Only mentions are moves"),
        Typing.OFF: _("Nothing typed in chat is a move"),
    }


async def new_game_rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].settings(GameSettings, guild_id)
    lengths = {str(seconds): _turn_length_label(seconds) for seconds in _TURN_SECONDS}
    return [
        _("New games"),
        [language_menu("language", await reply.app[Languages].chosen(guild_id))],
        [select(_("Turn length"), lengths, "turn-length", chosen=str(settings.turn_seconds))],
        *in_rows([button(defaults_title(kind), "defaults", kind) for kind in kinds()]),
    ]


def defaults_title(kind: Kind) -> str:
    return _("{game} defaults", game=usual_definition(kind).title)


def _turn_length_label(seconds: int) -> str:
    if seconds < 60:
        return ngettext("A turn lasts {n} second", "A turn lasts {n} seconds", seconds)
    return ngettext("A turn lasts {n} minute", "A turn lasts {n} minutes", seconds // 60)


@handles("game-channels")
async def _game_channels(reply: Reply, *channel_ids: str) -> None:
    await change_setting(reply, game_channels=list(map(int, channel_ids)))


@handles("typing")
async def _typing(reply: Reply, typing: Typing) -> None:
    await change_setting(reply, typing=typing)


@handles("language")
async def _language(reply: Reply, code: str) -> None:
    await change_setting(reply, language=read_language_menu(code))


@handles("turn-length")
async def _turn_length(reply: Reply, seconds: str) -> None:
    await change_setting(reply, turn_seconds=int(seconds))
