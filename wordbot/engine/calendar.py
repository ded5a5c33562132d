"""A server's days: which one it is, when each ends, and what a change of time zone does to them."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
WIDEST_GAP = 2 * DAY
"""Time zones differ by 26 hours at most, so a date further off came from a wrong system clock."""


@dataclass(frozen=True)
class ZoneChange:
    """The day on which the time zone was changed. It ends when it would have done."""

    day: date
    ends: datetime


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo
    change: ZoneChange | None = None

    def today(self, now: datetime) -> date:
        local, change = now.astimezone(self.zone).date(), self.change
        if change is None or change.day > local + WIDEST_GAP:
            return local
        return change.day if now < change.ends else max(local, change.day + DAY)

    def end_of(self, day: date) -> datetime:
        if self.change and day == self.change.day:
            return self.change.ends
        return end_of(day, self.zone)

    def hour_of(self, day: date, hour: int) -> datetime:
        """When the clock first shows that hour, or soon after if the day skips it."""
        moment = datetime.combine(day, time(hour), self.zone).astimezone(UTC)
        return max(moment, self.end_of(day - DAY))

    @property
    def short_days(self) -> set[date]:
        """The days that the change takes hours from. A jump of over 24 hours touches two."""
        if (change := self.change) is None:
            return set()
        following = (change.day + DAY, change.day + 2 * DAY)
        return {day for day in following if end_of(day - DAY, self.zone) < change.ends}


def end_of(day: date, zone: tzinfo) -> datetime:
    """The next midnight by the wall clock, which is not always 24 hours on."""
    return datetime.fromtimestamp(datetime.combine(day + DAY, time(), zone).timestamp(), UTC)


def end_of_week(day: date) -> date:
    """Its Sunday."""
    return day + (6 - day.weekday()) * DAY


def zone_named(name: str) -> tzinfo:
    """An IANA zone, or an offset such as `UTC+05:30`, since IANA names only whole hours."""
    if re.match("UTC[+-]", name):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    return ZoneInfo(name)
