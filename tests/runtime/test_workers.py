import asyncio
import os
import subprocess
import time
from threading import Event

import pytest

from tests.harness.waiting import until
from wordbot.engine.refusals import WrongLength
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.workers import BACKLOG_FOR_A_SPARE, Worker, WorkerDied


@pytest.fixture
def make_worker():
    workers = []

    def make(**limits):
        workers.append(Worker(**limits))
        return workers[-1]

    yield make
    for worker in workers:
        worker.stop()


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


async def test_one_child_gives_results_and_exceptions_but_never_sees_a_secret(
    make_worker, monkeypatch
):
    monkeypatch.setenv("DISCORD_TOKEN", "not a real one")
    monkeypatch.setenv("WORDBOT_DATABASE_URL", "nor is this")
    worker = make_worker()
    pid = await worker.call(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await worker.call(int, "x")
    await worker.call(print, "chatter stays out of the pipe")
    assert await worker.call(os.getenv, "DISCORD_TOKEN") is None
    assert await worker.call(os.getenv, "WORDBOT_DATABASE_URL") is None
    assert await worker.call(os.getpid) == pid != os.getpid()


async def test_a_death_fails_only_the_call_in_hand(make_worker):
    worker = make_worker()
    calls = worker.call(os._exit, 1), worker.call(abs, -3)
    died, result = await asyncio.gather(*calls, return_exceptions=True)
    assert isinstance(died, WorkerDied)
    assert result == 3


async def test_a_reply_that_cannot_be_read_does_not_spoil_the_next(make_worker):
    worker = make_worker()
    with pytest.raises(WorkerDied):
        await worker.call(WrongLength, 5, 4)
    assert await worker.call(abs, -3) == 3


async def test_a_call_that_hangs_is_ended(make_worker):
    with pytest.raises(WorkerDied):
        await make_worker(call_seconds=0.1).call(time.sleep, 60)


async def test_a_cancelled_call_does_not_keep_the_child_busy(make_worker, tmp_path):
    worker = make_worker()
    pid = await worker.call(os.getpid)
    call, release = await hold(worker, tmp_path / "fifo")
    with release:
        call.cancel()
        await asyncio.wait([call])
    assert call.cancelled() and not is_running(pid)


async def test_a_call_cancelled_while_the_child_starts_is_never_made(
    make_worker, tmp_path, monkeypatch
):
    is_starting, may_start, start = Event(), Event(), subprocess.Popen

    def start_slowly(*arguments, **options):
        is_starting.set()
        may_start.wait()
        return start(*arguments, **options)

    monkeypatch.setattr(subprocess, "Popen", start_slowly)
    worker = make_worker()
    call = asyncio.ensure_future(worker.call((tmp_path / "made").touch))
    await until(is_starting.is_set)
    call.cancel()
    await asyncio.wait([call])
    may_start.set()
    assert not await worker.call((tmp_path / "made").exists)


async def test_an_idle_child_gives_its_memory_back(make_worker):
    worker = make_worker(idle_seconds=0.05)
    pid = await worker.call(os.getpid)
    await until(lambda: not is_running(pid))
    assert await worker.call(os.getpid) != pid


async def hold(worker, fifo):
    """Keeps the first child busy until something is written to `fifo`."""
    os.mkfifo(fifo)
    call = asyncio.ensure_future(worker.call(fifo.read_text))
    return call, await asyncio.to_thread(fifo.open, "w")


async def test_servers_take_turns(make_worker, tmp_path):
    worker, calls = make_worker(), []
    with on_behalf_of(1):
        held, release = await hold(worker, tmp_path / "fifo")
    for server in [1, 1, 1, 1, 2, 2, None]:
        with on_behalf_of(server):
            calls.append((server, asyncio.ensure_future(worker.call(time.monotonic_ns))))
    await asyncio.sleep(0)
    release.close()
    await asyncio.gather(held, *(call for _, call in calls))
    calls.sort(key=lambda call: call[1].result())
    assert [server for server, _ in calls] == [2, None, 1, 2, 1, 1, 1]


async def test_a_spare_child_helps_with_a_backlog_only_and_then_ends(
    make_worker, tmp_path, monkeypatch
):
    monkeypatch.setattr("wordbot.runtime.workers.SPARE_IDLE_SECONDS", 0.5)
    worker = make_worker(spares=1)
    (first,) = set(await asyncio.gather(*(worker.call(os.getpid) for _ in range(5))))

    held, release = await hold(worker, tmp_path / "fifo")
    calls = [asyncio.ensure_future(worker.call(os.getpid)) for _ in range(BACKLOG_FOR_A_SPARE + 1)]
    spare = await calls[0]
    release.close()
    await held
    assert set(await asyncio.gather(*calls[1:])) == {first} != {spare}
    await until(lambda: not is_running(spare))
    assert is_running(first)


async def test_a_call_cancelled_in_the_queue_holds_nobody_up(make_worker):
    worker = make_worker()
    first, dropped, last = (asyncio.ensure_future(worker.call(abs, n)) for n in (-1, -2, -3))
    await asyncio.sleep(0)
    dropped.cancel()
    assert await asyncio.gather(first, last) == [1, 3]
