"""A racer's private board. They have one at a time in each game.

It is an ephemeral message, which only a token reaches, or else it is in their DM with the bot.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from cachetools import LRUCache

from wordbot.database.errors import StorageError
from wordbot.engine.flows.at_once import has_left, may_watch
from wordbot.engine.refusals import GameOver
from wordbot.features.games.boards.stages import common_stage, own_stage
from wordbot.features.games.boards.store import BoardNote, BoardStore
from wordbot.features.games.presenters import own_screen
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, current_locale, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS
from wordbot.messaging.live import LiveMessage
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import url_of
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent
from wordbot.play.bans import Banned, Bans
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import name, small
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place


@dataclass
class _Shown:
    """What one game's private boards show. To forget it costs only a needless edit of each."""

    card: Record | None = None
    """As it was last sent."""
    stages: dict[int, object] = field(default_factory=dict)
    watching: dict[int, int] = field(default_factory=dict)
    """Whose board each watcher has in place of their own."""

    def watched_by(self, player: int, record: Record) -> int | None:
        return self.watching.get(player) if may_watch(record.game, player) else None

    def stage(self, player: int, record: Record, dm_id: int | None) -> object:
        watched = self.watched_by(player, record)
        return own_stage(record.game, player, by_dm=bool(dm_id), watched=watched)

    def is_behind(self, player: int, record: Record, dm_id: int | None) -> bool:
        return self.stages.get(player) != self.stage(player, record, dm_id)


class _ShownByGame(LRUCache[int, _Shown]):
    def __init__(self, app: App) -> None:
        super().__init__(2_000)

    def __missing__(self, game_id: int) -> _Shown:
        self[game_id] = shown = _Shown()
        return shown


class OwnBoard(LiveMessage):
    _latest: Record

    def __init__(self, app: App, game_id: int, player: int) -> None:
        super().__init__(app)
        self.name = f"a private board of game {game_id}: {id(self):x}"  # the log names no member
        self._player = player
        self._store = app[BoardStore]
        self._shown = app[_ShownByGame][game_id]

    async def answer(
        self, record: Record, reply: Reply, remark: str, watched: int | None = None
    ) -> None:
        """A control on a private message updates that in place. Anything else gets a new one."""
        source, is_dm = reply.source, reply.place.guild_id is None
        async with self.lock:
            self._watch(watched)
            if (
                source
                and (source.flags.ephemeral or is_dm)
                and not await self._is_card(record, reply)
            ):
                dm_id = None if source.flags.ephemeral else reply.place.channel_id
                await reply.update(await self._screen(record, dm_id, remark))
                await self._take_over(record, Sent(source.id, reply.token), dm_id)
            else:
                sent = await reply.private_message(await self._screen(record, None, remark))
                await self._take_over(record, sent, None)

    async def answer_dm(self, record: Record, dm_id: int, cause_id: int, remark: str = "") -> None:
        """With a new board, below the message `cause_id` in the player's DM with the bot."""
        locale = current_locale()

        async def post() -> None:
            async with self.lock:
                note, _version = await self._store.read(record.id, self._player)
                if note.dm_id and note.version > record.version:
                    return
                self._watch(None)
                with using_locale(locale):
                    screen = await self._screen(record, dm_id, remark)
                routes = Routes(self.app[Client], _place(record, dm_id))
                await self._take_over(record, Sent(await routes.post(screen, str(cause_id))), dm_id)

        try:
            await post()
        except (*DELIVERY_ERRORS, StorageError) as error:
            self.app[Outbox].retry(f"the posting of {self.name}", post, error)

    def follow(self, record: Record) -> None:
        self._latest = record
        self.show_later(Priority.WAITING)

    def _watch(self, watched: int | None) -> None:
        if watched is None:
            self._shown.watching.pop(self._player, None)
        else:
            self._shown.watching[self._player] = watched

    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        record = self._latest
        note, _version = await self._store.read(record.id, self._player)
        self.sent, self.place = note.sent, _place(record, note.dm_id)
        if not self.sent.message_id or note.version >= record.version:
            return
        if not self._shown.is_behind(self._player, record, note.dm_id):
            return
        self._watch(self._shown.watched_by(self._player, record))
        if note.dm_id or self.routes.is_live(self.sent.token):
            with using_locale(await self.app[Locales].of_member(self._player)):
                screen = await self._screen(record, note.dm_id)
            with suppress(discord.NotFound):  # they have dismissed it
                await self._edit(screen, None)
        # DMs go to shard 0, whose process may have posted a newer board meanwhile.
        if not note.dm_id or note == (await self._store.read(record.id, self._player))[0]:
            await self._note(record, note.dm_id)

    async def _screen(self, record: Record, dm_id: int | None, remark: str = "") -> Screen:
        is_away = has_left(record.game, self._player)
        if is_away and self._player in await self.app[Bans].of(record.place.guild_id):
            screen = Screen([Banned().describe(name)])
        elif record.game.begun:
            watched = self._shown.watched_by(self._player, record)
            screen = await own_screen(
                self.app, record, self._player, remark, by_dm=bool(dm_id), watched=watched
            )
        elif record.game.outcome:
            screen = Screen([GameOver().describe(name)])
        else:
            screen = Screen([_("It hasn't begun yet. Your board will appear here when it does.")])
        if not dm_id or record.place.channel_id == dm_id:
            return screen
        link = _("[Go to the board]({url})", url=url_of(record.place))
        return screen.with_footnote(small(link))

    async def _is_card(self, record: Record, reply: Reply) -> bool:
        """In a DM or a private slot, the race's card is a private message too."""
        if not (reply.source and record.place.audience is Audience.MEMBER):
            return False
        card, _version = await self._store.read(record.id)
        return card.sent.message_id == reply.source.id

    async def _take_over(self, record: Record, sent: Sent, dm_id: int | None) -> None:
        """That message is now the player's board."""
        self.sent = sent
        with suppress(StorageError):  # without its note a board is only left untidied
            old, version = await self._store.read(record.id, self._player)
            await self._note(record, dm_id)
            if old.sent.message_id not in (None, sent.message_id):
                job = f"an old private board of game {record.id}: {old.sent.message_id}"
                self.app[Outbox].send(job, partial(self._delete, record, old), Priority.WAITING)
            if version == record.version:
                return
            # The card may have gone on meanwhile, and for a DM in another process.
            latest = await self.app[GameStore].get(record.id) if dm_id else self._shown.card
            if latest and self._shown.is_behind(self._player, latest, dm_id):
                self.follow(latest)

    async def _delete(self, record: Record, old: BoardNote) -> None:
        routes = Routes(self.app[Client], _place(record, old.dm_id))
        if old.sent.message_id and (old.dm_id or routes.is_live(old.sent.token)):
            with suppress(discord.NotFound):
                await routes.delete(old.sent.message_id, old.sent.token, original=True)

    async def _note(self, record: Record, dm_id: int | None) -> None:
        self._shown.stages[self._player] = self._shown.stage(self._player, record, dm_id)
        note = BoardNote(self.sent, record.version, dm_id=dm_id)
        await self._store.note_private(record.id, self._player, note)


def _place(record: Record, dm_id: int | None) -> Place:
    return Place(dm_id, audience=Audience.MEMBER) if dm_id else record.place


def follow_card(app: App, record: Record) -> None:
    """Queue each private board that the card's new state leaves behind."""
    game = record.game
    if not (game.flow.has_own_boards and (game.begun or game.outcome)):
        return
    shown = app[_ShownByGame][record.id]
    before, shown.card = shown.card, record

    async def queue_each() -> None:
        latest = shown.card or record
        for player, dm_id in (await app[BoardStore].viewers(record.id)).items():
            if shown.is_behind(player, latest, dm_id):
                OwnBoard.of(app, record.id, player).follow(latest)
        if latest.game.outcome:
            app[_ShownByGame].pop(record.id, None)

    if shown.watching or not before or common_stage(before.game) != common_stage(game):
        app[Outbox].send(f"the private boards of game {record.id}", queue_each, Priority.WAITING)
