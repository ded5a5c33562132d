"""The language of a game's words: its tiles, and how what is typed becomes them.

One code point is one tile. The reader's language is another matter, and is in `wordbot.i18n`.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from pathlib import Path

from wordbot.engine.words.spelling import ALPHABET, as_written, fold, tiles_of, without_stops
from wordbot.i18n import Message

MOST_LETTERS = 33
"""As many as a Wheel board has controls for."""
_MOST_READINGS = 256
_LONGEST_READ = 120
"""Longer text fits no board however it is read, and each reading of it would be searched."""


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    """In the language itself."""
    letters: str
    """Its tiles, in the order in which its speakers list them."""
    vowels: str
    by_frequency: str
    keyboard: tuple[str, ...]
    bonus_letters: str
    """Those that the Wheel show's bonus round gives away."""
    conjunction: str
    """The word that an ampersand stands for."""
    wiktionary: str
    span: str = ""
    """Its letters in brief, such as `A–Z, Ñ`."""
    digraphs: tuple[tuple[str, str], ...] = ()
    """Keys that always make one tile, as Dutch `ij` does."""
    stand_ins: tuple[tuple[str, str], ...] = ()
    """Keys that may mean a tile, as German `ae` may mean `ä`."""
    ligatures: str = ""
    """Letters that always make two tiles, as German `ß` does."""
    folder: Path | None = None
    """Where its words are. English has its own place."""
    help: str = "help"
    """The word with which its speakers ask for help."""
    typed_moves: tuple[tuple[str, str], ...] = ()
    """For each of `spin`, `pass`, `join` and `begin`, the words that may be typed for it."""
    small_talk: str = ""
    """Words that, amid chat, are not taken for the solution of a blank board."""
    headings: tuple[tuple[str, str], ...] = ()
    """A file's headings for `words`, `phrases`, `answers`, `categories`, `others`, `totals`."""

    def __hash__(self) -> int:
        """Caches are keyed by it, and hashing every field would cost more than they save."""
        return hash(self.code)

    @cached_property
    def alphabet(self) -> str:
        """Its tiles in the order of their code points, which is how words sort."""
        return "".join(sorted(self.letters))

    @cached_property
    def consonants(self) -> str:
        return "".join(letter for letter in self.letters if letter not in self.vowels)

    @property
    def has_meanings(self) -> bool:
        """Only English words have definitions."""
        return self.folder is None

    @property
    def letter_range(self) -> Message | str:
        """For a message that says which letters may be typed."""
        return self.span or Message("A to Z")

    def fold(self, text: str) -> str:
        """Text as typed, in tiles: trimmed, in lower case, and with only the accents that count."""
        text = self.fold_each(text)
        for keys, tile in self.digraphs:
            text = text.replace(keys, tile)
        return text

    def fold_each(self, text: str) -> str:
        """The same for a row of separate letters, which never join into a digraph."""
        if text.isascii() or self.alphabet == ALPHABET:
            return fold(text)
        composed = unicodedata.normalize("NFC", text.casefold())
        return "".join(
            c if c in self.letters else " " if c.isspace() else fold(c) for c in composed
        ).strip()

    def tile_rules(self, text: str | None = None) -> list[Message]:
        """Where a letter is not one tile: in all of the language, or in `text` as typed."""
        typed = None if text is None else text.lower()
        joined = [
            Message("{letters} counts as one letter.", letters=keys.upper())
            for keys, _tile in self.digraphs
            if typed is None or keys in typed
        ]
        split = [
            Message("{letter} counts as two letters, {tiles}.", letter=c, tiles=fold(c).upper())
            for c in self.ligatures
            if typed is None or c in typed
        ]
        return joined + split

    def is_word(self, text: str) -> bool:
        """Whether folded text is one run of tiles."""
        return bool(text) and not text.strip(self.letters)

    def words_in(self, text: str) -> list[str]:
        """The runs of tiles in folded text."""
        return re.findall(f"[{self.letters}]+", text)

    def letters_of(self, text: str) -> str:
        """The tiles of text as typed, with nothing between them."""
        return "".join(self.words_in(self.fold(text)))

    def readings(self, text: str) -> Iterator[str]:
        """Folded text as it stands, and then with each choice of its stand-ins read as tiles."""
        tiles = dict(self.stand_ins) if len(text) <= _LONGEST_READ else {}
        pieces = re.split(f"({'|'.join(tiles)})", text) if tiles else [text]
        choices = [(piece, tiles[piece]) if piece in tiles else (piece,) for piece in pieces]
        return map("".join, islice(product(*choices), _MOST_READINGS))

    def read_letter(self, text: str) -> str | None:
        """The one tile that the text stands for, if it does."""
        *_, letter = self.readings(self.fold(without_stops(text)))
        return letter if len(letter) == 1 and self.is_word(letter) else None

    def written(self, tiles: str) -> str:
        """Tiles as ordinary text, with each digraph as its keys."""
        for keys, tile in self.digraphs:
            tiles = tiles.replace(tile, keys)
        return tiles

    def spelling(self, text: str, tiles: str) -> str:
        """`text` in lower case, if it has those tiles and says more than they do. Else nothing.

        English words are shown as their tiles.
        """
        if self.folder is None or text == tiles:
            return ""
        written = as_written(without_stops(text) if self.is_word(tiles) else text)
        says_more = written != self.written(tiles)
        return written if says_more and tiles_of(self.fold(written)) == tiles_of(tiles) else ""


ENGLISH = Language(
    code="en",
    name="English",
    letters=ALPHABET,
    vowels="aeiou",
    by_frequency="etaoinsrhldcumfpgwybvkxjqz",
    keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    bonus_letters="rstlne",
    conjunction="and",
    wiktionary="en.wiktionary.org",
    typed_moves=(("spin", "spin"), ("pass", "pass"), ("join", "join"), ("begin", "begin start")),
    small_talk=(
        "again agreed all am are awesome back brb bruh bye come congrats cool damn done easy "
        "everyone exactly fine game go going good got great guys haha hahaha hard hello here hey "
        "hi hmm hmmm how idea idk im indeed is it its know lets lmao lol luck maybe me morning my "
        "nice night no nope not oh ok okay omg on one oops perfect played please ready really "
        "right same sec see so sorry sure thank thanks that thats thinking this thx too true turn "
        "up wait welcome well what whats who whoops why wow yay yeah yep yes you your"
    ),
    headings=(
        ("words", "word words wordlist wordtext vocabulary terms answers"),
        ("phrases", "phrase phrases phrasetext"),
        (
            "answers",
            "answer answertext solution solutions solutiontext term termtext puzzle puzzles "
            "puzzletext secret secrets secrettext text entry entries",
        ),
        ("categories", "category categories categoryname topic topics theme themes"),
        (
            "others",
            "id no number rank count frequency definition meaning description hint clue question "
            "example note notes points length difficulty level partofspeech translation tags",
        ),
        ("totals", "total totals subtotal subtotals grandtotal grandtotals sum"),
    ),
)
