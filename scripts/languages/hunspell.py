"""Spell out a Hunspell dictionary: each stem with the words that its affixes make.

Hunspell's own `unmunch` reads neither long nor non-ASCII flags. Compounding is not applied.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Affix(NamedTuple):
    strip: str
    add: str
    flags: frozenset[str]
    """Those that the word has once it has this affix."""


class Affixes:
    """An `.aff` file, without the affixes that join words with a hyphen or an apostrophe."""

    def __init__(self, text: str, ignored: str = "") -> None:
        rows = [row for line in text.splitlines() if len(row := line.split()) > 1]
        options = {row[0]: row[1] for row in rows}
        self._flag = re.compile(".." if options.get("FLAG") == "long" else ".")
        self._not_words = {options.get(name) for name in ("FORBIDDENWORD", "ONLYINCOMPOUND")}
        self._unfinished = {options.get(name) for name in ("NEEDAFFIX", "CIRCUMFIX")}
        self._crossing = {row[1] for row in rows if row[0] in ("PFX", "SFX") and row[2] == "Y"}
        by_condition: dict[tuple[str, str, str], list[Affix]] = defaultdict(list)
        for kind, flag, *rule in rows:
            if kind not in ("PFX", "SFX") or (rule[0] in ("Y", "N") and rule[1].isdigit()):
                continue
            strip, (add, _, flags) = rule[0].strip("0"), rule[1].partition("/")
            affix = Affix(strip, add.strip("0"), self.flags(flags))
            is_letters = affix.add.isalpha() or not affix.add
            if is_letters and flag not in ignored and not affix.flags & self._not_words:
                by_condition[kind, flag, rule[2] if rule[2:] else "."].append(affix)
        self._rules: dict[tuple[str, str], list[tuple[re.Pattern[str], list[Affix]]]] = {}
        for (kind, flag, condition), affixes in by_condition.items():
            pattern = re.compile(f"(?<={condition})" if kind == "SFX" else condition)
            self._rules.setdefault((kind, flag), []).append((pattern, affixes))

    def flags(self, text: str) -> frozenset[str]:
        return frozenset(self._flag.findall(text))

    def _suffixed(self, word: str, flag: str) -> Iterator[tuple[str, frozenset[str]]]:
        for condition, affixes in self._rules.get(("SFX", flag), ()):
            if condition.match(word, len(word)):
                for strip, add, flags in affixes:
                    if word.endswith(strip):
                        yield word.removesuffix(strip) + add, flags

    def _prefixed(self, word: str, flag: str) -> Iterator[tuple[str, frozenset[str]]]:
        for condition, affixes in self._rules.get(("PFX", flag), ()):
            if condition.match(word):
                for strip, add, flags in affixes:
                    if word.startswith(strip):
                        yield add + word.removeprefix(strip), flags

    def forms(self, stem: str, flags: frozenset[str]) -> set[str]:
        if flags & self._not_words:
            return set()
        bare = set() if flags & self._unfinished else {stem}
        forms, crossing = set(bare), {stem}
        for flag in flags:
            for word, more in self._suffixed(stem, flag):
                made = [] if more & self._unfinished else [word]
                made += [twice for second in more for twice, _ in self._suffixed(word, second)]
                forms.update(made)
                if flag in self._crossing:
                    crossing.update(made)
        for flag in flags:
            if ("PFX", flag) in self._rules:
                for word in crossing if flag in self._crossing else bare:
                    for longer, more in self._prefixed(word, flag):
                        forms.update(() if more & self._unfinished else [longer])
                        forms.update(w for last in more for w, _ in self._suffixed(longer, last))
        return forms


def spell_out(dic: Path, ignored: str = "") -> Iterator[tuple[str, set[str]]]:
    """Each stem that is one run of letters, with its forms. `ignored` flags are not applied."""
    aff = dic.with_suffix(".aff").read_bytes()
    (encoding,) = (name.decode() for name in re.findall(rb"SET (\S+)", aff)[:1])
    affixes = Affixes(aff.decode(encoding), ignored)
    for line in dic.read_text(encoding=encoding).splitlines()[1:]:
        stem, _, flags = re.split(r"\t| \w\w:", line)[0].strip().partition("/")
        if stem.isalpha() and (forms := affixes.forms(stem, affixes.flags(flags))):
            yield stem, forms
