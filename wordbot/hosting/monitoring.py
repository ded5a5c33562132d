"""An optional HTTP endpoint: `/health` for a supervisor, `/metrics` for Prometheus."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    disable_created_metrics,
    generate_latest,
)

from wordbot.database.errors import StorageError
from wordbot.engine.registry import kinds
from wordbot.hosting.connection import HostedBot
from wordbot.hosting.errors import TransientError
from wordbot.messaging.outbox import Outbox
from wordbot.play.hooks import Hooks
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.backups import Backups
from wordbot.runtime.job_runner import JobQueue, Jobs

log = logging.getLogger(__name__)


@asynccontextmanager
async def monitoring(bot: HostedBot, host: str, port: int) -> AsyncIterator[None]:
    """`bot` must be open."""
    monitor, app = Monitor(bot), web.Application()
    app.add_routes([web.get("/health", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, UnicodeError) as error:
        await runner.cleanup()
        raise TransientError(
            f"Cannot listen on {host} port {port} ({error}), so change WORDBOT_METRICS_PORT or "
            "WORDBOT_METRICS_HOST."
        ) from None
    bot.app[Hooks].after_move.append(monitor.count_commit)
    logging.getLogger().addHandler(monitor.logged)
    log.debug("Serving /health and /metrics on %s port %d", host, port)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(monitor.logged)
        await runner.cleanup()


class Monitor:
    def __init__(self, bot: HostedBot) -> None:
        self._bot = bot
        # The default registry and the `_created` series would add metrics that are not ours.
        self._registry = CollectorRegistry()
        disable_created_metrics()  # type: ignore[no-untyped-call]
        gauge = partial(Gauge, namespace="wordbot", registry=self._registry)
        counter = partial(Counter, namespace="wordbot", registry=self._registry)
        self._healthy = gauge("healthy", "1 if /health answers ok.")
        standby = gauge("standby", "1 while it waits to take over from another process.")
        standby.set_function(lambda: bot.is_standing_by)
        gauge("start_time_seconds", "When the process started.").set_to_current_time()
        self._servers = gauge("servers", "Servers on this process's shards.")
        self._live = gauge("live_games", "Unfinished games.")
        self._latency = gauge("gateway_latency_seconds", "Heartbeat round trip.", ["shard"])
        queues: list[Outbox | JobQueue] = [bot.app[Outbox], *bot.app[Jobs].sending]
        depth = gauge("outbox_depth", "Messages that the bot has yet to send, edit or delete.")
        depth.set_function(lambda: sum(queue.depth for queue in queues))
        age = gauge("outbox_age_seconds", "How long the oldest of them has waited.")
        age.set_function(lambda: max(queue.age for queue in queues))
        bot.limiter.on_refusal = counter("rate_limited_total", "Replies of 429.").inc
        failures = counter("backup_failures_total", "Tries at a daily backup that failed.")
        bot.app[Backups].on_failure = failures.inc
        backed_up = gauge("backup_time_seconds", "When the newest daily backup was made, or 0.")
        backed_up.set_function(lambda: made.timestamp() if (made := bot.app[Backups].newest) else 0)
        self._started = counter("games_started_total", "Games started.", ["game"])
        self._finished = counter("games_finished_total", "Games finished.", ["game"])
        self._moves = counter("moves_total", "Moves, seat changes and time-outs.", ["game"])
        self.logged = _LogCounter(counter("log_messages_total", "Warnings and errors.", ["level"]))
        for by_game in (self._started, self._finished, self._moves):
            for kind in kinds():
                by_game.labels(kind)  # so that the series starts at 0

    def count_commit(self, record: Record) -> None:
        kind = record.game.options.kind
        (self._moves if record.version else self._started).labels(kind).inc()
        if record.game.outcome:
            self._finished.labels(kind).inc()

    async def health(self, _: web.Request) -> web.Response:
        fault = self._fault(await self._live_games())
        return web.Response(text=f"{fault or 'ok'}\n", status=503 if fault else 200)

    async def metrics(self, _: web.Request) -> web.Response:
        live = await self._live_games()
        self._healthy.set(not self._fault(live))
        self._servers.set(len(self._bot.guilds))
        self._live.set(math.nan if live is None else live)
        self._latency.clear()
        for shard, delay in self._bot.latencies:
            if math.isfinite(delay):
                self._latency.labels(shard).set(delay)
        content_type = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        return web.Response(body=generate_latest(self._registry), headers=content_type)

    async def _live_games(self) -> int | None:
        app = self._bot.app
        with suppress(StorageError):
            return await app[GameStore].count_live()
        return None

    def _fault(self, live_games: int | None) -> str | None:
        if live_games is None:
            return "the database cannot be read"
        if self._bot.is_standing_by:
            return None
        if not self._bot.is_ready() or any(s.is_closed() for s in self._bot.shards.values()):
            return "not connected to Discord"
        return None


class _LogCounter(logging.Handler):
    def __init__(self, by_level: Counter) -> None:
        super().__init__(logging.WARNING)
        self._warnings, self._errors = by_level.labels("warning"), by_level.labels("error")

    def emit(self, record: logging.LogRecord) -> None:
        (self._errors if record.levelno >= logging.ERROR else self._warnings).inc()
