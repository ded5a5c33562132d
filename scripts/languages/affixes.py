"""Words that speakers of the Romance languages make freely, and dictionaries list only in part."""

import re
from collections.abc import Iterable

from scripts.languages.labels import labelled
from scripts.languages.usage import frequencies, is_english, zipf

_COMMON_BASE = 3.0
_PRONOUNS = "(?:(?:me|te|se|nos)(?:l[aoe]s?)?|l[aoe]s?)"
_PREFIXES = "anti|auto|inter|micro|mini|multi|semi|super|ultra"
_UNSTRESSED = str.maketrans("áéíóúâêô", "aeiouaeo")

# For each pattern, the words that its match may be made from. `{}` is the pattern's group.
_RULES = {
    "es": {
        f"(.{{2,}}[aáeéií]r|.+[áé]ndo){_PRONOUNS}": "{}",
        f"(.*[áéíóú].+[aen]){_PRONOUNS}": "{}",  # An order, whose stress then needs an accent.
        "(.{3,}[aelrz])mente": "{}",
        "(.{3,})(?:it|ísim)[ao]s?": "{} {}a {}e {}o",
        "(.{2,})qu(?:it|ísim)[ao]s?": "{}ca {}co",
        "(.{2,})gu(?:it|ísim)[ao]s?": "{}ga {}go",
        "(.{2,})c(?:it|ísim)[ao]s?": "{}z {}za {}zo",
        f"(?:{_PREFIXES}|ciber|ex|hiper|neo|sobre|sub|vice)(.{{5,}})": "{}",
    },
    "pt": {
        "(.{3,}[aelrz])mente": "{}",
        "(.{3,})(?:z?inh|íssim)[ao]s?": "{} {}a {}e {}o",
        "(.{2,})qu(?:inh|íssim)[ao]s?": "{}ca {}co",
        "(.{2,})gu(?:inh|íssim)[ao]s?": "{}ga {}go",
    },
    "fr": {f"(?:{_PREFIXES}|cyber|éco|hyper|néo|télé)(.{{5,}})": "{}"},
}


def affixed(code: str, words: Iterable[str]) -> set[str]:
    """Tokens in use that add a pronoun, an ending or a prefix to a common and polite word."""
    rules = [(re.compile(pattern), made.split()) for pattern, made in _RULES.get(code, {}).items()]
    if not rules:
        return set()
    common = {word for word in words if zipf(code, word) >= _COMMON_BASE}
    common -= labelled(code, "rude", common) | labelled(code, "blocked", common)
    bases = {word.translate(_UNSTRESSED) for word in common}
    return {
        token
        for token in frequencies(code)
        for pattern, templates in rules
        if (match := pattern.fullmatch(token))
        and any(each.format(match[1]).translate(_UNSTRESSED) in bases for each in templates)
        and not is_english(code, token)
    }
