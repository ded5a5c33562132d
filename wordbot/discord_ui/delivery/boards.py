"""Keeps one up-to-date board in each game's channel.

A board is a function of the stored game, so drawing it again is always safe. That one fact mends a
crash between commit and display, a deleted board and a failed request.
"""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial

import discord

from wordbot.discord_ui.interaction.errors import DELIVERY_ERRORS, is_gone, is_transient
from wordbot.discord_ui.interaction.reply import Client, Reply
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.engine.actions import Close
from wordbot.engine.refusals import GameOver
from wordbot.i18n import _
from wordbot.render.markdown import small
from wordbot.service.locks import Locks
from wordbot.storage.boards import Shown, Token
from wordbot.storage.errors import StorageError
from wordbot.storage.games import Record

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 120)
_UNASKED_AT_ONCE = 16
"""Boards on their way that nobody waits for. Thousands at once would earn a ban from Discord."""
_TOKEN_LIFE = timedelta(minutes=15)


class Boards:
    def __init__(self, bot: Client) -> None:
        self._bot = bot
        self._locks = Locks()
        self._unasked = asyncio.Semaphore(_UNASKED_AT_ONCE)
        self._unsaved: dict[int, Shown] = {}
        """Boards that were posted while the database could not take a note of them."""
        self._typing: dict[int, set[int]] = {}
        """For each game, who has opened a modal from its board and has yet to move."""

    def note_typing(self, game_id: int, player: int) -> None:
        self._typing.setdefault(game_id, set()).add(player)

    async def show(self, game_id: int, reply: Reply | None = None, *, repost: bool = False) -> None:
        """Bring the board up to date, as the answer to `reply` if it can be.

        With `repost` it moves to the foot of the channel. The move is already saved, so a failure
        here is never passed off as the move's.
        """
        await self._deliver(game_id, reply, repost)

    async def catch_up(self) -> None:
        """Show the moves that were committed but never displayed."""
        services = self._bot.services
        for game_id in await services.boards.behind():
            services.scheduler.start(f"catching up {game_id}", partial(self._catch_up, game_id))

    async def close(self, game_id: int) -> None:
        """End a game whose channel is gone."""
        try:
            with suppress(GameOver):
                await self._bot.services.games.act(game_id, Close())
            await self._write_off(game_id)
        except StorageError as error:
            log.warning("Game %d is left for its clock to close: %s", game_id, error)

    async def _catch_up(self, game_id: int) -> None:
        if not await self._deliver(game_id, None, False):
            await self._write_off(game_id)

    async def _write_off(self, game_id: int) -> None:
        """Never try again to show this game, if it is over."""
        record = await self._bot.services.games.find(game_id)
        if record and record.game.outcome:
            await self._note(game_id, Shown(None, record.version, record.game.handovers))

    async def _deliver(
        self, game_id: int, reply: Reply | None, repost: bool, failures: int = 0
    ) -> bool:
        """Whether the board is shown, or will be tried again."""
        # The lock comes first, so that a channel that hangs takes up only one place in the queue.
        queue = nullcontext() if reply or repost else self._unasked
        try:
            async with self._locks[game_id], queue:
                await self._show(game_id, reply, repost)
            return True
        except Exception as error:
            if is_gone(error):
                await self.close(game_id)
                return False
            expected = isinstance(error, (*DELIVERY_ERRORS, StorageError))
            level = logging.WARNING if expected else logging.ERROR
            log.log(level, "Could not show game %d: %s", game_id, error, exc_info=not expected)
            again = partial(self._deliver, game_id, None, repost)
            retrying = self._retry(error, failures, f"show {game_id}", again)
            if reply:
                await _apologise(
                    reply, _("It will follow shortly.") if retrying else _advice(error)
                )
            return retrying

    def _retry(
        self, error: Exception, failures: int, name: str, job: Callable[[int], Awaitable[object]]
    ) -> bool:
        """Whether `job` will be run again later, with the new count of failures."""
        if not is_transient(error) or failures >= len(RETRY_SECONDS):
            return False
        scheduler = self._bot.services.scheduler
        scheduler.after(RETRY_SECONDS[failures], name, partial(job, failures + 1))
        return True

    async def _show(self, game_id: int, reply: Reply | None, repost: bool) -> None:
        services = self._bot.services
        record = await services.games.find(game_id)
        if record is None:
            return
        if record.place.channel_id is None:
            if reply:
                await _show_privately(reply, record, await self._bot.compose_board(record))
            return
        game, shown = record.game, self._unsaved.get(game_id, record.shown)
        if shown.version == record.version and not repost:
            return
        is_new_turn = game.handovers > shown.handovers and not game.computer_to_move
        screen = await self._bot.compose_board(record, ping=game.current if is_new_turn else None)
        channel = self._bot.get_partial_messageable(record.place.channel_id)

        # An edit notifies nobody, and would go unseen by someone who is not at the board.
        at_board = reply is None or (reply.source and reply.source.id == shown.message_id)
        message_id = None
        if at_board and not (repost or screen.ping):
            message_id = await _edit(channel, shown.message_id, screen, reply)
        message_id = message_id or await _post(channel, replace(record, shown=shown), screen, reply)

        await self._note(game_id, Shown(message_id, record.version, game.handovers))
        typing = self._typing.pop(game_id, set()) - {reply.player if reply else 0}
        if shown.message_id and shown.message_id != message_id:
            await self._remove(channel.get_partial_message(shown.message_id), bool(typing))
        elif typing and not game.outcome:
            self._typing[game_id] = typing

    async def _note(self, game_id: int, shown: Shown) -> None:
        try:
            await self._bot.services.boards.note(game_id, shown)
            self._unsaved.pop(game_id, None)
        except StorageError as error:
            log.warning("Could not note the board of game %d: %s", game_id, error)
            self._unsaved[game_id] = shown

    async def _remove(self, board: discord.PartialMessage, in_use: bool, failures: int = 0) -> None:
        """A board left behind is untidy but harmless: its controls act on the game as it stands."""
        try:
            # A modal may fail once the message that opened it is deleted, so leave a stub.
            stub = Screen([small(_("The board has moved down."))])
            await (board.edit(**stub.to_edit()) if in_use else board.delete())
        except DELIVERY_ERRORS as error:
            self._retry(error, failures, f"remove {board.id}", partial(self._remove, board, in_use))


async def _show_privately(reply: Reply, record: Record, screen: Screen) -> None:
    """Only its interaction can reach a private board, so there is no trying again later."""
    try:
        await reply.update(screen)
    except DELIVERY_ERRORS as error:
        log.warning("Could not show a private board: %s", error)
        return await _apologise(reply, _("Use `/daily` to see it."))
    token = Token(reply.interaction.token, reply.interaction.created_at + _TOKEN_LIFE)
    shown = Shown(reply.source.id if reply.source else None, record.version, token=token)
    await reply.services.boards.note(record.id, shown, reply.player)


async def _apologise(reply: Reply, advice: str) -> None:
    with suppress(*DELIVERY_ERRORS):
        apology = _("That counted, but I couldn't post the board.")
        await reply.private(f"{apology} {advice}")


def _advice(error: Exception) -> str:
    if isinstance(error, discord.Forbidden):
        return _("Ask an admin to check my permissions here, and that no thread is locked.")
    return _("Try the `board` command, and tell whoever hosts me if this keeps happening.")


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
    except discord.RateLimited:
        return None  # for longer than discord.py will wait, and a post has a limit of its own
    except discord.HTTPException as error:
        if is_transient(error) or is_gone(error):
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
