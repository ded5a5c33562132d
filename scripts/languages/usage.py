"""How much a word is used, by `wordfreq`, on the Zipf scale: 3 is once in a million words."""

import math
from functools import cache

from wordfreq import get_frequency_dict

from scripts.languages.sources import SOURCES

# English words turn up in other languages' text at up to this multiple of the rate of "the".
_ENGLISH_LEAK = 3


@cache
def frequencies(code: str) -> dict[str, float]:
    """By case-folded word, commonest first."""
    return get_frequency_dict(code, "large")


def zipf(code: str, word: str) -> float:
    """Without the uses that are really English, so that French `four` counts only as an oven."""
    word, own, english = word.casefold(), frequencies(code), frequencies("en")
    if word not in own:
        return 0
    native = own[word] - _ENGLISH_LEAK * own["the"] / english["the"] * english.get(word, 0)
    return math.log10(native) + 9 if native > 1e-9 else 0


def is_english(code: str, word: str) -> bool:
    """Whether English uses it more than the language does."""
    word = word.casefold()
    return frequencies("en").get(word, 0) > frequencies(code).get(word, 0)


def abroad(code: str, word: str) -> float:
    """Its median use in the other languages, as a share of its use in this one. Names travel."""
    word = word.casefold()
    others = sorted(frequencies(other).get(word, 0) for other in {"en", *SOURCES} - {code})
    return others[len(others) // 2] / frequencies(code).get(word, 1e-8)
