"""The settings panel's rows for the daily, and for the time zone that ends its day."""

import asyncio

from wordbot.engine.refusals import NotAllowed
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.settings import DailySettings
from wordbot.features.packs.packs import PackEntry, Packs
from wordbot.features.packs.panel import chosen_pack, pack_menu
from wordbot.features.settings.panel import (
    POSTING_CHANNELS,
    change_setting,
    channel_select,
    show_settings,
)
from wordbot.features.settings.servers import Servers
from wordbot.features.settings.time_zones import find_zone
from wordbot.i18n import _, all_of, ngettext, time_of_day
from wordbot.messaging.controls import button, handles, modal, text_box
from wordbot.messaging.permissions import (
    channel_list,
    existing_channels,
    missing_permissions,
    require_admin,
)
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Part
from wordbot.render.markdown import bold, code, countdown, plain, small
from wordbot.render.time_zones import zone_label
from wordbot.runtime.app import App


async def zone_rows(reply: Reply, guild_id: int) -> list[Part]:
    settings = await reply.app[Servers].get(guild_id)
    local_time = reply.app.clock.now().astimezone(settings.zone)
    zone = _(
        "Time zone: {zone}, where it is {time}",
        zone=code(zone_label(settings.time_zone)),
        time=time_of_day(local_time),
    )
    if (change := settings.zone_change) and local_time < change.ends:
        zone += "\n" + _("It applies once today's daily ends, {when}.", when=countdown(change.ends))
    return [zone, [button(_("Change time zone"), "ask-zone")]]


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


async def channel_rows(reply: Reply, guild_id: int) -> list[Part]:
    chosen = (await reply.app[Servers].settings(DailySettings, guild_id)).daily_channel
    daily = existing_channels(reply.interaction.guild, [chosen] if chosen else [])
    return [
        _("The daily's card and results go to {channel}", channel=channel_list(daily))
        if daily
        else _("No daily channel: the results go to where grids are shared"),
        [channel_select(_("Daily channel"), "daily-channel", daily, POSTING_CHANNELS, 1)],
    ]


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
    await change_setting(reply, daily_channel=int(channel_id) if channel_id else None)


async def pack_rows(reply: Reply, guild_id: int) -> list[Part]:
    """None in a server without packs."""
    app = reply.app
    if not (packs := await app[Packs].of(guild_id)):
        return []
    settings = await app[Servers].settings(DailySettings, guild_id)
    pack = await app[Packs].get(guild_id, settings.daily_pack)
    return [await _pack_line(app, pack), [pack_menu(_("Daily pack"), "daily-pack", packs, pack)]]


async def _pack_line(app: App, pack: PackEntry | None) -> str:
    note = small(_("Once someone has opened today's daily, a change waits for tomorrow's."))
    if pack is None:
        line = _("The daily uses the ordinary words")
    elif count := len(await app[Daily].pool(pack.id)):
        line = ngettext(
            "The daily uses the pack {pack}, which has {n} word for it",
            "The daily uses the pack {pack}, which has {n} words for it",
            count,
            pack=bold(plain(pack.name)),
        )
    else:
        line = _(
            "The daily uses the ordinary words, since {pack} has no word that Lingo can take",
            pack=bold(plain(pack.name)),
        )
    return f"{line}\n{note}"


@handles("daily-pack")
async def _daily_pack(reply: Reply, value: str | None = None) -> None:
    await change_setting(reply, daily_pack=await chosen_pack(reply, value))
