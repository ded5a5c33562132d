"""`python launcher.py PORT SECONDS SCRIPT ARGUMENTS` runs SCRIPT with the stand-in for Discord.

The stand-in is on PORT, and wants SECONDS between identifies. The process can connect to nothing
else but the test's database on loopback, so a mistake here cannot reach the real Discord.
"""

import asyncio
import os
import runpy
import sys
from functools import partialmethod
from urllib.parse import urlsplit

STAND_IN = ("127.0.0.1", int(sys.argv[1]))
DATABASE = ("127.0.0.1", urlsplit(os.environ.get("WORDBOT_DATABASE_URL", "")).port)
IDENTIFY_SECONDS = float(sys.argv[2])


def refuse_other_addresses(event, arguments):
    if (event == "socket.getaddrinfo" and arguments[0] != STAND_IN[0]) or (
        event == "socket.connect" and arguments[1] not in (STAND_IN, DATABASE)
    ):
        raise RuntimeError("A test may connect only to the stand-in for Discord and its database.")


def redirect_discord():
    import discord
    from yarl import URL

    discord.http.Route.BASE = "http://{}:{}/api".format(*STAND_IN)
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL("ws://{}:{}/".format(*STAND_IN))

    # Two of discord.py's pauses, cut to the stand-in's: for more servers, and between identifies.
    # The class is changed in place, since in a fork the bot has already subclassed it.
    async def before_identify_hook(self, shard_id, *, initial=False):
        if not initial:
            await asyncio.sleep(IDENTIFY_SECONDS)

    client = discord.AutoShardedClient
    client.__init__ = partialmethod(client.__init__, guild_ready_timeout=0.1)
    client.before_identify_hook = before_identify_hook


sys.addaudithook(refuse_other_addresses)
redirect_discord()
sys.argv = sys.argv[3:]
runpy.run_path(sys.argv[0], run_name="__main__")
