"""What features add to a move or a change of settings, most of it in the same transaction."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from sqlalchemy import Connection

from wordbot.engine.contest import Result
from wordbot.engine.game import Game
from wordbot.play.record import Record
from wordbot.runtime.places import Place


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
Strengths = Callable[[Place, Sequence[int]], Awaitable[Mapping[int, float]]]
"""How well each of those members plays there, for those who have a record."""
BeforeEnd = Callable[[Place, Game], Awaitable[Game]]
"""Given a game that has just ended. What it gives back is saved and shown."""


@dataclass(frozen=True)
class Hooks:
    on_move: Sequence[OnMove] = ()
    on_end: Sequence[OnEnd] = ()
    after_move: list[Callable[[Record], None]] = field(default_factory=list)
    """Given a game once its start, or an action, has been committed."""
    on_settings_change: Sequence[Callable[[Connection, int], None]] = ()
    strengths: Sequence[Strengths] = ()
    before_end: Sequence[BeforeEnd] = ()
