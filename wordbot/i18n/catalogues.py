"""The reader's locale, and its gettext catalogue."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
"""The source's own language, which needs no catalogue."""

FOLDER = Path(__file__).with_name("locales")

_locale = ContextVar("locale", default=ENGLISH)


def current_locale() -> str:
    return _locale.get()


@contextmanager
def using_locale(locale: str) -> Iterator[None]:
    """Applies to this task and to those that it starts."""
    token = _locale.set(locale)
    try:
        yield
    finally:
        _locale.reset(token)


def catalogue_file(locale: str) -> Path:
    return FOLDER / f"{locale}.po"


@cache
def translated_locales() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("*.po")))


def nearest_locale(tag: str) -> str:
    """The one to use for a language's code or a tag such as `es-419`: English, failing any."""
    language = tag.partition("-")[0]
    return language if language in translated_locales() else ENGLISH


@cache
def catalogue(locale: str) -> gettext.NullTranslations:
    """Compiled from the `.po` file on first use, so that there is no build step."""
    if locale == ENGLISH:
        return gettext.NullTranslations()
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with catalogue_file(locale).open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
