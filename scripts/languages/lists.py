"""The rules that turn a dictionary into a language's valid, familiar, secret and blocked words."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from simplemma import is_known, lemmatize

from scripts.languages.labels import labelled
from scripts.languages.sources import SOURCES, Entries
from scripts.languages.usage import abroad, frequencies, is_english, zipf
from scripts.languages.widening import guesses_only, labelled_guesses
from wordbot.engine.words.language import Language

VALID_LENGTHS = range(2, 21)
LONGEST_UNUSED = 15
"""A longer word is valid only if it is in use, which keeps the lists small."""
# The least Zipf frequency for each use.
STEM_IN_USE = 2.5
COMMON = 3.0
INNOCENT = 2.5
FAMILIAR = {2: 4.5, 3: 3.6}
FAMILIAR_LONGER = 2.9
FAMILIAR_FORM = 2.0
SECRET = {3: 4.0, 4: 3.4, 5: 3.0, 6: 3.5, 7: 3.6, 8: 3.7, 9: 3.7, 10: 3.7}
SECRET |= dict.fromkeys(range(11, 16), 3.8)
# A word used this much abroad is a loan or a name. One that is also a name has the lower bar.
INTERNATIONAL = 0.6
INTERNATIONAL_NAME = 0.25
TRAVELS = 0.04
EVERYDAY_SHARE = 0.4


@dataclass(frozen=True)
class Lists:
    """All as tiles, but for the secrets, which are in true spelling."""

    valid: set[str]
    familiar: set[str]
    secrets: set[str]
    everyday: set[str]
    """The commonest secrets of each length."""
    blocked: set[str]


def names_among_nouns(code: str, entries: Entries, names: set[str]) -> set[str]:
    """Where nouns have capitals too: what is a name elsewhere, travels, and has no plural."""
    capitalised = {form for stem, forms in entries if stem.istitle() for form in forms}
    return {
        word + genitive
        for word in capitalised
        if word.lower() in names
        and abroad(code, word) > TRAVELS
        and not any(word + plural in capitalised for plural in ("e", "n", "en"))
        for genitive in ("", "s")
    }


def common_words(code: str, entries: Entries, names: set[str]) -> Entries:
    """The entries that are neither names nor abbreviations, as far as their spelling shows."""
    nouns_too = SOURCES[code].capitalises_nouns
    proper = names_among_nouns(code, entries, names) if nouns_too else set()
    proper -= {word + ending for word in labelled(code, "accept") for ending in ("", "s")}
    return [
        (stem, forms)
        for stem, forms in entries
        if (stem.islower() or (nouns_too and stem.istitle() and stem not in proper))
        and re.search("[^b-df-hj-np-tv-xzçñß]", stem.lower())
    ]


def unlisted(code: str, spellings: set[str]) -> set[str]:
    """Words in use that the dictionary lacks: inflections, diminutives and compounds of its own."""
    source = SOURCES[code]
    common = {word for word in spellings if len(word) > 2 and zipf(code, word) >= COMMON}
    heads = {word + link for word in common for link in source.links}

    def is_inflection(word: str) -> bool:
        # The rare ones that the lemmatiser knows are mostly dialect or archaic.
        return (
            zipf(code, word) >= COMMON and is_known(word, code) and lemmatize(word, code) in common
        )

    def is_diminutive(word: str) -> bool:
        if not (source.diminutive and (ending := re.search(source.diminutive, word))):
            return False
        return any(word[: ending.start()] + vowel in common for vowel in ("", "a", "e", "o"))

    def is_compound(word: str) -> bool:
        cuts = [
            cut for cut in range(3, len(word) - 2) if word[:cut] in heads and word[cut:] in common
        ]
        # Many names split by chance into words of three letters.
        return any(3 < cut < len(word) - 3 or is_known(word, code) for cut in cuts)

    return {
        word
        for word in frequencies(code).keys() - spellings
        if len(word) > 4
        and word.isalpha()
        and not is_english(code, word)
        and (is_diminutive(word) or is_compound(word) or is_inflection(word))
    }


def is_secret(code: str, word: str, length: int, names: set[str]) -> bool:
    """Whether a headword is common, native and uninflected."""
    if zipf(code, word) < SECRET.get(length, 9) or re.fullmatch(SOURCES[code].dull, word):
        return False
    if abroad(code, word) > (INTERNATIONAL_NAME if word.lower() in names else INTERNATIONAL):
        return False
    if not is_known(word, code):
        return False
    if (lemma := lemmatize(word, code)) == word:
        return True
    # The lemmatiser takes many nouns for forms of a verb, whose infinitive is longer.
    return len(lemma) > len(word) and any(
        zipf(code, word + ending) >= zipf(code, word) - SOURCES[code].noun_gap
        for ending in SOURCES[code].noun_endings
    )


def doubtful_beside_nouns(code: str, candidates: set[str], entries: Entries) -> set[str]:
    """Where nouns have capitals: likely names, and words whose use is really a noun's."""
    nouns = {form for stem, forms in entries if stem.istitle() for form in forms}
    tails = {noun[cut:].title() for noun in nouns for cut in range(3, len(noun) - 2)}
    # "Milch" ends compounds, and "Ulrike" ends none. A long noun is often a compound itself.
    doubtful = {word for word in candidates & nouns if len(word) < 8 and word not in tails}
    for word in filter(str.islower, candidates):
        if (noun := word.title()) not in nouns:
            continue
        lemma = lemmatize(noun, code)
        if lemma == noun and word.endswith("n"):
            doubtful.add(noun)  # Any infinitive can be a noun: "das Fegen".
        elif lemma.istitle() and lemma in candidates:
            doubtful.add(word)  # "ufern" owes its frequency to "Ufer", and "kraft" to "Kraft".
    return doubtful


def commonest(code: str, secrets: dict[str, str]) -> Iterator[str]:
    """The tiles of the commonest secrets of each length. `secrets` are spellings by their tiles."""
    ranked = sorted(secrets, key=lambda tiles: (len(tiles), -zipf(code, secrets[tiles]), tiles))
    for _, group in groupby(ranked, len):
        words = list(group)
        yield from words[: math.ceil(len(words) * EVERYDAY_SHARE)]


def build(language: Language, entries: Entries, names: set[str]) -> Lists:
    """`names` are the lower-cased words that the dictionaries know as names."""
    code, source = language.code, SOURCES[language.code]

    def as_tiles(words: Iterable[str]) -> set[str]:
        return set(map(language.fold, words))

    picked = labelled(code, "pick")
    accepted = labelled(code, "accept") | picked
    dictionary, entries = entries, common_words(code, entries, names)
    # Case-folded, as in wordfreq, so "ß" is "ss".
    spellings = {word.casefold() for word in accepted}
    for stem, forms in entries:
        longest = LONGEST_UNUSED if zipf(code, stem) >= STEM_IN_USE else source.rare_length
        spellings.update(
            form.casefold()
            for form in forms
            if (len(form) <= longest or form.casefold() in frequencies(code)) and form[1:].islower()
        )
    spellings |= unlisted(code, spellings) - names
    extra = guesses_only(code, dictionary, spellings, names)

    # Labels are in true spelling, and tiles that also spell an innocent word are not blocked.
    offensive = labelled(code, "blocked", spellings | extra)
    rude = labelled(code, "rude", spellings | extra) | offensive
    innocent = {word for word in spellings - offensive if zipf(code, word) >= INNOCENT}
    blocked = as_tiles(offensive) - as_tiles(innocent)
    valid = {
        tiles
        for tiles in as_tiles(spellings | extra) - blocked
        if len(tiles) in VALID_LENGTHS and language.is_word(tiles)
    }
    # A board shows only tiles, so those of a rude word are unfit whatever else they spell.
    polite = valid - as_tiles(rude)

    unfit = as_tiles(labelled(code, "never_pick") | labelled(code, "function_words"))
    unfit |= as_tiles(labelled(code, "peoples_and_dates"))
    candidates = {
        word
        for word in (spellings if source.hides_nouns else {stem for stem, _ in entries})
        if word.casefold() in frequencies(code)
        and (tiles := language.fold(word)) not in unfit
        and is_secret(code, word, len(tiles), names)
    }
    if source.capitalises_nouns:
        candidates -= doubtful_beside_nouns(code, candidates, entries)
    # Of spellings with the same tiles, the last in this order is kept.
    ranked = sorted(candidates | picked, key=lambda word: (word in picked, zipf(code, word), word))
    secrets = {tiles: word for word in ranked if (tiles := language.fold(word)) in polite}

    # The rules let in some names too, so only what is labelled may become familiar.
    vouched = extra & {word.casefold() for word in labelled_guesses(code)}
    known = {
        word
        for word in innocent | vouched
        if zipf(code, word) >= FAMILIAR.get(len(word), FAMILIAR_LONGER)
    }
    secret_spellings = set(secrets.values())
    known.update(
        form
        for stem, forms in entries
        if stem in secret_spellings
        for form in forms
        if zipf(code, form) >= FAMILIAR_FORM
    )
    return Lists(
        valid=valid,
        familiar=as_tiles(known | accepted | secret_spellings) & polite,
        secrets=secret_spellings,
        everyday=set(commonest(code, secrets)),
        blocked=blocked,
    )
