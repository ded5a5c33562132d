"""What a member has been playing."""

from dataclasses import dataclass

from wordbot.service.games import GameService
from wordbot.storage.activity import Activity, ActivityStore
from wordbot.storage.games import Record


@dataclass
class Activities:
    _store: ActivityStore
    _games: GameService

    async def since(self, player: int, cause_id: int) -> list[tuple[Activity, Record]]:
        """Their live games, the latest first, led by their very last even if that has ended."""
        acts = await self._store.since(player, cause_id)
        wanted = [*acts[:1], *(act for act in acts[1:] if not act.ended_at)]
        return [(act, record) for act in wanted if (record := await self._games.find(act.game_id))]
