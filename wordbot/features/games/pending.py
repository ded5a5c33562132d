"""The options of a game that has yet to start, while a form or a button waits on its starter."""

from contextlib import suppress
from datetime import timedelta

from cachetools import LRUCache
from pydantic import TypeAdapter
from sqlalchemy import Index, Text, delete, literal, select

from wordbot.database.errors import StorageError
from wordbot.database.schema import Moment, key, member_id, required, server_id, table
from wordbot.engine.options import Options
from wordbot.engine.refusals import Illegal
from wordbot.i18n import one_of
from wordbot.messaging.reply import Reply
from wordbot.render.commands import start_commands
from wordbot.runtime.app import App
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.jobs import Due, Job

KEPT_FOR = timedelta(weeks=1)
_MOST_UNSAVED = 1000

pending_starts = table(
    "pending_starts",
    key("id"),  # of the interaction that the form or button answered
    member_id(),
    server_id(nullable=True),
    required("options", Text),
    required("expires_at", Moment),
    Index("pending_starts_by_player", "player_id"),
    Index("pending_starts_by_guild", "guild_id"),
    Index("pending_starts_by_expiry", "expires_at"),
)
DROP_EXPIRED = Job(
    "pending starts",
    rows=lambda shards: select(literal(0), pending_starts.c.expires_at.label("due_at")),
    batch=timedelta(hours=1),
)
_OPTIONS = TypeAdapter(Options)


class PendingStarts:
    """A form cannot be deferred, so it is sent first with its interaction's id, and saved after."""

    def __init__(self, app: App) -> None:
        self._database = app.database
        self._clock = app.clock
        self._jobs = app[Jobs]
        self._unsaved = LRUCache[int, Options](_MOST_UNSAVED)
        """So that a form still works if the database was slow or locked as it opened."""

    async def save(self, reply: Reply, options: Options) -> None:
        pending_id, expires_at = reply.interaction.id, self._clock.now() + KEPT_FOR
        row = {
            "id": pending_id,
            "player_id": reply.player,
            "guild_id": reply.place.guild_id,
            "options": _OPTIONS.dump_json(options).decode(),
            "expires_at": expires_at,
        }
        self._unsaved[pending_id] = options
        with suppress(StorageError):
            await self._database.save(pending_starts, row, durable=False)
            self._unsaved.pop(pending_id, None)
            self._jobs.expect(DROP_EXPIRED, expires_at)

    async def options(self, reply: Reply, pending_id: int) -> Options:
        if options := self._unsaved.get(pending_id):
            return options
        c = pending_starts.c
        query = select(c.options).filter_by(id=pending_id, player_id=reply.player)
        stored = await self._database.value(query.where(c.expires_at > self._clock.now()))
        if stored is None:
            commands = one_of(start_commands())
            raise Illegal("That has expired. Start again with {commands}.", commands=commands)
        return _OPTIONS.validate_json(stored)


async def drop_expired(app: App, due: Due) -> None:
    expired = delete(pending_starts).where(pending_starts.c.expires_at <= app.clock.now())
    await app.database.write(expired, durable=False, brief=False)
