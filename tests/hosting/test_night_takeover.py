"""Scheduled nights, while the real process is killed."""

from tests.harness.crashes import lift_rate_limits
from tests.harness.crowded_hour import CrowdedHour
from tests.harness.loopback import until

UNSETTLED = (
    "SELECT game_id FROM leftovers UNION SELECT id FROM games WHERE NOT EXISTS"
    " (SELECT 1 FROM shown_games WHERE game_id = games.id AND version = games.version)"
)


async def test_nights_start_once_though_their_process_dies_at_each_step(host):
    lift_rate_limits(host.discord)
    hour = CrowdedHour(host, servers=6)
    process = await host.start()
    for channel in hour.channels:
        await hour.schedule(channel)

    for minutes_before, first, last in (
        (10, "Game night starts", "It begins"),
        (0, "round 1 of", "has begun!"),
    ):
        successor = host.launch()
        await successor.logs("Standing by")
        await hour.skip_to(minutes_before)
        await until(lambda text=first: any(hour.saying(text)))
        await process.kill()
        process = successor
        await until(lambda text=last: all(hour.saying(text)))
    # A board may yet move below a ping that its process died before noting.
    await until(lambda: not host.query(UNSETTLED))
    assert hour.started_once() == len(hour.channels)
