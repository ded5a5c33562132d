"""How the network and Discord behave. Set a field of `Loopback.conditions` at any time."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.harness.loopback.refusals import Refused
from tests.harness.loopback.requests import Request


@dataclass(slots=True)
class Conditions:
    """The defaults are Discord's limits on a fast network. A limit of None is lifted."""

    delay: float = 0.004
    """Seconds for a round trip."""
    outbound: float = 0.5
    """The share of the delay that passes before Discord has the request."""
    upload_speed: float = 12_500_000
    """Bytes a second, for each request."""

    global_limit: int | None = 50
    """Requests in any second, from all processes. Those with an interaction's token are exempt."""
    channel_limit: int | None = 5
    """Sends, edits and deletions together, in a channel, in `channel_seconds`."""
    channel_seconds: float = 5
    reaction_limit: int | None = 1
    """In a channel, in a quarter of a second. Discord publishes no figure."""
    webhook_limit: int | None = 5
    """Requests through one interaction's webhook in two seconds. Discord publishes no figure."""
    acknowledge_seconds: float = 3
    token_seconds: float = 15 * 60
    max_concurrency: int = 1
    identify_seconds: float = 0.25
    """Discord's is 5. A process shortens discord.py's pause to what this is when it is launched."""

    outage: int | None = None
    """A status with which to answer every request."""
    uploads_refused: bool = False
    """Error 400001 for any file sent to a server."""
    edit_wait: float | None = None
    """Error 30046 for every edit through a channel, asking for a wait of this many seconds."""
    refuse: Callable[[Request], Refused | None] | None = None
    """Any other failure."""
    hang: Callable[[Request], bool] | None = None
    """Requests to hold until this field changes. One that the bot gives up on never arrives."""
    hang_answer: Callable[[Request], bool] | None = None
    """Requests that take effect, and whose answers are then held in the same way."""


REALISTIC = Conditions(delay=0.15, upload_speed=1_250_000, identify_seconds=5)
"""For benchmarks."""


def everything(request):
    return True
