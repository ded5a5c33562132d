"""Finds a time zone from what an admin types."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from wordbot.engine.refusals import Malformed
from wordbot.engine.words.spelling import fold, without_stops
from wordbot.i18n import ENGLISH, one_of
from wordbot.i18n.catalogues import translated_locales
from wordbot.render.markdown import code
from wordbot.render.time_zones import zone_label

# People mean the region, with its summer time, but IANA has some of these as fixed offsets.
_ABBREVIATIONS = {
    **dict.fromkeys(("et", "est", "edt"), "America/New_York"),
    **dict.fromkeys(("ct", "cst", "cdt"), "America/Chicago"),
    **dict.fromkeys(("mt", "mst", "mdt"), "America/Denver"),
    **dict.fromkeys(("pt", "pst", "pdt"), "America/Los_Angeles"),
    **dict.fromkeys(("cet", "cest"), "Europe/Paris"),
    "bst": "Europe/London",
}
_COUNTRY_NICKNAMES = {
    **dict.fromkeys(("uk", "britain", "great britain", "england", "scotland", "wales"), "GB"),
    **dict.fromkeys(("inglaterra", "angleterre", "engeland", "grossbritannien"), "GB"),
    **dict.fromkeys(("us", "usa", "eeuu", "eua"), "US"),
    **dict.fromkeys(("holland", "holanda", "hollande"), "NL"),
    "uae": "AE",
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d??)(?::?(00|15|30|45))?")
_MOST_HOURS = {"+": 14, "-": 12}


def find_zone(text: str) -> str:
    """The stored name for `Europe/London`, `Wien`, `India`, `Madrid, España` or `UTC+5:30`."""
    key = _key(without_stops(text))
    key = _key(_ABBREVIATIONS.get(key, key))
    if zone := _offset_zone(key):
        return zone
    city, _comma, country = (part.strip() for part in key.rpartition(","))
    in_country, named = _countries().get(country, []), _zones().get(city or key)
    choices = _by_time(in_country)
    if named and (named in in_country or (not city and len(choices) != 1)):
        return named
    if len(choices) == 1:
        return choices[0][0]
    if choices:
        raise Malformed(
            "That country has several time zones. Type the one that keeps your time: {zones}.",
            zones=one_of(code(zone_label(zone)) for same in choices for zone in same),
        )
    # No near spellings: a town that is spelt like a listed city is seldom anywhere near it.
    raise Malformed(
        "I don't know that time zone. Try your country, or an offset such as `UTC+5:30`."
    )


def _offset_zone(key: str) -> str | None:
    offset = _OFFSET.fullmatch(key.replace(" ", "").replace("\N{MINUS SIGN}", "-"))
    if offset is None:
        return None
    sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
    if (hours, minutes) > (_MOST_HOURS[sign], 0):
        return None
    if minutes:
        return f"UTC{sign}{hours:02}:{minutes}"
    # These names have the sign reversed, as POSIX does.
    return f"Etc/GMT{'-' if sign == '+' else '+'}{hours}"


def _by_time(zones: list[str]) -> list[list[str]]:
    """Groups of zones whose clocks agree in winter and summer, each cut down to its best known."""
    well_known, year = set(get_global("windows_zone_mapping").values()), datetime.now(UTC).year
    groups = defaultdict(list)
    for zone in zones:
        days = (datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7))
        groups[tuple(day.utcoffset() for day in days)].append(zone)
    return [[zone for zone in same if zone in well_known] or same[:1] for same in groups.values()]


@cache
def _countries() -> dict[str, list[str]]:
    """Each country's zones, by its names in each of our languages."""
    zones = defaultdict(list)
    for country, _position, zone, *_comment in _table("zone.tab"):
        zones[country].append(zone)
    names: list[Sequence[str]] = [pair for each in _locales() for pair in each.territories.items()]
    names += _table("iso3166.tab")
    codes = {_key(name): country for country, name in names} | _COUNTRY_NICKNAMES
    return {name: zones[country] for name, country in codes.items()}


def _locales() -> list[Locale]:
    """English is last, so that its names win."""
    return [Locale.parse(locale) for locale in (*translated_locales(), ENGLISH)]


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _zones() -> dict[str, str]:
    """By full name, and by city alone in each of our languages."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    translated = {
        _key(known["city"]): name
        for locale in _locales()
        for name in cities.values()
        if "city" in (known := locale.time_zones.get(name, {}))
    }
    return translated | cities | {_key(name): name for name in names}


def _key(text: str) -> str:
    spaced = re.sub(r"[_'’]|-(?=[a-z])", " ", fold(text))
    return " ".join(spaced.replace("&", "and").split())
