"""Finds words on a screen that came from no message, and so could not be translated."""

import re
from gettext import NullTranslations

from tests.harness.world import walk
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.words.languages import languages


class Recorder(NullTranslations):
    """Leaves the English as it is, and notes what was asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return message

    def ngettext(self, singular, plural, n):
        self.asked |= {singular, plural}
        return singular if n == 1 else plural


def texts_of(body):
    """Everything in a request that a player can read."""
    message = body.get("data") or body
    parts = list(walk(message.get("components") or []))
    parts += [
        child for part in parts for child in (*part.get("options", ()), *part.get("items", ()))
    ]
    keys = ("content", "label", "placeholder", "description", "title")
    return [part[key] for part in (message, *parts) for key in keys if part.get(key)]


_CATEGORIES = "|".join({re.escape(puzzle.category) for puzzle in load_puzzles()})
NOT_TRANSLATED = re.compile(
    "|".join(
        [
            r"(?s:```.*?```)|`.*?`|<.*?>|https:\S+",  # commands and other code, mentions and links
            r"\b[A-Z]+\b|Wordbot|Chip|Pixel|\bDot\b|Gizmo",  # a game's words, and computers' names
            r"\b(?:ann|bob|cat|dan|eve|fay|rival\d+)\b|Test Guild",  # members, and the server
            r"(?<=Meaning: ).*",  # a definition, which is in the words' language
            *(language.name for language in languages().values()),
            r"Jan(?:uary)?|February|March|\bDec\b|(?<=`) or (?=`)",  # from Babel
            r"guava|guard|jazz|zzz+|\bphrase, category\b",  # what the tour's players type or upload
            r"a fine kettle of fish|\bSaying\b|(?i:hogwar[td]s)",
            r"Europe/Paris|Food & Drink",  # what the tour chooses for a night
            rf"(?:(?<=Category: )|(?<=\d · ))(?:{_CATEGORIES})(?=\.|\n)",  # of any puzzle dealt
        ]
    )
)


def fragments_of(templates):
    """A pattern for the wording between the messages' placeholders."""
    pieces = {
        piece.strip()
        for text in templates
        for part in NOT_TRANSLATED.split(text)
        for piece in re.split(r"{\w+}", part)
        if re.search("[a-zA-Z]", piece)
    }
    longest_first = "|".join(map(re.escape, sorted(pieces, key=len, reverse=True)))
    not_within_a_word = "(?:(?<![a-zA-Z])|(?![a-zA-Z]))"
    return re.compile(f"{not_within_a_word}(?:{longest_first}){not_within_a_word}")


def untranslated(text, fragments):
    return re.findall("[A-Za-z]{2,}", fragments.sub(" ", NOT_TRANSLATED.sub(" ", text)))
