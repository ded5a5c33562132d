"""When each member is reminded to play the daily, and when that stops."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime

from wordbot.engine.calendar import DAY, WIDEST_GAP
from wordbot.service.clock import Clock
from wordbot.service.daily import Daily
from wordbot.service.servers import Servers
from wordbot.storage.places import Shards, is_guest
from wordbot.storage.reminders import Reminder, ReminderStore, Stopped

MOST_IGNORED = 7
_HORIZON = WIDEST_GAP + 2 * DAY
"""No reminder is set further ahead, unless the system's clock was wrong."""


class Reminders:
    def __init__(self, store: ReminderStore, daily: Daily, servers: Servers, clock: Clock) -> None:
        self._store = store
        self._daily = daily
        self._servers = servers
        self._clock = clock
        self.observers: list[Callable[[Reminder], None]] = []
        """Told of each reminder that is set or moved."""

    async def get(self, player: int) -> Reminder | None:
        return await self._store.get(player)

    async def set(self, player: int, guild_id: int | None, hour: int) -> None:
        """From the next time that the hour comes round, but never twice in a day."""
        old, today = await self._store.get(player), await self._daily.today(guild_id)
        due_at = (await self._servers.get(guild_id)).calendar.hour_of(today, hour)
        reminder = Reminder(player, guild_id, hour, today, due_at)
        if old:
            reminder = replace(reminder, sent_on=old.sent_on, channel_id=old.channel_id)
        if due_at <= self._clock.now() or reminder.sent_on == today:
            reminder = await self._moved_to(reminder, today + DAY)
        if guild_id and is_guest(guild_id):
            await self._servers.note_guest(guild_id, self._clock.now())
        await self._store.save(reminder)
        self._announce(reminder)

    async def turn_off(self, player: int) -> None:
        await self._store.delete(player)

    async def follow_time_zone(self, guild_id: int) -> None:
        """The day on which the zone is changed keeps to the old one, and so do its reminders."""
        change = (await self._servers.get(guild_id)).zone_change
        for reminder in await self._store.in_server(guild_id):
            if not (change and change.day == reminder.day):
                await self._replace(reminder, await self._moved_to(reminder, reminder.day))

    async def due(self, shards: Shards) -> tuple[list[int], datetime | None]:
        """The members whose hour has come, and when the next one's does."""
        now = self._clock.now()
        players = await self._store.due(now, now + _HORIZON, shards)
        return players, await self._store.next_due(now, shards)

    async def to_send(self, player: int) -> Reminder | None:
        """Their reminder, if it should go out now. One that is due but needless moves on."""
        reminder, now = await self._store.get(player), self._clock.now()
        if reminder is None or reminder.stopped or now < reminder.due_at <= now + _HORIZON:
            return None
        today = await self._daily.today(reminder.guild_id)
        current = reminder
        if reminder.day != today:  # the bot was down, or the clock has been set
            day = today + DAY if reminder.sent_on == today else today
            current = await self._moved_to(reminder, day)
        if current.sent_on and await self._store.has_opened_since(current, current.sent_on):
            current = replace(current, ignored=0)
        if current.due_at <= now:
            if await self._is_needless(current):
                current = await self._moved_to(current, today + DAY)
            elif current.ignored >= MOST_IGNORED:
                current = replace(current, stopped=Stopped.IGNORED)
        await self._replace(reminder, current)
        return current if current.due_at <= now and not current.stopped else None

    async def note_sent(self, reminder: Reminder, channel_id: int) -> None:
        sent = replace(
            reminder, sent_on=reminder.day, ignored=reminder.ignored + 1, channel_id=channel_id
        )
        await self._replace(reminder, await self._moved_to(sent, reminder.day + DAY))

    async def note_channel(self, reminder: Reminder, channel_id: int) -> None:
        await self._replace(reminder, replace(reminder, channel_id=channel_id))

    async def note_missed(self, reminder: Reminder) -> None:
        """It could not be sent, for a reason that is not the member's. The next day's still is."""
        await self._replace(reminder, await self._moved_to(reminder, reminder.day + DAY))

    async def note_closed(self, reminder: Reminder) -> None:
        await self._replace(reminder, replace(reminder, stopped=Stopped.CLOSED, channel_id=None))

    async def _is_needless(self, reminder: Reminder) -> bool:
        """Opening the board is not playing. A guess is, and so is giving up."""
        record = await self._daily.find(reminder.guild_id, reminder.player, reminder.day)
        if record and (record.game.moves or record.game.outcome):
            return True
        guild_id = reminder.guild_id
        return not is_guest(guild_id) and await self._store.has_removed_bot(guild_id)

    async def _moved_to(self, reminder: Reminder, day: date) -> Reminder:
        calendar = (await self._servers.get(reminder.guild_id)).calendar
        return replace(reminder, day=day, due_at=calendar.hour_of(day, reminder.hour))

    async def _replace(self, old: Reminder, new: Reminder) -> None:
        if new != old:
            await self._store.replace(old, new)
            self._announce(new)

    def _announce(self, reminder: Reminder) -> None:
        for observer in self.observers:
            observer(reminder)
