"""Finds a time zone from what an admin types."""

import difflib
import re
from functools import cache
from zoneinfo import available_timezones

from wordbot.engine.refusals import Malformed
from wordbot.engine.words.spelling import fold
from wordbot.i18n import one_of

# People mean the region, with its summer time, but IANA has some of these as fixed offsets.
_ABBREVIATIONS = {
    **dict.fromkeys(("et", "est", "edt"), "America/New_York"),
    **dict.fromkeys(("ct", "cst", "cdt"), "America/Chicago"),
    **dict.fromkeys(("mt", "mst", "mdt"), "America/Denver"),
    **dict.fromkeys(("pt", "pst", "pdt"), "America/Los_Angeles"),
    **dict.fromkeys(("cet", "cest"), "Europe/Paris"),
    "bst": "Europe/London",
}


def find_zone(text: str) -> str:
    """The IANA name for `Europe/London`, `new york` or `UTC+2`."""
    key = _key(text)
    key = _key(_ABBREVIATIONS.get(key, key))
    if offset := re.fullmatch(r"(?:utc|gmt)?([+-])0?(\d\d??)(?::?00)?", key.replace(" ", "")):
        # These names have the sign reversed, as POSIX does.
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    zones = _zones()
    if key in zones:
        return zones[key]
    near = sorted({zones[match] for match in difflib.get_close_matches(key, zones, cutoff=0.7)})
    raise Malformed(
        "I don't know that time zone. Try the nearest big city, such as {examples}.",
        examples=one_of(f"`{zone}`" for zone in near or ["Europe/London", "New York"]),
    )


@cache
def _zones() -> dict[str, str]:
    """By full name, and by city alone."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    return cities | {_key(name): name for name in names}


def _key(text: str) -> str:
    return " ".join(fold(text).replace("_", " ").split())
