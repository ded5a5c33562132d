"""Which of a pack's entries a game can be played on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from wordbot.engine.lingo.boards import TooFewWords
from wordbot.engine.options import Options
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import definition_of
from wordbot.engine.words.picking import NoSuchLength
from wordbot.engine.words.puzzles import WORD_CATEGORY, Puzzle
from wordbot.engine.words.spelling import tiles_of
from wordbot.engine.words.word_set import WordSet


@dataclass(frozen=True)
class Stock:
    """What a pack has to deal."""

    puzzles: Sequence[Puzzle]
    """Its phrases, and the single words that have a category."""
    words: WordSet
    """Its other entries."""
    all_words: WordSet
    """With the words of its phrases."""
    spare_words: WordSet | None = None
    """Dealt only to a game that no entry suits."""


class PuzzlePool:
    """Puzzles and lists of words as one numbered row, with no copy made of a large list."""

    def __init__(self, puzzles: Sequence[Puzzle], words: Sequence[Sequence[str]] = ()) -> None:
        """The words of each list are of one length."""
        self._puzzles, self._words = puzzles, words
        self._parts: list[Sequence[Puzzle] | Sequence[str]] = [puzzles, *words]

    def parted(self, longest: int) -> Sequence["PuzzlePool"]:
        """Its single words of up to that length, and then the rest."""
        if not longest:
            return [self]

        def part(*, short: bool) -> PuzzlePool:
            def belongs(text: str) -> bool:
                return (text.isalpha() and len(text) <= longest) == short

            puzzles = [puzzle for puzzle in self._puzzles if belongs(puzzle.phrase)]
            return PuzzlePool(puzzles, [each for each in self._words if each and belongs(each[0])])

        return [part(short=True), part(short=False)]

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __getitem__(self, index: int) -> Puzzle:
        for part in self._parts:
            if index < len(part):
                return _as_puzzle(part[index])
            index -= len(part)
        raise IndexError

    def __iter__(self) -> Iterator[Puzzle]:
        return map(_as_puzzle, chain[Puzzle | str](*self._parts))


def _as_puzzle(entry: Puzzle | str) -> Puzzle:
    return Puzzle(entry, WORD_CATEGORY) if isinstance(entry, str) else entry


def pool_for(options: Options, stock: Stock) -> PuzzlePool:
    """All of the pack that the game can be played on, which may be nothing."""
    definition = definition_of(options)
    lengths = definition.word_lengths(options)
    puzzles = stock.puzzles
    if options.length or not definition.takes_phrases(options):
        single = (replace(p, phrase=tiles_of(p.phrase)) for p in puzzles if " " not in p.phrase)
        puzzles = [p for p in single if len(p.phrase) in lengths and p.phrase in stock.all_words]
    entries = _enough_alike(puzzles, stock.words, lengths, options.boards)
    if entries or stock.spare_words is None:
        return entries
    return _enough_alike((), stock.spare_words, lengths, options.boards)


def _enough_alike(
    puzzles: Sequence[Puzzle], words: WordSet, lengths: Sequence[int], boards: int
) -> PuzzlePool:
    """Without the lengths that have too few words for so many boards."""
    if boards > 1:
        counts = Counter(len(puzzle.phrase) for puzzle in puzzles)
        lengths = [n for n in lengths if counts[n] + len(words.of_length(n)) >= boards]
        puzzles = [puzzle for puzzle in puzzles if len(puzzle.phrase) in lengths]
    return PuzzlePool(puzzles, [words.of_length(n) for n in lengths])


def nothing_to_deal(options: Options, stock: Stock) -> Illegal:
    """Why the game's pool is empty, and what to try instead."""
    if options.boards > 1 and pool_for(replace(options, boards=1), stock):
        return TooFewWords(options.boards)
    limits = options.length_limits
    every = range(limits.least, limits.most + 1)
    lengths = [n for n in every if pool_for(replace(options, length=n), stock)]
    if options.length and lengths:
        return NoSuchLength(options.length, lengths)
    if options.length and pool_for(replace(options, length=None), stock):
        return Illegal("That pack has only phrases. Leave out `length`.")
    taken = definition_of(options).word_lengths(replace(options, length=None))
    return Illegal(
        "That pack has no single word of {least} to {most} letters. Play it with `/wheel start`.",
        least=taken[0],
        most=taken[-1],
    )
