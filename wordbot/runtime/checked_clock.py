"""The host's clock, checked against Discord's, since a machine may have any date."""

import logging
import math
from datetime import UTC, datetime

from wordbot.runtime.clock import Clock

log = logging.getLogger(__name__)

_TOLERANCE_SECONDS = 5


class CheckedClock:
    """Gives the host's time while that is close to Discord's, and otherwise Discord's."""

    def __init__(self, host: Clock) -> None:
        self._host = host
        self._offset: float | None = None
        """Discord's time less the monotonic clock's, which nobody can set."""
        self._was_overruled = False

    def now(self) -> datetime:
        host = self._host.now()
        error = self._error_of(host)
        return datetime.fromtimestamp(host.timestamp() - error, UTC) if error else host

    def monotonic(self) -> float:
        return self._host.monotonic()

    async def sleep(self, seconds: float | None) -> None:
        await self._host.sleep(seconds)

    def wake(self) -> None:
        self._host.wake()

    @property
    def overrules_host(self) -> bool:
        return bool(self._error_of(self._host.now()))

    def note_discord_time(self, earliest: datetime, within: float = math.inf) -> None:
        """By Discord's clock it is now `earliest`, or up to `within` seconds later."""
        before, least = self._offset, earliest.timestamp() - self.monotonic()
        self._offset = least if before is None else min(max(before, least), least + within)
        error = self._error_of(self._host.now())
        if error and not self._was_overruled:
            log.warning("This machine's clock is off by %+.0f s, so Discord's is used", error)
        self._was_overruled = bool(error)
        if before is None or abs(self._offset - before) > _TOLERANCE_SECONDS:
            self.wake()

    def _error_of(self, host: datetime) -> float:
        """In seconds, and 0 if it is within the tolerance."""
        error = 0 if self._offset is None else host.timestamp() - self.monotonic() - self._offset
        return error if abs(error) > _TOLERANCE_SECONDS else 0
