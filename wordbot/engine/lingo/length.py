"""How long a Lingo word may be."""

from dataclasses import replace

from wordbot.engine.options import LENGTH
from wordbot.i18n import Message

MAX_LINGO_LENGTH = 12
DEFAULT_LINGO_LENGTH = 5


LINGO_LENGTH = replace(
    LENGTH,
    description=Message("Letters in the word (default: {usual})", usual=DEFAULT_LINGO_LENGTH),
    most=MAX_LINGO_LENGTH,
    usual=DEFAULT_LINGO_LENGTH,
)
