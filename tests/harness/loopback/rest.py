"""What each route does, once a request has arrived and is within the limits."""

from discord import Permissions

from tests.harness import payloads
from tests.harness.loopback.events import Events
from tests.harness.loopback.refusals import Refused
from tests.harness.loopback.user_installs import UserInstalls
from tests.harness.payloads import BOT_ID, EPHEMERAL, new_id

_ENTRY_POINT = 4
_NONCE_SECONDS = 120
"""Discord says only "a few minutes"."""


class Rest:
    def __init__(self, conditions, gateway, servers, messages, interactions):
        self.application = gateway.application
        self.commands = []
        self.events = Events()
        self.user_installs = UserInstalls(servers, self.application)
        self._conditions = conditions
        self._gateway = gateway
        self._servers = servers
        self._messages = messages
        self._interactions = interactions
        self._nonces = {}

    def answer(self, request):
        """The answer's JSON, or None for no content. Raises `Refused`."""
        match request.method, *request.path.strip("/").split("/"):
            case "POST", "interactions", _, token, "callback":
                return self._interactions.callback(token, request)
            case "POST", "webhooks", _, token:
                return self._interactions.follow_up(token, request)
            case _, "webhooks", _, token, "messages", message_id:
                return self._interactions.message(token, message_id, request)
            case "POST", "channels", channel_id, "messages":
                return self._send(self._servers.reach(channel_id), request)
            case "GET", "channels", channel_id, "messages":
                return self._messages.since(self._servers.reach(channel_id), **request.query)
            case _, "channels", channel_id, "messages", message_id:
                return self._message(self._servers.reach(channel_id), message_id, request)
            case "PUT", "channels", channel_id, "messages", message_id, "reactions", emoji, "@me":
                return self._messages.react(self._servers.reach(channel_id), message_id, emoji)
            case "GET", "channels", channel_id:
                return self._servers.describe(self._servers.reach(channel_id))
            case "GET", "guilds", guild_id:
                return self._servers.fetch(guild_id)
            case "GET", "guilds", guild_id, "members", member_id:
                self._servers.fetch(guild_id)
                return payloads.member(int(member_id))
            case _, "guilds", guild_id, "scheduled-events", *rest:
                self._servers.fetch(guild_id)
                return self.events.answer(request, guild_id, *rest)
            case "GET", "users", "@me":
                return payloads.user(BOT_ID)
            case "GET", "users", "@me", "guilds":
                return list(map(self._servers.fetch, self._servers.with_bot()))
            case "POST", "users", "@me", "channels":
                player = int(request.body["recipient_id"])
                self._servers.add(channel := payloads.dm_with(player))
                return self._servers.describe(channel) | {"recipients": [payloads.user(player)]}
            case "GET", "oauth2", "applications", "@me":
                return self.application
            case "GET", "gateway", "bot":
                return self._gateway.advice()
            case "GET", "applications", _, "commands":
                return self.commands
            case "PUT", "applications", _, "commands":
                return self._overwrite_commands(request.body)
        raise NotImplementedError(f"The stand-in has no {request.method} {request.path}")

    def _overwrite_commands(self, commands):
        self.user_installs.check_commands(commands)
        entry_points = {c["name"] for c in self.commands if c["type"] == _ENTRY_POINT}
        if entry_points - {c["name"] for c in commands if c["type"] == _ENTRY_POINT}:
            raise Refused.with_code(50240)
        owner = {"application_id": str(BOT_ID)}
        self.commands = [{"id": str(new_id())} | command | owner for command in commands]
        return self.commands

    def _send(self, channel, request):
        granted = Permissions(self._servers.permissions(channel))
        if not (granted.send_messages_in_threads if channel.parent_id else granted.send_messages):
            raise Refused.with_code(50013)
        fields = request.body | {"flags": request.body.get("flags", 0) & ~EPHEMERAL}
        nonce = channel.id, str(fields.get("nonce"))
        if "nonce" in fields and len(nonce[1]) > 25:
            raise Refused.with_code(50035, "(a nonce has at most 25 characters)")
        if fields.get("enforce_nonce") and nonce in self._nonces:
            sent_at, message_id = self._nonces[nonce]
            if request.at - sent_at < _NONCE_SECONDS:
                return self._messages.find(channel, message_id)
        message = self._messages.post(channel, fields, request.files)
        if "nonce" in fields:
            self._nonces[nonce] = request.at, message["id"]
        return message

    def _message(self, channel, message_id, request):
        message = self._messages.find(channel, message_id)
        if request.method == "GET":
            if not self._servers.permissions(channel) & Permissions.read_message_history.flag:
                raise Refused.with_code(50001)
            return message
        if not message["author"]["bot"]:
            raise Refused.with_code(50013 if request.method == "DELETE" else 50005)
        if request.method == "DELETE":
            return self._messages.delete(channel, message)
        if self._conditions.edit_wait is not None:
            raise Refused.rate_limited(self._conditions.edit_wait, "shared", code=30046)
        return self._messages.edit(channel, message, request.body, request.files)
