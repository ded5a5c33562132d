"""An optional HTTP endpoint: `/health` for a supervisor, `/metrics` for Prometheus."""

import logging
import math
import time
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiohttp import web

from wordbot.discord_ui import WordBot
from wordbot.engine.options import Kind
from wordbot.hosting.errors import HostError
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record

log = logging.getLogger(__name__)


@asynccontextmanager
async def monitoring(bot: WordBot, host: str, port: int) -> AsyncIterator[None]:
    """`bot` must be open."""
    monitor, app = Monitor(bot), web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        await runner.cleanup()
        raise HostError(
            f"Cannot listen on {host} port {port} ({error}), so change WORDBOT_METRICS_PORT or "
            "WORDBOT_METRICS_HOST."
        ) from None
    bot.services.games.observers.append(monitor.count_commit)
    logging.getLogger().addHandler(monitor.logged)
    log.debug("Serving /health and /metrics on %s port %d", host, port)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(monitor.logged)
        await runner.cleanup()


class Monitor:
    def __init__(self, bot: WordBot) -> None:
        self._bot = bot
        self._started_at = time.time()
        self._started = Counter(dict.fromkeys(Kind, 0))
        self._moves = self._started.copy()
        self._finished = self._started.copy()
        self.logged = _LogCounter()

    def count_commit(self, record: Record) -> None:
        kind = record.game.options.kind
        (self._moves if record.version else self._started)[kind] += 1
        self._finished[kind] += bool(record.game.outcome)

    async def health(self, _: web.Request) -> web.Response:
        fault = self._fault(await self._live_games())
        return web.Response(text=f"{fault or 'ok'}\n", status=503 if fault else 200)

    async def metrics(self, _: web.Request) -> web.Response:
        live = await self._live_games()
        latencies = {shard: delay for shard, delay in self._bot.latencies if math.isfinite(delay)}
        families = [
            _gauge("healthy", "1 if /health answers ok.", int(not self._fault(live))),
            _gauge("start_time_seconds", "When the process started.", self._started_at),
            _gauge("servers", "Servers on this process's shards.", len(self._bot.guilds)),
            _gauge("live_games", "Unfinished games.", math.nan if live is None else live),
            _family("gateway_latency_seconds", "Heartbeat round trip.", "shard", latencies),
            _family("games_started_total", "Games started.", "game", self._started),
            _family("games_finished_total", "Games finished.", "game", self._finished),
            _family("moves_total", "Moves, seat changes and time-outs.", "game", self._moves),
            _family("log_messages_total", "Warnings and errors.", "level", self.logged.counts),
        ]
        content_type = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(text="".join(families), headers=content_type)

    async def _live_games(self) -> int | None:
        services = self._bot.services
        with suppress(StorageError):
            return await services.games.store.count_live(services.shards)
        return None

    def _fault(self, live_games: int | None) -> str | None:
        if live_games is None:
            return "the database cannot be read"
        if not self._bot.is_ready() or any(s.is_closed() for s in self._bot.shards.values()):
            return "not connected to Discord"
        return None


class _LogCounter(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.counts = Counter(warning=0, error=0)

    def emit(self, record: logging.LogRecord) -> None:
        self.counts["error" if record.levelno >= logging.ERROR else "warning"] += 1


def _gauge(name: str, meaning: str, value: float) -> str:
    return f"{_heading(name, meaning)}wordbot_{name} {value}\n"


def _family(name: str, meaning: str, label: str, values: Mapping[Any, float]) -> str:
    samples = (f'wordbot_{name}{{{label}="{key}"}} {value}\n' for key, value in values.items())
    return _heading(name, meaning) + "".join(samples)


def _heading(name: str, meaning: str) -> str:
    kind = "counter" if name.endswith("_total") else "gauge"
    return f"# HELP wordbot_{name} {meaning}\n# TYPE wordbot_{name} {kind}\n"
