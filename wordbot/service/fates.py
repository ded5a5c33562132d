"""What became of the latest moves, so that a player can be told the truth when storage fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from wordbot.service.recent import Recent
from wordbot.storage.errors import InDoubt

_REMEMBERED = 2000
"""Each is needed only while its request is being answered."""


class Fate(Enum):
    COUNTED = auto()
    IN_DOUBT = auto()


class Fates:
    def __init__(self) -> None:
        self._by_cause = Recent[int, Fate](_REMEMBERED)

    def of(self, cause_id: int) -> Fate | None:
        """None if that request has made no move."""
        return self._by_cause.get(cause_id)

    @contextmanager
    def committing(self, cause_id: int | None) -> Iterator[None]:
        try:
            yield
        except InDoubt:
            self._note(cause_id, Fate.IN_DOUBT)
            raise
        self._note(cause_id, Fate.COUNTED)

    def _note(self, cause_id: int | None, fate: Fate) -> None:
        if cause_id is not None:
            self._by_cause[cause_id] = fate
