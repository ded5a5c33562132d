"""Holding what people and computers play to their place's `WordFilter`."""

import re
from collections.abc import Collection, Container, Iterator
from itertools import groupby
from string import ascii_lowercase

from wordbot.engine.refusals import Blocked, Explicit, Offensive
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.spelling import fold, unpunctuated

_SHORTEST_WITHIN = 4
"""A filtered word of just this length counts within another only if the rest is a word too."""
_LOOKALIKES = str.maketrans("013457@$аеіорсѕухο", "oieastasaeiopcsyxo") | {
    first + at: ord(letter)
    for first in map(ord, "🅐🅰🇦")  # alphabets of symbols, which folding leaves alone
    for at, letter in enumerate(ascii_lowercase)
}
_GAPS = "!¡|*#%+?€£_2689"
"""Inside a word, each may stand for any letter."""
_STRETCHED = re.compile(r"(.)\1{2,}")
_INNOCENT = re.compile(
    r"\b(moby.dick|dick.(tracy|bruna)|(blue|great).tits|pique.niqu\w+|siegfried)\b|kanaal"
)
"""Everyday names that have an explicit word in them."""


def require_decent(text: str, lexicon: Lexicon, answer: str = "") -> None:
    """Refuse text that may not be played. The words of the `answer` always may."""
    word_filter = lexicon.filter
    if _has_any(word_filter.blocked, text, lexicon, [answer]):
        raise Blocked
    if word_filter.is_public and _has_explicit(text, lexicon, [answer]):
        raise Explicit(_with_its_accents(text, lexicon))
    offensive = lexicon.blocked and lexicon.blocked & _words(text, lexicon)
    if offensive and offensive - _words(answer, lexicon):
        raise Offensive


def is_unfit_to_show(text: str, lexicon: Lexicon, answers: Collection[str] = ()) -> bool:
    blocked = lexicon.filter.blocked
    return _has_any(blocked, text, lexicon, answers) or _has_explicit(text, lexicon, answers)


def _with_its_accents(text: str, lexicon: Lexicon) -> list[str]:
    """The innocent words that its explicit ones would be with an accent, as Spanish AÑOS is."""
    language = lexicon.language
    bare = lexicon.filter.explicit.intersection(language.words_in(language.fold(text)))
    return [near for word in sorted(bare) for near in lexicon.near(word, 1) if fold(near) == word]


def _has_explicit(text: str, lexicon: Lexicon, answers: Collection[str]) -> bool:
    """What a manager put in a pack, or a host among the secrets, is their choice."""
    text = _INNOCENT.sub(" ", lexicon.language.fold(text))
    return _has_any(lexicon.filter.explicit, text, lexicon, answers, spared=lexicon.secrets)


def _has_any(
    barred: frozenset[str],
    text: str,
    lexicon: Lexicon,
    answers: Collection[str],
    spared: Container[str] = (),
) -> bool:
    if not barred:
        return False
    found = {word for word in _words(text, lexicon) if _is_or_hides(word, barred, lexicon)}
    for answer in answers if found else ():
        found -= _words(answer, lexicon)
    return any(word not in spared for word in found)


def _words(text: str, lexicon: Lexicon) -> set[str]:
    """Its words with and without their marks, and any filtered word that it disguises."""
    language = lexicon.language
    text = language.fold(text).translate(_LOOKALIKES)
    words = set(language.words_in(f"{text} {unpunctuated(text)}"))
    pieces = language.words_in(text)
    spaced = ("".join(run) for length, run in groupby(pieces, len) if length == 1)
    unlisted = [word for word in words if word not in lexicon]
    shrunk = (_STRETCHED.sub(kept, word) for word in unlisted for kept in (r"\1", r"\1\1"))
    disguised = {"".join(pieces), *spaced, *shrunk, *_filling_gaps(text, lexicon)}
    return words | {word for word in disguised if word in lexicon.filter or word in lexicon.blocked}


def _filling_gaps(text: str, lexicon: Lexicon) -> Iterator[str]:
    """The filtered words that fit one with symbols in it, as P*RN has."""
    runs = (run.strip(_GAPS) for run in re.findall(f"[{lexicon.language.letters}{_GAPS}]+", text))
    if gapped := [run for run in runs if len(run) >= _SHORTEST_WITHIN and not run.isalpha()]:
        fits = re.compile(re.sub(f"[{_GAPS}]", ".", " ".join(gapped)).replace(" ", "|")).fullmatch
        yield from filter(
            fits, (*lexicon.filter.blocked, *lexicon.filter.explicit, *lexicon.blocked)
        )


def _is_or_hides(word: str, barred: frozenset[str], lexicon: Lexicon) -> bool:
    """A listed word hides nothing, so GRAPES is innocent."""
    if word in barred:
        return True
    return word not in lexicon and any(
        len(part) > _SHORTEST_WITHIN or not rest or _is_word(rest, lexicon)
        for reading in lexicon.language.readings(word)
        for part, rest in _found_in(reading, barred)
    )


def _is_word(rest: str, lexicon: Lexicon) -> bool:
    return len(rest) > 2 and rest in lexicon.familiar


def _found_in(word: str, barred: frozenset[str]) -> Iterator[tuple[str, str]]:
    """Each barred word in it that is long enough, with the letters that are left.

    A member can type 6,000 letters, so it will not do to look up every run of them.
    """
    for part in barred:
        if part in word and len(part) >= _SHORTEST_WITHIN:
            for start in range(len(word)):
                if word.startswith(part, start):
                    yield part, word[:start] + word[start + len(part) :]
