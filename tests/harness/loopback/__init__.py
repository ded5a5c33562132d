"""A strict stand-in for Discord's REST API and gateway, on a loopback port.

SimCord checks what is in a message. This is for what SimCord bypasses: the network, its delays,
limits and failures, and the process. discord.py's own HTTP and gateway code talks to it.
"""

from tests.harness.loopback.conditions import REALISTIC, Conditions, everything
from tests.harness.loopback.interactions import Sent
from tests.harness.loopback.refusals import Refused
from tests.harness.loopback.requests import Request
from tests.harness.loopback.stand_in import TOKEN, Loopback
from tests.harness.waiting import until

__all__ = [
    "REALISTIC",
    "TOKEN",
    "Conditions",
    "Loopback",
    "Refused",
    "Request",
    "Sent",
    "everything",
    "until",
]
