"""Who is on each day's cards, and with which grids."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.daily_summary import Grid
from wordbot.service.daily import Daily
from wordbot.service.servers import Servers
from wordbot.storage.daily import DailyPlay
from wordbot.storage.daily_cards import POSTING, DailyCard, DailyCardStore
from wordbot.storage.games import Record
from wordbot.storage.places import Place, Shards


class DailyCards:
    def __init__(self, store: DailyCardStore, daily: Daily, servers: Servers) -> None:
        self._store = store
        self._daily = daily
        self._servers = servers

    async def get(self, card_id: int) -> DailyCard | None:
        return await self._store.get(card_id)

    async def find(self, day: date, place: Place) -> DailyCard | None:
        assert place.channel_id is not None
        return await self._store.find(place.guild_id, day, place.channel_id)

    async def shown_by(self, guild_id: int, message_id: int) -> DailyCard | None:
        return await self._store.shown_by(guild_id, message_id)

    async def show_everyone(self, guild_id: int, day: date, place: Place) -> None:
        """Give that place a card that follows all of the day's players, once there is one."""
        assert place.channel_id is not None
        card = await self._store.find(guild_id, day, place.channel_id)
        if not (card and card.everyone):
            await self._store.add_everyone(guild_id, day, place)

    async def due_in(self, guild_id: int) -> list[int]:
        """The server's cards that are behind, after giving its daily channel one for today."""
        if channel_id := (await self._servers.get(guild_id)).daily_channel:
            today = await self._daily.today(guild_id)
            await self.show_everyone(guild_id, today, Place(channel_id, guild_id))
        return await self._store.behind_in(guild_id)

    async def behind(self, shards: Shards) -> list[int]:
        return await self._store.behind(shards)

    async def note_opened(self, guild_id: int | None, player: int, place: Place) -> None:
        if guild_id and place.guild_id == guild_id and place.channel_id:
            await self._store.note_channel(guild_id, player, place.channel_id)

    async def share(self, record: Record, here: Place) -> int:
        """Put a finished daily on a card, and give the card's id.

        It is the card `here`, unless that is a DM and the daily was opened in a server.
        """
        guild_id, player, place = record.place.guild_id, record.game.starter, here
        if guild_id and not record.place.is_guest and here.guild_id is None:
            usual = await self._store.usual_channel(guild_id, player)
            place = Place(usual, guild_id) if usual else here
        day = await self._daily.day_of(record)
        return await self._store.add_player(guild_id, day, place, player)

    async def plays(self, card: DailyCard) -> list[DailyPlay]:
        """The best first."""
        sharers = None if card.everyone else await self._store.sharers(card.id)
        return await self._daily.plays(card.guild_id, card.day, sharers)

    async def grids(self, card: DailyCard, plays: Sequence[DailyPlay]) -> list[Grid]:
        grids = []
        for play in plays:
            record = await self._daily.find(card.guild_id, play.player, card.day, play.language)
            if record and isinstance(lingo := record.game.contest, Lingo):
                streak = await self._daily.streak(card.guild_id, play.player, card.day)
                outcome = record.game.outcome
                grid = Grid.of(play.player, lingo, outcome, streak.current, play.practice)
                grids.append(replace(grid, language=record.game.language))
        return grids

    async def is_wanted(self, card: DailyCard) -> bool:
        """Whether to post it unasked: its day is not over, nor has the daily channel moved."""
        if card.day < await self._daily.today(card.guild_id):
            return False
        daily_channel = (await self._servers.get(card.guild_id)).daily_channel
        return not card.everyone or card.place.is_guest or card.place.channel_id == daily_channel

    async def note_posting(self, card: DailyCard) -> None:
        await self._store.note_shown(card.id, card.message_id, POSTING)

    async def note_not_shown(self, card: DailyCard) -> None:
        """Discord refused it, so no post is in doubt."""
        await self._store.note_shown(card.id, card.message_id, max(card.shown_version, 0))

    async def note_shown(self, card: DailyCard, message_id: int | None) -> None:
        await self._store.note_shown(card.id, message_id, card.version)
