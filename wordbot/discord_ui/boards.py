"""Keeps one up-to-date board in each game's channel.

A board is a function of the stored game, so drawing it again is always safe. That one fact mends a
crash between commit and display, a deleted board and a failed request.
"""

import hashlib
import logging
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import discord

from wordbot.discord_ui.composing import compose_board
from wordbot.discord_ui.errors import DELIVERY_ERRORS, is_gone, is_passing
from wordbot.discord_ui.reply import Reply
from wordbot.discord_ui.screen import Screen
from wordbot.engine.actions import Close
from wordbot.engine.refusals import GameOver
from wordbot.service.locks import Locks
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record, Shown

if TYPE_CHECKING:
    from wordbot.discord_ui.bot import WordBot

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 120)


class Boards:
    def __init__(self, bot: "WordBot") -> None:
        self._bot = bot
        self._locks = Locks()

    async def show(
        self, game_id: int, reply: Reply | None = None, *, repost: bool = False, failures: int = 0
    ) -> None:
        """Bring the board up to date, as the answer to `reply` if it can be.

        With `repost` it moves to the foot of the channel. The move is already saved, so a failure
        here is never passed off as the move's.
        """
        try:
            async with self._locks[game_id]:
                await self._show(game_id, reply, repost)
        except (*DELIVERY_ERRORS, StorageError) as error:
            log.warning("Could not show game %d: %s", game_id, error)
            if is_gone(error):
                return await self.close(game_id)
            retrying = is_passing(error) and failures < len(RETRY_SECONDS)
            if retrying:
                again = partial(self.show, game_id, repost=repost, failures=failures + 1)
                self._bot.services.scheduler.after(
                    RETRY_SECONDS[failures], f"show {game_id}", again
                )
            if reply:
                advice = "It will follow shortly." if retrying else "Check my permissions here."
                with suppress(*DELIVERY_ERRORS):
                    await reply.private(f"That counted, but I couldn't post the board. {advice}")

    async def catch_up(self) -> None:
        """Show the moves that were committed but never displayed."""
        services = self._bot.services
        for game_id in await services.games.store.not_shown(services.shards):
            await self.show(game_id)

    async def close(self, game_id: int) -> None:
        """End a game whose channel is gone."""
        games = self._bot.services.games
        with suppress(GameOver):
            await games.act(game_id, Close())
        if record := await games.store.get(game_id):
            await games.store.mark_shown(
                game_id, Shown(None, record.version, record.game.handovers)
            )

    async def _show(self, game_id: int, reply: Reply | None, repost: bool) -> None:
        store = self._bot.services.games.store
        record = await store.get(game_id)
        if record is None:
            return
        game, shown = record.game, record.shown
        if record.place.channel_id is None:
            if reply:
                await reply.update(await compose_board(self._bot.services, record))
            return
        if shown.version == record.version and not repost:
            return
        ping = game.current if game.handovers > shown.handovers else None
        screen = await compose_board(
            self._bot.services, record, ping=None if game.computer_to_move else ping
        )
        channel = self._bot.get_partial_messageable(record.place.channel_id)

        # An edit notifies nobody, and would go unseen by someone who is not at the board.
        at_board = reply is None or (reply.source and reply.source.id == shown.message_id)
        message_id = None
        if at_board and not (repost or screen.ping):
            message_id = await _edit(channel, shown.message_id, screen, reply)
        message_id = message_id or await _post(channel, record, screen, reply)

        try:
            await store.mark_shown(game_id, Shown(message_id, record.version, game.handovers))
        except StorageError as error:
            log.warning("Could not note the board of game %d: %s", game_id, error)
        if shown.message_id not in (None, message_id):
            # A board left behind is harmless: its controls act on the game as it stands.
            with suppress(*DELIVERY_ERRORS):
                await channel.get_partial_message(shown.message_id).delete()


async def _edit(
    channel: discord.PartialMessageable, message_id: int | None, screen: Screen, reply: Reply | None
) -> int | None:
    """The message's id, or None if it will take a new one."""
    if message_id is None:
        return None
    if reply:
        with suppress(*DELIVERY_ERRORS):
            await reply.update(screen)
            return message_id
    try:
        await channel.get_partial_message(message_id).edit(**screen.to_edit())
    except discord.HTTPException as error:
        if is_passing(error) or is_gone(error):
            raise
        return None  # deleted, edited too often, or in an archived thread, which a post reopens
    return message_id


async def _post(
    channel: discord.PartialMessageable, record: Record, screen: Screen, reply: Reply | None
) -> int:
    if reply and reply.place.channel_id == channel.id:
        with suppress(*DELIVERY_ERRORS):
            if message_id := await reply.public(screen):
                return message_id
    # Discord drops a second message with the same nonce, so a retry cannot ping twice.
    post = f"{channel.id}:{record.id}:{record.version}:{record.shown.message_id}"
    nonce = hashlib.blake2b(post.encode(), digest_size=12).hexdigest()
    return (await channel.send(**screen.to_send(), nonce=nonce)).id
