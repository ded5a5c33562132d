"""Each member's reminder to play the daily."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum

from wordbot.storage.daily import DIRECT_MESSAGES
from wordbot.storage.database import Database, or_replace
from wordbot.storage.driver import Row
from wordbot.storage.places import Shards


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


_COLUMNS = "player_id, guild_id, hour, day, due_at, sent_on, ignored, stopped, channel_id"
_VALUES = "(?, ?, ?, ?, ?, ?, ?, ?, ?)"


class ReminderStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, player: int) -> Reminder | None:
        query = "SELECT * FROM daily_reminders WHERE player_id = ?"
        rows = await self._database.look_up(query, (player,))
        return _reminder(rows[0]) if rows else None

    async def in_server(self, guild_id: int) -> list[Reminder]:
        query = "SELECT * FROM daily_reminders WHERE guild_id = ? AND stopped IS NULL"
        return [_reminder(row) for row in await self._database.read(query, (guild_id,))]

    async def save(self, reminder: Reminder) -> None:
        statement = f"INSERT INTO daily_reminders ({_COLUMNS}) VALUES {_VALUES}"
        await self._database.write(statement + or_replace("player_id", _COLUMNS), _row(reminder))

    async def replace(self, old: Reminder, new: Reminder) -> None:
        """Unless the member has changed or dropped it since it was read, or been forgotten."""
        unchanged = " AND ".join(f"{column} IS ?" for column in _COLUMNS.split(", "))
        await self._database.write(
            f"UPDATE daily_reminders SET ({_COLUMNS}) = {_VALUES} WHERE {unchanged}",
            (*_row(new), *_row(old)),
        )

    async def delete(self, player: int) -> None:
        await self._database.write("DELETE FROM daily_reminders WHERE player_id = ?", (player,))

    async def due(self, now: datetime, horizon: datetime, shards: Shards) -> list[int]:
        """The members whose time has come, or lies past `horizon`, where a wrong clock put it."""
        select = f"SELECT player_id FROM daily_reminders WHERE stopped IS NULL AND {shards.sql}"
        rows = await self._database.read(
            f"{select} AND due_at <= ? UNION ALL {select} AND due_at > ?",
            (now.timestamp(), horizon.timestamp()),
        )
        return [player for (player,) in rows]

    async def next_due(self, after: datetime, shards: Shards) -> datetime | None:
        rows = await self._database.read(
            "SELECT due_at FROM daily_reminders"
            f" WHERE stopped IS NULL AND due_at > ? AND {shards.sql} ORDER BY due_at LIMIT 1",
            (after.timestamp(),),
        )
        return datetime.fromtimestamp(rows[0]["due_at"], UTC) if rows else None

    async def has_opened_since(self, reminder: Reminder, day: date) -> bool:
        return bool(
            await self._database.look_up(
                "SELECT 1 FROM daily_plays WHERE player_id = ? AND guild_id = ? AND day >= ?"
                " LIMIT 1",
                (reminder.player, reminder.guild_id or DIRECT_MESSAGES, day.isoformat()),
            )
        )

    async def has_removed_bot(self, guild_id: int | None) -> bool:
        query = "SELECT 1 FROM servers WHERE guild_id = ? AND removed_at IS NOT NULL"
        return bool(await self._database.look_up(query, (guild_id,)))


def _row(reminder: Reminder) -> tuple[object, ...]:
    return (
        *(reminder.player, reminder.guild_id or DIRECT_MESSAGES, reminder.hour),
        *(reminder.day.isoformat(), reminder.due_at.timestamp()),
        reminder.sent_on.isoformat() if reminder.sent_on else None,
        *(reminder.ignored, reminder.stopped, reminder.channel_id),
    )


def _reminder(row: Row) -> Reminder:
    return Reminder(
        row["player_id"],
        row["guild_id"] or None,
        row["hour"],
        date.fromisoformat(row["day"]),
        datetime.fromtimestamp(row["due_at"], UTC),
        date.fromisoformat(row["sent_on"]) if row["sent_on"] else None,
        row["ignored"],
        Stopped(row["stopped"]) if row["stopped"] else None,
        row["channel_id"],
    )
