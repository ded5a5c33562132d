"""Reading the `month` option."""

import re
from contextlib import suppress
from datetime import date

from wordbot.engine.refusals import Illegal
from wordbot.engine.scores.season import Month
from wordbot.features.settings.servers import Servers
from wordbot.i18n import N_, month
from wordbot.runtime.app import App

MONTH_OPTION = N_("A month, such as 2027-01 (default: this one)")
_FORMS = r"(?P<year>20\d\d)\W(?P<month>\d\d?)", r"(?P<month>\d\d?)\W(?P<year>20\d\d)"
_SHORTEST_NAME = 3


async def this_month(app: App, guild_id: int) -> Month:
    return Month.of((await app[Servers].get(guild_id)).calendar.today(app.clock.now()))


def read_month(typed: str | None, current: Month) -> Month:
    """In figures, or by the start of its name in the reader's language if it is a recent one."""
    if not (text := (typed or "").strip().casefold()):
        return current
    if (found := _in_figures(text) or _by_name(text, current)) is None:
        raise Illegal("I can't read that month. Type it like `{example}`.", example=str(current))
    if found > current:
        raise Illegal("That month hasn't begun. This one is `{example}`.", example=str(current))
    return found


def _in_figures(text: str) -> Month | None:
    for match in filter(None, (re.fullmatch(form, text) for form in _FORMS)):
        with suppress(ValueError):
            return Month(date(int(match["year"]), int(match["month"]), 1))
    return None


def _by_name(text: str, latest: Month) -> Month | None:
    for _months_ago in range(24 if len(text) >= _SHORTEST_NAME else 0):
        if month(latest.first).casefold().startswith(text):
            return latest
        latest = latest.previous
    return None
