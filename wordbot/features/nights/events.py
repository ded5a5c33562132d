"""A night as one of Discord's scheduled events. The night never depends on it."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import discord

from wordbot.engine.flows.table import MAX_SEATS
from wordbot.features.nights.notice import locale_of
from wordbot.features.nights.store import Night, note
from wordbot.features.nights.text import TITLE
from wordbot.i18n import _, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient, reason
from wordbot.messaging.places import url_of
from wordbot.messaging.timeouts import timed
from wordbot.runtime.app import App

log = logging.getLogger(__name__)

_LASTS = timedelta(minutes=30)
"""Discord starts and ends it by itself."""


def may_create_events(guild: discord.Guild) -> bool:
    return guild.me.guild_permissions.create_events


async def update_event(app: App, night: Night, guild: discord.Guild) -> None:
    """Each date gets one, so an event that somebody deletes stays deleted."""
    now, wanted = app.clock.now(), night.starts_at if night.is_on else None
    if wanted == night.event_at or not may_create_events(guild):
        return
    event = None
    async with _unless_refused():
        # Creating one has no nonce, so one whose id was lost in a crash is known by its details.
        for other in await guild.fetch_scheduled_events(with_counts=False):
            is_there = other.creator_id == guild.me.id and other.location == url_of(night.place)
            if other.id == night.event_id or (is_there and other.start_time == night.starts_at):
                event = other if other.status is discord.EventStatus.scheduled else event
        if event and event.start_time != wanted:
            if wanted and abs(event.start_time - wanted) < timedelta(days=2):  # a new time zone
                await event.edit(start_time=wanted, end_time=wanted + _LASTS)
            else:
                await event.delete()
                event = None
        if wanted and wanted > now and not event:
            with using_locale(await locale_of(app, night)):
                event = await guild.create_scheduled_event(
                    name=str(TITLE),
                    description=_("A party of word races. Tap Interested to be given a seat."),
                    start_time=wanted,
                    end_time=wanted + _LASTS,
                    entity_type=discord.EntityType.external,
                    privacy_level=discord.PrivacyLevel.guild_only,
                    location=url_of(night.place),
                )
    await note(app.database, night, event_at=wanted, event_id=event.id if event else None)


async def interested(night: Night, guild: discord.Guild) -> list[discord.User]:
    """It gets one try, since the ping and the party must not wait for it."""
    if night.event_id and night.event_at == night.starts_at:
        with suppress(*DELIVERY_ERRORS):
            async with timed():
                event = await guild.fetch_scheduled_event(night.event_id)
                if event.user_count and event.status is not discord.EventStatus.cancelled:
                    return [user async for user in event.users(limit=MAX_SEATS) if not user.bot]
    return []


@asynccontextmanager
async def _unless_refused() -> AsyncIterator[None]:
    """As when the server has all the events that it may."""
    try:
        async with timed():
            yield
    except discord.HTTPException as error:
        if is_transient(error):
            raise
        log.warning("Discord refused a night's event: %s", reason(error))
