"""The month's end, while the real process is killed."""

import pytest

from tests.harness import payloads
from tests.harness.crashes import lift_rate_limits
from tests.harness.crowded_midnight import LONG_RUNNING, MIDNIGHT, fill
from tests.harness.loopback import until
from tests.harness.payloads import ANN, Channel, guild_on


@pytest.mark.parametrize("seconds_down", [0, 3600], ids=["at once", "after the nonce lapses"])
async def test_each_season_is_posted_once_though_its_process_dies_in_mid_post(host, seconds_down):
    discord, channels = host.discord, [Channel(100 + n, guild_on(0, n)) for n in range(3)]
    lost, unanswered, _done = (f"/channels/{channel.id}/messages" for channel in channels)
    lift_rate_limits(discord)
    discord.servers.add(*channels)
    await host.storage.migrate()
    await fill(host.storage, channels, members=3)
    (script := host.folder / "long_running.py").write_text(LONG_RUNNING)
    process = await host.start((script, "run"))
    successor = host.launch((script, "run"))
    await successor.logs("Standing by")

    discord.conditions.hang = lambda request: request.path == lost
    discord.conditions.hang_answer = lambda request: request.path == unanswered
    discord.skip(MIDNIGHT.timestamp() + 60 - payloads.now())
    await discord.slash(channels[0], ANN, "night list")  # which tells the bot Discord's time
    await until(lambda: discord.seen("POST", lost) and discord.newest(channels[1]))
    await until(lambda: host.query("SELECT 1 FROM seasons WHERE posted"))
    discord.skip(seconds_down)
    await process.kill()
    await until(lambda: discord.gateway.sockets and "Ready as" in successor.output)
    discord.conditions.hang = discord.conditions.hang_answer = None

    await until(lambda: not host.query("SELECT 1 FROM jobs WHERE kind = 'closing seasons'"))
    noted = dict(host.query("SELECT guild_id, message_id FROM seasons"))
    for channel in channels:
        (post,) = discord.messages[channel.id].values()
        assert "👑" in payloads.text_of(post)
        assert noted[channel.guild_id] == int(post["id"]), "a void could not correct it"
    assert "ERROR" not in successor.output, successor.output
