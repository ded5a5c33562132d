"""Where each language's words come from, and how it makes words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from scripts.languages.hunspell import spell_out

Entries = list[tuple[str, set[str]]]
"""Each headword with its forms."""


@dataclass(frozen=True)
class Source:
    files: dict[str, str]
    """By Debian package, a Hunspell `.dic` or a list with one word a line, under /usr/share."""
    dull: str
    """Matches words that add only an ending to another, and so make poor secrets."""
    ignored_flags: str = ""
    capitalises_nouns: bool = False
    links: tuple[str, ...] = ()
    """What may stand between the halves of a compound, where the language writes one as a word."""
    diminutive: str = ""
    """Matches the ending of a diminutive, where the dictionary lists few."""
    suffixes: tuple[str, ...] = ()
    """Each matches an ending that makes a guess of any word, if the result is in use."""
    infinitive: str = ""
    """Matches an infinitive's ending, where the rest is a word and may begin a compound."""
    place_adjective: str = ""
    """Matches an adjective made from the name of a place, where those have capitals."""
    hides_nouns: bool = False
    """Whether a noun has no entry of its own where a verb's forms already spell it."""
    noun_endings: tuple[str, ...] = ()
    """A word that takes one is a noun, though it also spells a form of a verb, as "casa" does."""
    noun_gap: float = 0
    """How much rarer than the word that form may be, on the Zipf scale."""
    rare_length: int = 15
    """Longer words are accepted only if they, or their stems, are in use."""

    def entries(self, share: Path) -> Iterator[tuple[str, set[str]]]:
        """Each headword with its forms, in true spelling."""
        for path in (share / name for name in self.files.values()):
            if path.suffix == ".dic":
                yield from spell_out(path, self.ignored_flags)
            else:
                lines = path.read_text(encoding="utf-8").splitlines()
                yield from ((word, {word}) for word in lines if word.isalpha())

    def names(self, share: Path) -> set[str]:
        """The capitalised headwords, in lower case. None where nouns have capitals too."""
        if self.capitalises_nouns:
            return set()
        text = "\n".join((share / name).read_text("utf-8") for name in self.files.values())
        return {word.lower() for word in re.findall(r"(?m)^\w+(?=/|$)", text) if word.istitle()}


SOURCES = {
    "es": Source(
        {"hunspell-es": "hunspell/es_ES.dic"},
        dull=".{4,}mente|.+[aei]rse|.+ísim[ao]",
        diminutive="(e?c)?(it|ill)[ao]s?$",
    ),
    "pt": Source(
        {"hunspell-pt-br": "hunspell/pt_BR.dic"},
        dull=".{4,}mente|.+íssim[ao]",
        # These join a pronoun or a place to the word. Some leave a stump such as "fazê".
        ignored_flags="589kmnopqrsv",
        noun_endings=("s",),
        noun_gap=1.3,
        hides_nouns=True,
        rare_length=8,
    ),
    "fr": Source({"hunspell-fr-comprehensive": "hunspell/fr.dic"}, dull=".+(amment|emment|ième)"),
    "de": Source(
        # Hunspell leaves out the compounds that it can derive, even "Bahnhof". The list has them.
        {"hunspell-de-de-frami": "hunspell/de_DE_frami.dic", "wngerman": "dict/ngerman"},
        dull="[a-zäöü].{3,}(weise|maßen|mals?|falls|seits|wärts|ens)",
        capitalises_nouns=True,
        infinitive="e?n$",
        links=("", "s"),
    ),
    "nl": Source(
        {"wdutch": "dict/dutch"},
        dull=".{3,}(maal|waarts|zijds)",
        links=("", "s"),
        suffixes=("(?<=[bcdfgkpstx])jes?", "(?<=[aeioulnrw])tjes?", "(?<=m)pjes?"),
        place_adjective="[A-Z].{2,}([^aisu]s|aas|sch)",
        noun_endings=("je", "tje", "pje"),
        noun_gap=2.5,
    ),
}
