"""Reading a time of day as people type it, and finding when it next comes."""

import re
from datetime import UTC, date, datetime, time, tzinfo

from babel.dates import ParseError, parse_time

from wordbot.engine.calendar import DAY
from wordbot.engine.refusals import Malformed
from wordbot.engine.words.spelling import fold
from wordbot.i18n import Message

# Parsers skip the words that they do not know, and so take `8 du soir` for the morning. Here Babel
# reads the figures, and every word must be one of these.
_FILLERS = (
    "at in the o clock oclock h hr hrs m min um ab uhr a as la las de del da du ce vers l en s om "
    "u uur hs hora horas heure heures"
)
_NOON = "noon midday mittag midi mediodia meio dia"
_EVENING = "evening night tonight abend abends nachts noche soir avond avonds savonds noite"
_PARTS_OF_DAY = {
    "am": range(12),
    "pm": range(12, 24),
    "morning morgens vormittags fruh manana matin ochtends manha": range(1, 12),
    f"afternoon mittags nachmittags apres middags {_NOON}": range(12, 19),
    "tarde": range(12, 22),
    # The small hours of Friday night are Saturday's, so they are not guessed at.
    _EVENING: range(17, 24),
}
_HOURS = {word: hours for words, hours in _PARTS_OF_DAY.items() for word in words.split()}
# Few words may come first: `in 20 h` is no time of day, and `mañana a las 8` means tomorrow.
_LEADING = "|".join(f"at um ab om a as la las vers ce s {_EVENING}".split())
_FIGURES = re.compile(
    rf"(?:['’]?(?:{_LEADING}) )*([0-9]{{1,2}}?)"
    r"(?:(?:[:., ]| ?(?:h|u|uhr|uur|heures) ?)?([0-9]{2})(?::00)?)?\D*"
)
_ZONE = re.compile(
    r"(?: \(?(?:utc|gmt|[ecmp]t|[a-z]{1,2}[sd]t|[cew]et|brt|mes?z|\w+/\w+|[a-z]+ time)| ?(?=\+))"
    r"(?: ?[+-][0-9:]+)?\)?$",
    re.IGNORECASE,
)
_MIDNIGHT = re.compile(r"midnight|mitternacht|medianoche|minuit|middernacht|meia.noite|^24\D*0*$")


class AmbiguousTime(Malformed):
    def __init__(self, hour: int, minute: int) -> None:
        morning = f"{hour}:{minute:02}am" if hour > 9 else f"{hour:02}:{minute:02}"
        self.readings = f"{hour % 12 + 12}:{minute:02}", morning
        super().__init__(
            Message(
                "That could be two times of day. Type `{later}` or `{earlier}`.",
                later=self.readings[0],
                earlier=self.readings[1],
            )
        )


def read_time(typed: str) -> time:
    """Refuses whatever could be read in two ways."""
    text = re.sub(r"(?<![a-z])([ap])(?:\.? ?m\b\.?|$)", r"\1m", " ".join(fold(typed).split()))
    if _MIDNIGHT.search(text):
        raise Malformed("Midnight falls between two days. Type `23:59`, or `00:00` on the next.")
    words = set(re.findall(r"[^\d\s:.,'’-]+", text)) - set(_FILLERS.split())
    if words and words <= set(_NOON.split()) and not re.search(r"\d", text):
        return time(12)
    if not (figures := _FIGURES.fullmatch(text)) or words - _HOURS.keys():
        raise _unreadable()
    if not figures[2] and re.search(r"(?<![a-z])m(in)?\b", text):
        raise _unreadable()
    try:
        clock = parse_time(f"{figures[1]}:{figures[2] or 0}", "en_GB", "short")
    except ParseError:
        raise _unreadable() from None
    hours = {clock.hour % 12, clock.hour % 12 + 12} if 0 < clock.hour <= 12 else {clock.hour}
    if not words and len(figures[1]) == 2 and (figures[2] or clock.hour < 10):
        return clock  # as a 24-hour clock shows it
    match [hour for hour in hours if all(hour in _HOURS[word] for word in words)]:
        case [hour]:
            return clock.replace(hour=hour)
        case []:
            raise _unreadable()
    raise AmbiguousTime(clock.hour, clock.minute)


def without_zone(typed: str) -> str:
    return _ZONE.sub("", typed)


def _unreadable() -> Malformed:
    return Malformed(
        "I can't read that time. Type it like `20:00` or `8:30pm`, with no day or time zone."
    )


def next_start(weekday: int, at: time, zone: tzinfo, now: datetime, after: date | None) -> datetime:
    """On a later day than `after`.

    A time that summer time skips comes an hour later, and one that it repeats comes the first time.
    """
    today = now.astimezone(zone).date()
    day = max(today, after + DAY) if after else today
    day += (weekday - day.weekday()) % 7 * DAY
    starts = (datetime.combine(day + weeks * 7 * DAY, at, zone).astimezone(UTC) for weeks in (0, 1))
    return next(start for start in starts if start > now)
