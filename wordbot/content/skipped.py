"""Counts the entries that a file loses, with examples that are fit to show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import Language
from wordbot.i18n import Message, _

_EXAMPLES = 3
_EXAMPLE_WIDTH = 40
OFFENSIVE = Message("offensive")

Example = str | Message
"""Text from the file, or our own words for a part of it, such as "line 4"."""


@dataclass
class Rejected:
    count: int = 0
    first: list[Example] = field(default_factory=list)
    """More than are shown, since some cannot be."""

    def add(self, text: Example) -> None:
        self.count += 1
        if len(self.first) < 10 * _EXAMPLES and text not in self.first:
            self.first.append(text)


Rejects = defaultdict[Message, Rejected]


@dataclass(frozen=True)
class Skipped:
    count: int
    examples: tuple[str, ...]
    """Users' own text, to be escaped before it is shown. Never offensive, and so maybe none."""
    reason: Message = field(default=Message("skipped"), compare=False, repr=False)
    translatable_examples: tuple[Example, ...] = field(default=(), compare=False, repr=False)
    """`examples` again. `str()` of each is in the reader's language."""


@dataclass(frozen=True)
class SkipSummary:
    """A message's argument, which is translated when the message is."""

    skipped: Sequence[Skipped]

    def __str__(self) -> str:
        return "; ".join(
            # Translators: how many entries were skipped and why, as in "2 shorter than 3 letters".
            _("{count} {reason}", count=each.count, reason=each.reason)
            for each in self.skipped
        )


def summarise(
    reason: Message, rejected: Rejected, blocked: frozenset[str], language: Language
) -> Skipped:
    texts = [] if reason == OFFENSIVE else rejected.first
    examples = tuple(islice(_showable(texts, blocked, language), _EXAMPLES))
    english = tuple(each.english if isinstance(each, Message) else each for each in examples)
    return Skipped(rejected.count, english, reason, examples)


def _showable(
    texts: Sequence[Example], blocked: frozenset[str], language: Language
) -> Iterator[Example]:
    for text in texts:
        if isinstance(text, Message):
            yield text
        # Stricter than the rule for words, since withholding an innocent example costs nothing.
        elif not any(map(language.letters_of(text[:_EXAMPLE_WIDTH]).__contains__, blocked)):
            yield clean_text(text[:_EXAMPLE_WIDTH])
