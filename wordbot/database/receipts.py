"""What a request has stored so far, so that a player can be told the truth if storage fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, auto

from wordbot.database.errors import InDoubt, StorageError


class Stored(Enum):
    NOTHING = auto()
    SOMETHING = auto()
    """Other than its move."""
    MOVE_IN_DOUBT = auto()
    MOVE = auto()


@dataclass
class Receipt:
    cause_id: int | None
    """The interaction or direct message."""
    stored: Stored = Stored.NOTHING


_current: ContextVar[Receipt | None] = ContextVar("receipt", default=None)


def open_receipt(cause_id: int) -> Receipt:
    """For the rest of this task, and those that it starts."""
    _current.set(receipt := Receipt(cause_id))
    return receipt


def note_commit() -> None:
    if (receipt := _current.get()) and receipt.stored is Stored.NOTHING:
        receipt.stored = Stored.SOMETHING


@contextmanager
def committing_move(cause_id: int | None) -> Iterator[None]:
    receipt = _current.get()
    if receipt is None or receipt.cause_id != cause_id:
        receipt = Receipt(cause_id)  # it is a clock's move, or a computer's
    try:
        yield
    except StorageError as error:
        receipt.stored = Stored.MOVE_IN_DOUBT if isinstance(error, InDoubt) else Stored.NOTHING
        raise
    receipt.stored = Stored.MOVE
