"""`wordbot demo`: the simulated server as a process."""

import asyncio
import signal
from contextlib import suppress

import simcord

from wordbot.demo.preview import LivePreview
from wordbot.demo.world import open_world


def serve(port: int | None = None) -> None:
    """Serve the demo on this machine alone, until Ctrl-C or SIGTERM. None takes any free port."""
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(port))
    except simcord.SetupError as error:
        raise SystemExit(f"The demo cannot start: {error}.") from None


async def _serve(port: int | None) -> None:
    task = asyncio.current_task()
    assert task is not None
    with suppress(NotImplementedError):  # Windows
        # SIGINT too, which a shell's background job starts out ignoring.
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
    async with open_world(with_yesterday=True) as world:
        preview = LivePreview(world, port)
        async with preview:
            print(f"The demo is at {preview.url}\nPress Ctrl-C to stop it.", flush=True)
            await preview.keep_time()
