"""Discord's two limits on identifying: one in five seconds to a bucket, and so many in a day."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

from wordbot.database.errors import StorageError
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)

_WINDOW_SECONDS = 5
_TRANSIT_SECONDS = 0.5
"""Allowed for an identify to reach Discord once its turn is taken."""
_KEPT_FOR_RECONNECTING = 10


@dataclass(frozen=True)
class Allowance:
    """Discord's own count, which covers every process. Overdrawing it resets the token."""

    total: int = 1000
    remaining: int = 1000
    reset_after: int = 0
    """Milliseconds."""
    max_concurrency: int = 1

    @classmethod
    def from_payload(cls, payload: Mapping[str, Any]) -> Self:
        return cls(**{field.name: payload.get(field.name, field.default) for field in fields(cls)})

    def pause(self, shards: int) -> float:
        """Seconds to wait at a start. Once half is spent, the rest must last past the reset."""
        if self.remaining - shards >= self.total / 2:
            return 0
        starts_left = (self.remaining - _KEPT_FOR_RECONNECTING) // shards
        return (self.reset_after / 1000 + 1) / max(1, starts_left)


async def wait_for_turn(notes: Notes, bucket: int, pause: Callable[[], Awaitable[None]]) -> None:
    """Return when no process has identified in this bucket for the length of `pause`.

    Nothing is held meanwhile, so a process that dies holds up no other, and a wrong clock costs at
    most a needless pause or one refused identify.
    """
    name = f"identified {bucket}"
    try:
        while True:
            last = await notes.read(name)
            age = abs(await notes.time() - float(last or 0))
            if age < _TRANSIT_SECONDS + _WINDOW_SECONDS:
                await asyncio.sleep(_TRANSIT_SECONDS - age)
                await pause()
            if await notes.replace(name, last, str(await notes.time())):
                return
    except StorageError as error:
        log.warning("Could not check when another shard connected: %s", error)
        await pause()
