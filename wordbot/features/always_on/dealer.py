"""Keeps a word in each always-on channel.

One job looks at a channel and does whatever it lacks. It goes by what is stored, and a channel can
hold only one live game, so running it again after a crash never deals a second word.
"""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

import discord
from sqlalchemy import ColumnElement, Connection, delete, select

from wordbot.database.database import save
from wordbot.database.errors import Conflict, StorageError
from wordbot.engine.actions import Close, Stop, Tick
from wordbot.engine.always_on.rules import NOBODY
from wordbot.engine.flows.no_seats import straight_after
from wordbot.engine.game import DESERTED_AFTER
from wordbot.engine.party.drawing import Games
from wordbot.engine.refusals import Refusal
from wordbot.features.always_on.channels import Channel, always_on, change, read_channel, tend
from wordbot.features.always_on.words import next_word, options_for
from wordbot.features.games.boards.boards import Boards
from wordbot.features.games.settings import GameSettings
from wordbot.features.members.locales import Locales
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.jobs import Due, NotYet
from wordbot.runtime.locks import Locks

log = logging.getLogger(__name__)

BETWEEN_PINGS = timedelta(hours=1)
_OUTAGE_SECONDS = 60
_WHILE_MUTED = timedelta(minutes=5)


class Dealer:
    def __init__(self, app: App) -> None:
        self._app, self._database, self._clock = app, app.database, app.clock
        self._games, self._store, self._boards = app[GameService], app[GameStore], app[Boards]
        self._locks = Locks()

    async def switch_on(self, channel: Channel) -> None:
        """Or change its options."""
        options = vars(channel).copy()
        del options["game_id"], options["ended_at"], options["pinged_at"]

        def write(connection: Connection) -> None:
            save(connection, always_on, [options])
            tend(connection, channel.place)

        async with self._locks[channel.channel_id]:
            old = await read_channel(self._database, channel.channel_id)
            await self._database.transact(write, scope=channel.guild_id)
            await self.repost(old)

    async def repost(self, channel: Channel | None) -> None:
        """Its word's board may have been deleted, or may give the wrong time for the next."""
        if channel and channel.game_id:
            live = await self._store.live_in(channel.channel_id)
            if live.id == channel.game_id if live else channel.next_at:
                await self._boards.show(channel.game_id, repost=True)

    async def switch_off(self, channel_id: int) -> Record | None:
        """Gives the word that this ends, if there was one."""
        async with self._locks[channel_id]:
            off = delete(always_on).filter_by(channel_id=channel_id).returning(always_on.c.game_id)
            for (game_id,) in await self._database.write(off):
                with suppress(Refusal):
                    return await self._games.act(game_id, Close()) if game_id else None
        return None

    async def drop(self, condition: ColumnElement[bool]) -> None:
        """For channels that the bot can no longer reach."""
        gone = select(always_on.c.channel_id).where(condition)
        for (channel_id,) in await self._database.read(gone):
            if word := await self.switch_off(channel_id):
                await self._boards.close(word.id)

    async def follow_at_once(self, ended: Record) -> None:
        """Ahead of the job, so that guesses which are already on their way find a word."""
        place = ended.place
        if place.channel_id and place.guild_id and not ended.game.flow.has_seats:
            with suppress(NotYet, StorageError):  # the job will try again
                await self._look_at(place.channel_id, place.guild_id)

    async def run(self, due: Due) -> datetime | None:
        return await self._look_at(int(due.key), due.guild_id)

    async def _look_at(self, channel_id: int, guild_id: int) -> datetime | None:
        guild = self._app[Client].get_guild(guild_id)
        if guild is None:
            await self.drop(always_on.c.channel_id == channel_id)
            return None
        if guild.unavailable:
            raise NotYet(_OUTAGE_SECONDS)
        async with self._locks[channel_id]:
            channel = await read_channel(self._database, channel_id)
            # A member's move or party may get in first.
            with suppress(Refusal, Conflict):
                return await self._tend(channel, guild) if channel else None
        return self._clock.now() + DESERTED_AFTER

    async def _tend(self, channel: Channel, guild: discord.Guild) -> datetime | None:
        now, live = self._clock.now(), await self._store.live_in(channel.channel_id)
        if live and live.id == channel.game_id:
            await self._skip_if_outdated(channel, live)
            return None
        if channel.next_at and channel.ended_at and channel.ended_at <= now < channel.next_at:
            return channel.next_at
        if not await self._is_allowed(channel, guild):
            return None  # until the settings change
        if live:
            return await self._wait_for(live)
        if not _may_post(channel, guild):
            return now + _WHILE_MUTED  # or chat would be played on a word that nobody can see
        last = await self._store.get(channel.game_id) if channel.game_id else None
        if last and not last.game.outcome:
            await self._boards.show(await self._games.act(last, Tick()), repost=True)
        else:
            await self._deal(channel, last, guild)
        return None

    async def _is_allowed(self, channel: Channel, guild: discord.Guild) -> bool:
        settings = await self._app[Servers].settings(GameSettings, guild.id)
        return settings.allows_games(guild, channel.channel_id, channel.parent_id)

    async def _skip_if_outdated(self, channel: Channel, word: Record) -> None:
        """A change of game, language or pack waits only for a word that has been guessed at."""
        options = word.game.chosen or word.game.options
        is_wanted = options.kind in Games(channel.games).kinds
        is_wanted = is_wanted and options == await options_for(self._app, channel, options.kind)
        if not (is_wanted or word.game.movers):
            skip = Stop(NOBODY, moderator=True)
            word = await self._games.act(word, skip, still=lambda game: not game.movers)
        await self._boards.show_later(word)

    async def _wait_for(self, other: Record) -> datetime:
        """A game that is left idle must not hold the channel for a day."""
        now = self._clock.now()
        if other.game.is_deserted(now):
            closed = await self._games.act(other, Close(), still=lambda game: game.is_deserted(now))
            await self._boards.show(closed)
        return max(other.game.deserted_at or now + DESERTED_AFTER, now)

    async def _deal(self, channel: Channel, last: Record | None, guild: discord.Guild) -> None:
        if last:
            await self._boards.show_before_next(last)
        place, now = channel.place, self._clock.now()
        follows_on = last is not None and channel.next_at is None
        role = guild.get_role(channel.role_id or 0) if _is_time_to_ping(channel, now) else None

        def deal(connection: Connection) -> Record:
            word = self._store.insert(connection, place, game, None, now)
            pinged_at = now if role else channel.pinged_at
            change(connection, place, game_id=word.id, ended_at=None, pinged_at=pinged_at)
            return word

        async with self._games.dealing(place):
            game = await next_word(self._app, channel, last.game.options.kind if last else None)
            if last and follows_on:
                game = straight_after(last.game, game, now)
            word = self._games.committed(await self._database.transact(deal, scope=place.scope))
        if follows_on or not last:
            self._games.attendance.note(word.id)
        if role:
            await self._ping(role, word)
        await self._boards.show_later(word)

    async def _ping(self, role: discord.Role, word: Record) -> None:
        """It gets one try, as a late ping is worse than none."""
        with using_locale(await self._app[Locales].of_board(word)):
            text = _("{role}, a new word is up.", role=role.mention)
            screen = Screen([text], plain=True, ping_role=role.id)
        try:
            await Routes(self._app[Client], word.place).post(screen, f"{word.id}:role")
        except DELIVERY_ERRORS as error:
            log.warning("Could not ping a role for game %d: %s", word.id, reason(error))


def _may_post(channel: Channel, guild: discord.Guild) -> bool:
    if (known := guild.get_channel(channel.parent_id or channel.channel_id)) is None:
        return True  # and Discord's refusal will say if it has been deleted
    granted = known.permissions_for(guild.me)
    return granted.send_messages_in_threads if channel.parent_id else granted.send_messages


def _is_time_to_ping(channel: Channel, now: datetime) -> bool:
    """Only after a word that was played to its end, so an empty room is pinged once at most."""
    is_rested = channel.pinged_at is None or abs(now - channel.pinged_at) >= BETWEEN_PINGS
    return channel.ended_at is not None and is_rested
