"""What Discord has been shown of each game."""

from wordbot.storage.boards import EVERYONE, BoardStore, Leftover, Shown
from wordbot.storage.places import Place, Shards


class BoardService:
    def __init__(self, store: BoardStore, shards: Shards) -> None:
        self._store = store
        self._shards = shards

    async def of(self, game_id: int) -> dict[int, Shown]:
        """By viewer."""
        return await self._store.of(game_id)

    async def of_viewer(self, game_id: int, viewer: int) -> Shown:
        return await self._store.of_viewer(game_id, viewer)

    async def behind(self) -> list[int]:
        """This process's games that have a move which was committed but never shown."""
        return await self._store.behind(self._shards)

    async def note(self, game_id: int, shown: Shown, viewer: int = EVERYONE) -> None:
        await self._store.note(game_id, shown, viewer)

    async def game_shown_on(self, place: Place, message_id: int) -> int | None:
        return await self._store.game_shown_on(place, message_id)

    async def add_leftover(self, game_id: int, leftover: Leftover) -> None:
        await self._store.add_leftover(game_id, leftover)

    async def drop_leftover(self, leftover: Leftover) -> None:
        await self._store.drop_leftover(leftover)

    async def leftovers(self) -> list[Leftover]:
        return await self._store.leftovers(self._shards)
