"""The reader's locale, and its gettext catalogue."""

import gettext
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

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
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, parse_catalogue(locale))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def parse_catalogue(locale: str) -> "Catalog":
    from babel.messages.pofile import read_po  # slow to import, and English never needs it

    with catalogue_file(locale).open("rb") as file:
        return read_po(file)


def read_translations(locale: str) -> dict[str, str]:
    """Each translated message that has no plural. Unlike `catalogue`, it is not kept in memory."""
    return {
        message.id: message.string
        for message in parse_catalogue(locale)
        if isinstance(message.id, str) and isinstance(message.string, str)
        if message.id and message.string and not message.fuzzy
    }


def catalogue_digests() -> dict[str, str]:
    """They change when a translation does, and cost no parsing."""
    files = {locale: catalogue_file(locale) for locale in translated_locales()}
    return {locale: hashlib.sha256(file.read_bytes()).hexdigest() for locale, file in files.items()}
