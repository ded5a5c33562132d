"""Waiting in real time, for a process or for a simulated bot that cannot settle."""

import asyncio

PATIENCE_SECONDS = 60


async def until(condition):
    """Wait for `condition()` to be true, and give its value."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value
