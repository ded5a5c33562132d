"""All text that players read, in the reader's language."""

from wordbot.i18n.catalogues import ENGLISH, current_locale, nearest_locale, using_locale
from wordbot.i18n.formats import (
    all_of,
    day_and_month,
    long_date,
    money,
    month,
    number,
    one_of,
    time_of_day,
)
from wordbot.i18n.messages import N_, Message, Plural, TranslatableError, _, load_locale, ngettext

__all__ = [
    "ENGLISH",
    "N_",
    "Message",
    "Plural",
    "TranslatableError",
    "_",
    "all_of",
    "current_locale",
    "day_and_month",
    "load_locale",
    "long_date",
    "money",
    "month",
    "nearest_locale",
    "ngettext",
    "number",
    "one_of",
    "time_of_day",
    "using_locale",
]
