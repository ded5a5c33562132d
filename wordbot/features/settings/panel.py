"""The `/wordbot-admin settings` panel."""

import asyncio
from collections.abc import Sequence

import discord
from discord import ui

from wordbot.engine.refusals import NotAllowed
from wordbot.engine.registry import kinds
from wordbot.features.daily.daily import Daily
from wordbot.features.games.defaults import defaults_title
from wordbot.features.members.language_options import language_menu, read_language_menu
from wordbot.features.members.languages import Languages
from wordbot.features.packs.settings import chosen_pack, pack_rows
from wordbot.features.settings.servers import Servers
from wordbot.features.settings.time_zones import find_zone
from wordbot.i18n import _, all_of, ngettext, time_of_day
from wordbot.messaging.controls import (
    MOST_CHOICES,
    button,
    custom_id,
    handles,
    in_rows,
    modal,
    select,
    text_box,
)
from wordbot.messaging.permissions import (
    channel_list,
    existing_channels,
    existing_role,
    missing_permissions,
    require_admin,
)
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.render.markdown import bold, code, countdown, small
from wordbot.render.time_zones import zone_label

_TURN_SECONDS = (30, 60, 120, 180, 300, 600, 1800, 3600)
_POSTING_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
_GAME_CHANNELS = [*_POSTING_CHANNELS, discord.ChannelType.forum, discord.ChannelType.voice]


@handles("settings")
async def show_settings(reply: Reply) -> None:
    guild_id = require_admin(reply)
    settings = await reply.app[Servers].get(guild_id)
    local_time = reply.app.clock.now().astimezone(settings.zone)
    daily = existing_channels(reply, [settings.daily_channel] if settings.daily_channel else [])
    games = existing_channels(reply, settings.game_channels)
    lengths = {str(seconds): _turn_length_label(seconds) for seconds in _TURN_SECONDS}
    zone = _(
        "Time zone: {zone}, where it is {time}",
        zone=code(zone_label(settings.time_zone)),
        time=time_of_day(local_time),
    )
    heading, change = [bold(_("Server settings")), zone], settings.zone_change
    if change and local_time < change.ends:
        heading.append(
            _("It applies once today's daily ends, {when}.", when=countdown(change.ends))
        )
    parts: list[Part] = [
        "\n".join(heading),
        [button(_("Change time zone"), "ask-zone")],
        _("The daily's card and results go to {channel}", channel=channel_list(daily))
        if daily
        else _("No daily channel: the results go to where grids are shared"),
        [_channel_select(_("Daily channel"), "daily-channel", daily, _POSTING_CHANNELS, 1)],
        _("Games are allowed in {channels}", channels=channel_list(games))
        if games
        else _("Games are allowed in every channel"),
        [_channel_select(_("Game channels"), "game-channels", games, _GAME_CHANNELS, MOST_CHOICES)],
        *_pack_role_rows(reply, settings.pack_role),
        *await pack_rows(reply.app, guild_id, settings),
        _("New games"),
        [language_menu("language", await reply.app[Languages].chosen(guild_id))],
        [select(_("Turn length"), lengths, "turn-length", chosen=str(settings.turn_seconds))],
        *in_rows([button(defaults_title(kind), "defaults", kind) for kind in kinds()]),
    ]
    await reply.update(Screen(parts))


async def _change(reply: Reply, **changes: object) -> None:
    await reply.app[Servers].change(require_admin(reply), **changes)
    await show_settings(reply)


@handles("ask-zone")
async def _ask_zone(reply: Reply) -> None:
    require_admin(reply)
    hint = _("A country, a big city, or an offset such as UTC+2")
    box = text_box("time_zone", _("Time zone"), hint=hint)
    await reply.ask(modal(_("Time zone"), [box], "zone"))


@handles("zone")
async def _zone(reply: Reply, text: str) -> None:
    guild_id = require_admin(reply)
    await reply.app[Daily].change_time_zone(guild_id, await asyncio.to_thread(find_zone, text))
    await show_settings(reply)


@handles("daily-channel")
async def _daily_channel(reply: Reply, channel_id: str | None = None) -> None:
    require_admin(reply)
    guild = reply.interaction.guild
    channel = guild.get_channel(int(channel_id)) if guild and channel_id else None
    if guild and channel and (missing := missing_permissions(channel.permissions_for(guild.me))):
        raise NotAllowed(
            "I need {permissions} in {channel}. Allow that, then pick it again.",
            permissions=all_of(map(bold, missing)),
            channel=channel.mention,
        )
    await _change(reply, daily_channel=int(channel_id) if channel_id else None)


@handles("game-channels")
async def _game_channels(reply: Reply, *channel_ids: str) -> None:
    await _change(reply, game_channels=list(map(int, channel_ids)))


@handles("language")
async def _language(reply: Reply, code: str) -> None:
    await _change(reply, language=read_language_menu(code))


@handles("turn-length")
async def _turn_length(reply: Reply, seconds: str) -> None:
    await _change(reply, turn_seconds=int(seconds))


@handles("default-pack")
async def _default_pack(reply: Reply, value: str | None = None) -> None:
    await _change(reply, default_pack=await chosen_pack(reply, value))


@handles("daily-pack")
async def _daily_pack(reply: Reply, value: str | None = None) -> None:
    await _change(reply, daily_pack=await chosen_pack(reply, value))


def _channel_select(
    placeholder: str,
    handler: str,
    chosen: Sequence[int],
    types: list[discord.ChannelType],
    most: int,
) -> Control:
    return ui.ChannelSelect(
        custom_id=custom_id(handler),
        placeholder=placeholder,
        channel_types=types,
        min_values=0,
        max_values=most,
        default_values=[discord.Object(channel_id) for channel_id in chosen],
    )


def _pack_role_rows(reply: Reply, role_id: int | None) -> list[Part]:
    role = existing_role(reply, role_id)
    menu: ui.RoleSelect[ui.LayoutView] = ui.RoleSelect(
        custom_id=custom_id("pack-role"),
        placeholder=_("Role that may manage packs"),
        min_values=0,
        default_values=[role] if role else [],
    )
    if role is None:
        return [_("Only members with Manage Server may manage packs"), [menu]]
    allowed = _("{role} may also manage packs", role=role.mention)
    advice = _(
        "Discord hides `/wordbot-admin` from them until you allow the role in Server Settings → "
        "Integrations → this bot → `/wordbot-admin`. These settings still need Manage Server."
    )
    return [f"{allowed}\n{small(advice)}", [menu]]


@handles("pack-role")
async def _pack_role(reply: Reply, role_id: str | None = None) -> None:
    await _change(reply, pack_role=int(role_id) if role_id else None)


def _turn_length_label(seconds: int) -> str:
    if seconds < 60:
        return ngettext("A turn lasts {n} second", "A turn lasts {n} seconds", seconds)
    return ngettext("A turn lasts {n} minute", "A turn lasts {n} minutes", seconds // 60)
