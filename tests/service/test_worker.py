import asyncio
import os
import time

import pytest

from tests.harness.mishaps import until
from wordbot.engine.refusals import WrongLength
from wordbot.service.worker import Worker, WorkerDied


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


async def test_one_child_gives_results_and_exceptions_but_never_sees_the_token(
    make_worker, monkeypatch
):
    monkeypatch.setenv("DISCORD_TOKEN", "not a real one")
    worker = make_worker()
    pid = await worker.call(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await worker.call(int, "x")
    await worker.call(print, "chatter stays out of the pipe")
    assert await worker.call(os.getenv, "DISCORD_TOKEN") is None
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


async def test_a_cancelled_call_does_not_keep_the_child_busy(make_worker):
    worker = make_worker()
    pid = await worker.call(os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(worker.call(time.sleep, 60), 0.3)
    assert not is_running(pid)


async def test_an_idle_child_gives_its_memory_back(make_worker):
    worker = make_worker(idle_seconds=0.05)
    pid = await worker.call(os.getpid)
    await until(lambda: not is_running(pid))
    assert await worker.call(os.getpid) != pid
