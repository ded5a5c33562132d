"""Keeps each day's cards up to date, at a calm rate.

Like a board, a card is a function of what is stored, so drawing it again is always safe.
"""

import logging
from dataclasses import replace
from datetime import date
from functools import partial

from wordbot.database.shards import Shards
from wordbot.engine.options import Mode
from wordbot.engine.refusals import Illegal
from wordbot.features.daily.cards.cards import POSTING, DailyCard, DailyCards
from wordbot.features.daily.screens import card_screen
from wordbot.features.members.locales import Locales
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _, using_locale
from wordbot.messaging.controls import button, handles
from wordbot.messaging.errors import (
    DELIVERY_ERRORS,
    Code,
    NoRoute,
    is_transient,
    reason,
)
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import url_of
from wordbot.messaging.rate_limits import Priority, retried_by_caller
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.play.boards import Token
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.render.markdown import countdown, small
from wordbot.runtime.app import App
from wordbot.runtime.locks import Locks

log = logging.getLogger(__name__)

PAUSE_SECONDS = 15
"""Between one card's edits. All that changes meanwhile goes out in the next."""
REFUSED_PAUSE_SECONDS = 900
"""After Discord refuses a card, as it does without permission or after too many edits."""


class CardDisplay:
    def __init__(self, app: App) -> None:
        self._bot = app[Client]
        self._outbox = app[Outbox]
        self._cards = app[DailyCards]
        self._locks = Locks()
        self._paused: set[int] = set()
        self._refused: set[int] = set()
        self._tokens: dict[int, Token] = {}
        """Of the interaction that last posted or updated each card, until it expires."""
        app[GameService].observers.append(self._on_move)
        app[Servers].observers.append(self.refresh)

    def refresh(self, guild_id: int, priority: Priority = Priority.BACKLOG) -> None:
        """Queue whichever of a server's cards are behind."""

        async def find() -> None:
            for card_id in await self._cards.due_in(guild_id):
                self._queue(card_id, priority)

        self._outbox.send(f"the daily cards of server {guild_id}", find, priority)

    def catch_up(self, shards: Shards) -> None:
        """Queue every card on those shards that is behind."""

        async def find() -> None:
            for card_id in await self._cards.behind(shards):
                self._queue(card_id)

        self._outbox.send(f"the daily cards of shards {shards.ids or 'all'}", find)

    async def show(self, card_id: int, reply: Reply) -> bool:
        """Bring a card up to date for someone who asked. False if Discord will not have it.

        A tap on the card is answered with its update. Otherwise the answer is the card itself if it
        has no message yet, or has news and a message that is out of reach.
        """
        try:
            with retried_by_caller(Priority.WAITING):
                await self._show(card_id, reply)
        except DELIVERY_ERRORS as error:
            return self._outbox.retry(_name(card_id), partial(self._show, card_id), error)
        return card_id not in self._refused

    async def show_if_tapped(self, guild_id: int, reply: Reply) -> None:
        """A tap on a card reaches it even where the bot cannot, then and while its token lasts."""
        card = await self._cards.shown_by(guild_id, reply.source.id) if reply.source else None
        if card and (card.place.is_guest or card.id in self._refused):
            await self.show(card.id, reply)

    def _on_move(self, record: Record) -> None:
        if record.game.options.mode is Mode.DAILY and record.place.guild_id:
            self.refresh(record.place.guild_id, Priority.WAITING)

    def _queue(self, card_id: int, priority: Priority = Priority.BACKLOG) -> None:
        self._outbox.send(_name(card_id), partial(self._show, card_id), priority)

    async def _show(self, card_id: int, reply: Reply | None = None) -> None:
        async with self._locks[card_id]:
            card = await self._cards.get(card_id)
            if card is None or not (reply or card.is_behind):
                return
            is_resting = card_id in self._paused or (card_id in self._refused and not reply)
            if is_resting and not (reply and _is_tapped(card, reply)):
                return
            try:
                message_id = await self._send(card, reply)
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
                if not isinstance(error, NoRoute):
                    log.warning("Discord refused a daily card: %s", reason(error))
                return await self._note_refused(card)
            self._refused.discard(card_id)
            self._pause(card_id, self._paused, PAUSE_SECONDS)
            await self._cards.note_shown(card, message_id)

    async def _send(self, card: DailyCard, reply: Reply | None) -> int | None:
        """Gives the card's message."""
        screen, routes = await self._screen(card), Routes(self._bot, card.place)
        here = reply if reply and reply.place.channel_id == card.place.channel_id else None
        if here and _is_tapped(card, here):
            await here.update(screen)
            self._keep_token(card, here.token)
            return card.message_id
        if here:
            here.expects_public = True
        if card.message_id:
            try:
                await routes.edit(card.message_id, self._tokens.get(card.id), screen)
                return card.message_id
            except DELIVERY_ERRORS as error:
                is_deleted = getattr(error, "code", None) == Code.MESSAGE_GONE
                if is_transient(error) or not (is_deleted or (here and card.is_behind)):
                    raise
        # Only a post through the channel can tell whether an earlier one arrived.
        if here and card.shown_version != POSTING and (message_id := await here.public(screen)):
            self._keep_token(card, here.token)
            return message_id
        if here and card.place.is_guest:
            await here.clear_way()
            if message_id := await routes.follow_up(screen, here.token):
                self._keep_token(card, here.token.for_follow_up())
                return message_id
        if reply or await self._cards.is_wanted(card):
            return await self._post(card, routes, screen)
        return None

    async def _screen(self, card: DailyCard) -> Screen:
        """A guest's goes out of reach with no warning, so it always says how old it is."""
        screen = await card_screen(self._bot.app, card)
        if not card.place.is_guest:
            return screen
        with using_locale(screen.locale):
            when = countdown(self._bot.app.clock.now())
            age = _("Updated {when}. Refresh shows anyone who has played since.", when=when)
            refresh = button(_("Refresh"), "refresh-card", card.day)
        return replace(screen, parts=[*screen.parts, [refresh]]).with_footnote(small(age))

    async def _post(self, card: DailyCard, routes: Routes, screen: Screen) -> int:
        await self._cards.note_posting(card)
        self._tokens.pop(card.id, None)
        message_id = await routes.post(screen, f"card:{card.id}:{card.message_id}")
        if card.shown_version == POSTING:  # Discord may have given back that post, as it was then
            await routes.edit(message_id, None, screen)
        return message_id

    async def _note_refused(self, card: DailyCard) -> None:
        self._pause(card.id, self._refused, REFUSED_PAUSE_SECONDS)
        if await self._cards.is_wanted(card):
            await self._cards.note_not_shown(card)
        else:
            await self._cards.note_shown(card, card.message_id)

    def _pause(self, card_id: int, among: set[int], seconds: float) -> None:
        async def resume() -> None:
            among.discard(card_id)
            self._queue(card_id)

        among.add(card_id)
        self._bot.app.scheduler.after(seconds, f"{_name(card_id)} after {seconds} s", resume)

    def _keep_token(self, card: DailyCard, token: Token) -> None:
        async def drop() -> None:
            if self._tokens.get(card.id) is token:
                del self._tokens[card.id]

        self._tokens[card.id] = token
        name = f"the token of {_name(card.id)} at {token.expires_at}"
        self._bot.app.scheduler.at(token.expires_at, name, drop)


@handles("refresh-card")
async def _refresh(reply: Reply, day: str) -> None:
    card = await reply.app[DailyCards].find(date.fromisoformat(day), reply.place)
    if card is None:
        raise Illegal("That card is too old to open.")
    if _is_tapped(card, reply):
        await reply.app[CardDisplay].show(card.id, reply)
    else:
        url = url_of(card.place, card.message_id)
        with using_locale(await reply.app[Locales].of_server(card.guild_id)):
            await reply.update(Screen([small(_("There is [a newer card]({url}).", url=url))]))


def _is_tapped(card: DailyCard, reply: Reply) -> bool:
    return reply.source is not None and reply.source.id == card.message_id


def _name(card_id: int) -> str:
    return f"daily card {card_id}"
