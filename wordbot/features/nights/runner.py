"""Takes each night from its notice to its party, and on to its next date.

One job looks at a night and does whatever is due. It goes by what is stored, so it is safe to run
again after a crash, or in the process that takes over.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import discord
from sqlalchemy import delete

from wordbot.engine.actions import Begin, Join, Stop
from wordbot.engine.always_on.rules import NOBODY
from wordbot.engine.refusals import Refusal
from wordbot.engine.setup import Booking
from wordbot.features.games.boards.boards import Boards
from wordbot.features.members.profiles import Profiles
from wordbot.features.nights import text
from wordbot.features.nights.access import is_allowed, lacking
from wordbot.features.nights.changes import MOST_COMING, Nights
from wordbot.features.nights.events import interested, update_event
from wordbot.features.nights.notice import NONCE_LASTS, Notice, locale_of
from wordbot.features.nights.options import party_options
from wordbot.features.nights.store import (
    CALLED_BEFORE,
    News,
    Night,
    Stage,
    nights,
    note,
    read_answers,
    read_night,
    who_is_coming,
)
from wordbot.features.settings.servers import Servers
from wordbot.i18n import using_locale
from wordbot.messaging.backlog import as_backlog
from wordbot.messaging.errors import (
    DELIVERY_ERRORS,
    is_gone,
    is_throttled,
    is_transient,
    reason,
    retry_after,
)
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.play.bans import Bans
from wordbot.play.games import ChannelBusy, GameService, Outdated, Replacing
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, NotYet

log = logging.getLogger(__name__)

WAITS_FOR_SOMEONE = timedelta(minutes=10)
"""Past its hour. The first to sign up by then starts it."""
TOO_LATE = timedelta(minutes=30)
_LEAST_WARNING = timedelta(minutes=2)
_LAST_CALL = timedelta(minutes=1)
"""For interest in its event. At the hour itself, every request is needed for the parties."""
_LOOK_AGAIN = timedelta(seconds=30)
_WHILE_SHUT_OUT = timedelta(hours=1)
_OUTAGE_SECONDS = 30
_MOST_PINGED = 70
"""In one message."""


class Runner:
    def __init__(self, app: App) -> None:
        self._app, self._database, self._clock = app, app.database, app.clock
        self._games, self._store, self._boards = app[GameService], app[GameStore], app[Boards]
        self._nights = app[Nights]

    async def run(self, due: Due) -> datetime | None:
        night_id, guild = int(due.key), self._app[Client].get_guild(due.guild_id)
        if guild is None:  # its nights are kept with its other data, in case it invites me back
            return self._clock.now() + _WHILE_SHUT_OUT
        if guild.unavailable:
            raise NotYet(_OUTAGE_SECONDS)
        with as_backlog(f"night {night_id}"):
            async with self._nights.locks[night_id]:
                night = await read_night(self._database, night_id)
                again = await self._tend(night, guild) if night else None
            try:
                wait = await self._show(night_id, guild)
            except DELIVERY_ERRORS as error:  # backing off could make the night itself late
                log.warning("Could not show night %d: %s", night_id, reason(error))
                wait = timedelta(seconds=retry_after(error) or _OUTAGE_SECONDS)
        return min(filter(None, (again, self._clock.now() + wait if wait else None)), default=None)

    async def _show(self, night_id: int, guild: discord.Guild) -> timedelta | None:
        """Its notice and its event. Gives the wait for another try, if they need one."""
        if not (night := await read_night(self._database, night_id)):
            return None
        is_shown = not lacking(night, guild)
        try:
            if is_shown:
                await Notice.of(self._app, night.id).refresh()
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.warning("Discord refused the notice of night %d: %s", night.id, reason(error))
            is_shown = False
            if is_gone(error) and night.stage != Stage.OVER:
                await self._nights.drop(nights.c.id == night.id)
        if is_shown or not night.is_on:
            await update_event(self._app, night, guild)
        if night.stage == Stage.OVER:
            await self._database.write(delete(nights).filter_by(id=night.id))
            return None
        return None if is_shown else _WHILE_SHUT_OUT

    async def _tend(self, night: Night, guild: discord.Guild) -> datetime | None:
        """Takes one step, and gives the time of the next."""
        now = self._clock.now()
        if night.stage != Stage.OVER and not guild.get_channel(night.parent_id or night.channel_id):
            return await self._nights.change(night, stage=Stage.OVER)
        if not night.is_on:
            return None
        if night.game_id:
            return await self._follow_party(night, await self._store.get(night.game_id), guild)
        zone = (await self._app[Servers].get(night.guild_id)).time_zone
        if zone != night.zone and night.stage == Stage.OPEN and now < night.starts_at:
            starts_at = replace(night, zone=zone).next_start(now)
            return await self._nights.change(night, zone=zone, starts_at=starts_at)
        if now < night.starts_at - CALLED_BEFORE:
            return night.starts_at - CALLED_BEFORE
        if now >= night.starts_at + TOO_LATE:
            return await self._nights.move_on(night, News.MISSED)
        if lacking(night, guild) or not await is_allowed(self._app, night, guild):
            return now + _LOOK_AGAIN
        if night.stage == Stage.OPEN:
            await self._call(night, guild)
        elif now >= night.starts_at:
            await self._add_interested(night, guild)
        if coming := await who_is_coming(self._database, night.id):
            return await self._open(night, coming, guild)
        return await self._wait_for_someone(night)

    async def _wait_for_someone(self, night: Night) -> datetime:
        now, until = self._clock.now(), night.starts_at + WAITS_FOR_SOMEONE
        if now >= until:
            return await self._nights.move_on(night, News.EMPTY)
        return night.starts_at if now < night.starts_at else until

    # Ten minutes before.

    async def _call(self, night: Night, guild: discord.Guild) -> None:
        """A ping that may have gone out is repeated only while Discord would drop the repeat."""
        now = self._clock.now()
        await self._add_interested(night, guild)
        # From the hour on, the party's own ping calls those who are seated.
        players = await who_is_coming(self._database, night.id) if now < night.starts_at else []
        role_id = role.id if (role := guild.get_role(night.role_id or 0)) else None
        if (players or role_id) and now - (night.pinged_at or now) < NONCE_LASTS:
            await note(self._database, night, pinged_at=night.pinged_at or now)
            for at in range(0, len(players) or 1, _MOST_PINGED):
                with using_locale(await locale_of(self._app, night)):
                    some = players[at : at + _MOST_PINGED]
                    ping = text.ping(night, None if at else role_id, some, now)
                try:
                    await self._post(night, ping, f"ping {at}")
                except DELIVERY_ERRORS as error:
                    if is_throttled(error) and not at:  # which is a sure refusal
                        await note(self._database, night, pinged_at=night.pinged_at)
                    raise
        await note(self._database, night, stage=Stage.CALLED)

    async def _add_interested(self, night: Night, guild: discord.Guild) -> list[int]:
        """Interest in its event is a sign-up, unless that member has signed off. Gives the new."""
        answers, profiles = await read_answers(self._database, night.id), self._app[Profiles]
        left_out = {*answers, *await self._app[Bans].of(night.guild_id)}
        users = [user for user in await interested(night, guild) if user.id not in left_out]
        if users := users[: MOST_COMING - sum(answers.values())]:
            await self._nights.answer(night, [user.id for user in users], coming=True)
            known = await profiles.names(night.guild_id, [user.id for user in users])
            for user in (user for user in users if not known[user.id]):
                profiles.note_name(night.guild_id, user.id, user.display_name)
                profiles.save(night.guild_id, user.id)
        return [user.id for user in users]

    async def _open(self, night: Night, coming: list[int], guild: discord.Guild) -> datetime | None:
        """Its lobby, as soon as the channel is free."""
        now, replacing = self._clock.now(), None
        if live := await self._store.live_in(night.channel_id):
            # A game with no seats is only set aside, and so needs no warning.
            if live.game.flow.has_seats and now < (stops_at := await self._warn(night, live)):
                return min(stops_at, now + _LOOK_AGAIN)
            if not live.game.flow.has_seats and now < night.starts_at - _LEAST_WARNING:
                return night.starts_at - _LEAST_WARNING
            replacing = Replacing(live.id, Stop(NOBODY, moderator=True, replacing=True))
        booking = Booking(night.starts_at, tuple(coming))
        start = partial(self._games.start, night.place, replacing=replacing, booking=booking)
        try:
            try:
                lobby = await start(await party_options(self._app, night), NOBODY)
            except (ChannelBusy, Outdated):
                raise
            except Refusal:  # its pack or its category no longer suits the server's settings
                lobby = await start(await party_options(self._app, night, themed=False), NOBODY)
        except (ChannelBusy, Outdated):  # a member's game got in first
            raise NotYet from None
        if replacing:
            await self._boards.show(replacing.game_id)
        if now < night.starts_at:
            await self._boards.show(lobby)
        return await self._follow_party(replace(night, game_id=lobby.id), lobby, guild)

    async def _warn(self, night: Night, other: Record) -> datetime:
        """Gives the time at which that game is to be stopped."""
        warned_at = night.warned_at or self._clock.now()
        stops_at = max(night.starts_at, warned_at + _LEAST_WARNING)
        if night.warned_game != other.id:
            with using_locale(await locale_of(self._app, night)):
                await self._post(night, text.warning(stops_at), f"warning {other.id}")
            await note(self._database, night, warned_game=other.id, warned_at=warned_at)
        return stops_at

    async def _post(self, night: Night, screen: Screen, what: str) -> None:
        key = f"night {night.id} at {night.starts_at}: {what}"
        try:
            await Routes(self._app[Client], night.place).post(screen, key)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.warning("Discord refused a post for night %d: %s", night.id, reason(error))

    # At the hour, and afterwards.

    async def _follow_party(
        self, night: Night, party: Record | None, guild: discord.Guild
    ) -> datetime | None:
        now = self._clock.now()
        if party is None or (party.game.movers and party.game.outcome):
            return await self._nights.move_on(night, News.PLAYED)
        if outcome := party.game.outcome:
            return await self._nights.move_on(
                night, News.CANCELLED if outcome.stopped_by else News.EMPTY
            )
        if party.game.begun:
            return None  # until it ends
        if now < night.starts_at - _LAST_CALL:
            return night.starts_at - _LAST_CALL
        if now < night.starts_at:
            for player in await self._add_interested(night, guild):
                with suppress(Refusal):
                    await self._boards.show_later(await self._games.act(party.id, Join(player)))
            return night.starts_at
        if now >= night.starts_at + TOO_LATE:
            return await self._nights.move_on(night, News.MISSED)
        if not party.game.seating.people:
            return min(await self._wait_for_someone(night), now + _LOOK_AGAIN)
        begin = Begin(NOBODY, organiser=True)
        with suppress(Refusal):  # an organiser got in first, or the last player left
            await self._boards.show_later(await self._games.act(party, begin))
            return None
        return now + _LOOK_AGAIN
