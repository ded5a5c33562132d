"""Rebuild assets/words/ from SCOWL and the labels in scripts/word_labels/.

    python -m scripts.build_words [OUTPUT_FOLDER]

Needs Debian's `scowl`.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from scripts.languages import labels
from wordbot.engine.words.spelling import fold, is_word

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_LICENCE = Path("/usr/share/doc/scowl/copyright")
OUTPUT = Path(__file__).parent.parent / "assets" / "words"

# SCOWL ranks words by "size": 10 is the commonest few thousand, 80 a word-game dictionary.
VALID_SIZE = 80
INFLECTION_SIZE = 60
STEM_SIZE = 50
FAMILIAR_SIZE = 40
SECRET_SIZE = 35
EVERYDAY_SIZE = 20
SECRET_LENGTHS = range(3, 16)

SHARED = ("english",)
MAIN_SPELLINGS = (*SHARED, "american", "british")
ALL_SPELLINGS = (*MAIN_SPELLINGS, "british_z", "british_variant_[12]", "variant_[123]")

labelled = partial(labels.labelled, "en")


def scowl(size: int, spellings: Iterable[str]) -> set[str]:
    """The lower-case words up to that size, accents folded; no names, abbreviations or 's."""
    return {
        word
        for spelling in spellings
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= size
        for entry in path.read_text(encoding="utf-8").split()
        if entry.islower() and is_word(word := fold(entry))
    }


def plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def suffixed(word: str, suffix: str) -> Iterator[str]:
    """The ways in which English might add a suffix that starts with a vowel."""
    yield word.removesuffix("e") + suffix
    if word.endswith("y") and suffix != "ing":
        yield word[:-1] + "i" + suffix
    if re.search("[aeiou][^aeiouwxy]$", word):
        yield word + ("k" if word.endswith("c") else word[-1]) + suffix
    if suffix == "ing":
        yield re.sub("ie$", "y", word) + suffix


def inflections(word: str) -> Iterator[str]:
    """Every plural, past tense and participle that the word could have. Most do not exist."""
    yield from (word + "s", plural(word), *suffixed(word, "ed"), *suffixed(word, "ing"))
    if word.endswith("o"):
        yield word + "es"


def dull_forms(words: set[str]) -> Iterator[str]:
    """Forms that add nothing to a word but an ending."""
    for word in words:
        if len(word) < 2:
            continue
        yield from (form for form in inflections(word) if not form.endswith("ss"))
        # Only an adjective has both, which tells "taller" from "baker".
        for more, most in zip(suffixed(word, "er"), suffixed(word, "est"), strict=True):
            if more in words and most in words:
                yield from (more, most)
        if len(word) > 3:
            stem = re.sub("y$", "i", word)
            yield from (stem + "ness", stem + "ly", word + "ly", word + "ally")
            yield re.sub("le$", "", word) + "ly"
        if word.endswith("man"):
            yield word.removesuffix("man") + "men"


def build() -> dict[str, set[str]]:
    everything = scowl(95, ALL_SPELLINGS)
    blocked = labelled("blocked", everything) | set(map(plural, labelled("blocked")))
    rude = labelled("rude", everything)
    rude |= {form for word in rude for form in inflections(word)}
    accepted, picked = labelled("accept"), labelled("pick")
    picked_forms = {form for word in picked for form in inflections(word)}

    valid = scowl(VALID_SIZE, ALL_SPELLINGS) | labelled("allow") | accepted | picked
    valid |= labelled("peoples_and_dates")
    valid -= labelled("reject")
    known = scowl(FAMILIAR_SIZE, MAIN_SPELLINGS) | accepted | picked
    known |= picked_forms & scowl(INFLECTION_SIZE, MAIN_SPELLINGS)
    # SCOWL counts every letter, and the plural of every letter, as a common word.
    familiar = {word for word in known if len(word) > 2} | accepted
    # A word spelled two ways would be unfair to half the players, so secrets are shared words.
    plain = scowl(SECRET_SIZE, SHARED) - set(dull_forms(scowl(STEM_SIZE, MAIN_SPELLINGS)))
    plain -= {word for word in plain if re.fullmatch("un.+ed", word)}  # a past tense, negated
    secrets = {word for word in plain | picked if len(word) in SECRET_LENGTHS}
    secrets -= labelled("never_pick") | labelled("peoples_and_dates") | rude | blocked
    return {
        "valid": valid - blocked,
        "familiar": familiar - rude - blocked,
        "secrets": secrets,
        "everyday": secrets & scowl(EVERYDAY_SIZE, SHARED),
        "blocked": blocked,
    }


def write(folder: Path) -> None:
    if not SCOWL.is_dir():
        sys.exit(f"{SCOWL} is missing. Install it with: apt install scowl")
    folder.mkdir(parents=True, exist_ok=True)
    for name, words in build().items():
        ordered = sorted(words)
        if name in ("valid", "familiar"):  # `ListedWords` searches these as they stand
            ordered.sort(key=len)
        (folder / f"{name}.txt").write_bytes("".join(f"{w}\n" for w in ordered).encode())
        print(f"{name}: {len(words):,} words, {sum(len(w) == 5 for w in words):,} of five letters")
    # Slim container images leave out /usr/share/doc.
    if SCOWL_LICENCE.exists():
        (folder / "LICENSE-SCOWL").write_bytes(SCOWL_LICENCE.read_bytes())


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else OUTPUT)
