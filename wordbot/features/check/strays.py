"""The check's public samples, which must not stay even if the bot stops meanwhile."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.messaging.errors import DELIVERY_ERRORS, is_transient
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.reply import Client
from wordbot.messaging.routes import Routes
from wordbot.runtime.app import App
from wordbot.runtime.notes import Notes
from wordbot.runtime.places import Place

_NOTE = "stray messages"

_Entries = list[list[int]]
"""The ids of each message, its channel and its server. They are few, and kept for seconds."""


class Strays:
    def __init__(self, app: App) -> None:
        self._app = app
        self._in_use: set[int] = set()

    async def add(self, place: Place, message_id: int) -> None:
        """It is left alone until `release`, or until the next start."""
        assert place.channel_id and place.guild_id
        entry = [message_id, place.channel_id, place.guild_id]
        self._in_use.add(message_id)
        await self._change(lambda entries: [*entries, entry])

    async def release(self, place: Place, message_id: int, *, is_deleted: bool) -> None:
        self._in_use.discard(message_id)
        if is_deleted:
            await self._forget(message_id)
        else:
            self._queue(place, message_id)

    async def catch_up(self) -> None:
        app = self._app
        for message_id, *where in json.loads(await app[Notes].read(_NOTE) or "[]"):
            if message_id not in self._in_use and app.shards.covers(place := Place(*where)):
                self._queue(place, message_id)

    def _queue(self, place: Place, message_id: int) -> None:
        delete = partial(self._delete, place, message_id)
        self._app[Outbox].send(f"the removal of message {message_id}", delete)

    async def _delete(self, place: Place, message_id: int) -> None:
        try:
            await Routes(self._app[Client], place).delete(message_id, None, original=False)
        except DELIVERY_ERRORS as error:
            if is_transient(error):
                raise
        await self._forget(message_id)

    async def _forget(self, message_id: int) -> None:
        await self._change(lambda entries: [each for each in entries if each[0] != message_id])

    async def _change(self, change: Callable[[_Entries], _Entries]) -> None:
        notes = self._app[Notes]
        with suppress(StorageError):  # it is still deleted, unless the bot stops first
            while True:
                old = await notes.read(_NOTE)
                if await notes.replace(_NOTE, old, json.dumps(change(json.loads(old or "[]")))):
                    return
