"""A store bounded in bytes, and the one for what the guessers remember between moves."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

T = TypeVar("T")

# A generous allowance for a key, its slot and a short value.
ENTRY_BYTES = 1500


class Cache:
    """Drops what was used least recently. A value's `nbytes`, if it has one, counts as its size."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.nbytes = 0
        self._values: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = Lock()

    def find(self, key: Hashable) -> Any:
        """None if it is not there."""
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        found: T | None = self.find(key)
        if found is not None:
            return found
        value = compute()
        with self._lock:
            if key not in self._values:
                self._values[key] = value
                self.nbytes += _size(value)
            # A value too big for the cache stays until the next, as it is about to be used.
            while self.nbytes > self.limit and len(self._values) > 1:
                self.nbytes -= _size(self._values.popitem(last=False)[1])
        return value

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
            self.nbytes = 0


def _size(value: object) -> int:
    return ENTRY_BYTES + getattr(value, "nbytes", 0)


CACHE = Cache(limit=30_000_000)
