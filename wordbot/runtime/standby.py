"""Waiting for this process's shards, and keeping hold of them."""

import asyncio
import logging
import random
from collections.abc import Coroutine
from contextlib import suppress

from wordbot.database.driver import Session
from wordbot.database.errors import StorageError
from wordbot.database.shards import Shards

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 0.5


async def stand_by(session: Session, shards: Shards) -> None:
    """Return once they are this process's."""
    has_waited = False
    while not await _claim(session, shards):
        if not has_waited:
            log.warning(
                "Standing by: another process has these shards, or a different shard count. "
                "This one takes over when that one stops"
            )
            has_waited = True
        # At random, or two that each took part of what they need could do so for ever.
        await asyncio.sleep(_PAUSE_SECONDS * random.uniform(1, 2))
    if has_waited:
        log.info("Taking over")


async def hold_on(session: Session) -> None:
    """Return if another process takes them."""
    while not session.is_superseded:
        await asyncio.sleep(_PAUSE_SECONDS)
        with suppress(StorageError):  # the session has reported the loss
            await session.renew()
    log.warning("Another process has taken over these shards")


async def until_one_ends(*jobs: Coroutine[None, None, object]) -> None:
    """Cancel the others then, and raise whatever it raised."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()


async def _claim(session: Session, shards: Shards) -> bool:
    with suppress(StorageError):
        return await session.claim(shards)
    return False
