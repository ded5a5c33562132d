"""What Discord has of a game's shared board, remembered even while the database cannot take it."""

import logging
from dataclasses import replace

from wordbot.database.errors import StorageError
from wordbot.engine.game import Game
from wordbot.features.games.boards.clean_up import clear_away
from wordbot.features.games.boards.store import BoardNote, BoardStore, Leftover
from wordbot.messaging.conversations import Conversation, Conversations
from wordbot.messaging.live import LiveMessage
from wordbot.messaging.rate_limits import Priority
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class StoredBoard(LiveMessage):
    """With the lock held: `load`, change the attributes as Discord changes, and `save`."""

    _saved: BoardNote

    def __init__(self, app: App, game_id: int) -> None:
        super().__init__(app)
        self.game_id = game_id
        self.name = f"the board of game {game_id}"
        self.place = Place(None)  # until a record says
        self.leftovers: list[Leftover] = []
        self.awaiting_ping: Record | None = None
        """The version on the board, while its ping waits for an idle moment or another try."""
        self._is_unsaved = False
        self._take(BoardNote())

    @property
    def priority(self) -> Priority:
        is_attended = self.game_id in self.app[GameService].attendance
        return Priority.WAITING if is_attended else Priority.BACKLOG

    @property
    def conversation(self) -> Conversation | None:
        """If people have been typing moves in its channel."""
        return self.app[Conversations].get(self.place.channel_id)

    def is_new_turn(self, game: Game) -> bool:
        return game.handovers > self.handovers and game.is_told_turn

    async def load(self, known: Record | None = None) -> Record | None:
        """Gives the game's newest version, which is not read again if that is the one `known`."""
        note, version = await self.app[BoardStore].read(self.game_id)
        # Changes that await their `save` stand, unless another process has shown the game since.
        if note != self._saved and not self._is_unsaved:
            self._take(note)
        if not (known and known.version == version):
            known = await self.app[GameStore].get(self.game_id)
        if known:
            self.place = known.place
            return replace(known, shown=self._note.shown)
        if version is not None:  # it cannot be read, so will never be shown
            self.version = version
            await self.save()
        return None

    async def save(self) -> None:
        note, left, self.leftovers = self._note, self.leftovers, []
        if note == self._saved and not (left or self._is_unsaved):
            return
        try:
            await self.app[BoardStore].note(self.game_id, note, left)
            self._saved, self._is_unsaved = note, False
        except StorageError as error:
            log.warning("Could not note the board of game %d: %s", self.game_id, error)
            self._is_unsaved = True
            self.app.scheduler.after(_RETRY_SECONDS, f"noting {self.name}", self._save_again)
        for leftover in left:
            clear_away(self.app, leftover, self.game_id, self.priority)

    async def _save_again(self) -> None:
        async with self.lock:
            await self.save()

    def _take(self, note: BoardNote) -> None:
        self._saved = note
        self.sent, self.foot_id, self.ping = note.sent, note.foot_id, note.ping
        self.version, self.handovers, self.deadline = note.version, note.handovers, note.deadline

    @property
    def _note(self) -> BoardNote:
        shown = self.version, self.handovers, self.deadline
        return BoardNote(self.sent, *shown, self.foot_id, self.ping)
