"""The connection that holds a process's shards on PostgreSQL, when it is closed at any moment."""

import asyncio
import time
from contextlib import suppress
from itertools import count

import pytest

from tests.harness.waiting import until
from wordbot.database.errors import StorageError
from wordbot.database.location import DatabaseUrl
from wordbot.database.postgres.connector import Connector
from wordbot.database.postgres.options import read_options
from wordbot.database.postgres.session import PostgresSession
from wordbot.database.shards import Shards

pytestmark = pytest.mark.usefixtures("postgres")

_OPEN = (
    "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND usename = 'wordbot'"
)


@pytest.mark.parametrize("is_connected", [True, False])
async def test_closing_in_mid_claim_is_a_storage_error_and_leaves_nothing_open(
    storage, is_connected
):
    connect, sessions = Connector(read_options(DatabaseUrl(storage.url))), []
    for turns in count():
        sessions.append(session := PostgresSession(connect))  # kept from the garbage collector
        if is_connected:
            await session.listen_on(await connect())
        claiming = asyncio.create_task(session.claim(Shards(1)))
        for _ in range(turns):
            await asyncio.sleep(0)
            time.sleep(0.002)  # so that each answer has come by the next turn
        was_done = claiming.done()
        await session.close()
        with suppress(StorageError):
            await claiming
        await until(lambda: not storage.sql(_OPEN))
        if was_done:
            break
    assert turns > 5
