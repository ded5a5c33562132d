"""Remembers what Discord has of each game, even while the database cannot take it."""

import logging
from dataclasses import replace
from functools import partial

from wordbot.database.errors import StorageError
from wordbot.messaging.reply import Client
from wordbot.play.boards import BoardStore, Shown
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.runtime.locks import Locks

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class ShownBoards:
    def __init__(self, bot: Client) -> None:
        self.locks = Locks()
        """One for each board, so that its states arrive in order. No move waits for it."""
        self._bot = bot
        self._unsaved: dict[int, Shown] = {}

    async def find(self, game_id: int) -> Record | None:
        record = await self._bot.app[GameService].find(game_id)
        if record and (shown := self._unsaved.get(game_id)):
            return replace(record, shown=shown)
        return record

    async def save(self, game_id: int, shown: Shown) -> None:
        try:
            await self._bot.app[BoardStore].note(game_id, shown)
            self._unsaved.pop(game_id, None)
        except StorageError as error:
            log.warning("Could not note the board of game %d: %s", game_id, error)
            self._unsaved[game_id] = shown
            again = partial(self._save_again, game_id)
            self._bot.app.scheduler.after(_RETRY_SECONDS, f"noting {game_id}", again)

    async def _save_again(self, game_id: int) -> None:
        async with self.locks[game_id]:
            if shown := self._unsaved.get(game_id):
                await self.save(game_id, shown)
