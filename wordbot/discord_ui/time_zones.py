"""Finds a time zone from what an admin types."""

import difflib
import re
from functools import cache
from zoneinfo import available_timezones

from wordbot.engine.refusals import Malformed
from wordbot.engine.words import fold


def find_zone(text: str) -> str:
    """The IANA name for `Europe/London`, `new york` or `UTC+2`."""
    key = _key(text)
    if offset := re.fullmatch(r"(?:utc|gmt)?([+-])0?([1-9]\d?)(?::?00)?", key.replace(" ", "")):
        # These names have the sign reversed, as POSIX does.
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    zones = _zones()
    if key in zones:
        return zones[key]
    near = sorted({zones[match] for match in difflib.get_close_matches(key, zones, cutoff=0.7)})
    hint = " or ".join(f"`{zone}`" for zone in near or ["Europe/London", "New York"])
    raise Malformed(f"I don't know that time zone. Try the nearest big city, such as {hint}.")


@cache
def _zones() -> dict[str, str]:
    """By full name, and by city alone."""
    names = sorted(available_timezones() - {"localtime", "Factory"}, reverse=True)
    cities = {_key(name.rpartition("/")[2]): name for name in names if not name.startswith("Etc/")}
    return cities | {_key(name): name for name in names}


def _key(text: str) -> str:
    return " ".join(fold(text).replace("_", " ").split())
