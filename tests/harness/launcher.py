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


def audit_uvloop():
    """It looks up names and connects in C, which raises no audit event."""
    from uvloop import Loop

    look_up, connect, connect_socket = Loop.getaddrinfo, Loop.create_connection, Loop.sock_connect

    def getaddrinfo(loop, host, *arguments, **options):
        refuse_other_addresses("socket.getaddrinfo", [host])
        return look_up(loop, host, *arguments, **options)

    def create_connection(loop, protocol, host=None, port=None, **options):
        if not options.get("sock"):
            refuse_other_addresses("socket.connect", [None, (host, port)])
        return connect(loop, protocol, host, port, **options)

    def sock_connect(loop, sock, address):
        refuse_other_addresses("socket.connect", [sock, address])
        return connect_socket(loop, sock, address)

    Loop.getaddrinfo, Loop.create_connection = getaddrinfo, create_connection
    Loop.sock_connect = sock_connect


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
if sys.platform != "win32":
    audit_uvloop()
redirect_discord()
sys.argv = sys.argv[3:]
runpy.run_path(sys.argv[0], run_name="__main__")
