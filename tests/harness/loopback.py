"""A stand-in for Discord's REST API and gateway, on a loopback port.

It agrees to everything and records it. SimCord is what checks Discord's rules; this is for what
SimCord bypasses: the network, the process and its signals.
"""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass

from aiohttp import web

from tests.harness import payloads
from tests.harness.gateway import Gateway
from tests.harness.payloads import BOT_ID, EPHEMERAL, new_id, text_of

TOKEN = "made.up.token"
PATIENCE_SECONDS = 60
_NEW_MESSAGE, _THINKING, _DEFERRED_UPDATE, _UPDATE = 4, 5, 6, 7


@dataclass(frozen=True)
class Request:
    at: float
    """By `time.perf_counter`, once the whole body had arrived."""
    method: str
    path: str
    body: dict | list
    token: str

    @property
    def text(self):
        return text_of(self.body.get("data") or self.body)

    @property
    def private(self):
        return bool((self.body.get("data") or self.body).get("flags", 0) & EPHEMERAL)


class Sent:
    """An interaction that went to the bot. `answer` is its first response that is no deferral."""

    def __init__(self, channel, payload):
        self.id = int(payload["id"])
        self.channel = channel
        self.payload = payload
        self.at = time.perf_counter()
        self.answer = None
        self._answered = asyncio.Event()

    def note(self, request):
        if not self.answer and request.body.get("type") not in (_THINKING, _DEFERRED_UPDATE):
            self.answer = request
            self._answered.set()

    async def answered(self):
        await asyncio.wait_for(self._answered.wait(), PATIENCE_SECONDS)
        return self.answer


class Loopback:
    """Use as `async with Loopback() as discord`."""

    def __init__(self, *, shards=1):
        self.tokens = {TOKEN}
        self.gateway = Gateway(shards)
        self.requests = []
        self.commands = []
        self.messages = defaultdict(dict)
        """The bot's public messages, by channel id and then by their own."""
        self.outage = None
        """A status with which to answer every request."""
        self.responsive = asyncio.Event()
        """Clear it to leave requests hanging."""
        self.responsive.set()
        self._sent = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.add_routes(
            [web.get("/", self.gateway.serve), web.route("*", "/api/{_:.*}", self._rest)]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def slash(self, channel, player, name, **options):
        data = payloads.command(name, options)
        return await self.deliver(channel, payloads.interaction(2, channel, player, data))

    async def click(self, channel, player, custom_id):
        """Press a button on the channel's newest message."""
        data = {"component_type": 2, "custom_id": custom_id}
        source = {"message": self.newest(channel)}
        return await self.deliver(channel, payloads.interaction(3, channel, player, data) | source)

    async def deliver(self, channel, payload):
        sent = self._sent[payload["token"]] = Sent(channel, payload)
        await self.gateway.dispatch(channel, "INTERACTION_CREATE", payload)
        return sent

    async def direct_message(self, player, text):
        channel = payloads.dm_with(player)
        message = payloads.message(channel.id, player, {"content": text})
        await self.gateway.dispatch(channel, "MESSAGE_CREATE", message)

    def newest(self, channel):
        return next(reversed(self.messages[channel.id].values()), {})

    def board(self, channel):
        return text_of(self.newest(channel))

    def seen(self, method, path=""):
        return [r for r in self.requests if r.method == method and path in r.path]

    async def _rest(self, incoming):
        try:
            body = await _body(incoming)
        except ConnectionError:
            return web.Response(status=400)  # the bot was killed in mid-request
        token = incoming.headers.get("Authorization", "").removeprefix("Bot ")
        path = incoming.path.removeprefix("/api")
        request = Request(time.perf_counter(), incoming.method, path, body, token)
        self.requests.append(request)
        await self.responsive.wait()
        if self.outage:
            return _json({"code": 0, "message": "Outage"}, self.outage)
        if token not in self.tokens and not path.startswith(("/interactions", "/webhooks")):
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        with suppress(KeyError):
            return _json(self._answer(request))
        return _json({"code": 10008, "message": "Unknown Message"}, 404)

    def _answer(self, request):
        body = request.body
        match request.method, *request.path.strip("/").split("/"):
            case "GET", "users", "@me":
                return payloads.user(BOT_ID)
            case "GET", "oauth2", "applications", "@me":
                return payloads.application()
            case "GET", "gateway", "bot":
                return self.gateway.advice()
            case method, "applications", _, "commands":
                if method == "PUT":
                    owner = {"application_id": str(BOT_ID)}
                    self.commands = [command | owner | {"id": str(new_id())} for command in body]
                return self.commands
            case "POST", "users", "@me", "channels":
                player = int(body["recipient_id"])
                recipients = {"recipients": [payloads.user(player)]}
                return payloads.channel(payloads.dm_with(player)) | recipients
            case "POST", "channels", channel_id, "messages":
                return self._post(int(channel_id), body)
            case "PATCH", "channels", channel_id, "messages", message_id:
                return self._edit(int(channel_id), message_id, body)
            case "DELETE", "channels", channel_id, "messages", message_id:
                return self.messages[int(channel_id)].pop(message_id)
            case "POST", "interactions", _, token, "callback":
                return self._respond(self._sent[token], request)
            case _, "webhooks", _, token, *_:
                self._sent[token].note(request)
                return payloads.message(self._sent[token].channel.id, BOT_ID, body)
        raise NotImplementedError(f"The stand-in has no {request.method} {request.path}")

    def _respond(self, sent, request):
        sent.note(request)
        kind, receipt = request.body["type"], {"id": str(sent.id)}
        if kind == _NEW_MESSAGE:
            receipt["response_message_id"] = self._post(sent.channel.id, request.body["data"])["id"]
        elif kind == _UPDATE:
            self._edit(sent.channel.id, sent.payload["message"]["id"], request.body["data"])
        return {"interaction": receipt}

    def _post(self, channel_id, fields):
        message = payloads.message(channel_id, BOT_ID, fields)
        if not message.get("flags", 0) & EPHEMERAL:
            self.messages[channel_id][message["id"]] = message
        return message

    def _edit(self, channel_id, message_id, fields):
        message = self.messages[channel_id][message_id]
        message.update(payloads.message(channel_id, BOT_ID, fields), id=message_id)
        return message


async def until(condition):
    """Wait for `condition()` to be true, and give its value."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (value := condition()):
            await asyncio.sleep(0.01)
    return value


async def _body(request):
    body = await request.read()
    if request.content_type == "multipart/form-data":
        body = body.split(b"\r\n\r\n")[1].split(b"\r\n")[0]  # discord.py puts the JSON first
    return json.loads(body or "{}")


def _json(value, status=200):
    # discord.py takes a content type with a charset for plain text.
    body = json.dumps(value).encode()
    return web.Response(body=body, status=status, content_type="application/json")
