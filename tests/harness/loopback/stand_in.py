"""The stand-in as a test sees it: what members do, and what the bot has done."""

from dataclasses import replace
from email.utils import formatdate

from aiohttp import web
from discord import ApplicationFlags

from tests.harness import payloads
from tests.harness.loopback.conditions import Conditions
from tests.harness.loopback.gateway import Gateway
from tests.harness.loopback.interactions import Interactions, Sent
from tests.harness.loopback.messages import Messages
from tests.harness.loopback.network import Network
from tests.harness.loopback.rest import Rest
from tests.harness.loopback.servers import Servers
from tests.harness.payloads import BOT_ID, COMMAND, COMPONENT, MODAL_SUBMIT, text_of

TOKEN = "made.up.token"


class Loopback:
    """Use as `async with Loopback() as discord`, or `Loopback(REALISTIC, delay=3)`.

    The bot starts in one server on each shard. A channel that no member has used must be created
    with `servers.add`, or it is unknown.
    """

    def __init__(self, conditions=None, *, shards=1, tokens=(TOKEN,), **changes):
        self.conditions = conditions = replace(conditions or Conditions(), **changes)
        self.tokens = set(tokens)
        self.gateway = Gateway(conditions, self.tokens, shards)
        self.servers = Servers(self.gateway)
        self._messages = Messages(conditions, self.servers, self.gateway)
        self._interactions = Interactions(conditions, self._messages)
        self._rest = Rest(
            conditions, self.gateway, self.servers, self._messages, self._interactions
        )
        self._network = Network(conditions, self.tokens, self._rest)
        self.application = self._rest.application
        """What the Developer Portal would show. Change it in place."""
        self.user_installs = self._rest.user_installs
        self.events = self._rest.events.by_server
        self.requests = self._network.requests
        self.messages = self._messages.public
        """The bot's public messages, by channel id and then by their own."""
        self.interactions = self._interactions.by_token
        self.moderators = set()
        """Members who have every permission. Others have none."""
        self._skipped = 0
        for shard in range(shards):
            self.servers.invite_bot(payloads.guild_on(shard))

    async def __aenter__(self):
        app = web.Application(client_max_size=11 * 2**20)
        app.router.add_get("/", self.gateway.serve)
        app.router.add_route("*", "/api/{_:.*}", self._network.serve)
        app.on_response_prepare.append(self._date)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        if self._skipped:
            payloads.set_clock(0)
        self._network.drop_requests()
        self.gateway.drop_connections()
        await self._runner.cleanup()
        if self._network.bugs:
            raise self._network.bugs[0]

    async def slash(self, channel, player, name, /, **options):
        return self._interact(COMMAND, channel, player, payloads.command(name, options))

    async def click(self, channel, player, control, *values, message=None):
        """Use the control with that label or custom_id, choosing `values` if it is a select.

        It is on `message`, or else on the newest message with one that the member can see.
        """
        for source in [message] if message else reversed(self.history(channel, player)):
            for part in payloads.controls_in(source):
                if control in (part["custom_id"], part.get("label"), part.get("placeholder")):
                    assert not part.get("disabled"), f"{control} is disabled"
                    data = {"component_type": part["type"], "custom_id": part["custom_id"]}
                    data |= {"values": list(values)} if values else {}
                    return self._interact(COMPONENT, channel, player, data, source)
        raise AssertionError(f"There is no {control} to use")

    async def submit(self, opened, *values):
        """Fill in the modal that answered the interaction `opened`, a value to each input."""
        await opened.acknowledged()
        assert opened.modal, "no modal was opened"
        data, source = payloads.filled_in(opened.modal, values), opened.payload.get("message")
        return self._interact(MODAL_SUBMIT, opened.channel, opened.player, data, source)

    async def repeat(self, sent):
        """Deliver an interaction again, as Discord sometimes does."""
        self.gateway.dispatch(sent.channel.guild_id, "INTERACTION_CREATE", sent.payload)

    async def chat(self, channel, player, text="hello"):
        """Without Message Content the bot gets no text, unless the text mentions it.

        Mentioning the bot also adds it to a private thread.
        """
        self.servers.add(channel)
        if channel.private and f"<@{BOT_ID}>" in text:
            self.servers.add_bot_to_thread(channel)
        return self._messages.say(channel, player, text)

    async def mention(self, channel, player, text):
        return await self.chat(channel, player, f"<@{BOT_ID}> {text}")

    async def direct_message(self, player, text):
        return await self.chat(payloads.dm_with(player), player, text)

    async def delete(self, channel, message):
        """As a moderator would."""
        self._messages.delete(channel, message)

    def switch_message_content(self, is_on):
        """In the Developer Portal. A session that has the intent keeps it until it ends."""
        self.application["flags"] = ApplicationFlags(gateway_message_content_limited=is_on).value

    def skip(self, seconds):
        """Move Discord's clock, which ages every token. The bot's own is for the test to move."""
        self._skipped += seconds
        payloads.set_clock(self._skipped)
        for sent in self.interactions.values():
            sent.aged += seconds

    async def _date(self, _request, response):
        response.headers["Date"] = formatdate(payloads.now(), usegmt=True)

    @property
    def commands(self):
        return self._rest.commands

    def history(self, channel, player=None):
        """All that is in the channel, oldest first, with what `player` alone can see."""
        shown = [*self.messages[channel.id].values(), *self._messages.chat[channel.id].values()]
        return sorted([*shown, *self.ephemeral(channel, player)], key=lambda m: int(m["id"]))

    def ephemeral(self, channel, player):
        return [
            message
            for message in self._messages.ephemeral[channel.id].values()
            if message["interaction_metadata"]["user"]["id"] == str(player)
        ]

    def reactions(self, message):
        return self._messages.reactions[message["id"]]

    def newest(self, channel):
        """The bot's newest public message."""
        return next(reversed(self.messages[channel.id].values()), {})

    def board(self, channel):
        """The text of the bot's newest public message with components, or else of its newest."""
        boards = (m for m in reversed(self.messages[channel.id].values()) if m["components"])
        return text_of(next(boards, None) or self.newest(channel))

    def seen(self, method, path=""):
        return [r for r in self.requests if r.method == method and path in r.path]

    def refused(self, status):
        return [request for request in self.requests if request.status == status]

    def _interact(self, kind, channel, player, data, source=None):
        self.servers.add(channel)
        payload = payloads.interaction(kind, channel, player, data, player in self.moderators) | {
            "channel": self.servers.describe(channel),
            "app_permissions": str(self.servers.permissions(channel)),
        }
        if source:
            payload["message"] = source
        self.user_installs.adapt(payload, channel, player, self.commands)
        sent = self.interactions[payload["token"]] = Sent(channel, player, payload)
        self.gateway.dispatch(channel.guild_id, "INTERACTION_CREATE", payload)
        return sent
