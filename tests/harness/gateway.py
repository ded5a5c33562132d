"""The WebSocket half of the stand-in for Discord."""

import asyncio
import itertools
from contextlib import suppress

from aiohttp import web

from tests.harness import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME = 0, 1, 2, 6
_INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 9, 10, 11


class Gateway:
    def __init__(self, shards):
        self.url = None
        self.shards = shards
        self.is_open = True
        self.sockets = {}
        """By shard, once it has identified or resumed."""
        self.identified = []
        self.resumed = []
        self._transports = {}
        self._sequence = itertools.count(1)

    def advice(self):
        return {"url": self.url, "shards": self.shards, "session_start_limit": {}}

    async def dispatch(self, channel, event, data):
        """Like Discord's, an event for a shard that is away goes nowhere."""
        with suppress(KeyError, ConnectionError):
            await self._send(self.sockets[channel.shard(self.shards)], event, data)

    def cut(self, shard=0):
        """Drop the connection without a word, as a network does."""
        del self.sockets[shard]
        self._transports[shard].abort()

    def freeze(self, shard=0):
        """Keep the connection, but hear nothing more on it."""
        self._transports[shard].pause_reading()

    async def invalidate(self, shard=0):
        await self.sockets.pop(shard).send_json({"op": _INVALID_SESSION, "d": False})

    async def close(self, code, shard=0):
        with suppress(TimeoutError):
            await asyncio.wait_for(self.sockets.pop(shard).close(code=code), 1)

    async def serve(self, request):
        if not self.is_open:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False)
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, request.transport, frame.json())
        self.sockets = {shard: s for shard, s in self.sockets.items() if s is not socket}
        return socket

    async def _receive(self, socket, transport, message):
        if message["op"] == _HEARTBEAT:
            return await socket.send_json({"op": _HEARTBEAT_ACK})
        if message["op"] == _IDENTIFY:
            shard, _ = message["d"]["shard"]
            self.identified.append(message["d"])
            await self._greet(socket, shard)
        elif message["op"] == _RESUME:
            shard = int(message["d"]["session_id"])
            self.resumed.append(message["d"])
            await self._send(socket, "RESUMED", {})
        self.sockets[shard], self._transports[shard] = socket, transport

    async def _greet(self, socket, shard):
        guild = payloads.guild(payloads.guild_on(shard))
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": guild["id"], "unavailable": True}],
            "session_id": str(shard),
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        await self._send(socket, "READY", ready)
        await self._send(socket, "GUILD_CREATE", guild)

    async def _send(self, socket, event, data):
        await socket.send_json({"op": _DISPATCH, "t": event, "s": next(self._sequence), "d": data})
