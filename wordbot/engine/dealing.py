"""Drawing a game's secrets from a pack, so that none comes twice before all have come once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import NamedTuple

from wordbot.engine.options import Options
from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import definition_of
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.picking import NoSuchLength, choose_length
from wordbot.engine.words.puzzles import WORD_CATEGORY, Puzzle
from wordbot.engine.words.spelling import tiles_of
from wordbot.engine.words.word_set import WordSet


class Sighting(NamedTuple):
    when: int
    """Higher for later."""
    times: int


LastSeen = Callable[[str], Sighting | None]
"""None for a secret that has never been shown."""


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


def pool_for(options: Options, stock: Stock) -> PuzzlePool:
    """All of the pack that the game can be played on, which may be nothing."""
    definition = definition_of(options)
    lengths = definition.word_lengths(options)
    puzzles = stock.puzzles
    if options.length or not definition.takes_phrases(options):
        single = (replace(p, phrase=tiles_of(p.phrase)) for p in puzzles if " " not in p.phrase)
        puzzles = [p for p in single if len(p.phrase) in lengths and p.phrase in stock.all_words]
    entries = PuzzlePool(puzzles, [stock.words.of_length(n) for n in lengths])
    if entries or stock.spare_words is None:
        return entries
    return PuzzlePool((), [stock.spare_words.of_length(n) for n in lengths])


def ordinary_pool(options: Options, lexicon: Lexicon) -> PuzzlePool:
    """The word list's secrets: of the game's usual length, if it has one."""
    lengths = definition_of(options).word_lengths(options)
    if options.length_limits.usual:
        lengths = [choose_length(options, lexicon, Random(0))]
    return PuzzlePool((), [lexicon.secrets.of_length(n) for n in lengths])


def nothing_to_deal(options: Options, stock: Stock) -> Illegal:
    """Why the game's pool is empty, and what to try instead."""
    limits = options.length_limits
    every = range(limits.least, limits.most + 1)
    if lengths := [n for n in every if pool_for(replace(options, length=n), stock)]:
        return NoSuchLength(options.length or 0, lengths)
    if options.length and pool_for(replace(options, length=None), stock):
        return Illegal("That pack has only phrases. Leave out `length`.")
    taken = definition_of(options).word_lengths(replace(options, length=None))
    return Illegal(
        "That pack has no single word of {least} to {most} letters. Play it with `/wheel start`.",
        least=taken[0],
        most=taken[-1],
    )


def draw(pool: PuzzlePool, count: int, last_seen: LastSeen, rng: Random) -> list[Puzzle]:
    """Up to `count` different entries, in random order: unseen ones first, then lap by lap.

    It stops once it has enough unseen, so its cost follows what has been seen and not the pool.
    """
    drawn: list[Puzzle] = []
    seen: list[tuple[Sighting, Puzzle]] = []
    for index in _shuffled(len(pool), rng):
        if len(drawn) == count:
            break
        entry = pool[index]
        if sighting := last_seen(entry.phrase):
            seen.append((sighting, entry))
        else:
            drawn.append(entry)
    seen.sort(key=lambda pair: pair[0])
    # The latest quarter waits, so that a lap never opens with what closed the one before.
    waiting = ceil(len(seen) / 4)
    while seen and len(drawn) < count:
        # The entry seen longest ago is still to come in this lap, as are all seen as often as it.
        due = [at for at, (each, _) in enumerate(seen[:-waiting]) if each.times == seen[0][0].times]
        drawn.append(seen.pop(rng.choice(due or [0]))[1])
    return drawn


def sightings(history: Iterable[str]) -> LastSeen:
    """From every secret that has been shown, oldest first."""
    found: dict[str, Sighting] = {}
    for when, secret in enumerate(history):
        found[secret] = Sighting(when, found[secret].times + 1 if secret in found else 1)
    return found.get


def _shuffled(size: int, rng: Random) -> Iterator[int]:
    """`range(size)` in random order: a Fisher-Yates shuffle that stores only what it has moved."""
    moved: dict[int, int] = {}
    for place in range(size):
        other = rng.randrange(place, size)
        yield moved.get(other, other)
        moved[other] = moved.get(place, place)
