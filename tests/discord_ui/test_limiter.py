"""How many of sixty requests that come together are let through at once."""

import asyncio
from types import SimpleNamespace

from yarl import URL

from wordbot.discord_ui.delivery.limits import Priority, RateLimiter, retried_by_caller


async def let_through(priority):
    (before,) = RateLimiter(share=1).trace.on_request_start
    request = SimpleNamespace(url=URL("/api/v10/channels/1/messages"))
    with retried_by_caller(priority):
        tasks = [asyncio.create_task(before(None, SimpleNamespace(), request)) for _ in range(60)]
    await tasks[0]
    await asyncio.sleep(0)
    return sum(not task.cancel() for task in tasks)


async def test_people_who_are_waiting_may_take_the_whole_allowance_and_no_more():
    assert await let_through(Priority.WAITING) == 50


async def test_a_backlog_is_spread_out():
    assert await let_through(Priority.BACKLOG) < 25
