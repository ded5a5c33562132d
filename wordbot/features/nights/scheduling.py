"""`/night schedule`, and what would keep a night from starting."""

import json
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord
from discord import app_commands
from sqlalchemy import Connection, insert, select

from wordbot.engine.always_on.rules import NOBODY
from wordbot.engine.options import PACK
from wordbot.engine.refusals import Illegal, Malformed, NotAllowed
from wordbot.engine.setup import new_game, settle_options
from wordbot.features.games.settings import require_game_channel
from wordbot.features.members.language_options import discord_language
from wordbot.features.nights import text
from wordbot.features.nights.access import is_allowed, lacking, require_scheduler, server_of
from wordbot.features.nights.events import may_create_events
from wordbot.features.nights.options import lost_pack, party_options
from wordbot.features.nights.store import (
    Night,
    Stage,
    nights,
    tend,
)
from wordbot.features.nights.times import AmbiguousTime, read_time, without_zone
from wordbot.features.packs.option import pack_to_play
from wordbot.features.packs.packs import Packs
from wordbot.features.settings.servers import Servers, ServerSettings
from wordbot.i18n import N_, _, all_of, long_date
from wordbot.messaging.controls import button
from wordbot.messaging.permissions import existing_role, require_bot_permissions
from wordbot.messaging.reply import Interaction, Reply
from wordbot.messaging.screen import Screen
from wordbot.play.games import GameService
from wordbot.play.library import Library
from wordbot.render.markdown import bold, bullets, plain
from wordbot.render.time_zones import zone_label

MOST_NIGHTS = 8
"""In a server. Their list must fit one message."""
_APART = timedelta(hours=1)
_WEEK = timedelta(weeks=1)
_USUAL_TIMES = ["19:00", "20:00", "21:00"]
WEEKLY, ONCE = N_("weekly"), N_("once")


async def complete_time(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Each reading. With none, Discord says that nothing matches, as if the time were wrong."""
    try:
        readings = [f"{read_time(typed):%H:%M}"] if typed else _USUAL_TIMES
    except AmbiguousTime as doubt:
        readings = list(doubt.readings)
    except Malformed:
        readings = []
    return [app_commands.Choice(name=each, value=each) for each in readings]


async def schedule_night(
    reply: Reply,
    day: str,
    time: str,
    repeat: str | None = None,
    role: discord.Role | None = None,
    **given: Any,
) -> None:
    app, guild, channel_id = reply.app, require_scheduler(reply), reply.place.channel_id
    assert channel_id is not None
    await require_game_channel(reply)
    require_bot_permissions(reply.interaction)
    zone = (await app[Servers].get(guild.id)).time_zone
    at, now = read_time(without_zone(time)), app.clock.now()
    if without_zone(time) != time:
        raise Malformed(
            "Leave out the time zone: nights go by this server's, which is **{zone}**. If you mean "
            "that clock, type `{time}`. A manager can change it in `/wordbot-admin settings`.",
            zone=plain(zone_label(zone)),
            time=at.isoformat("minutes"),
        )
    _check_role(reply, role)
    chosen = {name: value for name, value in given.items() if value is not None}
    if PACK.name in chosen:
        pack = await app[Packs].get(guild.id, await pack_to_play(reply, chosen[PACK.name]))
        chosen[PACK.name] = pack.name if pack else None
    night = Night(
        *(0, guild.id, channel_id, getattr(reply.interaction.channel, "parent_id", None)),
        weekday=list(text.DAYS).index(day),
        minute=60 * at.hour + at.minute,
        weekly=repeat != ONCE,
        role_id=role.id if role else None,
        options=json.dumps(chosen),
        language=discord_language(reply),
        zone=zone,
        starts_at=now,
    )
    night = replace(night, starts_at=night.next_start(now))
    await _try_dealing(reply, night)
    night_id = await app.database.transact(lambda on: _add(on, night), scope=guild.id)
    await reply.private(await _scheduled(reply, replace(night, id=night_id)))


def _check_role(reply: Reply, role: discord.Role | None) -> None:
    if role and role.is_default():
        raise Illegal("I won't ping everyone. Choose a role that members can join and leave.")
    granted = reply.interaction.permissions
    if role and not (role.mentionable or granted.mention_everyone or granted.manage_guild):
        raise NotAllowed("You can't mention that role yourself, so I won't ping it for you.")


async def _try_dealing(reply: Reply, night: Night) -> None:
    """Options that cannot be played are refused now, and not found out on the night."""
    options = settle_options(await party_options(reply.app, night))
    context = await reply.app[GameService].context_to_deal(options, night.place)
    new_game(options, NOBODY, context, puzzles=await reply.app[Library].puzzles(options, context))


def _add(connection: Connection, night: Night) -> int:
    theirs = select(nights).filter_by(guild_id=night.guild_id).where(nights.c.stage != Stage.OVER)
    others = [Night(*row) for row in connection.execute(theirs)]
    if len(others) >= MOST_NIGHTS:
        raise Illegal(
            "A server can have {most} nights. Use `/night cancel` on one first.", most=MOST_NIGHTS
        )
    for other in (other for other in others if other.channel_id == night.channel_id):
        gap = timedelta(days=other.weekday - night.weekday, minutes=other.minute - night.minute)
        if min(gap % _WEEK, -gap % _WEEK) < _APART:
            raise Illegal(
                "This channel already has a night within an hour of that. To change it, use "
                "`/night cancel` first."
            )
    row = {name: value for name, value in vars(night).items() if name != "id"}
    night_id: int = connection.scalar(insert(nights).returning(nights.c.id), row)
    tend(connection, night.guild_id, night_id)
    return night_id


async def _scheduled(reply: Reply, night: Night) -> Screen:
    lines = [text.schedule(night), _("By your own clock: {when}", when=text.when(night))]
    controls = [button(_("Cancel it"), "night-cancel", night.id)]
    if night.time.hour in (10, 11):  # earlier hours take a 0 to mean the morning
        later = f"{night.time.hour + 12}:{night.time.minute:02}"
        lines.append(
            _(
                "⚠️ That's before noon. If you meant the evening, cancel it and type `{later}`.",
                later=later,
            )
        )
    if night.zone == ServerSettings.time_zone:
        lines.append(
            _(
                "⚠️ This server's time zone is UTC until a manager sets it. The night will then "
                "keep its hour, by that zone's clock."
            )
        )
        if reply.interaction.permissions.manage_guild:
            controls.append(button(_("Change time zone"), "ask-zone"))
    lines += await problems_with(reply, night)
    if not may_create_events(server_of(reply)):
        lines.append(_("Give me **Create Events** to list it among the server's events too."))
    date = long_date(night.day)
    return Screen([bold(_("Game night is set for {date}.", date=date)), bullets(lines), controls])


async def problems_with(reply: Reply, night: Night) -> list[str]:
    guild, lines = server_of(reply), []
    if missing := lacking(night, guild):
        lines.append(_("⚠️ I can't start it without {needs}.", needs=all_of(map(bold, missing))))
    if not await is_allowed(reply.app, night, guild):
        lines.append(_("⚠️ I can't start it, as games aren't allowed in that channel."))
    channel = guild.get_channel(night.parent_id or night.channel_id)
    may_ping = channel and channel.permissions_for(guild.me).mention_everyone
    if (role := existing_role(reply, night.role_id)) and not (role.mentionable or may_ping):
        lines.append(
            _(
                "⚠️ I can't ping {role} yet. In its settings, allow anyone to mention it, or give "
                "me **Mention Everyone** here.",
                role=role.mention,
            )
        )
    if pack := await lost_pack(reply.app, night):
        lines.append(text.pack_is_gone(pack))
    return lines
