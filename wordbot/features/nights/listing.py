"""`/night list` and `/night cancel`, with their buttons."""

from dataclasses import replace

import discord
from discord import ButtonStyle

from wordbot.engine.refusals import Illegal
from wordbot.features.nights import text
from wordbot.features.nights.access import holding, may_schedule, require_scheduler, server_of
from wordbot.features.nights.changes import Nights
from wordbot.features.nights.options import described
from wordbot.features.nights.scheduling import problems_with
from wordbot.features.nights.store import (
    News,
    Night,
    Stage,
    nights,
    read_nights,
    who_is_coming,
)
from wordbot.i18n import _
from wordbot.messaging.controls import button, handles, link
from wordbot.messaging.places import url_of
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.play.store import GameStore
from wordbot.render.markdown import bold, small


async def list_nights(reply: Reply) -> None:
    await reply.private(await _nights(reply, to_cancel=False))


async def choose_one_to_cancel(reply: Reply) -> None:
    require_scheduler(reply)
    await reply.private(await _nights(reply, to_cancel=True))


async def _nights(reply: Reply, *, to_cancel: bool) -> Screen:
    guild, database = server_of(reply), reply.app.database
    theirs = (nights.c.guild_id == guild.id) & (nights.c.stage != Stage.OVER)
    parts: list[Part] = []
    for night in await read_nights(database, theirs):
        if not (may_schedule(reply) or _can_see(reply, night)):
            continue
        lines = [f"{bold(text.schedule(night))} · <#{night.channel_id}>"]
        lines.append(text.when(night) if night.is_on else text.paused())
        coming = _("Coming: {n}", n=len(await who_is_coming(database, night.id)))
        problems = await problems_with(reply, night) if may_schedule(reply) else []
        # Eight nights leave room for one more line each.
        lines.append(problems[0] if problems else small(" · ".join([coming, *described(night)])))
        parts += ["\n".join(lines), _ways_out(night) if to_cancel else _ways_in(reply, night)]
    return Screen(parts or [_("No night is scheduled. A manager can use `/night schedule`.")])


def _can_see(reply: Reply, night: Night) -> bool:
    member = reply.interaction.user
    channel = server_of(reply).get_channel_or_thread(night.channel_id)
    if night.channel_id == reply.place.channel_id:
        return True
    if isinstance(channel, discord.Thread) and channel.is_private():
        return False
    if channel and isinstance(member, discord.Member):
        return channel.permissions_for(member).view_channel
    return False


def _ways_in(reply: Reply, night: Night) -> list[Control]:
    if not night.is_on:
        return [text.resume_button(night)] if may_schedule(reply) else []
    notice = link(_("Go to the notice"), url_of(night.place, night.message_id))
    return [text.sign_up_button(night), notice]


def _ways_out(night: Night) -> list[Control]:
    cancel = button(_("Cancel it"), "night-cancel", night.id, style=ButtonStyle.danger)
    skip = button(_("Skip a week"), "night-skip", night.id, int(night.starts_at.timestamp()))
    return [skip, cancel] if night.weekly and night.is_on else [cancel]


async def _has_begun(reply: Reply, night: Night) -> bool:
    party = await reply.app[GameStore].get(night.game_id) if night.game_id else None
    return bool(party and party.game.begun)


@handles("night-cancel")
async def _cancel(reply: Reply, night_id: int) -> None:
    require_scheduler(reply)
    async with holding(reply, night_id) as night:
        news = News.PLAYED if await _has_begun(reply, night) else News.CANCELLED
        await reply.app[Nights].move_on(night, news, for_good=True)
    await reply.update(Screen([_("Cancelled: {night}", night=text.schedule(night))]))


@handles("night-skip")
async def _skip(reply: Reply, night_id: int, starts_at: int) -> None:
    """`starts_at` is the date that was on show, so that a double tap skips one."""
    require_scheduler(reply)
    async with holding(reply, night_id) as night:
        if await _has_begun(reply, night):
            raise Illegal("The game has already begun.")
        if night.is_on and night.starts_at.timestamp() == starts_at:
            await reply.app[Nights].move_on(night, News.CANCELLED)
    await reply.update(await _nights(reply, to_cancel=False))


@handles("night-resume")
async def _resume(reply: Reply, night_id: int) -> None:
    require_scheduler(reply)
    async with holding(reply, night_id) as night:
        if night.stage == Stage.PAUSED:
            afresh = replace(night, news=None, empty=0)
            await reply.app[Nights].redate(afresh, Stage.OPEN, moves_down=True)
    await reply.private(await _nights(reply, to_cancel=False))
