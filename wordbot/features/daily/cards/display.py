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
from wordbot.features.daily.cards.screens import card_screen
from wordbot.features.members.locales import Locales
from wordbot.i18n import _, using_locale
from wordbot.messaging.controls import button, handles
from wordbot.messaging.errors import DELIVERY_ERRORS, Code, NoRoute, is_transient, reason
from wordbot.messaging.live import LiveMessage
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import url_of
from wordbot.messaging.rate_limits import Priority
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent, Token
from wordbot.play.record import Record
from wordbot.render.markdown import countdown, small
from wordbot.runtime.app import App

log = logging.getLogger(__name__)

PAUSE_SECONDS = 15
"""Between one card's edits. All that changes meanwhile goes out in the next."""
REFUSED_PAUSE_SECONDS = 900
"""After Discord refuses a card, as it does without permission or after too many edits."""


class CardMessage(LiveMessage):
    _card: DailyCard
    _was_asked_for: bool

    def __init__(self, app: App, card_id: int) -> None:
        super().__init__(app)
        self.name = f"daily card {card_id}"
        self._id = card_id
        self._cards = app[DailyCards]
        self._was_refused = False

    @property
    def is_refused(self) -> bool:
        return self._was_refused and self.is_resting

    def _interrupts_rest(self, reply: Reply) -> bool:
        return self._was_refused or self.was_tapped(reply)

    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        card = await self._cards.get(self._id)
        if card is None or not (reply or card.is_behind):
            return
        self._card, self._was_asked_for, self.place = card, bool(reply), card.place
        if self.sent.message_id != card.message_id:
            self.sent = Sent(card.message_id)
        self._post_in_doubt = self._post_key if card.shown_version == POSTING else None
        try:
            await self._send(
                await self._screen(), reply if reply and self._can_use(reply) else None
            )
        except DELIVERY_ERRORS as error:
            if is_transient(error):
                raise
            if not isinstance(error, NoRoute):
                log.warning("Discord refused a daily card: %s", reason(error))
            return await self._note_refused()
        self._was_refused = False
        self._rest(PAUSE_SECONDS)
        if token := self.sent.token:  # it is kept in memory alone
            name = f"the token of {self.name} at {token.expires_at}"
            self.app.scheduler.at(token.expires_at, name, partial(self._drop_token, token))
        await self._cards.note_shown(card.id, self.sent.message_id, card.version)

    async def _screen(self) -> Screen:
        """A guest's goes out of reach with no warning, so it always says how old it is."""
        screen = await card_screen(self.app, self._card)
        if not self.place.is_guest:
            return screen
        with using_locale(screen.locale):
            when = countdown(self.app.clock.now())
            age = _("Updated {when}. Refresh shows anyone who has played since.", when=when)
            refresh = button(_("Refresh"), "refresh-card", self._card.day)
        return replace(screen, parts=[*screen.parts, [refresh]]).with_footnote(small(age))

    def _may_fall_back(self, error: Exception, reply: Reply | None) -> bool:
        """The old card stays, so one that is only out of reach is replaced just to answer news."""
        is_deleted = getattr(error, "code", None) == Code.MESSAGE_GONE
        return not is_transient(error) and (is_deleted or bool(reply and self._card.is_behind))

    @property
    def _post_key(self) -> str:
        return f"card:{self._id}:{self._card.message_id}"

    async def _prepare_post(self) -> str | None:
        if not (self._was_asked_for or await self._cards.is_wanted(self._card)):
            self.sent = Sent()
            return None
        await self._cards.note_shown(self._id, self._card.message_id, POSTING)
        return self._post_key

    async def _note_refused(self) -> None:
        self._was_refused = True
        self._rest(REFUSED_PAUSE_SECONDS, then_show=True)
        card = self._card
        # No post is in doubt now. A card that is still wanted stays behind, to be tried again.
        version = max(card.shown_version, 0) if await self._cards.is_wanted(card) else card.version
        await self._cards.note_shown(card.id, card.message_id, version)

    async def _drop_token(self, token: Token) -> None:
        if self.sent.token is token:
            self.sent = replace(self.sent, token=None)


def refresh_cards(app: App, guild_id: int, priority: Priority = Priority.BACKLOG) -> None:
    """Queue whichever of a server's cards are behind."""

    async def find() -> None:
        for card_id in await app[DailyCards].due_in(guild_id):
            CardMessage.of(app, card_id).show_later(priority)

    app[Outbox].send(f"the daily cards of server {guild_id}", find, priority)


def catch_up_cards(app: App, shards: Shards) -> None:
    """Queue every card on those shards that is behind."""

    async def find() -> None:
        for card_id in await app[DailyCards].behind(shards):
            CardMessage.of(app, card_id).show_later()

    app[Outbox].send(f"the daily cards of shards {shards.ids or 'all'}", find)


async def show_card(reply: Reply, card_id: int) -> bool:
    """Bring a card up to date for someone who asked. False if Discord will not have it.

    A tap on the card is answered with its update. Otherwise the answer is the card itself if it
    has no message yet, or has news and a message that is out of reach.
    """
    message = CardMessage.of(reply.app, card_id)
    error = await message.show(reply)
    return is_transient(error) if error else not message.is_refused


async def show_card_if_tapped(reply: Reply, guild_id: int) -> None:
    """A tap on a card reaches it even where the bot cannot, then and while its token lasts."""
    card = reply.source and await reply.app[DailyCards].shown_by(guild_id, reply.source.id)
    if card and (card.place.is_guest or CardMessage.of(reply.app, card.id).is_refused):
        await show_card(reply, card.id)


def follow_move(app: App, record: Record) -> None:
    if record.game.options.mode is Mode.DAILY and record.place.guild_id:
        refresh_cards(app, record.place.guild_id, Priority.WAITING)


@handles("refresh-card")
async def _refresh(reply: Reply, day: str) -> None:
    card = await reply.app[DailyCards].find(date.fromisoformat(day), reply.place)
    if card is None:
        raise Illegal("That card is too old to open.")
    if reply.source and reply.source.id == card.message_id:
        await show_card(reply, card.id)
    else:
        url = url_of(card.place, card.message_id)
        with using_locale(await reply.app[Locales].of_server(card.guild_id)):
            await reply.update(Screen([small(_("There is [a newer card]({url}).", url=url))]))
