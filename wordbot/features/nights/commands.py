"""`/night`, and the buttons on a notice."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord
from discord import ButtonStyle, app_commands
from sqlalchemy import Connection, insert, select

from wordbot.engine.actions import Join
from wordbot.engine.always_on.rules import NOBODY
from wordbot.engine.options import PACK, Kind
from wordbot.engine.refusals import Illegal, Malformed, NotAllowed
from wordbot.engine.setup import new_game, settle_options
from wordbot.features.feature import simple_command
from wordbot.features.games import costly, playing
from wordbot.features.games.commands import command_with_options
from wordbot.features.games.settings import require_game_channel
from wordbot.features.members.language_options import discord_language
from wordbot.features.members.noting import note_player
from wordbot.features.nights import text
from wordbot.features.nights.events import may_create_events
from wordbot.features.nights.notice import Notice
from wordbot.features.nights.options import described, lost_pack, party_options
from wordbot.features.nights.runner import MOST_COMING, Nights, is_allowed, lacking
from wordbot.features.nights.store import (
    News,
    Night,
    Stage,
    nights,
    read_night,
    read_nights,
    tend,
    who_is_coming,
)
from wordbot.features.nights.times import AmbiguousTime, read_time, without_zone
from wordbot.features.packs.option import pack_to_play
from wordbot.features.packs.packs import Packs
from wordbot.features.settings.servers import Servers, ServerSettings
from wordbot.i18n import N_, _, all_of, long_date
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.controls import button, handles, link
from wordbot.messaging.permissions import existing_role, lacks_the_bot, require_bot_permissions
from wordbot.messaging.places import url_of
from wordbot.messaging.reply import Interaction, Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.play.games import GameService
from wordbot.play.library import Library
from wordbot.play.store import GameStore
from wordbot.render.markdown import bold, bullets, countdown, plain, small
from wordbot.render.time_zones import zone_label

MOST_NIGHTS = 8
"""In a server. Their list must fit one message."""
_APART = timedelta(hours=1)
_WEEK = timedelta(weeks=1)
_USUAL_TIMES = ["19:00", "20:00", "21:00"]
_WEEKLY, _ONCE = N_("weekly"), N_("once")


def night_group() -> app_commands.Group:
    # Discord cannot show a command for either of two permissions, and the list is for everyone.
    group = app_commands.Group(
        name="night",
        description=N_("Game nights that start by themselves"),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    own = {
        "day": (str, N_("The day of the week")),
        "time": (str, N_("Such as 20:00 or 8pm, in the server's time zone")),
        "repeat": (str, N_("weekly (the default), or once")),
        "role": (discord.Role, N_("A role to ping ten minutes before")),
    }
    description = N_("Schedule a party in this channel, once or every week")
    schedule = command_with_options(
        Kind.PARTY, "schedule", description, _schedule, own, required=("day", "time")
    )
    offer_choices(day=text.DAYS, repeat=[_WEEKLY, _ONCE])(schedule)
    schedule.autocomplete("time")(_complete_time)
    group.add_command(schedule)
    group.add_command(simple_command("list", N_("This server's game nights"), _list))
    group.add_command(simple_command("cancel", N_("Cancel a night, or skip a week"), _choose))
    return group


async def _complete_time(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """Each reading. With none, Discord says that nothing matches, as if the time were wrong."""
    try:
        readings = [f"{read_time(typed):%H:%M}"] if typed else _USUAL_TIMES
    except AmbiguousTime as doubt:
        readings = list(doubt.readings)
    except Malformed:
        readings = []
    return [app_commands.Choice(name=each, value=each) for each in readings]


def _server(reply: Reply) -> discord.Guild:
    if not (guild := reply.bot.get_guild(reply.place.guild_id or 0)):
        raise lacks_the_bot(reply.interaction)
    return guild


def _may_schedule(reply: Reply) -> bool:
    return reply.interaction.permissions.manage_events or reply.interaction.permissions.manage_guild


def _require_scheduler(reply: Reply) -> discord.Guild:
    if not _may_schedule(reply):
        raise NotAllowed("That needs the **Manage Events** or **Manage Server** permission.")
    return _server(reply)


# Scheduling.


async def _schedule(
    reply: Reply,
    day: str,
    time: str,
    repeat: str | None = None,
    role: discord.Role | None = None,
    **given: Any,
) -> None:
    app, guild, channel_id = reply.app, _require_scheduler(reply), reply.place.channel_id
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
        weekly=repeat != _ONCE,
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
    lines += await _problems(reply, night)
    if not may_create_events(_server(reply)):
        lines.append(_("Give me **Create Events** to list it among the server's events too."))
    date = long_date(night.day)
    return Screen([bold(_("Game night is set for {date}.", date=date)), bullets(lines), controls])


async def _problems(reply: Reply, night: Night) -> list[str]:
    guild, lines = _server(reply), []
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


# Listing and cancelling.


async def _list(reply: Reply) -> None:
    await reply.private(await _nights(reply, to_cancel=False))


async def _choose(reply: Reply) -> None:
    _require_scheduler(reply)
    await reply.private(await _nights(reply, to_cancel=True))


async def _nights(reply: Reply, *, to_cancel: bool) -> Screen:
    guild, database = _server(reply), reply.app.database
    theirs = (nights.c.guild_id == guild.id) & (nights.c.stage != Stage.OVER)
    parts: list[Part] = []
    for night in await read_nights(database, theirs):
        if not (_may_schedule(reply) or _can_see(reply, night)):
            continue
        lines = [f"{bold(text.schedule(night))} · <#{night.channel_id}>"]
        lines.append(text.when(night) if night.is_on else text.paused())
        coming = _("Coming: {n}", n=len(await who_is_coming(database, night.id)))
        problems = await _problems(reply, night) if _may_schedule(reply) else []
        # Eight nights leave room for one more line each.
        lines.append(problems[0] if problems else small(" · ".join([coming, *described(night)])))
        parts += ["\n".join(lines), _ways_out(night) if to_cancel else _ways_in(reply, night)]
    return Screen(parts or [_("No night is scheduled. A manager can use `/night schedule`.")])


def _can_see(reply: Reply, night: Night) -> bool:
    member = reply.interaction.user
    channel = _server(reply).get_channel_or_thread(night.channel_id)
    if night.channel_id == reply.place.channel_id:
        return True
    if isinstance(channel, discord.Thread) and channel.is_private():
        return False
    if channel and isinstance(member, discord.Member):
        return channel.permissions_for(member).view_channel
    return False


def _ways_in(reply: Reply, night: Night) -> list[Control]:
    if not night.is_on:
        return [text.resume_button(night)] if _may_schedule(reply) else []
    notice = link(_("Go to the notice"), url_of(night.place, night.message_id))
    return [text.sign_up_button(night), notice]


def _ways_out(night: Night) -> list[Control]:
    cancel = button(_("Cancel it"), "night-cancel", night.id, style=ButtonStyle.danger)
    skip = button(_("Skip a week"), "night-skip", night.id, int(night.starts_at.timestamp()))
    return [skip, cancel] if night.weekly and night.is_on else [cancel]


@asynccontextmanager
async def _holding(reply: Reply, night_id: int) -> AsyncIterator[Night]:
    async with reply.app[Nights].locks[night_id]:
        night = await read_night(reply.app.database, night_id)
        if not night or night.guild_id != reply.place.guild_id or night.stage == Stage.OVER:
            raise Illegal("That night is over, or was cancelled. `/night list` has the rest.")
        yield night


async def _has_begun(reply: Reply, night: Night) -> bool:
    party = await reply.app[GameStore].get(night.game_id) if night.game_id else None
    return bool(party and party.game.begun)


@handles("night-cancel")
async def _cancel(reply: Reply, night_id: int) -> None:
    _require_scheduler(reply)
    async with _holding(reply, night_id) as night:
        news = News.PLAYED if await _has_begun(reply, night) else News.CANCELLED
        await reply.app[Nights].move_on(night, news, for_good=True)
    await reply.update(Screen([_("Cancelled: {night}", night=text.schedule(night))]))


@handles("night-skip")
async def _skip(reply: Reply, night_id: int, starts_at: int) -> None:
    """`starts_at` is the date that was on show, so that a double tap skips one."""
    _require_scheduler(reply)
    async with _holding(reply, night_id) as night:
        if await _has_begun(reply, night):
            raise Illegal("The game has already begun.")
        if night.is_on and night.starts_at.timestamp() == starts_at:
            await reply.app[Nights].move_on(night, News.CANCELLED)
    await reply.update(await _nights(reply, to_cancel=False))


@handles("night-resume")
async def _resume(reply: Reply, night_id: int) -> None:
    _require_scheduler(reply)
    async with _holding(reply, night_id) as night:
        if night.stage == Stage.PAUSED:
            afresh = replace(night, news=None, empty=0)
            await reply.app[Nights].redate(afresh, Stage.OPEN, moves_down=True)
    await reply.private(await _nights(reply, to_cancel=False))


# Signing up.


@handles("night-sign-up")
async def _sign_up(reply: Reply, night_id: int) -> None:
    await _answer(reply, night_id, is_coming=True)


@handles("night-sign-off")
async def _sign_off(reply: Reply, night_id: int) -> None:
    await _answer(reply, night_id, is_coming=False)


async def _answer(reply: Reply, night_id: int, *, is_coming: bool) -> None:
    """Once its lobby is open, that has the seats."""
    app, player = reply.app, reply.player
    async with _holding(reply, night_id) as night:
        party = await app[GameStore].get(night.game_id) if night.game_id else None
        if party and party.game.outcome and party.game.movers:  # so they mean the next date
            await app[Nights].move_on(night, News.PLAYED)
    async with _holding(reply, night_id) as night:
        if not night.is_on:
            raise Illegal("That night is paused. A manager can resume it from `/night list`.")
        if not night.game_id:
            others = set(await who_is_coming(app.database, night.id)) - {player}
            if is_coming and len(others) >= MOST_COMING:
                raise Illegal("This game is full: it has {seats} seats.", seats=MOST_COMING)
            await app[Nights].answer(night, [player], coming=is_coming)
    if night.game_id:
        party = await app[GameStore].require(night.game_id)
        if is_coming:
            return await playing.act(reply, party, Join(player))
        return await costly.tap("leave", reply, party)
    if is_coming:
        note_player(reply)
    await Notice.of(app, night.id).show(reply)
    if is_coming:
        await reply.private(
            _("You're signed up. It starts {when}.", when=countdown(night.starts_at))
        )
    else:
        await reply.private(_("You're not signed up, so you won't be given a seat."))
