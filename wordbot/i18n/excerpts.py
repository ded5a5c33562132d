"""A few messages from a catalogue, without the time and memory that compiling it takes.

Commands are registered in every language at once, even by a host whose players all read English.
"""

import hashlib
import json
import re

from wordbot.i18n.catalogues import catalogue_file, translated_locales
from wordbot.i18n.messages import Message

_ENTRY = re.compile(r'(?<!fuzzy\n)^msgid (".*")\nmsgstr (".+")$', re.MULTILINE)


class Excerpts:
    """Has no plurals, and formats no numbers."""

    def __init__(self, locale: str) -> None:
        unwrapped = catalogue_file(locale).read_text("utf-8").replace('"\n"', "")
        self._quoted: dict[str, str] = dict(_ENTRY.findall(unwrapped))

    def translate(self, message: Message) -> str | None:
        quoted = self._quoted.get(json.dumps(message.text, ensure_ascii=False))
        if quoted is None:
            return None
        arguments = {
            name: (self.translate(value) or value.english) if isinstance(value, Message) else value
            for name, value in message.arguments.items()
        }
        text: str = json.loads(quoted)
        return text.format_map(arguments) if arguments else text


def catalogue_digests() -> dict[str, str]:
    """They change when a translation does."""
    digests = {}
    for locale in translated_locales():
        with catalogue_file(locale).open("rb") as file:
            digests[locale] = hashlib.file_digest(file, "sha256").hexdigest()
    return digests
