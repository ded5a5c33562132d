import gc
import logging
from contextlib import AsyncExitStack, nullcontext

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.anagram import ANAGRAM, registered
from tests.harness.world import open_world
from wordbot.engine.registry import definitions

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "logs_errors: the bot is expected to log an error")
    config.addinivalue_line("markers", "cold_start: the bot's process is a new Python, not a fork")


def pytest_collection_modifyitems(items):
    """The process tests mostly wait on real clocks, so start them while there is other work."""
    items.sort(key=lambda item: item.path.parent.name != "hosting")


def pytest_collection_finish():
    """As in `wordbot run`: or each collection of garbage would visit every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(params=[*definitions(), ANAGRAM], ids=lambda definition: definition.name)
def definition(request):
    """Each registered game, and one more that nothing in wordbot knows of."""
    with registered() if request.param is ANAGRAM else nullcontext():
        yield request.param


@pytest.fixture
async def make_world(tmp_path, caplog, request):
    """`await make_world(secrets="guava")`. The test fails if the bot logs an error."""
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(open_world(tmp_path, **options))
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def world(make_world):
    """A world whose secret is always `guava`."""
    return await make_world(secrets="guava")
