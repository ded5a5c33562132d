"""Each member's daily puzzle, by their server's calendar."""

from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from wordbot.engine import daily
from wordbot.engine.setup import new_game
from wordbot.service.games import GameService
from wordbot.storage.daily import DIRECT_MESSAGES, DailyStore
from wordbot.storage.errors import Conflict
from wordbot.storage.games import Record
from wordbot.storage.servers import ServerStore


class Daily:
    """In every method, a `guild_id` of None is a DM."""

    def __init__(self, store: DailyStore, games: GameService, servers: ServerStore) -> None:
        self.store = store
        self._games = games
        self._servers = servers

    async def today(self, guild_id: int | None) -> date:
        """It never goes back, or a change of time zone could reopen a word that is public."""
        zone = (await self._servers.get(guild_id)).zone
        local = self._games.clock.now().astimezone(zone).date()
        return max(local, await self.store.earliest_open_day(guild_id or DIRECT_MESSAGES))

    async def find(self, guild_id: int | None, player: int, day: date) -> Record | None:
        game_id = await self.store.game_id(guild_id or DIRECT_MESSAGES, player, day)
        return await self._games.store.get(game_id) if game_id else None

    async def open(self, guild_id: int | None, player: int, day: date) -> Record:
        """The member's game for that day, begun now if need be."""
        if record := await self.find(guild_id, player, day):
            return record
        server = guild_id or DIRECT_MESSAGES
        context = await self._games.context(daily.OPTIONS)
        word = await self.store.word(server, day)
        if word is None:
            fresh = daily.pick_word(context, await self.store.past_words(server))
            word = await self.store.offer_word(server, day, fresh)
        game = new_game(daily.OPTIONS, player, context, word=word)
        try:
            return self._games.committed(await self.store.create(server, day, game, context.now))
        except Conflict:  # a double tap
            return await self.open(guild_id, player, day)

    async def streak(self, guild_id: int | None, player: int) -> daily.Streak:
        outcomes = await self.store.outcomes(guild_id or DIRECT_MESSAGES, player)
        return daily.streak(outcomes, await self.today(guild_id))


def end_of(day: date, zone: ZoneInfo) -> datetime:
    """The next midnight by the wall clock, which is not always 24 hours on."""
    return datetime.fromtimestamp(datetime.combine(day + daily.DAY, time(), zone).timestamp(), UTC)
