"""Drawing a game's secrets from a pack, so that none comes twice before all have come once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from wordbot.engine.options import Options
from wordbot.engine.registry import definition_of
from wordbot.engine.words.puzzles import WORD_CATEGORY, Puzzle, letters_of
from wordbot.engine.words.word_set import WordSet

LastSeen = Callable[[str], int]
"""When a secret was last shown: higher for later, and 0 for never."""


@dataclass(frozen=True)
class Stock:
    """What a pack has to deal."""

    puzzles: Sequence[Puzzle]
    """Its phrases, and the single words that have a category."""
    words: WordSet
    """Its other entries."""
    all_words: WordSet
    """With the words of its phrases, for a game that no whole entry suits."""


class Pool:
    """Puzzles and lists of words as one numbered row, with no copy made of a large list."""

    def __init__(self, puzzles: Sequence[Puzzle], words: Sequence[Sequence[str]] = ()) -> None:
        self._parts: list[Sequence[Puzzle] | Sequence[str]] = [puzzles, *words]

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def __getitem__(self, index: int) -> Puzzle:
        for part in self._parts:
            if index < len(part):
                entry = part[index]
                return Puzzle(entry, WORD_CATEGORY) if isinstance(entry, str) else entry
            index -= len(part)
        raise IndexError


def pool_for(options: Options, stock: Stock) -> Pool:
    """All of the pack that the game can be played on, which may be nothing."""
    definition = definition_of(options)
    lengths = definition.word_lengths(options)
    puzzles = stock.puzzles
    if options.length or not definition.takes_phrases:
        single = (replace(p, phrase=letters_of(p.phrase)) for p in puzzles if " " not in p.phrase)
        puzzles = [p for p in single if len(p.phrase) in lengths and p.phrase in stock.all_words]
    entries = Pool(puzzles, [stock.words.of_length(n) for n in lengths])
    return entries or Pool((), [stock.all_words.of_length(n) for n in lengths])


def draw(pool: Pool, count: int, last_seen: LastSeen, rng: Random) -> list[Puzzle]:
    """Up to `count` different entries: unseen ones at random, then those seen longest ago.

    It stops once it has enough unseen, so its cost follows what has been seen and not the pool.
    """
    unseen: list[Puzzle] = []
    seen: list[Puzzle] = []
    for index in _shuffled(len(pool), rng):
        if len(unseen) == count:
            break
        entry = pool[index]
        (seen if last_seen(entry.phrase) else unseen).append(entry)
    seen.sort(key=lambda entry: last_seen(entry.phrase))
    return [*unseen, *seen][:count]


def _shuffled(size: int, rng: Random) -> Iterator[int]:
    """`range(size)` in random order: a Fisher-Yates shuffle that stores only what it has moved."""
    moved: dict[int, int] = {}
    for place in range(size):
        other = rng.randrange(place, size)
        yield moved.get(other, other)
        moved[other] = moved.get(place, place)
