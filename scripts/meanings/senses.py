"""Which of a word's senses is the everyday one."""

import math
import re
from collections.abc import Sequence

from scripts.meanings.wordnet import Sense, WordNet

_OFFENSIVE_USAGE = {"ethnic_slur", "disparagement", "obscenity"}
_OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive (term|name|slang|word)|derogator|disparaging (term|name)|pejorativ|slur\b"
    r"|obscene (term|word)|vulgar (term|slang)|term of (abuse|contempt|disparagement)"
    r"|dismissive term|mentally irregular|a savage\b|eskimo"
    r"|street names?|retard|subnormal|mentally deficient|homosexual|effeminate|negro|promiscu"
    r"|unchaste|(black|white|colored) (person|people|man|woman)|primitive (people|societ)"
    r"|uncivilized|(ugly|unattractive|unpleasant|fat|dirty|untidy|malicious|spiteful|scolding"
    r"|tempered|attractive|looking|stupid|foolish|immoral|adulterous)\b[^;]{0,25}\b(wom[ae]n|girl))",
    re.IGNORECASE,
)
_BY_PRODUCT = re.compile(r"will hold|\b(wood|flesh|fur|pelt) of|music (composed|performed)")
"""As of `cup`, `oak` and `tango`, which WordNet often lists before the thing itself."""
_THINGS = {5, 6, 8, 13, 17, 20, 27}
"""Animals, artefacts, the body, food, natural objects, plants and substances."""


class SenseChooser:
    def __init__(self, wordnet: WordNet, unwanted: set[str], familiar: set[str]) -> None:
        """A sense is offensive if it has an `unwanted` word in its gloss, or two as synonyms."""
        self._wordnet = wordnet
        self._unwanted = unwanted
        self._familiar = familiar

    def ranked(self, word: str) -> list[Sense]:
        """Its senses that are fit to show, the likeliest first."""
        senses = [
            sense
            for sense in self._wordnet.senses.get(word, ())
            # A name is spelt with a capital in its synset.
            if word in sense.synset.words
        ]
        fit = [sense for sense in senses if not self.is_offensive(sense)]
        return sorted(fit, key=lambda sense: -self._score(sense, fit))

    def is_offensive(self, sense: Sense) -> bool:
        definition = sense.synset.gloss.partition('"')[0]
        usages = {usage.words[0] for usage, _word in self._wordnet.linked(sense, ";u")}
        return bool(
            self._unwanted.intersection(re.findall("[a-z]+", definition.lower()))
            # One may be innocent here, as `cock` is beside `rooster`.
            or len(self._unwanted.intersection(sense.synset.words)) > 1
            or usages & _OFFENSIVE_USAGE
            or _OFFENSIVE_GLOSS.search(definition)
        )

    def _score(self, sense: Sense, senses: Sequence[Sense]) -> float:
        """The tagged texts are small, so other signs decide where their counts are close."""
        synset = sense.synset
        same_part = [other for other in senses if other.synset.part == synset.part]
        pointers = [pointer.symbol for pointer in synset.pointers]
        is_main_name = synset.words[0] == sense.word
        is_thing = synset.category in _THINGS
        # A plant or an animal is described in Latin however well it is known.
        gloss = "" if is_thing else synset.gloss.partition('"')[0]
        hard_words = set(re.findall(r"\b[a-z]{4,}", gloss)) - self._familiar
        usages = {usage.words[0] for usage, _word in self._wordnet.linked(sense, ";u")}
        return (
            math.log1p(sense.count) * (1 if sense.count > 2 else 0.5)
            + 0.3 * math.log1p(sum(other.count for other in same_part))
            - 0.7 * math.log1p(sense.rank)
            + 0.6 * is_main_name
            + 0.2 * math.log1p(len(pointers)) * is_main_name
            + 0.4 * (synset.part in "na")
            + 0.6 * (is_thing and is_main_name)
            - 2.0 * bool(_BY_PRODUCT.search(synset.gloss))
            - 0.4 * (";c" in pointers or synset.gloss.startswith("("))  # a specialist's term
            - 0.2 * min(3, len(hard_words))
            - 0.5 * (";r" in pointers)  # regional
            - 1.0 * bool(usages - {"plural", "trade_name"})  # slang, archaic or figurative
        )
