"""When each member is reminded to play the daily, and when that stops."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import bindparam, delete, select, update

from wordbot.database.driver import AnyRow
from wordbot.engine.calendar import DAY
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.jobs import REMIND, REMINDER_HORIZON
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.tables import DIRECT_MESSAGES, IS_ON, daily_reminders
from wordbot.features.settings.servers import Servers
from wordbot.runtime.app import App
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.places import Place, is_guest

MOST_IGNORED = 7
_OF_PLAYER = select(daily_reminders).where(daily_reminders.c.player_id == bindparam("player"))


class Stopped(StrEnum):
    """Why reminders stopped by themselves."""

    CLOSED = "closed"
    IGNORED = "ignored"


@dataclass(frozen=True)
class Reminder:
    player: int
    guild_id: int | None
    """Whose daily it is for. None is that of DMs."""
    hour: int
    day: date
    """The day that the next is for."""
    due_at: datetime
    sent_on: date | None = None
    ignored: int = 0
    """How many have been sent since the member last played."""
    stopped: Stopped | None = None
    channel_id: int | None = None
    """The member's DM with the bot, once it is known."""


class Reminders:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._clock = app.clock
        self._jobs = app[Jobs]
        self._daily = app[Daily]
        self._plays = app[DailyPlays]
        self._servers = app[Servers]

    async def get(self, player: int) -> Reminder | None:
        rows = await self._database.look_up(_OF_PLAYER, {"player": player})
        return _reminder(rows[0]) if rows else None

    async def set(self, player: int, guild_id: int | None, hour: int) -> None:
        """From the next time that the hour comes round, but never twice in a day."""
        old, today = await self.get(player), await self._daily.today(guild_id)
        due_at = (await self._servers.get(guild_id)).calendar.hour_of(today, hour)
        reminder = Reminder(player, guild_id, hour, today, due_at)
        if old:
            reminder = replace(reminder, sent_on=old.sent_on, channel_id=old.channel_id)
        if due_at <= self._clock.now() or reminder.sent_on == today:
            reminder = await self._moved_to(reminder, today + DAY)
        if guild_id and is_guest(guild_id):
            await self._servers.note_removed(guild_id, self._clock.now())
        await self._database.save(daily_reminders, _row(reminder))
        self._expect(reminder)

    async def turn_off(self, player: int) -> None:
        await self._database.write(delete(daily_reminders).filter_by(player_id=player))

    async def follow_time_zone(self, guild_id: int) -> None:
        """The day on which the zone is changed keeps to the old one, and so do its reminders."""
        change = (await self._servers.get(guild_id)).zone_change
        theirs = select(daily_reminders).filter_by(guild_id=guild_id).where(IS_ON)
        for reminder in map(_reminder, await self._database.read(theirs)):
            if not (change and change.day == reminder.day):
                await self._replace(reminder, await self._moved_to(reminder, reminder.day))

    async def to_send(self, player: int) -> Reminder | None:
        """Their reminder, if it should go out now. One that is due but needless moves on."""
        reminder, now = await self.get(player), self._clock.now()
        if reminder is None or reminder.stopped or now < reminder.due_at <= now + REMINDER_HORIZON:
            return None
        today = await self._daily.today(reminder.guild_id)
        current = reminder
        if reminder.day != today:  # the bot was down, or the clock has been set
            day = today + DAY if reminder.sent_on == today else today
            current = await self._moved_to(reminder, day)
        if current.sent_on and await self._plays.has_opened_since(
            current.guild_id, player, current.sent_on
        ):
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
        return not is_guest(guild_id) and bool(await self._servers.removed_at(guild_id))

    async def _moved_to(self, reminder: Reminder, day: date) -> Reminder:
        calendar = (await self._servers.get(reminder.guild_id)).calendar
        return replace(reminder, day=day, due_at=calendar.hour_of(day, reminder.hour))

    async def _replace(self, old: Reminder, new: Reminder) -> None:
        """Unless the member has changed or dropped it since it was read, or been forgotten."""
        if new != old:
            await self._database.write(
                update(daily_reminders).filter_by(**_row(old)).values(_row(new))
            )
            self._expect(new)

    def _expect(self, reminder: Reminder) -> None:
        self._jobs.expect(REMIND, reminder.due_at, Place(None, reminder.guild_id))


def _row(reminder: Reminder) -> dict[str, object]:
    row = vars(reminder) | {"guild_id": reminder.guild_id or DIRECT_MESSAGES}
    return {"player_id": row.pop("player"), **row}


def _reminder(row: AnyRow) -> Reminder:
    reminder = Reminder(*row)
    return replace(
        reminder, guild_id=row.guild_id or None, stopped=row.stopped and Stopped(row.stopped)
    )
