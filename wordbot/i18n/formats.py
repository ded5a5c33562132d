"""Numbers, money, dates and lists as the reader's locale writes them."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import lru_cache, reduce

from babel import Locale, dates, lists, numbers

from wordbot.i18n.catalogues import ENGLISH, current_locale


def number(value: int) -> str:
    # Every locale writes these alike, and its data is slow to load.
    return str(value) if 0 <= value < 1000 else _number(value, current_locale())


def money(amount: int) -> str:
    """Whole dollars."""
    return _money(amount, current_locale())


def long_date(day: date) -> str:
    return dates.format_date(day, "long", _prose_locale())


def day_and_month(day: date) -> str:
    return dates.format_skeleton("MMMd", day, locale=_prose_locale())


def month(day: date) -> str:
    return dates.format_skeleton("yMMMM", day, locale=_prose_locale())


def time_of_day(moment: datetime) -> str:
    return dates.format_time(moment.time(), "short", locale=_prose_locale())


def all_of(items: Iterable[str]) -> str:
    return lists.format_list(list(items), "standard", _prose_locale())


def one_of(items: Iterable[str]) -> str:
    """With the word for "or" between each pair, since the items are often words themselves."""
    first, *others = [*items] or [""]
    return reduce(lambda a, b: lists.format_list([a, b], "or", _prose_locale()), others, first)


def _prose_locale() -> str:
    """The source is British: the day comes first, and a list has no comma before its "and"."""
    return "en_GB" if current_locale() == ENGLISH else current_locale()


@lru_cache(maxsize=4096)
def _number(value: int, locale: str) -> str:
    return numbers.format_decimal(value, locale=locale)


@lru_cache(maxsize=4096)
def _money(amount: int, locale: str) -> str:
    pattern = Locale.parse(locale).currency_formats["standard"].pattern.replace(".00", "")
    return numbers.format_currency(amount, "USD", pattern, locale, currency_digits=False)
