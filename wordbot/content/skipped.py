"""Counts the entries that a file loses, with examples that are fit to show."""

from collections import defaultdict
from collections.abc import Sequence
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
    def is_fit(text: Example) -> bool:
        """Stricter than the rule for words, since withholding an innocent example costs nothing."""
        letters = language.letters_of(text[:_EXAMPLE_WIDTH]) if isinstance(text, str) else ""
        return reason != OFFENSIVE and not any(map(letters.__contains__, blocked))

    fit = islice(filter(is_fit, rejected.first), _EXAMPLES)
    examples = tuple(clean_text(x[:_EXAMPLE_WIDTH]) if isinstance(x, str) else x for x in fit)
    english = tuple(each.english if isinstance(each, Message) else each for each in examples)
    return Skipped(rejected.count, english, reason, examples)
