"""What a server has been shown, and drawing secrets so that none comes again before all have."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from math import ceil
from random import Random
from struct import Struct
from threading import Lock
from typing import Protocol, Self, TypeVar

from cachetools import LRUCache, cached

from wordbot.engine.refusals import AllBlocked
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.word_filter import WordFilter

Secret = TypeVar("Secret", bound=str | Puzzle)
Entry = TypeVar("Entry", covariant=True)

MOST_REMEMBERED = 20_000
"""More than any language's words and puzzles. Beyond it, the oldest are forgotten."""

_CHECKSUM_BYTES = 5
_RECORD = Struct(f">{_CHECKSUM_BYTES}sBI")
"""A checksum, how often it was shown (modulo 256), and when it last was, in seconds."""
_SPARE_PROBES = 32
_ENTRIES_KEPT = 50_000
"""Of pools that were gone through: room for English's three times over."""


class Pool(Protocol[Entry]):
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Entry: ...
    def __iter__(self) -> Iterator[Entry]: ...


@dataclass(frozen=True)
class Seen:
    records: bytes = field(default=b"", repr=False)
    """One for each secret that has been shown, the latest last."""
    held: bytes = field(default=b"", repr=False)
    """The `checksums` of what other games have been dealt, and are still to finish with."""
    filter: WordFilter = field(default_factory=WordFilter, repr=False)
    """No entry is drawn that has a word which it blocks."""

    def after(self, secrets: Iterable[str], now: datetime, *, anew: bool = True) -> Self:
        """With those as the latest. They count as shown once more, if they are shown `anew`."""
        records = self.records
        for key in map(_checksum, secrets):
            times = 0
            if (at := _find(records, key, _RECORD.size)) is not None:
                times = _RECORD.unpack_from(records, at)[1]
                records = records[:at] + records[at + _RECORD.size :]
            records += _RECORD.pack(key, (times + anew) % 256, int(now.timestamp()))
        return replace(self, records=records[-MOST_REMEMBERED * _RECORD.size :])

    def followed_by(self, later: "Seen") -> Self:
        """With all that `later` has seen as the latest."""
        theirs = {key for key, *_ in _RECORD.iter_unpack(later.records)}
        rest = (each for each in _RECORD.iter_unpack(self.records) if each[0] not in theirs)
        records = b"".join(_RECORD.pack(*each) for each in rest) + later.records
        return replace(self, records=records[-MOST_REMEMBERED * _RECORD.size :])

    def when(self, secret: str) -> int | None:
        """Higher for later, and None if it has never been shown."""
        return _find(self.records, _checksum(secret), _RECORD.size)

    def shown_at(self, secret: str) -> datetime | None:
        if (at := self.when(secret)) is None:
            return None
        return datetime.fromtimestamp(_RECORD.unpack_from(self.records, at)[2], UTC)

    def is_fresh(self, secret: str) -> bool:
        is_held = _find(self.held, _checksum(secret), _CHECKSUM_BYTES) is not None
        return not is_held and self.when(secret) is None

    def draw(
        self, pool: Pool[Secret], count: int, rng: Random, besides: Iterable[str] = ()
    ) -> list[Secret]:
        """Up to `count` different entries: unseen ones at random, and then lap by lap.

        What is held comes only when nothing else is left, and `besides` after that. The whole pool
        is gone through only if most of it has been seen, so a large one costs no more than a small.
        """
        besides = set(besides)
        places = islice(_shuffled(len(pool), rng), 2 * count + _SPARE_PROBES)
        probes = filter(partial(_allows, self.filter), (pool[at] for at in places))
        fresh = (e for e in probes if self.is_fresh(_text(e)) and _text(e) not in besides)
        if len(drawn := list(islice(fresh, count))) == count:
            return drawn

        entries = tuple(pool)
        left = dict(_places(entries, self.filter))
        if entries and not left:
            raise AllBlocked
        dealt = [left.pop(key) for key in map(_checksum, sorted(besides)) if key in left]
        held = [left.pop(key) for key in _split(self.held) if key in left]
        records = _RECORD.iter_unpack(self.records)
        seen = [(times, left.pop(key)) for key, times, _at in records if key in left]
        chosen = rng.sample(list(left.values()), min(count, len(left)))
        # The latest quarter waits, so that a lap never opens with what closed the one before.
        waiting = ceil(len(seen) / 4)
        while seen and len(chosen) < count:
            # The one seen longest ago is still to come in this lap, as are all seen as often as it.
            due = (at for at in _shuffled(len(seen) - waiting, rng) if seen[at][0] == seen[0][0])
            chosen.append(seen.pop(next(due, 0))[1])
        chosen += [*rng.sample(held, len(held)), *rng.sample(dealt, len(dealt))]
        return [entries[at] for at in chosen[:count]]


def _allows(words: WordFilter, entry: str | Puzzle) -> bool:
    texts = (entry,) if isinstance(entry, str) else (entry.phrase, entry.category)
    return not any(map(words.blocks, texts))


# A server that has seen most of a pool needs this for every game from then on.
@cached(LRUCache(_ENTRIES_KEPT, getsizeof=lambda places: 1 + len(places)), lock=Lock())
def _places(pool: tuple[str | Puzzle, ...], words: WordFilter) -> Mapping[bytes, int]:
    """Where each entry that may be dealt is, by its checksum."""
    return {_checksum(_text(entry)): at for at, entry in enumerate(pool) if _allows(words, entry)}


def checksums(secrets: Iterable[str]) -> bytes:
    return b"".join(map(_checksum, secrets))


def _checksum(secret: str) -> bytes:
    # The digest's size is part of the hash, and earlier releases stored six bytes.
    return hashlib.blake2b(secret.encode(), digest_size=6).digest()[:_CHECKSUM_BYTES]


def _text(entry: str | Puzzle) -> str:
    return entry if isinstance(entry, str) else entry.phrase


def _split(keys: bytes) -> Iterator[bytes]:
    return (keys[at : at + _CHECKSUM_BYTES] for at in range(0, len(keys), _CHECKSUM_BYTES))


def _find(records: bytes, key: bytes, size: int) -> int | None:
    """Where the record that starts with `key` is."""
    at = records.find(key)
    while at > 0 and at % size:
        at = records.find(key, at + 1)
    return None if at < 0 else at


def _shuffled(size: int, rng: Random) -> Iterator[int]:
    """`range(size)` in random order: a Fisher-Yates shuffle that stores only what it has moved."""
    moved: dict[int, int] = {}
    for place in range(size):
        other = rng.randrange(place, size)
        yield moved.get(other, other)
        moved[other] = moved.get(place, place)
