"""The one reader of files that users supply: word lists, books and tables of phrases."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from wordbot.content.decoding import decode
from wordbot.content.errors import ContentError
from wordbot.content.layout import Phrase, find_contents
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, letters_of, make_puzzle
from wordbot.engine.words.spelling import fold, is_word, tokens, unpunctuated

PACK_LENGTHS = range(3, 21)
ANY_LENGTH = range(1, 100)

_EXAMPLES = 3
_EXAMPLE_WIDTH = 40
_OFFENSIVE = "offensive"
_HEADING = "a title or header"

_Rejects = defaultdict[str, list[str]]


@dataclass(frozen=True)
class Skipped:
    count: int
    examples: tuple[str, ...]
    """Users' own text, to be escaped before it is shown. Never offensive, and so maybe none."""


@dataclass(frozen=True)
class Pack:
    words: tuple[str, ...]
    """Distinct and sorted. For a table of phrases, the words in them."""
    puzzles: tuple[Puzzle, ...] = ()
    skipped: Mapping[str, Skipped] = field(default_factory=dict, compare=False)
    """By reason, such as "shorter than 3 letters"."""


def read_pack(
    data: bytes,
    filename: str,
    blocked: frozenset[str],
    *,
    lengths: range = PACK_LENGTHS,
    as_dictionary: bool = False,
) -> Pack:
    """What can be played from a file. A book takes a second or so: keep it off the event loop.

    `as_dictionary` leaves the names, possessives and compounds out of a spelling list.
    """
    contents = find_contents(decode(data, filename))
    rejects: _Rejects = defaultdict(list)
    text = _plain_entries(contents.text, rejects) if as_dictionary else contents.text
    words = _words(text, lengths, blocked, rejects)
    puzzles = _puzzles(contents.phrases, blocked, rejects)
    rejects[_HEADING].extend(contents.headings)
    skipped = {
        reason: Skipped(len(texts), () if reason == _OFFENSIVE else _examples(texts, blocked))
        for reason, texts in rejects.items()
        if texts
    }
    if not words and not puzzles:
        causes = "; ".join(f"{each.count:,} {reason}" for reason, each in skipped.items())
        if causes:
            raise ContentError(f"{filename} has no usable word (skipped: {causes}).")
        cause = "it has no letters" if contents.text.strip() else "it is empty"
        raise ContentError(f"{filename} has no usable word: {cause}.")
    return Pack(words, puzzles, skipped)


def _plain_entries(text: str, rejects: _Rejects) -> str:
    """In a list of one word a line, mostly in lower case, a capital marks a name."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    lone = sum(not re.search(r"[^\W\d][\s,;]+[^\W\d]", line) for line in lines)
    if lone < 0.75 * len(lines) or sum(map(str.islower, lines)) < len(lines) / 2:
        return text
    kept = []
    for line in lines:
        if line != line.lower():
            rejects["capitalised"].append(line)
        elif re.search(r"[^\W\d]['’‐ -]\w|^-\w|\w-$|^['’]\w+$|^\w+['’]$", line):
            rejects["with an apostrophe, hyphen or space"].append(line)
        else:
            kept.append(line)
    return "\n".join(kept)


def _words(
    text: str, lengths: range, blocked: frozenset[str], rejects: _Rejects
) -> tuple[str, ...]:
    words = set()
    for token in dict.fromkeys(tokens(text)):
        word = unpunctuated(token)
        if word in blocked or (word != token and not blocked.isdisjoint(re.split("['-]", token))):
            rejects[_OFFENSIVE].append(token)
        elif word.isdigit():
            continue  # A count or a line number: nobody meant it as a word.
        elif not is_word(word):
            rejects["not all letters A to Z"].append(token)
        elif len(word) < lengths[0]:
            rejects[f"shorter than {lengths[0]} letters"].append(token)
        elif len(word) > lengths[-1]:
            rejects[f"longer than {lengths[-1]} letters"].append(token)
        else:
            words.add(word)
    return tuple(sorted(words))


def _puzzles(
    phrases: Sequence[Phrase], blocked: frozenset[str], rejects: _Rejects
) -> tuple[Puzzle, ...]:
    puzzles: dict[str, Puzzle] = {}
    for phrase in phrases:
        try:
            puzzle = make_puzzle(phrase.text, _title_case(phrase.category), blocked)
        except BadPuzzle as reason:
            rejects[str(reason)].append(f"line {phrase.line}")
            continue
        if puzzles.setdefault(letters_of(puzzle.phrase), puzzle) is not puzzle:
            rejects["a repeated phrase"].append(f"line {phrase.line}")
    return tuple(puzzles.values())


def _title_case(category: str) -> str:
    """One spelling however it was typed. A word with no vowel, like TV, is an abbreviation."""
    return " ".join(
        word.capitalize() if re.search(r"[aeiouy\d]", fold(word)) else word.upper()
        for word in category.replace("’", "'").removesuffix(".").split()
    )


def _examples(texts: Iterable[str], blocked: frozenset[str]) -> tuple[str, ...]:
    # Stricter than the rule for words, since withholding an innocent example costs nothing.
    shown = (text[:_EXAMPLE_WIDTH] for text in islice(texts, 10 * _EXAMPLES))
    clean = (text for text in shown if not any(map(letters_of(text).__contains__, blocked)))
    return tuple(islice(clean, _EXAMPLES))
