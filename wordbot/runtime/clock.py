"""Time, which is passed in so that a simulation can run it."""

from datetime import datetime
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """By the system's clock, which may be wrong, and may be set back."""

    def monotonic(self) -> float:
        """Seconds, for measuring intervals. Nobody can set it."""

    async def sleep(self, seconds: float | None) -> None:
        """Wait that long (None is for ever), or until `wake` is called."""

    def wake(self) -> None: ...
