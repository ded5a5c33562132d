"""Turns a sense into one short line, with brackets round the words that a hint must mask."""

import re
from collections.abc import Iterator

from scripts.meanings.wordnet import Sense, WordNet

USUAL = 90
"""Two lines on a phone."""
LONGEST = 125
"""Three, for a definition that has no good place to stop sooner."""
_ASIDES = (
    "especially|such as|including|as in|so that|while"
    # Not among adjectives, as in "having showy often yellow flowers".
    "|(usually|typically|often) ([a-z]+ed|having|made|worn|with|in|of|for|by|on|to|as|an?)"
)
_CUTS = (
    (USUAL, _ASIDES),
    (LONGEST, f"{_ASIDES}|but"),
    (LONGEST, "that|which|who|whose|where|when|having|used|consisting|containing|characterized"),
    (LONGEST, "and|with|for|by|in|from"),
)
"""The lengths to aim for, and the words to stop before, the safest first."""
_ENOUGH_CLUES = 2
_WORD = re.compile("[A-Za-z]+")
_FILLER_WORDS = """
    a able act action an and another any are as at be become being by can capable cause
    characteristic characteristics characterized condition containing engaged etc for from give has
    have having in instance into involving is it its kind like made make makes manner marked nature
    not of on one or person pertaining process property quality related relating resembling result
    s showing someone something state that the to used usually which who with
"""
_FILLER = set(_FILLER_WORDS.split())
"""Words that tell a guesser nothing by themselves."""
_PREFIXES = "|un|in|im|ir|il|dis|mis|non|re|de|en|em|be|pre|over|under|out|sub|inter|anti"


def clauses(gloss: str) -> list[str]:
    """A gloss's definitions, without its examples and asides."""
    text = re.split(r'[;:,]?\s*(?:e\.g\.,? ?)?"', gloss)[0]
    text = re.sub(r"\s*\([^()]*(\)|$)", "", re.sub(r"\s*\([^()]*\)", "", text))
    text = re.sub(r"^(an? )?(informal|general)( or slang)? terms? (for|referring to) ", "", text)
    parts = re.split(r";|: | - |--", text.replace("`", "'"))
    return [clause for part in parts if (clause := " ".join(part.split()).strip(" .,:"))]


def shortened(clause: str) -> str:
    """Cut, if it is too long, before the last phrase that it can do without."""
    for limit, joints in _CUTS:
        if len(clause) <= limit:
            return clause
        heads = [clause[: found.start()] for found in re.finditer(rf",? ({joints})\b", clause)]
        whole = [head for head in heads if limit // 2 <= len(head) <= limit and not _dangles(head)]
        if whole:
            return whole[-1]
    return clause[: LONGEST - 1].rpartition(" ")[0].rstrip(",") + "…"


def _dangles(head: str) -> bool:
    last = head.rpartition(" ")[2]
    return (
        last in _FILLER
        or last in ("such", "so", "order", "but", "between")
        or last.endswith(("ed", "ing", "ly"))
    )


def _begin_alike(one: str, other: str) -> bool:
    """For four to six letters, by their length."""
    stem = max(4, min(len(one), len(other), 8) - 2)
    return len(one) >= stem and one[:stem] == other[:stem]


class Writer:
    def __init__(self, wordnet: WordNet, familiar: set[str], unwanted: set[str]) -> None:
        self._wordnet = wordnet
        self._familiar = familiar
        self._unwanted = unwanted

    def line(self, word: str, sense: Sense) -> str | None:
        """None if too little would be left of it as a hint."""
        first, *others = clauses(sense.synset.gloss) or [""]
        text = shortened(first)
        for more in self._additions(sense, others):
            if self.clues(word, text) >= _ENOUGH_CLUES:
                break
            longer = f"{text}; {more}" if text else more
            adds = self.clues(word, longer) > self.clues(word, text)
            if adds and len(longer) <= USUAL and not self._unwanted & set(_WORD.findall(more)):
                text = longer
        return text if self.clues(word, text) else None

    def _additions(self, sense: Sense, other_clauses: list[str]) -> Iterator[str]:
        """More of its gloss, its synonyms, and what the word that it is defined by means."""
        yield from other_clauses
        yield from (word for word in sense.synset.words if word in self._familiar)
        for synset, word in self._wordnet.linked(sense, "+ \\ ="):
            is_used = re.search(
                rf"\b{re.escape(word)}(s|e?d|ing)?\b", sense.synset.gloss.partition('"')[0]
            )
            if is_used and word != sense.word and (definitions := clauses(synset.gloss)):
                yield f"{word}: {definitions[0]}"

    def clues(self, word: str, text: str) -> int:
        unmasked = re.sub(r"\[\w+\]", "", self.marked(word, text))
        return len(set(_WORD.findall(unmasked)) - _FILLER)

    def marked(self, word: str, text: str) -> str:
        family = self._family(word)

        def mark(found: re.Match[str]) -> str:
            forms = self._bases(found[0].lower())
            is_relative = forms & family or any(self._looks_related(word, form) for form in forms)
            return f"[{found[0]}]" if is_relative else found[0]

        return _WORD.sub(mark, text)

    def _family(self, word: str) -> set[str]:
        """The word, and all that WordNet derives from it or it from: `death` for `die`."""
        bases = self._bases(word)
        senses = (sense for base in bases for sense in self._wordnet.senses.get(base, ()))
        derived = {other for sense in senses for _s, other in self._wordnet.linked(sense, "+ \\ <")}
        # A pointer may also join words of different roots, such as `dental` and `tooth`.
        return bases | {other.lower() for other in derived if other[0].lower() == word[0]}

    def _bases(self, form: str) -> set[str]:
        """The form, and any word that it could be an inflection of."""
        stems = set(self._wordnet.irregular.get(form, ()))
        for ending in ("s", "es", "ed", "ing"):
            if (stem := form.removesuffix(ending)) != form:
                stems.update([stem] if ending == "s" else [stem, stem + "e"])
        return {form} | {stem for stem in stems if len(stem) > 2 and stem in self._familiar}

    def _looks_related(self, word: str, other: str) -> bool:
        """One holds the other, or they begin alike once any prefix is off."""
        if word in other:
            return len(word) > 3 or self._is_part(word, other)
        if (other in _FILLER and len(other) < 4) or len(other) < 3:
            return False
        if other in word and (len(other) > 3 or self._is_part(other, word)):
            return True
        return any(
            _begin_alike(ours, theirs)
            for ours in self._unprefixed(word)
            for theirs in self._unprefixed(other)
        )

    def _is_part(self, part: str, whole: str) -> bool:
        before, _, after = whole.partition(part)
        is_compound = not after and (before in self._familiar or before in _PREFIXES.split("|"))
        return not before or is_compound

    def _unprefixed(self, word: str) -> set[str]:
        rests = (word.removeprefix(prefix) for prefix in _PREFIXES.split("|"))
        return {word} | {rest for rest in rests if rest in self._familiar}
