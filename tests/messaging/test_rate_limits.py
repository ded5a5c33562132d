"""How many requests that come together are let through, and when."""

import asyncio
from types import SimpleNamespace

import pytest
from yarl import URL

from wordbot.messaging.rate_limits import Priority, RateLimiter, retried_by_caller

POST = SimpleNamespace(url=URL("/api/v10/channels/1/messages"))
ANSWER = SimpleNamespace(response=SimpleNamespace(status=200, headers={}))


async def let_through(priority):
    (before,) = RateLimiter(share=1).trace.on_request_start
    with retried_by_caller(priority):
        tasks = [asyncio.create_task(before(None, SimpleNamespace(), POST)) for _ in range(60)]
    await tasks[0]
    await asyncio.sleep(0)
    return sum(not task.cancel() for task in tasks)


async def test_people_who_are_waiting_may_take_the_whole_allowance_and_no_more():
    assert await let_through(Priority.WAITING) == 50


async def test_a_backlog_is_spread_out():
    assert await let_through(Priority.BACKLOG) < 25


@pytest.mark.parametrize("processes", [2, 25, 50, 100, 250])
async def test_any_number_of_processes_keep_within_the_one_allowance(processes, monkeypatch):
    now, sent, seconds = 0, 0, 20
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now)
    trace = RateLimiter(share=1 / processes).trace

    async def post_for_ever():
        nonlocal sent
        while True:
            await trace.on_request_start[0](None, context := SimpleNamespace(), POST)
            sent += 1
            await trace.on_request_end[0](None, context, ANSWER)

    posting = asyncio.create_task(post_for_ever())
    for now in range(seconds):  # noqa: B007 (the loop's clock reads it)
        for _turn in range(100):
            await asyncio.sleep(0)
    posting.cancel()
    assert sent * processes == 50 * seconds
