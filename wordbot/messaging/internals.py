"""All that the bot needs of discord.py and cannot get from its public interface, and why.

Check each of these when discord.py is upgraded.
"""

import asyncio
import logging
from collections import UserString
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

import aiohttp
import discord
from discord.gateway import ReconnectWebSocket
from discord.http import Route, json_or_text
from discord.state import AutoShardedConnectionState

log = logging.getLogger(__name__)

Json = dict[str, Any]

DISALLOWED_INTENTS = 4014
"""The code with which the gateway closes."""

Reconnecting = ReconnectWebSocket
"""Raised, and at times logged, when a gateway socket closes. discord.py does not export it."""

ORIGINAL = cast(int, UserString("@original"))
"""In place of a message's id: the answer to a token's interaction, or the message that it updated.

Only an `Interaction` has calls for that, and a stored token has none. A `str` would be URL-quoted.
"""


def token_webhook(client: discord.Client, token: str) -> discord.Webhook:
    """`Interaction.followup`, for a stored token."""
    assert client.application_id
    webhook = discord.Webhook.partial(client.application_id, token, client=client)
    webhook.type = discord.WebhookType.application  # no other type may send an ephemeral message
    return webhook


async def fetch_last_message_id(client: discord.Client, channel_id: int) -> int | None:
    """`fetch_channel` drops it for a DM."""
    channel: Any = await client.http.get_channel(channel_id)
    return _last_message_id(channel)


def last_message_id(interaction: discord.Interaction[Any]) -> int | None:
    """discord.py drops it for a DM's channel, and a guest has no cached channel to ask."""
    return _last_message_id(cast(Json, interaction.data or {}))


def release(interaction: discord.Interaction[Any]) -> None:
    """It and its `response` point at each other, so would be left for the garbage collector."""
    with suppress(AttributeError):
        delattr(interaction, "_cs_response")


def _last_message_id(payload: Json) -> int | None:
    return int(payload.get("last_message_id") or 0) or None


async def require_membership(client: discord.Client, guild_id: int, member: int) -> None:
    """Raises `NotFound`. `Guild.fetch_member` needs the guild, which another process may have."""
    await client.http.get_member(guild_id, member)


def bot_token(client: discord.Client) -> str:
    """To keep it out of a report. A program may log in with one that is not in the settings."""
    return client.http.token or ""


async def fetch_commands(client: discord.Client) -> list[Json]:
    """As Discord has them. `AppCommand` loses fields of an Entry Point, which must be sent back."""
    query = {"with_localizations": "true"}
    commands: list[Json] = await client.http.request(_commands("GET", client), params=query)
    return commands


async def replace_commands(client: discord.Client, commands: list[Json]) -> list[Json]:
    """`CommandTree.sync` leaves out any Entry Point command, and Discord refuses it for that."""
    synced: list[Json] = await client.http.request(_commands("PUT", client), json=commands)
    return synced


def _commands(method: str, client: discord.Client) -> Route:
    return Route(method, f"/applications/{client.application_id}/commands")


async def http_error(response: aiohttp.ClientResponse) -> discord.HTTPException:
    """For a 429, which discord.py has no option to raise unless the wait is over 30 seconds."""
    return discord.HTTPException(response, await json_or_text(response))


class GatewayClient(discord.AutoShardedClient):
    """Keeps what discord.py drops of gateway events. A raw listener would parse each one twice."""

    def _get_state(self, **options: Any) -> "_State":
        hooks = {"dispatch": self.dispatch, "handlers": self._handlers, "hooks": self._hooks}
        return _State(**hooks, http=self.http, **options)

    def ask_for_message_content(self, is_wanted: bool) -> None:
        """From the next identify. Intents are fixed before login tells whether it is allowed."""
        self._connection._intents.message_content = is_wanted

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        """discord.py stops for good if an intent is refused. This gives up Message Content."""
        may_have_asked = self.intents.message_content
        await super().launch_shard(gateway, shard_id, initial=initial)
        shard = self.shards[shard_id]._parent
        handle_disconnect = shard._handle_disconnect

        async def do_without(e: Exception) -> None:
            nonlocal may_have_asked
            is_refusal = isinstance(e, discord.ConnectionClosed) and e.code == DISALLOWED_INTENTS
            if is_refusal and may_have_asked:
                if self.intents.message_content:
                    log.warning(
                        "Message Content has been switched off, so a move typed in chat must now "
                        "mention the bot. If you switch it on again, restart the bot"
                    )
                self.ask_for_message_content(may_have_asked := False)
                e = ReconnectWebSocket(shard_id, resume=False)
            await handle_disconnect(e)

        shard._handle_disconnect = do_without  # type: ignore[method-assign]

    def remove_unconfirmed_guilds(self, shard: int) -> None:
        """A server that removed the bot while it was disconnected is just never mentioned again."""
        state = cast(_State, self._connection)
        for guild in self.guilds:
            if guild.id in state.unconfirmed and guild.shard_id == shard:
                state.unconfirmed.discard(guild.id)
                state.parse_guild_delete({"id": guild.id})


class HostedClient(GatewayClient):
    """For a bot that runs unattended. discord.py has no hooks round the launch of its shards."""

    async def before_launch(self, advised_shards: int, limits: Mapping[str, Any]) -> None:
        """Given Discord's limits on starting sessions."""

    async def launch_shards(self) -> None:
        advised, _, limits = await self.http.get_bot_gateway()
        await self.before_launch(advised, limits)
        await super().launch_shards()

    async def launch_shard(self, gateway: Any, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        # A socket that closes before HELLO raises this. discord.py would retry at once if it was
        # resuming, and give up if it was reconnecting. Like other failures, it should back off.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)

    async def close_session(self) -> None:
        """`close` ends with this, but may have been given up on before it got there."""
        await self.http.close()


def running_handlers() -> list[asyncio.Task[Any]]:
    """The tasks that handle commands, controls and events. Only their names tell them apart."""
    names = ("CommandTree-invoker", "discord.py: on_")
    return [task for task in asyncio.all_tasks() if task.get_name().startswith(names)]


class _State(AutoShardedConnectionState[Any]):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.unconfirmed: set[int] = set()
        """Servers known from an earlier session, which the new one has yet to mention."""

    def parse_interaction_create(self, data: Any) -> None:
        newest = data.get("channel", {}).get("last_message_id")
        data = data | {"data": data.get("data", {}) | {"last_message_id": newest}}
        if "message" in data:  # nothing reads a tapped board's buttons, which are slow to parse
            data = data | {"message": data["message"] | {"components": []}}
        super().parse_interaction_create(data)

    def parse_message_create(self, data: Any) -> None:
        super().parse_message_create(data | {"components": [], "embeds": []})  # slow, and unread

    def parse_message_update(self, data: Any) -> None:
        """An edit is never a move, and Discord echoes each one of a board."""

    def parse_ready(self, data: Any) -> None:
        known = {guild.id for guild in self.guilds if guild.shard_id == data["shard"][0]}
        self.unconfirmed |= known - {int(guild["id"]) for guild in data["guilds"]}
        super().parse_ready(data)

    def parse_guild_create(self, data: Any) -> None:
        self.unconfirmed.discard(int(data["id"]))
        super().parse_guild_create(data)
