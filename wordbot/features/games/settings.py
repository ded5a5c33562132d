"""Where a server allows games, and how they start there."""

from collections.abc import Mapping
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
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Part

_TURN_SECONDS = (30, 60, 120, 180, 300, 600, 1800, 3600)
_GAME_CHANNELS = [*POSTING_CHANNELS, discord.ChannelType.forum, discord.ChannelType.voice]


@dataclass(frozen=True)
class GameSettings:
    game_channels: tuple[int, ...] = ()
    """Where games may start. Empty means anywhere."""
    turn_seconds: int = Options.turn_seconds
    defaults: Mapping[Kind, Mapping[str, OptionValue]] = field(default_factory=dict)
    """Only the options that an admin has changed."""

    def options(self, kind: Kind) -> Options:
        """The kind's usual options, with this server's defaults."""
        return default_options(kind, self.defaults.get(kind, {}))


async def require_game_channel(reply: Reply) -> None:
    """Refuse outside the channels, and their threads, that an admin has set aside for games."""
    settings = await reply.app[Servers].settings(GameSettings, reply.place.guild_id)
    allowed = existing_channels(reply, settings.game_channels)
    parent_id = getattr(reply.interaction.channel, "parent_id", None)
    if allowed and reply.place.channel_id not in allowed and parent_id not in allowed:
        raise NotAllowed(
            "Games aren't allowed in this channel. Play in {channels}.",
            channels=channel_list(allowed),
        )


async def channel_rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].settings(GameSettings, guild_id)
    games = existing_channels(reply, settings.game_channels)
    return [
        _("Games are allowed in {channels}", channels=channel_list(games))
        if games
        else _("Games are allowed in every channel"),
        [channel_select(_("Game channels"), "game-channels", games, _GAME_CHANNELS, MOST_CHOICES)],
    ]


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


@handles("language")
async def _language(reply: Reply, code: str) -> None:
    await change_setting(reply, language=read_language_menu(code))


@handles("turn-length")
async def _turn_length(reply: Reply, seconds: str) -> None:
    await change_setting(reply, turn_seconds=int(seconds))
