"""The board that a game's whole audience shares: when it is sent, and when it moves down."""

import logging
import time
from contextlib import suppress
from dataclasses import replace

import discord

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Close
from wordbot.engine.contest import Ending
from wordbot.engine.game import Game
from wordbot.engine.options import Pace
from wordbot.engine.refusals import GameOver
from wordbot.features.games.boards.guest_notes import with_guest_notes
from wordbot.features.games.boards.own_board import follow_card
from wordbot.features.games.boards.pings import TurnPing
from wordbot.features.games.boards.private_game import show_private_game
from wordbot.features.games.boards.stages import card_stage
from wordbot.features.games.boards.store import BoardStore, Leftover, Sort
from wordbot.features.games.boards.stored_board import StoredBoard
from wordbot.features.games.presenters import board_screen, roll_of
from wordbot.features.members.locales import Locales
from wordbot.i18n import current_locale, using_locale
from wordbot.messaging.errors import DELIVERY_ERRORS, is_gone, is_transient
from wordbot.messaging.live import BURIED
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.messaging.sent import Sent
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.shown import after_showing, before_showing
from wordbot.play.states import dump_game
from wordbot.play.store import GameStore
from wordbot.runtime.app import App

log = logging.getLogger(__name__)

SECONDS_BETWEEN_EDITS = 2
"""Of a race's card, which a crowd changes many times a second."""
_TYPING_SECONDS = 300


class SharedBoard(StoredBoard):
    _showing: Game

    def __init__(self, app: App, game_id: int) -> None:
        super().__init__(app, game_id)
        self._committed: Record | None = None
        self._is_new = False
        """Whether it has yet to be posted, as far as is known without a query."""
        self._typing: dict[int, float] = {}
        """Who has opened a modal from the board and has yet to move, and when."""
        self._stage: object = None
        """That of a race's card, when it was last sent."""

    def offer(self, record: Record) -> None:
        """It spares the next refresh a read, if it is still the newest version then."""
        self._committed, self.place = record, record.place
        self._is_new |= record.version == 0

    def note_typing(self, player: int) -> None:
        self._typing[player] = time.monotonic()
        self._keep_in_memory(True)

    def note_moved(self, player: int) -> None:
        self._typing.pop(player, None)

    async def close(self) -> None:
        """End the game, whose channel is gone. Call it with the lock held."""
        try:
            with suppress(GameOver):
                await self.app[GameService].act(self.game_id, Close())
            await self._write_off()
        except StorageError as error:
            log.warning("Game %d is left for its clock to close: %s", self.game_id, error)

    async def _write_off(self) -> None:
        """Never try again to show this game, if it is over."""
        if (record := await self.load()) and record.game.outcome:
            self.version = record.version
            await self.save()
            self._keep_in_memory(False)

    async def _show(self, reply: Reply | None = None, repost: bool = False) -> None:
        if reply or not (conversation := self.conversation):
            return await super()._show(reply, repost)
        async with conversation.queue:
            await conversation.wait_for_room(is_new=self._is_new)
            await super()._show(None, repost)
            if self._committed and self._committed.game.outcome:  # it ended during that request
                await conversation.wait_for_room()
                await super()._show()

    async def _refresh(self, reply: Reply | None, repost: bool) -> None:
        known, self._committed = self._committed, None
        if not (record := await self.load(known)):
            return self._keep_in_memory(False)
        if record.place.channel_id is None:
            return await show_private_game(record, reply) if reply else None
        usable = self._usable(reply)
        reply = usable if record.place.is_guest else reply
        if not self._is_due(record, usable, repost):
            return None
        follow_card(self.app, record)
        follows = self._is_above_typing or (not reply and await self._follows_chat(record.game))
        try:
            with using_locale(await self.app[Locales].of_board(record)):
                showing = await before_showing(self.app, record)
                await self._show_version(showing, usable, repost=repost, follows=follows)
        except DELIVERY_ERRORS as error:
            if is_gone(error):
                return await self.close()
            if not is_transient(error) and not reply:
                await self._write_off()
            raise
        await after_showing(self.app, record)

    def _is_due(self, record: Record, reply: Reply | None, repost: bool) -> bool:
        if not (reply or record.has_route(self.app.clock.now())):
            return False
        on_board = self.awaiting_ping.version if self.awaiting_ping else self.version
        if repost or on_board != record.version or self._post_in_doubt or self._is_above_typing:
            return True
        if not (reply and record.place.is_guest) or record.game.outcome:
            return False
        return self._renews_token(reply, changes_unasked=bool(record.game.turn_deadline))

    @property
    def _is_above_typing(self) -> bool:
        asked = self.conversation.asked.get(self.game_id, 0) if self.conversation else 0
        return asked > (self.sent.message_id or 0)

    async def _follows_chat(self, game: Game) -> bool:
        """Whether a change that no interaction brought should move it down."""
        if game.flow.has_own_boards:  # a race's card moves only as a round starts or ends
            moves = self._stage != card_stage(game) and await self._ask_if_buried()
            return moves and not (game.outcome and await self._is_above_next_game())
        is_forgotten = game.outcome and game.outcome.ending is Ending.IDLE
        return not is_forgotten and self.is_seen_buried

    async def _is_above_next_game(self) -> bool:
        """A card that was resting as its game ended must not bury the board of the next."""
        assert self.place.channel_id is not None
        if (live := await self.app[GameStore].live_in(self.place.channel_id)) is None:
            return False
        note, _version = await self.app[BoardStore].read(live.id)
        return (note.sent.message_id or 0) > (self.sent.message_id or 0)

    async def _show_version(
        self, record: Record, reply: Reply | None, *, repost: bool, follows: bool
    ) -> None:
        game, old_id = record.game, self.sent.message_id
        self._showing, self.awaiting_ping = game, None
        if reply:
            self.note_moved(reply.player)
        is_buried, ping_follows = self._is_buried_for(reply), False
        try:
            roll = await roll_of(self.app, record)
            screen = await board_screen(self.app, record, roll)
            screen = with_guest_notes(screen, record, reply.token if reply else self.sent.token)
            move_down = repost or self._should_move_down(game, reply, is_buried)
            if self.conversation and not reply:
                self.conversation.note_board()
            if follows and not move_down:
                await self._follow(screen, reply)
            else:
                await self._send(screen, reply, move_down=move_down)
            self.deadline, self._is_new = game.turn_deadline, False
            if is_buried and self.sent.message_id == old_id:
                self.foot_id = BURIED
            if reply:
                await self._copy_if_out_of_sight(record, screen, reply)
            muted = {player for player, chosen in roll.preferences.items() if chosen.no_pings}
            ping_follows = await TurnPing(self, record, muted).send(reply)
        finally:  # even a request that failed may have gone through
            has_moved = self.sent.message_id != old_id
            is_racing = game.flow.has_own_boards and not game.outcome
            self._stage = card_stage(game) if is_racing else None
            self._rest(SECONDS_BETWEEN_EDITS if self._stage and not has_moved else 0)
            if has_moved or game.outcome:
                self._typing.clear()
            self._keep_in_memory(bool(self._stage or self._is_anyone_typing))
            # One write does for both, unless a crash meanwhile would lose the way to the board.
            if not (ping_follows and reply) or has_moved or self.place.is_guest:
                await self.save()

    async def _follow(self, screen: Screen, reply: Reply | None) -> None:
        """Move it down, or where the bot may no longer post, at least keep it up to date."""
        try:
            await self._send(screen, reply, move_down=True)
        except discord.Forbidden:
            if not self.sent.message_id:
                raise
            await self._send(screen, reply)

    def _is_buried_for(self, reply: Reply | None) -> bool:
        if not (reply and self._is_buried(newest_id := reply.last_message_id)):
            return False
        # Whoever taps can see the board, so its ping does not bury it for them.
        ping_id = self.ping and self.was_tapped(reply) and self.ping.message_id
        return self.foot_id == BURIED or (newest_id or 0) > (ping_id or 0)

    def _should_move_down(self, game: Game, reply: Reply | None, is_buried: bool) -> bool:
        if self.place.is_guest or not self.was_tapped(reply):
            return self._moves_for(reply, changes_unasked=bool(game.turn_deadline))
        # After a tap it moves only when others need to see it. That takes two of the bot's limited
        # requests, so it waits a turn if clearing the last ping would take a third.
        is_slow = game.options.pace is Pace.SLOW
        is_cheap = is_slow or self.ping is None or self.routes.is_live(self.ping.token)
        return is_buried and (bool(game.outcome) or (self.is_new_turn(game) and is_cheap))

    async def _copy_if_out_of_sight(self, record: Record, screen: Screen, reply: Reply) -> None:
        """A command's own private answers may have pushed the board off that member's screen."""
        if reply.source or reply.answered or not reply.has_private_below(self.sent.message_id):
            return
        if reply.locale != current_locale():
            with using_locale(reply.locale):
                screen = await board_screen(self.app, record)
        parts = screen.without_pictures().parts
        with suppress(*DELIVERY_ERRORS):
            await reply.private(Screen([part for part in parts if isinstance(part, str)]))

    async def _prepare_post(self) -> str:
        # Not the version, which moves on if a retry restarts the turn's clock.
        state = dump_game(replace(self._showing, turn_deadline=None))
        return f"{self.game_id}:{self.sent.message_id}:{state}"

    def _discard(self, old: Sent) -> None:
        # A modal may fail once the message that opened it is deleted.
        sort = Sort.STUB if self._is_anyone_typing else Sort.BOARD
        self.leftovers.append(Leftover(self.place, old, sort))

    @property
    def _is_anyone_typing(self) -> bool:
        return any(since > time.monotonic() - _TYPING_SECONDS for since in self._typing.values())
