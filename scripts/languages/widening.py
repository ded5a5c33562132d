"""Words beyond a dictionary's that are accepted as guesses, and never picked as secrets."""

import re
from collections.abc import Iterator

from simplemma import lemmatize

from scripts.languages.affixes import affixed
from scripts.languages.labels import labelled
from scripts.languages.sources import SOURCES, Entries
from scripts.languages.usage import frequencies, is_english, zipf
from wordbot.resources import ASSETS

PART_IN_USE = 2.5
"""The least Zipf frequency of a word from which others are made."""
SHORTEST_PART = 4
STEM_AS_WORD = 2.0
"""A rarer bare stem is mostly one that cannot stand alone, such as "rechn"."""
LONGEST_ENDING = 5
"""A longer form must be in use. The Portuguese dictionary makes up hundreds for each word."""


def labelled_guesses(code: str) -> set[str]:
    return labelled(code, "allow") | labelled(code, "peoples_and_dates")


def bare_stems(code: str, words: set[str]) -> set[str]:
    """Verbs without their endings: German "lern" is a command, and begins "Lernzeit"."""
    if not (ending := SOURCES[code].infinitive):
        return set()
    return {
        stem
        for word in words
        if (stem := re.sub(ending, "", word)) != word
        and len(stem) > 2
        and lemmatize(f"{stem}t", code) == word
    }


def derived(code: str, words: set[str]) -> Iterator[str]:
    """Tokens in use that are made from the words: bare stems, suffixed forms and compounds."""
    source = SOURCES[code]
    in_use = {word for word in words if zipf(code, word) >= PART_IN_USE}
    stems = bare_stems(code, in_use)
    bases = {word for word in in_use if len(word) > 2} - labelled(code, "function_words")
    parts = {word for word in in_use if len(word) >= SHORTEST_PART}
    heads = {part + link for part in parts for link in source.links} | stems
    for token in frequencies(code).keys() - words:
        cuts = range(SHORTEST_PART, len(token))
        if not is_english(code, token) and (
            (token in stems and zipf(code, token) >= STEM_AS_WORD)
            or any(re.sub(f"{suffix}$", "", token) in bases for suffix in source.suffixes)
            or any(token[:cut] in heads and token[cut:] in parts for cut in cuts)
        ):
            yield token


def place_adjectives(code: str, entries: Entries) -> Iterator[str]:
    """Dutch "Spaans" has a capital, but unlike a name it has a form in -e."""
    if pattern := SOURCES[code].place_adjective:
        stems = {stem for stem, _ in entries}
        for stem in filter(re.compile(pattern).fullmatch, stems):
            inflected = re.sub(r"([ae])\1s$", r"\1s", stem) + "e"  # Europees, Europese
            if inflected in stems and zipf(code, inflected):
                yield from (stem, inflected)


def guesses_only(code: str, entries: Entries, spellings: set[str], names: set[str]) -> set[str]:
    """Case-folded. `entries` are all the dictionary's, and `spellings` its common words."""
    words = labelled_guesses(code)
    words |= {
        form
        for stem, forms in entries
        if stem in words
        for form in forms
        if len(form) <= len(stem) + LONGEST_ENDING or form.casefold() in frequencies(code)
    }
    words.update(place_adjectives(code, entries))
    words |= set(derived(code, spellings - labelled(code, "blocked", spellings))) - names
    words |= affixed(code, spellings) - names
    # Every language refuses the English slurs that it does not list as words of its own.
    slurs = (ASSETS / "words" / "blocked.txt").read_text(encoding="ascii").split()
    return {word.casefold() for word in words}.difference(slurs)
