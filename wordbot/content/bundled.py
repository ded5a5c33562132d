"""Reads each language's word lists, and the tables that scripts/ works out from them."""

import json
import lzma
from collections.abc import Mapping
from functools import cache
from itertools import chain
from pathlib import Path

from wordbot.engine.guessers.openings import Openings
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.listed import ListedWords
from wordbot.engine.words.meanings import Meanings
from wordbot.engine.words.packed import PackedWords
from wordbot.engine.words.par import ParSample, ParTable
from wordbot.engine.words.word_set import WordSet
from wordbot.resources import ASSETS

MEANINGS_FILE = ASSETS / "words" / "meanings.tsv"
OPENINGS_FILE = ASSETS / "openings.json"
PAR_FILE = ASSETS / "words" / "par.tsv"
_PIECE = 2**16


@cache
def bundled_lexicon(language: Language) -> Lexicon:
    """All but English take up to a second the first time: keep it off the event loop."""
    valid, familiar, secrets, everyday = _packed(language) if language.folder else _english()
    # A solution or a phrase need not be in the dictionary, and English slurs are known everywhere.
    slurs = [word for word in map(language.fold, _words(ENGLISH, "blocked")) if word not in valid]
    weighted = _rows(word_file(language, "short_words"))
    return Lexicon(
        valid=valid,
        secrets=secrets,
        familiar=familiar,
        everyday=everyday,
        blocked=frozenset(_words(language, "blocked") + slurs),
        meanings=Meanings() if language.folder else load_meanings(),
        par={} if language.folder else load_par(),
        language=language,
        spellings=spellings(language),
        short_words={word: int(weight) for weight, *words in weighted for word in words},
    )


def _english() -> list[WordSet]:
    long = (word_file(ENGLISH, name).read_text(encoding="utf-8") for name in ("valid", "familiar"))
    short = (_words(ENGLISH, "secrets"), _words(ENGLISH, "everyday", optional=True))
    return [*map(ListedWords, long), *map(WordSet.of_clean, short)]


def _packed(language: Language) -> list[WordSet]:
    path = word_file(language, "valid").with_suffix(".txt.xz")
    with lzma.open(path, "rt", encoding="utf-8") as file:
        # Many lines at a time, since an `LZMAFile` runs Python for each line that is asked of it.
        pieces = iter(lambda: file.read(_PIECE) + file.readline(), "")
        valid = PackedWords.of_sorted(chain.from_iterable(map(str.split, pieces)))
    secrets = {language.fold(word) for word in _words(language, "secrets")}
    others = (_words(language, "familiar"), secrets, _words(language, "everyday", optional=True))
    return [valid, *map(PackedWords, others)]


@cache
def spellings(language: Language) -> Mapping[str, str]:
    """The true spelling of each secret and puzzle whose tiles do not show it."""
    if language.folder is None:
        return {}
    from wordbot.content.puzzles import puzzles_in  # and so the libraries that detect encodings

    every = {puzzle.phrase: puzzle.spelling for puzzle in puzzles_in(language)}
    every |= {language.fold(word): word for word in _words(language, "secrets")}
    return {tiles: spelling for tiles, spelling in every.items() if tiles != spelling}


@cache
def explicit_words(language: Language) -> frozenset[str]:
    """Those that are plainly sexual or hateful, as tiles."""
    return frozenset(_words(language, "explicit", optional=True))


@cache
def load_meanings(path: Path = MEANINGS_FILE) -> Meanings:
    """Empty for word lists that have none. The file is not opened until a word is looked up."""
    return Meanings(lambda: path.read_bytes() if path.exists() else b"")


def load_par(path: Path = PAR_FILE) -> ParTable:
    """The challenge's par table. Empty for word lists that have none."""
    return {(kind, int(n)): ParSample(tuple(map(int, scores))) for kind, n, *scores in _rows(path)}


def load_openings(path: Path = OPENINGS_FILE) -> Openings:
    """The computer's first moves. Empty if the file is missing or damaged: it can think afresh."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        return {fingerprint: dict(moves) for fingerprint, moves in stored.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def word_file(language: Language, name: str) -> Path:
    return (language.folder or ASSETS / "words") / f"{name}.txt"


def _words(language: Language, name: str, *, optional: bool = False) -> list[str]:
    path = word_file(language, name)
    return [] if optional and not path.exists() else path.read_text(encoding="utf-8").split()


def _rows(path: Path) -> list[list[str]]:
    """The fields of each line that is not a comment. Empty if the file is missing."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]
