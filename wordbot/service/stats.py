"""Members' stats and servers' leaderboards. A `guild_id` of None is a DM."""

from wordbot.engine.totals import Period
from wordbot.service.clock import Clock
from wordbot.service.servers import Servers
from wordbot.storage.database import Database
from wordbot.storage.leaderboards import Page, read_page
from wordbot.storage.stats import Stats, read_stats


class StatsService:
    def __init__(self, database: Database, servers: Servers, clock: Clock) -> None:
        self._database = database
        self._servers = servers
        self._clock = clock

    async def of(self, guild_id: int | None, player: int) -> Stats:
        return await read_stats(self._database, guild_id, player)

    async def page(
        self, guild_id: int | None, player: int, board: str, period: Period, number: int
    ) -> Page:
        """That page of the current period as `player` sees it, or the nearest that exists."""
        today = (await self._servers.get(guild_id)).calendar.today(self._clock.now())
        return await read_page(self._database, guild_id, player, board, period, today, number)
