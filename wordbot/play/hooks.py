"""What features add to the transaction of a move, to be saved with it or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection

from wordbot.engine.contest import Result
from wordbot.play.record import Record


@dataclass
class GameEnd:
    """A feature may change what the features below it are told."""

    record: Record
    now: datetime
    results: list[Result]
    day: date | None = None
    """The date that it counts for, if not that of each result."""
    is_rated: bool = True


OnMove = Callable[[Connection, Record, datetime], None]
"""Given a game as it starts, and after each action."""
OnEnd = Callable[[Connection, GameEnd], None]


@dataclass(frozen=True)
class Hooks:
    on_move: Sequence[OnMove] = ()
    on_end: Sequence[OnEnd] = ()
