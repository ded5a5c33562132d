"""Translating a message and filling in its `{placeholders}`, now or later."""

from collections.abc import Mapping

from wordbot.i18n.catalogues import ENGLISH, catalogue, current_locale, using_locale
from wordbot.i18n.formats import number


def _(text: str, /, **arguments: object) -> str:
    return fill_in(catalogue(current_locale()).gettext(text), arguments)


def ngettext(singular: str, plural: str, n: int, /, **arguments: object) -> str:
    """The count fills `{n}`."""
    return fill_in(catalogue(current_locale()).ngettext(singular, plural, n), {"n": n, **arguments})


def load_locale(locale: str) -> None:
    """Do now the slow work that its first message would: its catalogue, and Babel's data."""
    catalogue(locale)
    with using_locale(locale):
        number(1000)


def N_(text: str) -> str:
    """Marks text for the catalogues where a library needs the English."""
    return text


def fill_in(template: str, arguments: dict[str, object]) -> str:
    if not arguments:
        return template
    shown = {name: number(v) if isinstance(v, int) else str(v) for name, v in arguments.items()}
    return template.format_map(shown)


class Message:
    """Text that is written before its reader is known. `str()` translates it."""

    def __init__(self, text: str, /, **arguments: object) -> None:
        self.text = text
        self.arguments = arguments

    def __str__(self) -> str:
        return _(self.text, **self.arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def english(self) -> str:
        if not (self.arguments or isinstance(self, Plural)):
            return self.text
        with using_locale(ENGLISH):
            return str(self)

    def look_up(self, translations: Mapping[str, str]) -> str | None:
        """From `read_translations`, with numbers left unformatted. None if it is not there."""
        text = translations.get(self.text)
        if text is None or not self.arguments:
            return text
        nested = {name: each for name, each in self.arguments.items() if isinstance(each, Message)}
        shown = {name: each.look_up(translations) or each.english for name, each in nested.items()}
        return text.format_map(self.arguments | shown)


class Plural(Message):
    def __init__(self, singular: str, plural: str, n: int, /, **arguments: object) -> None:
        super().__init__(singular, **arguments)
        self.plural = plural
        self.n = n

    def __str__(self) -> str:
        return ngettext(self.text, self.plural, self.n, **self.arguments)


class TranslatableError(Exception):
    """`str()` of it is English. `str()` of its `message` is in the reader's language."""

    def __init__(self, text: str | Message = "", /, **arguments: object) -> None:
        self.message = text if isinstance(text, Message) else Message(text, **arguments)
        super().__init__(self.message.english)
