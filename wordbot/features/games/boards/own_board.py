"""A player's private board. They have one at a time in each game.

It is an ephemeral message, which only a token reaches, or else it is in their DM with the bot.
"""

import logging
from contextlib import suppress
from functools import partial
from typing import cast

import discord
from cachetools import LRUCache

from wordbot.database.errors import StorageError
from wordbot.database.receipts import Stored
from wordbot.engine.game import Game
from wordbot.engine.races.race import Race, Simultaneous
from wordbot.engine.refusals import GameOver
from wordbot.features.games.boards.store import BoardNote, BoardStore
from wordbot.features.games.presenters import board_screen, own_screen, present_race
from wordbot.features.members.locales import Locales
from wordbot.features.members.styles import style_for
from wordbot.i18n import _, current_locale, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, reason
from wordbot.messaging.live import LiveMessage
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import url_of
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.render.markdown import name, small
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place

log = logging.getLogger(__name__)


class OwnBoard(LiveMessage):
    """In a race. Its note has a `deadline` while it shows a race that is being run."""

    _latest: Record

    def __init__(self, app: App, game_id: int, player: int) -> None:
        super().__init__(app)
        self.name = f"a private board of game {game_id}: {id(self):x}"  # the log names no member
        self._player = player
        self._store = app[BoardStore]

    async def answer(self, record: Record, reply: Reply, remark: str) -> None:
        """A control on a private message updates that in place. Anything else gets a new one."""
        source, is_dm = reply.source, reply.place.guild_id is None
        async with self.lock:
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

    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        record = self._latest
        note, _version = await self._store.read(record.id, self._player)
        self.sent, self.place = note.sent, _place(record, note.dm_id)
        if not (self.sent.message_id and self._is_behind(note, record)):
            return
        if note.dm_id or self.routes.is_live(self.sent.token):
            with using_locale(await self.app[Locales].of_member(self._player)):
                screen = await self._screen(record, note.dm_id)
            with suppress(discord.NotFound):  # they have dismissed it
                await self._edit(screen, None)
        # DMs go to shard 0, whose process may have posted a newer board meanwhile.
        if not note.dm_id or note == (await self._store.read(record.id, self._player))[0]:
            await self._note(record, note.dm_id)

    def _is_behind(self, note: BoardNote, record: Record) -> bool:
        game = record.game
        if note.version >= record.version:
            return False
        if not game.is_running:
            return bool(note.deadline or game.outcome)
        is_in = self._player in game.seating.active
        return bool(note.dm_id) and is_in and not _race(game).is_done(self._player)

    async def _screen(self, record: Record, dm_id: int | None, remark: str = "") -> Screen:
        if not dm_id:
            return await own_screen(self.app, record, self._player, remark)
        if record.game.begun:
            style = await style_for(self.app, [self._player])
            screen = present_race(record).own_screen(self._player, style, remark, by_dm=True)
        elif record.game.outcome:
            screen = Screen([GameOver().describe(name)])
        else:
            screen = Screen([_("It hasn't begun yet. Your board will appear here when it does.")])
        if record.place.channel_id == dm_id:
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
            if dm_id and version != record.version:  # it may have been missed by `show_results`
                latest = await self.app[GameStore].get(record.id)
                if latest and _stage(latest.game) != _stage(record.game):
                    self.follow(latest)

    async def _delete(self, record: Record, old: BoardNote) -> None:
        routes = Routes(self.app[Client], _place(record, old.dm_id))
        if old.sent.message_id and (old.dm_id or routes.is_live(old.sent.token)):
            with suppress(discord.NotFound):
                await routes.delete(old.sent.message_id, old.sent.token, original=True)

    async def _note(self, record: Record, dm_id: int | None) -> None:
        deadline = record.game.idle_deadline if record.game.is_running else None
        note = BoardNote(self.sent, record.version, deadline=deadline, dm_id=dm_id)
        await self._store.note_private(record.id, self._player, note)


def _place(record: Record, dm_id: int | None) -> Place:
    return Place(dm_id, audience=Audience.MEMBER) if dm_id else record.place


def _race(game: Game) -> Race:
    return cast(Simultaneous, game.contest).race_in_hand


def _stage(game: Game) -> object:
    """What a racer who cannot see the card must be shown when it changes."""
    return game.contest.number, game.is_running, game.outcome, _race(game).shown_to_all


class _Stages(LRUCache[int, object]):
    """Of each race, when its card was last sent. To forget one costs only a needless edit."""

    def __init__(self, app: App) -> None:
        super().__init__(10_000)


def show_results(app: App, record: Record) -> None:
    """Queue each racer's result in place of their board, and any other news for those in DMs."""
    game, store = record.game, app[BoardStore]
    if not (game.flow.has_own_boards and (game.begun or game.outcome)):
        return
    before, app[_Stages][record.id] = app[_Stages].get(record.id), (stage := _stage(game))
    viewers = store.viewers if game.begun and not game.is_running else store.viewers_by_dm

    async def queue_each() -> None:
        for player in await viewers(record.id):
            OwnBoard.of(app, record.id, player).follow(record)

    if stage != before or not game.is_running:
        app[Outbox].send(f"the private boards of game {record.id}", queue_each, Priority.WAITING)


async def show_private_game(record: Record, reply: Reply) -> None:
    """For a game with no channel. Only this interaction reaches it, so there is no retry."""
    try:
        await reply.update(await board_screen(reply.app, record))
    except DELIVERY_ERRORS as error:
        log.warning("Could not show a private board: %s", reason(error))
        return await apologise(reply, _("Use `/daily` to see it."))
    note = BoardNote(Sent(reply.source.id if reply.source else None, reply.token), record.version)
    with suppress(StorageError):
        await reply.app[BoardStore].note_private(record.id, reply.player, note)


async def apologise(reply: Reply, advice: str) -> None:
    with suppress(*DELIVERY_ERRORS):
        if reply.receipt.stored is Stored.MOVE:
            apology = _("That counted, but I couldn't post the board.")
        else:
            apology = _("I couldn't post the board.")
        await reply.private(f"{apology} {advice}")
