"""Brings one channel's board and turn ping up to date, as quietly and as cheaply as it can."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

import discord

from wordbot.engine.events import EventKind
from wordbot.engine.game import Game
from wordbot.engine.options import Pace
from wordbot.features.games.boards.guest_notes import with_guest_notes
from wordbot.features.members.preferences import Members
from wordbot.i18n import _, current_locale, using_locale
from wordbot.messaging.errors import (
    DELIVERY_ERRORS,
    NoRoute,
    is_gone,
    is_transient,
    retry_after,
)
from wordbot.messaging.places import is_kept_private
from wordbot.messaging.reply import Client, Reply
from wordbot.messaging.routes import Routes
from wordbot.messaging.screen import Screen
from wordbot.messaging.timeouts import outlasting
from wordbot.play.boards import Leftover, Ping, Shown, Sort, Token
from wordbot.play.record import Record
from wordbot.play.states import dump_game
from wordbot.render.markdown import name

_LONGEST_WAIT_TO_EDIT = 30
"""Seconds. Past that the board is posted afresh, since a post has a limit of its own."""


_ROUTE_MARGIN = timedelta(minutes=7)
"""Enough for two rounds of a party, whose players may never tap the card itself."""
_MOST_PINGED = 80
"""As many mentions as a message has room for."""
_BURIED = 1
"""As a board's `foot_id`, which no message's id is below."""


def can_show(reply: Reply, record: Record) -> bool:
    """Whether the interaction is a way to the game's shared board, or to a new one."""
    if was_tapped(reply, record):
        return not record.place.is_guest or reply.can_ask or reply.reaches_source
    is_there = reply.place.channel_id == record.place.channel_id
    return is_there and (record.place.is_private_slot or not is_kept_private(reply.interaction))


def renews_route(reply: Reply, record: Record, now: datetime) -> bool:
    """Whether a guest's board that is up to date should be shown again, for the new token."""
    if was_tapped(reply, record):
        return not record.game.outcome and record.shown.token != reply.token
    return _needs_new_route(record, now)


def _needs_new_route(record: Record, now: datetime) -> bool:
    """Whether a guest's board is in danger of stopping while its clock runs."""
    return record.game.turn_deadline is not None and not record.has_route(now + _ROUTE_MARGIN)


def was_tapped(reply: Reply, record: Record) -> bool:
    return reply.source is not None and reply.source.id == record.shown.message_id


def _ping_line(game: Game, players: list[int]) -> Screen:
    names, title = " ".join(map(name, players)), game.definition.title
    if game.simultaneous:
        return Screen([_("{game} has begun! {players}", game=title, players=names)], players)
    return Screen([_("{player}, it's your turn in {game}.", player=names, game=title)], players[0])


class BoardUpdate:
    """`shown` and `leftovers` follow each step, so that they are right after a failure too."""

    def __init__(
        self, bot: Client, record: Record, reply: Reply | None, *, keep_stub: bool
    ) -> None:
        self.record = record
        self.shown = record.shown
        self.leftovers: list[Leftover] = []
        self.unsure_post: str | None = None
        """The key of a post that may or may not have gone through. Sending it again settles it."""
        self.late_ping: asyncio.Task[Ping] | None = None
        """One that Discord has yet to answer. Only the answer gives the id to clear it by."""
        self._bot = bot
        self._reply = reply if reply and can_show(reply, record) else None
        self._keep_stub = keep_stub
        self._routes = Routes(bot, record.place)
        self._tapped = self._reply is not None and was_tapped(self._reply, record)
        foot, newest = self.shown.foot_id or self.shown.message_id, reply and reply.last_message_id
        if self._tapped and foot != _BURIED and self.shown.ping:
            foot = max(foot or 0, self.shown.ping.message_id)
        self._buried = bool(self._reply and foot and newest and newest > foot)

    async def show_board(self, *, repost: bool) -> None:
        reply, screen = self._reply, await self._bot.compose_board(self.record)
        screen = with_guest_notes(screen, self.record, reply.token if reply else self.shown.token)
        moves_down = bool(repost or self.unsure_post or not self.shown.message_id)
        moves_down = moves_down or self._should_move_down()
        if reply and not self._tapped:
            reply.expects_public = moves_down
        try:
            if moves_down or not await self._edit(screen):
                await self._post(screen)
        except DELIVERY_ERRORS as error:
            # A command has to be answered anyway, so its player need not wait for the retry.
            if moves_down or not is_transient(error) or not await self._answer_with(screen):
                raise
        foot_id = _BURIED if self._buried else self.shown.foot_id
        self.shown = replace(self.shown, deadline=self.record.game.turn_deadline, foot_id=foot_id)
        await self._copy_if_out_of_sight(screen)

    async def _copy_if_out_of_sight(self, screen: Screen) -> None:
        """A command's own private answers may have pushed the board off that member's screen."""
        reply = self._reply
        if (
            reply
            and not reply.source
            and not reply.answered
            and reply.has_private_below(self.shown.message_id)
        ):
            if reply.locale != current_locale():
                with using_locale(reply.locale):
                    screen = await self._bot.compose_board(self.record)
            with suppress(*DELIVERY_ERRORS):
                await reply.private(Screen([p for p in screen.parts if isinstance(p, str)]))

    async def show_ping(self, called: list[int]) -> None:
        """At most one ping stands: that for the turn in hand."""
        game, old = self.record.game, self.shown.ping
        if old and (self._is_new_turn or not game.is_told_turn):
            self._discard_ping()
        if self._is_new_turn and (players := await self._wanting_pings(called)):
            try:
                if ping := await self._ping(_ping_line(game, players[:_MOST_PINGED])):
                    foot_id = ping.message_id if self._nothing_lies_between else self.shown.foot_id
                    self.shown = replace(self.shown, ping=ping, foot_id=foot_id)
            except DELIVERY_ERRORS as error:
                if is_transient(error):
                    raise
        self.shown = replace(self.shown, version=self.record.version, handovers=game.handovers)

    @property
    def ping_can_wait(self) -> bool:
        """Not if it is an interaction's answer, or must land right under a board that has moved."""
        is_answer = self._reply and not self._reply.answered
        return self._is_new_turn and not is_answer and not self.leftovers

    def is_turn_of(self, now: Record) -> bool:
        """Whether the turn that this shows is still going on."""
        return now.game.is_told_turn and now.game.handovers == self.record.game.handovers

    @property
    def _is_new_turn(self) -> bool:
        game = self.record.game
        return game.handovers > self.shown.handovers and game.is_told_turn

    @property
    def _nothing_lies_between(self) -> bool:
        """Between the board and a new ping. After a whole turn with no interaction, chat may."""
        timed_out = {EventKind.TIMED_OUT, EventKind.BENCHED}
        unwatched = not self._reply and any(e.what in timed_out for e in self.record.game.latest)
        return self.shown.foot_id != _BURIED and not unwatched

    def _should_move_down(self) -> bool:
        if self.record.place.is_guest:
            reply = self._reply
            if not reply or self._tapped:
                return False
            # Only a new board can take this token. Private play moves it no more than it must.
            is_private = reply.answered or bool(reply.source and reply.source.flags.ephemeral)
            return not is_private or _needs_new_route(self.record, self._bot.app.clock.now())
        if not self._tapped:
            return self._buried
        # Whoever tapped can see it, so it moves only when others need to. That takes two of the
        # bot's limited requests, so it waits a turn if clearing the last ping would take a third.
        ping = self.shown.ping
        is_slow = self.record.game.options.pace is Pace.SLOW
        is_cheap = is_slow or ping is None or self._routes.is_live(ping.token)
        return self._buried and (bool(self.record.game.outcome) or (self._is_new_turn and is_cheap))

    async def _edit(self, screen: Screen) -> bool:
        """False if it will take a new message."""
        token = self.shown.token
        if self._reply and self._tapped:
            try:
                await self._reply.update(screen)
            except DELIVERY_ERRORS as error:
                token = None if is_transient(error) else token  # an older one would fare no better
            else:
                self.shown = replace(self.shown, token=self._reply.token)
                return True
        assert self.shown.message_id is not None
        try:
            await self._routes.edit(self.shown.message_id, token, screen)
        except (discord.HTTPException, discord.RateLimited, NoRoute) as error:
            soon = is_transient(error) and (retry_after(error) or 0) <= _LONGEST_WAIT_TO_EDIT
            if soon or is_gone(error):
                raise
            # It is deleted, edited too often, or in an archived thread, which a post reopens.
            return False
        return True

    async def _post(self, screen: Screen) -> None:
        earlier = self.unsure_post
        if not earlier and await self._answer_with(screen):
            return None
        if self.record.place.is_guest:
            return await self._follow_up_with(screen)
        # Not the version, which moves on if a retry restarts the turn's clock.
        state = dump_game(replace(self.record.game, turn_deadline=None))
        key = earlier or f"{self.record.id}:{self.shown.message_id}:{state}"
        try:
            message_id = await self._routes.post(screen, key)
        except DELIVERY_ERRORS as error:
            self.unsure_post = key if is_transient(error) else None
            if not (self._reply and self._tapped):
                raise
            await self._reply.update(screen)  # it stays where it is
            self.shown = replace(self.shown, token=self._reply.token)
        else:
            self.unsure_post = None
            await self._replace_board(message_id, None)
            if earlier:  # Discord may have given back the first post, as it was then
                await self._routes.edit(message_id, None, screen)

    async def _answer_with(self, screen: Screen) -> bool:
        """Whether a new board could be posted as the interaction's answer."""
        # An answer to a tap shows as a reply to the tapped message, which would then be deleted.
        if self._reply and not self._tapped:
            with suppress(*DELIVERY_ERRORS):
                if message_id := await self._reply.public(screen):
                    await self._replace_board(message_id, self._reply.token)
                    return True
        return False

    async def _follow_up_with(self, screen: Screen) -> None:
        """For a guest whose interaction has had another answer, and who has no channel to use."""
        if not (reply := self._reply):
            raise NoRoute
        await reply.clear_way()
        if not (message_id := await self._routes.follow_up(screen, reply.token)):
            raise NoRoute
        await self._replace_board(message_id, reply.token.for_follow_up())

    async def _replace_board(self, message_id: int, token: Token | None) -> None:
        old, record = self.shown, self.record
        self.shown = replace(old, message_id=message_id, token=token, foot_id=message_id)
        self._buried = False
        if old.message_id:
            # A modal may fail once the message that opened it is deleted.
            sort = Sort.STUB if self._keep_stub else Sort.BOARD
            old_token = await self._token_for(old)
            self.leftovers.append(Leftover(record.place, old.message_id, sort, old_token))

    async def _token_for(self, old: Shown) -> Token | None:
        """The newest token that reaches the old board. A tap's does once it is acknowledged."""
        if self._reply and self._tapped:
            with suppress(*DELIVERY_ERRORS):
                await self._reply.defer()
                return self._reply.token
        return old.token

    def _discard_ping(self) -> None:
        if ping := self.shown.ping:
            place = self.record.place
            self.leftovers.append(Leftover(place, ping.message_id, Sort.PING, ping.token))
            self.shown = replace(self.shown, ping=None)

    async def _wanting_pings(self, players: list[int]) -> list[int]:
        preferences = await self._bot.app[Members].preferences(players)
        return [player for player in players if not preferences[player].no_pings]

    async def _ping(self, line: Screen) -> Ping | None:
        reply = self._reply
        if reply and not reply.source and reply.can_ask:
            with suppress(*DELIVERY_ERRORS):
                if message_id := await reply.public(line):
                    return Ping(message_id, reply.token)
        sending = await outlasting(self._post_ping(line, self.shown.token))
        if sending.done():
            return sending.result()
        self.late_ping = sending
        return None

    async def _post_ping(self, line: Screen, token: Token | None) -> Ping:
        record = self.record
        if message_id := await self._routes.follow_up(line, token):
            return Ping(message_id, token)
        return Ping(await self._routes.post(line, f"{record.id}:ping:{record.game.handovers}"))
