"""The WebSocket half of the stand-in for Discord."""

import asyncio
import itertools
import json
import math
import time
from collections import defaultdict, deque
from contextlib import suppress

from aiohttp import web
from discord import ApplicationFlags, Intents

from tests.harness import payloads

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME = 0, 1, 2, 6
_INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 9, 10, 11
_AUTHENTICATION_FAILED, _DISALLOWED_INTENTS = 4004, 4014
_IDENTIFIES_A_DAY = 1000
_EVENTS_KEPT = 1000


class _Connection:
    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self.intents = 0
        self._outgoing = asyncio.Queue()

    def send(self, op, data=None, **more):
        self.send_text(json.dumps({"op": op, "d": data, **more}))

    def send_text(self, text):
        self._outgoing.put_nowait(text)

    def send_event(self, intent, text, censored):
        if self.intents & intent == intent:
            self.send_text(text if self.intents & Intents.message_content.flag else censored)

    async def keep_sending(self):
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self._outgoing.get())

    async def close(self, code):
        with suppress(TimeoutError):
            await asyncio.wait_for(self.socket.close(code=code), 1)


class Gateway:
    def __init__(self, conditions, tokens, shards):
        self.url = None
        self.shards = shards
        self.application = payloads.application()
        self.guilds = dict
        """Gives the bot's servers by id, with None for one that is unavailable."""
        self.is_open = True
        self.closes_before_hello = 0
        """How many of the next connections to accept and then close at once."""
        self.identifies_left = _IDENTIFIES_A_DAY
        """One more than this resets the token."""
        self.allowance_resets_at = time.perf_counter() + 24 * 3600
        self.sockets = {}
        """By shard, once it has identified or resumed."""
        self._earlier = {}
        """The shard of each session that another has since joined. Discord serves them all."""
        self.identified = []
        self.too_soon = []
        """The identifies that were refused for coming too close to another."""
        self.disallowed = []
        """Those that asked for a privileged intent that is switched off."""
        self.resumed = []
        self._conditions = conditions
        self._tokens = tokens
        self._sessions = {}
        self._history = defaultdict(lambda: deque(maxlen=_EVENTS_KEPT))
        """Each shard's latest events, for a session that resumes."""
        self._last_identify = {}
        self._sequence = itertools.count(1)

    def advice(self):
        self._renew_allowance()
        limit = {
            "total": _IDENTIFIES_A_DAY,
            "remaining": self.identifies_left,
            "reset_after": math.ceil((self.allowance_resets_at - time.perf_counter()) * 1000),
            "max_concurrency": self._conditions.max_concurrency,
        }
        return {"url": self.url, "shards": self.shards, "session_start_limit": limit}

    def dispatch(self, guild_id, event, data, intent=0, censored=None):
        """A shard that is away gets it if it resumes, and never if it identifies afresh.

        One without Message Content gets `censored`, if that is given.
        """
        shard, number = payloads.shard_of(guild_id, self.shards), next(self._sequence)
        frame = {"op": _DISPATCH, "d": data, "t": event, "s": number}
        text = json.dumps(frame)
        texts = text, json.dumps(frame | {"d": censored}) if censored else text
        self._history[shard].append((number, intent, *texts))
        earlier = [connection for connection, its in self._earlier.items() if its == shard]
        for connection in [*earlier, self.sockets.get(shard)]:
            if connection:
                connection.send_event(intent, *texts)

    def cut(self, shard=0):
        """Drop the connection without a word, as a network does."""
        self.sockets.pop(shard).transport.abort()

    def drop_connections(self):
        for shard in list(self.sockets):
            self.cut(shard)

    def freeze(self, shard=0):
        """Keep the connection, but hear nothing more on it."""
        self.sockets[shard].transport.pause_reading()

    async def invalidate(self, shard=0):
        """End the session, so that the bot must identify and gets a new READY."""
        self.sockets.pop(shard).send(_INVALID_SESSION, False)

    async def close(self, code, shard=0):
        await self.sockets.pop(shard).close(code)

    async def serve(self, request):
        if not self.is_open:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(compress=False)
        connection = _Connection(socket, request.transport)
        sending = asyncio.create_task(connection.keep_sending())
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                await self._converse(connection)
        finally:
            sending.cancel()
            self._earlier.pop(connection, None)
            self.sockets = {shard: c for shard, c in self.sockets.items() if c is not connection}
        return socket

    async def _converse(self, connection):
        if self.closes_before_hello:
            self.closes_before_hello -= 1
            return await connection.close(1001)
        connection.send(_HELLO, {"heartbeat_interval": 41_250})
        async for frame in connection.socket:
            message = frame.json() if frame.type is web.WSMsgType.TEXT else {"op": None}
            if message["op"] == _HEARTBEAT:
                # discord.py takes an answer that beats its own note of sending for one 41 s late.
                delay = max(self._conditions.delay, 0.05)
                asyncio.get_running_loop().call_later(delay, connection.send, _HEARTBEAT_ACK)
            elif message["op"] == _IDENTIFY:
                await self._identify(connection, message["d"])
            elif message["op"] == _RESUME:
                self._resume(connection, message["d"])

    async def _identify(self, connection, hello):
        self._renew_allowance()
        if not self.identifies_left:
            self._tokens.clear()
        if hello["token"] not in self._tokens:
            return await connection.close(_AUTHENTICATION_FAILED)
        self.identifies_left -= 1
        if not self._allows(hello["intents"]):
            self.disallowed.append(hello)
            return await connection.close(_DISALLOWED_INTENTS)

        now, (shard, _) = time.perf_counter(), hello["shard"]
        bucket = shard % self._conditions.max_concurrency
        if now - self._last_identify.get(bucket, -math.inf) < self._conditions.identify_seconds:
            self.too_soon.append(hello)
            return connection.send(_INVALID_SESSION, False)
        self._last_identify[bucket] = now
        self.identified.append(hello)
        if shard in self.sockets:
            self._earlier[self.sockets[shard]] = shard
        connection.intents, self.sockets[shard] = hello["intents"], connection
        self._greet(connection, shard)

    def _allows(self, intents):
        flags = ApplicationFlags._from_value(self.application["flags"])
        is_on = flags.gateway_message_content or flags.gateway_message_content_limited
        return not intents & Intents(members=True, presences=True, message_content=not is_on).value

    def _greet(self, connection, shard):
        session_id = str(payloads.new_id())
        self._sessions[session_id] = shard, connection.intents
        guilds = {
            guild_id: guild
            for guild_id, guild in self.guilds().items()
            if payloads.shard_of(guild_id, self.shards) == shard
        }
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": session_id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shards],
        }
        self._send(connection, "READY", ready)
        for guild in filter(None, guilds.values()):
            self._send(connection, "GUILD_CREATE", guild | {"unavailable": False})

    def _resume(self, connection, request):
        if request["session_id"] not in self._sessions:
            return connection.send(_INVALID_SESSION, False)
        shard, connection.intents = self._sessions[request["session_id"]]
        self.resumed.append(request)
        self.sockets[shard] = connection
        for number, *event in self._history[shard]:
            if number > request["seq"]:
                connection.send_event(*event)
        self._send(connection, "RESUMED", {})

    def _renew_allowance(self):
        if time.perf_counter() >= self.allowance_resets_at:
            self.identifies_left = _IDENTIFIES_A_DAY
            self.allowance_resets_at += 24 * 3600

    def _send(self, connection, event, data):
        connection.send(_DISPATCH, data, t=event, s=next(self._sequence))
