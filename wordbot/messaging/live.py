"""One message that is kept current, through an interaction's token or else its channel."""

from abc import ABC, abstractmethod
from asyncio import Lock
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Self, cast
from weakref import WeakValueDictionary

from wordbot.messaging.errors import (
    DELIVERY_ERRORS,
    NoRoute,
    is_gone,
    is_throttled,
    is_transient,
    retry_after,
)
from wordbot.messaging.outbox import Outbox
from wordbot.messaging.places import is_kept_private
from wordbot.messaging.rate_limits import Priority, retried_by_caller
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

BURIED = 1
"""As a `foot_id`: every message's id is higher, so the message counts as buried until it moves."""
_LONGEST_WAIT_TO_EDIT = 30
"""Seconds. Past that the message is posted afresh, since a post has a limit of its own."""
_TOKEN_MARGIN = timedelta(minutes=7)
"""A guest's token is renewed with this long left, as the next interaction may be far off."""


class _Instances:
    def __init__(self, app: App) -> None:
        self.by_key = WeakValueDictionary[tuple[object, ...], "LiveMessage"]()
        self.kept: set[LiveMessage] = set()


class LiveMessage(ABC):
    """A subclass's `_refresh` reads what is stored, passes it to `_send`, and stores `sent`.

    So only the newest state goes out, and showing it again is always safe.
    """

    name: str
    """For the outbox and the log."""
    place: Place

    def __init__(self, app: App, *key: int) -> None:
        self.app = app
        self.lock = Lock()
        """Held while the message changes, so that its states arrive in order."""
        self.sent = Sent()
        self.foot_id: int | None = None
        """The newest message in the channel that is known not to be chat."""
        self._post_in_doubt: str | None = None
        """The key of a post that may or may not have gone through. Sending it again settles it."""
        self._rests_until = 0.0
        self._is_put_off = False
        self._early_reply: Reply | None = None
        """A guest's, which came during a rest, and whose token the message may need."""

    @classmethod
    def of(cls, app: App, *key: int) -> Self:
        """The one instance with that key. It lasts while a caller, a job or a timer holds it."""
        instances = app[_Instances].by_key
        if (message := instances.get((cls, *key))) is None:
            message = instances[cls, *key] = cls(app, *key)
        return cast(Self, message)

    async def show(self, reply: Reply | None = None, *, repost: bool = False) -> Exception | None:
        """Bring it up to date now, as the answer to `reply` if it can be.

        With `repost` it moves to the foot of the channel. A failure is logged and returned, and
        the outbox retries one that is transient.
        """
        try:
            with retried_by_caller(Priority.WAITING):
                await self._show(reply, repost)
        except Exception as error:
            route = reply if reply and reply.place.is_guest else None  # there may be no other
            self.app[Outbox].retry(self.name, partial(self._show, route, repost), error)
            return error
        return None

    def show_later(self, priority: Priority | None = None) -> None:
        """Through the outbox, for a change that nobody's interaction is waiting on."""
        self.app[Outbox].send(
            self.name, self._show, self.priority if priority is None else priority
        )

    async def _show(self, reply: Reply | None = None, repost: bool = False) -> None:
        async with self.lock:
            if self.is_resting and not (repost or (reply and self._interrupts_rest(reply))):
                self._is_put_off = True
                if reply and reply.place.is_guest:
                    self._early_reply = reply
                return
            try:
                await self._refresh(reply, repost)
            finally:
                self._early_reply = None

    # What a subclass decides.

    @abstractmethod
    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        """Called with the lock held. It sets `place` and `sent` before it calls `_send`."""

    @property
    def priority(self) -> Priority:
        return Priority.BACKLOG

    def _interrupts_rest(self, reply: Reply) -> bool:
        return False

    def _may_fall_back(self, error: Exception, reply: Reply | None) -> bool:
        """Whether another route or a new message will do, now that an edit has failed."""
        return not is_gone(error)

    async def _prepare_post(self) -> str | None:
        """Gives a key that is the same for each try at this post, or None to leave it unposted."""
        return f"{self.name}:{self.sent.message_id}"

    def _discard(self, old: Sent) -> None:
        """A new message has taken its place."""
        return

    # Pacing.

    @property
    def is_resting(self) -> bool:
        return self._rests_until > self.app.clock.monotonic()

    def _rest(self, seconds: float, *, then_show: bool = False) -> None:
        """Send nothing for that long. All that changes meanwhile goes out together afterwards."""
        self._rests_until = self.app.clock.monotonic() + seconds
        self._is_put_off |= then_show
        if seconds:
            self.app.scheduler.after(seconds, f"the rest of {self.name}", self._end_rest)

    async def _end_rest(self) -> None:
        if (left := self._rests_until - self.app.clock.monotonic()) > 0:
            self.app.scheduler.after(left, f"the rest of {self.name}", self._end_rest)
        elif self._is_put_off:
            self._is_put_off = False
            self.show_later()

    def _keep_in_memory(self, keep: bool) -> None:
        """For as long as it knows something that is not stored."""
        kept = self.app[_Instances].kept
        (kept.add if keep else kept.discard)(self)

    # Which interactions reach it, and whether it should move.

    @property
    def routes(self) -> Routes:
        return Routes(self.app[Client], self.place)

    def was_tapped(self, reply: Reply | None) -> bool:
        return bool(reply and reply.source and reply.source.id == self.sent.message_id)

    def _can_use(self, reply: Reply) -> bool:
        """Whether the interaction is a way to this message, or to a new one."""
        if self.was_tapped(reply):
            return not self.place.is_guest or reply.can_ask or reply.reaches_source
        is_there = reply.place.channel_id == self.place.channel_id
        return is_there and (self.place.is_private_slot or not is_kept_private(reply.interaction))

    def _usable(self, reply: Reply | None) -> Reply | None:
        """That interaction, or else one that came during the rest, if either can be used."""
        return next((r for r in (reply, self._early_reply) if r and self._can_use(r)), None)

    @property
    def _token_runs_out(self) -> bool:
        token = self.sent.token
        return token is None or token.expires_at <= self.app.clock.now() + _TOKEN_MARGIN

    def _renews_token(self, reply: Reply, *, changes_unasked: bool) -> bool:
        """Whether a guest's message that is up to date should be sent again, for the new token."""
        if self.was_tapped(reply):
            return self.sent.token != reply.token
        return changes_unasked and self._token_runs_out

    def _moves_for(self, reply: Reply | None, *, changes_unasked: bool) -> bool:
        """Whether an interaction should bring it down. Whoever tapped it can already see it."""
        if not reply or self.was_tapped(reply):
            return False
        if not self.place.is_guest:
            return self._is_buried(reply.last_message_id)
        # Only a new message can take this token. Private play moves it no more than it must.
        is_private = reply.answered or bool(reply.source and reply.source.flags.ephemeral)
        return not is_private or self._renews_token(reply, changes_unasked=changes_unasked)

    def _is_buried(self, newest_id: int | None) -> bool:
        foot_id = self.foot_id or self.sent.message_id
        return bool(foot_id and newest_id and newest_id > foot_id)

    @property
    def is_seen_buried(self) -> bool:
        return self._is_buried(self.routes.newest_seen)

    async def _ask_if_buried(self) -> bool:
        """In a DM it costs a request, so is for a moment at which no interaction says."""
        with suppress(*DELIVERY_ERRORS):
            return not self.place.is_guest and self._is_buried(await self.routes.newest_message())
        return False

    # Sending. `reply` is always one that can be used, and `sent` is right after a failure too.

    async def _send(self, screen: Screen, reply: Reply | None, *, move_down: bool = False) -> None:
        move_down = move_down or bool(self._post_in_doubt) or not self.sent.message_id
        if reply and not self.was_tapped(reply):
            reply.expects_public = move_down
        if move_down:
            return await self._post(screen, reply)
        try:
            await self._edit(screen, reply)
        except DELIVERY_ERRORS as error:
            if not self._may_fall_back(error, reply):
                raise
            if not is_transient(error) or (retry_after(error) or 0) > _LONGEST_WAIT_TO_EDIT:
                # It is deleted, edited too often, or in an archived thread, which a post reopens.
                await self._post(screen, reply)
            # A command has to be answered anyway, so its member need not wait for the retry.
            elif not await self._answer_with(screen, reply):
                raise

    async def _edit(self, screen: Screen, reply: Reply | None) -> None:
        token = self.sent.token
        if reply and self.was_tapped(reply):
            try:
                return await self._update_tapped(screen, reply)
            except DELIVERY_ERRORS as error:
                if not self._may_fall_back(error, reply):
                    raise
                token = None if is_transient(error) else token  # an older one would fare no better
        assert self.sent.message_id is not None
        await self.routes.edit(self.sent.message_id, token, screen)

    async def _update_tapped(self, screen: Screen, reply: Reply) -> None:
        await reply.update(screen)
        self.sent = replace(self.sent, token=reply.token)

    async def _post(self, screen: Screen, reply: Reply | None) -> None:
        # Only a post through the channel can tell whether an earlier one arrived.
        earlier = self._post_in_doubt
        if not earlier and await self._answer_with(screen, reply):
            return None
        if self.place.is_guest:
            return await self._follow_up_with(screen, reply)
        if not (key := await self._prepare_post()):
            return None
        try:
            message_id = await self.routes.post(screen, earlier or key)
        except DELIVERY_ERRORS as error:
            if not is_throttled(error):  # which is a sure refusal, and settles nothing earlier
                self._post_in_doubt = (earlier or key) if is_transient(error) else None
            if not (reply and self.was_tapped(reply)):
                raise
            await self._update_tapped(screen, reply)  # it stays where it is
            if self._post_in_doubt:
                self.app[Outbox].retry(self.name, self._show, TimeoutError())
        else:
            self._post_in_doubt = None
            await self._move_to(Sent(message_id), reply)
            if earlier:  # Discord may have given back the first post, as it was then
                await self.routes.edit(message_id, None, screen)

    async def _answer_with(self, screen: Screen, reply: Reply | None) -> bool:
        """Whether a new message could be posted as the interaction's answer."""
        # An answer to a tap shows as a reply to the tapped message, which is being replaced.
        if reply and not self.was_tapped(reply):
            with suppress(*DELIVERY_ERRORS):
                if message_id := await reply.public(screen):
                    await self._move_to(Sent(message_id, reply.token), reply)
                    return True
        return False

    async def _follow_up_with(self, screen: Screen, reply: Reply | None) -> None:
        """For a guest whose interaction has had another answer, and who has no channel to use."""
        if not reply:
            raise NoRoute
        await reply.clear_way()
        if not (message_id := await self.routes.follow_up(screen, reply.token)):
            raise NoRoute
        await self._move_to(Sent(message_id, reply.token.for_follow_up()), reply)

    async def _move_to(self, new: Sent, reply: Reply | None) -> None:
        old, was_tapped = self.sent, self.was_tapped(reply)
        self.sent, self.foot_id = new, new.message_id
        if reply and was_tapped:
            with suppress(*DELIVERY_ERRORS):
                await reply.defer()  # after which its token, the newest, reaches the old message
                old = replace(old, token=reply.token)
        if old.message_id:
            self._discard(old)
