"""What features add to a move or a change of settings, most of it in the same transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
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
    is_graded: bool = True


OnMove = Callable[[Connection, Record, datetime], None]
"""Given a game as it starts, and after each action."""
OnEnd = Callable[[Connection, GameEnd], None]


@dataclass(frozen=True)
class Hooks:
    on_move: Sequence[OnMove] = ()
    on_end: Sequence[OnEnd] = ()
    after_move: list[Callable[[Record], None]] = field(default_factory=list)
    """Given a game once its start, or an action, has been committed."""
    on_settings_change: Sequence[Callable[[Connection, int], None]] = ()
