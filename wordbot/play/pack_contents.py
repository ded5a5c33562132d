"""A pack as it is stored, and as it is kept in memory."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import filterfalse

from wordbot.content import Pack
from wordbot.content.packs import PACK_LENGTHS
from wordbot.engine.dealing import PuzzlePool, Stock, pool_for
from wordbot.engine.options import Options
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.pack_spellings import PackedSpellings
from wordbot.engine.words.packed import PackedWords
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.spelling import tiles_of, tokens, unpunctuated


@dataclass(frozen=True)
class PackContents:
    word_count: int
    puzzle_count: int
    """Of its phrases. A word with a category is among `puzzles`, but counts as a word."""
    words: str = field(repr=False)
    """Separated by spaces. Where tiles do not show the spelling, it follows, as in `acao:ação`."""
    puzzles: str = field(repr=False)
    """JSON lists of phrase, category and, where tiles do not show it, spelling."""
    language: str = ENGLISH.code
    spare_words: str = field(default="", repr=False)
    """Separated by spaces. They are dealt only to a game that no entry suits."""


@dataclass(frozen=True)
class LoadedPack:
    words: PackedWords
    """With those of its phrases."""
    lone_words: PackedWords
    """The entries that are not among its puzzles."""
    puzzles: str
    spellings: PackedSpellings | None = None
    """None if it has only bare tiles, which are then spelt as the language's own list has them."""
    spare_words: PackedWords | None = None

    @property
    def nbytes(self) -> int:
        lone = 0 if self.lone_words is self.words else self.lone_words.nbytes
        spellings = self.spellings.nbytes if self.spellings else 0
        spare = self.spare_words.nbytes if self.spare_words else 0
        return self.words.nbytes + lone + len(self.puzzles) + spellings + spare

    def stock(self) -> Stock:
        puzzles = [Puzzle(phrase, category) for phrase, category in json.loads(self.puzzles)]
        return Stock(puzzles, self.lone_words, self.words, self.spare_words)

    def pool(self, options: Options) -> PuzzlePool:
        return pool_for(options, self.stock())


def stored_form(pack: Pack, language: Language) -> PackContents:
    """A spelling follows its word after a colon, and is a puzzle's third item."""
    puzzles = json.dumps(
        [(p.phrase, p.category, *([p.spelling] if p.spelling else [])) for p in pack.puzzles]
    )
    listed, written = () if pack.only_phrases else pack.words, pack.spellings
    words = [f"{word}:{written[word]}" if word in written else word for word in listed]
    phrases = count_phrases((puzzle.phrase for puzzle in pack.puzzles), listed)
    return PackContents(len(words), phrases, " ".join(words), puzzles, language.code)


def count_phrases(puzzles: Iterable[str], words: Iterable[str]) -> int:
    return len({each if " " in each else tiles_of(each) for each in puzzles}.difference(words))


def load_pack(contents: PackContents, lexicon: Lexicon) -> LoadedPack:
    """A large one takes a while: keep it off the event loop."""
    words, puzzles = contents.words.split(), json.loads(contents.puzzles)
    of_words = {}
    if ":" in contents.words:
        of_words = dict(word.split(":") for word in words if ":" in word)
        words = [word.partition(":")[0] for word in words]
    of_phrases = {phrase: "".join(spelling) for phrase, _category, *spelling in puzzles}
    # Old packs have their categories as the file had them.
    entries = [[phrase, clean_text(category)] for phrase, category, *_spelling in puzzles]
    pack = _of_tiles(words, contents.spare_words.split(), entries, lexicon)
    if not (of_words or any(of_phrases.values())):
        return pack
    return replace(pack, spellings=PackedSpellings(pack.words, of_words, of_phrases))


def _of_tiles(
    words: list[str], spare: list[str], puzzles: list[list[str]], lexicon: Lexicon
) -> LoadedPack:
    blocked = lexicon.blocked
    words = list(filterfalse(blocked.__contains__, words))
    phrases = [phrase for phrase, _category in puzzles]
    if not phrases:
        packed = PackedWords(words)
        return LoadedPack(packed, packed, json.dumps(puzzles))
    pieces = set(map(unpunctuated, tokens(" ".join(phrases), lexicon.language.fold))) - blocked
    pieces = {piece for piece in pieces if len(piece) in PACK_LENGTHS}
    single = {tiles_of(phrase) for phrase in phrases if " " not in phrase}
    lone = filterfalse(single.__contains__, words)
    spare = list(filterfalse(blocked.__contains__, spare))
    pack = LoadedPack(
        PackedWords(pieces.union(words, spare)), PackedWords(lone), json.dumps(puzzles)
    )
    return replace(pack, spare_words=PackedWords(spare)) if spare else pack
