"""The requests that an interaction's token can make.

They go to discord.py's adapter, which is not a public part of it. Its public methods need the
interaction that the token came with, and turn each answer into a whole message, buttons and all,
where the bot reads only the id.
"""

from typing import Any

import discord
from discord import InteractionResponseType as Response
from discord.http import MultipartParameters, handle_message_parameters
from discord.webhook.async_ import (
    async_context,
    interaction_message_response_params,
    interaction_response_params,
)

Json = dict[str, Any]


class Webhook:
    """A `message` is the keywords of discord.py's `send` or `edit`, as `Screen` gives them."""

    def __init__(self, client: discord.Client, token: str) -> None:
        self._client = client
        self._token = token

    async def respond(self, interaction_id: int, how: Response, data: Json | None = None) -> Json:
        """With a modal or a deferral. Gives Discord's record of the interaction."""
        return await self._respond(interaction_id, interaction_response_params(how.value, data))

    async def respond_with_message(
        self, interaction_id: int, how: Response, *, ephemeral: bool = False, **message: Any
    ) -> Json:
        fields = self._fields(message, ephemeral)
        parameters = interaction_message_response_params(type=how.value, **fields)
        return await self._respond(interaction_id, parameters)

    async def follow_up(self, *, ephemeral: bool = False, **message: Any) -> int:
        options = self._body(message, ephemeral) | {"with_components": "view" in message}
        return int((await self._request("execute_webhook", wait=True, **options))["id"])

    async def edit(self, message_id: int | None = None, **message: Any) -> Json:
        """A follow-up, or with no id the original answer."""
        body = self._body(message)
        if message_id is None:
            return await self._request("edit_original_interaction_response", **body)
        return await self._request(
            "edit_webhook_message", message_id, with_components="view" in message, **body
        )

    async def delete(self, message_id: int | None = None) -> None:
        if message_id is None:
            await self._request("delete_original_interaction_response")
        else:
            await self._request("delete_webhook_message", message_id)

    def _fields(self, message: Json, ephemeral: bool) -> Json:
        flags = {"flags": discord.MessageFlags(ephemeral=True)} if ephemeral else {}
        return {"allowed_mentions": self._client.allowed_mentions, **flags, **message}

    def _body(self, message: Json, ephemeral: bool = False) -> Json:
        return handle_message_parameters(**self._fields(message, ephemeral))._asdict()

    async def _respond(self, interaction_id: int, parameters: MultipartParameters) -> Json:
        callback = await async_context.get().create_interaction_response(
            interaction_id, self._token, params=parameters, **self._connection
        )
        return dict(callback["interaction"])

    async def _request(self, name: str, *path: int, **options: Any) -> Json:
        request = getattr(async_context.get(), name)
        answer: Json = await request(
            self._client.application_id, self._token, *path, **options, **self._connection
        )
        return answer

    @property
    def _connection(self) -> Json:
        http: Any = self._client.http
        session = http._HTTPClient__session
        return {"session": session, "proxy": http.proxy, "proxy_auth": http.proxy_auth}
