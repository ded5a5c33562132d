"""What features add to the handling of every interaction."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Self

from wordbot.database.receipts import Receipt
from wordbot.messaging.reply import Reply
from wordbot.runtime.app import App

Tell = Callable[[str], Awaitable[object]]


@dataclass(frozen=True)
class InteractionHooks:
    on_arrival: Sequence[Callable[[Reply], Awaitable[None]]] = ()
    """Before anything is written to the member, even while the database is down."""
    around: Sequence[Callable[[Reply], AbstractAsyncContextManager[None]]] = ()
    """Entered before the handler, and left once the member has its answer or its refusal."""
    converters: Mapping[str, Callable[[Reply, str], Awaitable[object]]] = field(
        default_factory=dict
    )
    """By the name of a handler's parameter. Each reads, or refuses, that argument of a control."""
    on_outdated_control: Sequence[Callable[[Reply, Sequence[str]], Awaitable[bool]]] = ()
    """Given the control's arguments. True if it has answered."""
    on_error: Sequence[Callable[[App, Receipt, Exception, Tell], Awaitable[bool]]] = ()
    """True if it has told the member all that they need."""

    @classmethod
    def merged(cls, parts: Sequence[Self]) -> Self:
        return cls(
            [hook for part in parts for hook in part.on_arrival],
            [hook for part in parts for hook in part.around],
            {name: hook for part in parts for name, hook in part.converters.items()},
            [hook for part in parts for hook in part.on_outdated_control],
            [hook for part in parts for hook in part.on_error],
        )
