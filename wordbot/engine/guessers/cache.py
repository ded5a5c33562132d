"""A cache bounded in bytes, and the one for what the guessers remember between moves."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_ENTRY_BYTES = 1500
"""A generous allowance for a key, its slot and a short value."""


class Cache(LRUCache[Hashable, Any]):
    """A value's `nbytes`, if it has one, counts as its size. One over the limit is kept alone."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit, lambda v: min(limit, _ENTRY_BYTES + getattr(v, "nbytes", 0)))
        self._lock = Lock()

    def fetch(self, key: Hashable, compute: Callable[[], T]) -> T:
        with self._lock:
            value: T | None = self.get(key)
        if value is None:
            value = compute()
            self.keep(key, value)
        return value

    def keep(self, key: Hashable, value: object) -> None:
        with self._lock:
            self[key] = value


CACHE = Cache(limit=30_000_000)
