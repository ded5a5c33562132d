"""The daily's stored jobs."""

from datetime import date, datetime, timedelta

from sqlalchemy import Connection, literal, select

from wordbot.engine.calendar import DAY, WIDEST_GAP
from wordbot.features.daily.tables import IS_ON, daily_reminders, forgotten_dailies
from wordbot.features.settings.servers import read_settings
from wordbot.runtime.jobs import AT_ONCE, Job

REMINDER_HORIZON = WIDEST_GAP + 2 * DAY
"""No reminder is set further ahead, unless the system's clock was wrong."""
_PREPARING_SECONDS = 3600

POST_RESULTS = Job("daily results", at_once=16, sends=True)
"""For each server and day whose results are owed. Its key is the day."""
FOLLOW_SETTINGS = Job("daily settings")
REMIND = Job(
    "daily reminders",
    rows=lambda shards: select(*daily_reminders.c["player_id", "due_at"]).where(
        IS_ON, shards.covering(daily_reminders.c.guild_id)
    ),
    at_once=16,
    horizon=REMINDER_HORIZON,
    sends=True,
)
DROP_NOTES = Job(
    "forgotten dailies",
    rows=lambda shards: select(literal(0), forgotten_dailies.c.expires_at.label("due_at")),
)


def owe_results(connection: Connection, guild_id: int, day: date) -> None:
    midnight = read_settings(connection, guild_id).calendar.end_of(day)
    due_at = time_to_prepare(guild_id, midnight)
    POST_RESULTS.schedule(connection, due_at, guild_id=guild_id, key=str(day))


def time_to_prepare(guild_id: int, midnight: datetime) -> datetime:
    """Servers take turns through the day's last hour at having the computer play."""
    return midnight - timedelta(seconds=1 + (guild_id >> 22) % _PREPARING_SECONDS)


def follow_settings(connection: Connection, guild_id: int) -> None:
    """A new time zone moves midnight, and every reminder."""
    POST_RESULTS.hasten(connection, guild_id)
    FOLLOW_SETTINGS.schedule(connection, AT_ONCE, guild_id=guild_id)
