"""The real `wordbot run`, on a stand-in for Discord that neither delays nor limits it."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from tests.harness.loopback import Conditions, Loopback
from tests.harness.postgres import PostgresServer
from tests.harness.process import Host, Process
from tests.harness.storage import OnPostgres

_NO_LIMITS = Conditions(delay=0, global_limit=None, channel_limit=None, webhook_limit=None)


@asynccontextmanager
async def unthrottled(*, postgres: bool, **variables: str) -> AsyncIterator[tuple[Host, Process]]:
    """On an empty database, which it migrates itself, since it may be another checkout's."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(PostgresServer()) if postgres else None
        discord = await stack.enter_async_context(Loopback(_NO_LIMITS))
        storage = server and OnPostgres(server, migrated=False)
        host = stack.enter_context(Host(discord, folder, storage=storage))
        process = await host.start(WORDBOT_SECRETS=None, **variables)
        yield host, process
        assert "ERROR" not in process.output, process.output
