import re
import socket

from tests.harness.loopback import everything, until
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.postgres import free_port
from tests.harness.process import SECRET, get


async def test_health_and_metrics_follow_the_bot(host, discord):
    port = free_port()
    discord.conditions.hang = everything
    process = host.launch(WORDBOT_METRICS_PORT=port)
    await until(lambda: discord.requests)
    assert await get(port, "/health") == (503, "not connected to Discord\n")
    discord.conditions.hang = None
    await process.logs("Ready as")
    assert await get(port, "/health") == (200, "ok\n")

    channel = Channel(10, guild_on(0))
    await (await discord.slash(channel, ANN, "lingo start")).finished()
    for word in ("gulag", "zzzzz", SECRET):
        await (await discord.slash(channel, ANN, "lingo guess", word=word)).finished()
    await (await discord.slash(channel, ANN, "wheel start")).finished()

    _, metrics = await get(port, "/metrics")
    lines = (line.split() for line in metrics.splitlines() if not line.startswith("#"))
    samples = {name: float(value) for name, value in lines}
    assert all(re.fullmatch(r'wordbot_[a-z_]+(\{[a-z]+="\w+"\})?', name) for name in samples)
    assert samples.items() >= {
        ("wordbot_healthy", 1),
        ("wordbot_servers", 1),
        ("wordbot_outbox_depth", 0),
        ("wordbot_outbox_age_seconds", 0),
        ("wordbot_rate_limited_total", 0),
        ("wordbot_live_games", 1),
        ('wordbot_games_started_total{game="wheel"}', 1),
        ('wordbot_games_finished_total{game="lingo"}', 1),
        ('wordbot_moves_total{game="lingo"}', 2),
        ('wordbot_log_messages_total{level="error"}', 0),
    }
    # The latency appears only once a heartbeat has been answered.
    assert {name.partition("{")[0] for name in samples} - {"wordbot_gateway_latency_seconds"} == {
        "wordbot_healthy",
        "wordbot_start_time_seconds",
        "wordbot_standby",
        "wordbot_servers",
        "wordbot_live_games",
        "wordbot_outbox_depth",
        "wordbot_outbox_age_seconds",
        "wordbot_rate_limited_total",
        "wordbot_backup_failures_total",
        "wordbot_backup_time_seconds",
        "wordbot_games_started_total",
        "wordbot_games_finished_total",
        "wordbot_moves_total",
        "wordbot_log_messages_total",
    }
    assert SECRET not in metrics

    discord.gateway.is_open = False
    discord.gateway.cut()
    await process.logs("Attempting a reconnect")
    assert await get(port, "/health") == (503, "not connected to Discord\n")
    assert (await process.stop())[0] == 0
    assert "Traceback" not in process.output


async def test_a_port_in_use_is_named(host, discord):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        process = host.launch(WORDBOT_METRICS_PORT=taken.getsockname()[1])
        assert await process.exit_code() == 1
    (sentence,) = process.output.splitlines()
    assert "WORDBOT_METRICS_PORT" in sentence
    assert discord.requests == []
