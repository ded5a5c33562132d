"""Words and phrases: how they are spelt, listed, picked and read from what players type."""

from wordbot.engine.words.spelling import (
    ALPHABET,
    common_slips,
    fold,
    is_word,
    slips,
    tokens,
    unpunctuated,
)
from wordbot.engine.words.word_set import WordSet

__all__ = [
    "ALPHABET",
    "WordSet",
    "common_slips",
    "fold",
    "is_word",
    "slips",
    "tokens",
    "unpunctuated",
]
