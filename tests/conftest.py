import gc
import logging
import os
from contextlib import AsyncExitStack, nullcontext

import pytest
from hypothesis import HealthCheck, settings

from tests.harness.anagram import ANAGRAM, registered
from tests.harness.postgres import PostgresServer
from tests.harness.reuse import reusing_work
from tests.harness.storage import OnPostgres, OnSqlite, keep_temporary_files_in_memory
from tests.harness.world import open_world
from wordbot.database.database import Database
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions

os.environ.pop("WORDBOT_DATABASE_URL", None)  # it may be that of a real bot

_STARTED_BY_MEMBERS = [game for game in definitions() if game.mode is not Mode.ALWAYS_ON]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="test on PostgreSQL, not SQLite")


def pytest_configure(config):
    keep_temporary_files_in_memory()
    config.addinivalue_line("markers", "sqlite: of the file itself, so not run with --postgres")
    config.addinivalue_line("markers", "logs_errors: the bot is expected to log an error")
    config.addinivalue_line("markers", "cold_start: the bot's process is a new Python, not a fork")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        needs_server = "postgres" in item.fixturenames
        if not config.getoption("postgres"):
            return not needs_server
        can_use_it = "storage" in item.fixturenames and not item.get_closest_marker("sqlite")
        return needs_server or can_use_it

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
    # The process tests mostly wait on real clocks, so start them while there is other work.
    items.sort(key=lambda item: item.path.parent.name != "hosting")


def pytest_collection_finish():
    """As in `wordbot run`: or each collection of garbage would visit every module and test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _reuse():
    with reusing_work():
        yield


@pytest.fixture(params=[*_STARTED_BY_MEMBERS, ANAGRAM], ids=lambda definition: definition.name)
def definition(request):
    """Each game that a member can start, and one more that nothing in wordbot knows of."""
    with registered() if request.param is ANAGRAM else nullcontext():
        yield request.param


@pytest.fixture(scope="session")
def postgres_server():
    with PostgresServer() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    """A test that asks for the server runs only with `--postgres`."""
    yield postgres_server
    postgres_server.clear()


@pytest.fixture
def storage(request, tmp_path):
    """Where the test's data is: in a file, or with `--postgres` in a database of its own."""
    if request.config.getoption("postgres"):
        return OnPostgres(request.getfixturevalue("postgres"))
    return OnSqlite(tmp_path / "wordbot.db")


@pytest.fixture
async def database(storage):
    await storage.migrate()
    database = await Database.open(storage.location)
    yield database
    await database.close()


@pytest.fixture
async def make_world(tmp_path, storage, caplog, request):
    """`await make_world(secrets="guava")`. The test fails if the bot logs an error."""
    async with AsyncExitStack() as stack:
        yield lambda **options: stack.enter_async_context(open_world(tmp_path, storage, **options))
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("setup") + caplog.get_records("call")
        assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def world(make_world, request):
    """A world whose secret is always `guava`, with `chide` if the test's game needs two."""
    game = request.getfixturevalue("definition") if "definition" in request.fixturenames else None
    return await make_world(secrets="guava\nchide" if game and game.has_several_boards else "guava")
