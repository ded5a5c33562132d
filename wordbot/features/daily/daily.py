"""Each member's daily puzzle, by their server's calendar."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime

from sqlalchemy import select

from wordbot.database.errors import Conflict
from wordbot.engine.calendar import DAY, WIDEST_GAP, Calendar, ZoneChange, zone_named
from wordbot.engine.contest import Context
from wordbot.engine.dealing import PuzzlePool
from wordbot.engine.game import Game
from wordbot.engine.lingo import daily
from wordbot.engine.refusals import AllBlocked
from wordbot.engine.setup import new_game
from wordbot.engine.words.languages import languages
from wordbot.features.daily.jobs import DROP_NOTES
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.practice import forget_plays
from wordbot.features.daily.settings import DailySettings
from wordbot.features.daily.streaks import Streaks
from wordbot.features.daily.tables import DIRECT_MESSAGES, daily_plays
from wordbot.features.daily.words import DayWord, DayWords
from wordbot.features.members.languages import Languages
from wordbot.features.packs.packs import PackEntry, Packs
from wordbot.features.settings.servers import Servers
from wordbot.play.games import GameService
from wordbot.play.record import Record
from wordbot.play.store import GameStore
from wordbot.runtime.app import App
from wordbot.runtime.job_runner import Jobs
from wordbot.runtime.places import Audience, Place

_REGULARS_SINCE = 7 * DAY


@dataclass(frozen=True)
class OnDiscord:
    """The languages that a server and its member use Discord in, as far as is known."""

    server: str | None = None
    member: str | None = None


class Daily:
    """In every method, a `guild_id` of None is a DM."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._languages = app[Languages]
        self._words = app[DayWords]
        self._plays = app[DailyPlays]
        self._games = app[GameService]
        self._store = app[GameStore]
        self._servers = app[Servers]

    async def today(self, guild_id: int | None) -> date:
        """It never goes back, or a change of time zone could reopen a word that is public."""
        local = (await self._servers.get(guild_id)).calendar.today(self._games.clock.now())
        horizon = local + WIDEST_GAP
        return max(local, await self._words.earliest_open_day(guild_id, horizon))

    async def change_time_zone(self, guild_id: int, name: str) -> None:
        """From the next midnight, or at once if no daily or streak is at stake."""
        settings, today = await self._servers.get(guild_id), await self.today(guild_id)
        short_days, change = {day for day in settings.short_days if day <= today}, None
        recent = (today, daily.day_before(today, short_days), today - DAY)
        if any([await self._words.of(guild_id, day) for day in recent]):
            change = ZoneChange(today, settings.calendar.end_of(today))
            short_days |= Calendar(zone_named(name), change).short_days
        await self._servers.change(
            guild_id, time_zone=name, zone_change=change, short_days=sorted(short_days)
        )

    async def unfinished(self, player: int, place: Place) -> list[Record]:
        """Those that a guess typed there may be for: a server's own, or outside servers any."""
        found = [await self._store.get(game) for game in await self._plays.unfinished(player)]
        return [game for game in found if game and place.guild_id in (None, game.place.guild_id)]

    async def find(
        self, guild_id: int | None, player: int, day: date, language: str | None = None
    ) -> Record | None:
        """With no `language`, the first that they opened that day."""
        ids = await self._plays.game_ids(guild_id, player, day)
        game_id = ids.get(language) if language else next(iter(ids.values()), None)
        return await self._store.get(game_id) if game_id else None

    async def open(
        self,
        guild_id: int | None,
        player: int,
        day: date,
        language: str | None = None,
        on_discord: OnDiscord | None = None,
    ) -> Record:
        """The member's game for that day and language, begun now if need be.

        With no `language`, one that they have opened comes back: an unfinished one, or the first.
        """
        if language is None:
            ids = (await self._plays.game_ids(guild_id, player, day)).values()
            if opened := [record for each in ids if (record := await self._store.get(each))]:
                return next((record for record in opened if not record.game.outcome), opened[0])
            language = await self._usual_language(guild_id, player, day, on_discord or OnDiscord())
        elif record := await self.find(guild_id, player, day, language):
            return record
        server = guild_id or DIRECT_MESSAGES
        while (secret := (await self._words.of(server, day)).get(language)) is None:
            await self._words.offer(server, day, await self._pick_word(guild_id, language))
        game, context = await self.deal(player, secret)
        try:
            record = await self._plays.create(server, day, game, context.now)
        except Conflict:  # a double tap
            return await self.open(guild_id, player, day, language)
        return self._games.committed(record)

    async def forget(self, player: int) -> None:
        """Erase their dailies, such that another try at one whose day is not over is practice."""
        recent = daily_plays.c.day >= self._app.clock.now().date() - WIDEST_GAP
        played = select(*daily_plays.c["guild_id", "day"]).filter_by(player_id=player).where(recent)
        open_days = {
            (guild_id, day): await self.end_of(guild_id, day)
            for guild_id, day in await self._app.database.read(played)
            if day >= await self.today(guild_id)
        }
        await self._app.database.transact(
            lambda connection: forget_plays(connection, player, open_days), brief=False
        )
        if open_days:
            self._app[Jobs].expect(DROP_NOTES, min(open_days.values()))

    async def deal(self, player: int, secret: DayWord) -> tuple[Game, Context]:
        options = replace(daily.OPTIONS, pack=secret.pack_id, language=secret.language)
        context = await self._games.context(options)
        game = new_game(options, player, context, word=secret.word, pack_name=secret.pack_name)
        return game, context

    async def pool(self, pack_id: int) -> PuzzlePool:
        """The pack's words that can be a day's."""
        return await self._games.library.pool(replace(daily.OPTIONS, pack=pack_id))

    async def _pack(self, guild_id: int | None) -> PackEntry | None:
        settings = await self._servers.settings(DailySettings, guild_id)
        return await self._app[Packs].get(guild_id, settings.daily_pack)

    async def _usual_language(
        self, guild_id: int | None, player: int, day: date, on_discord: OnDiscord
    ) -> str:
        if chosen := await self._languages.chosen(guild_id, player):
            return chosen
        if pack := await self._pack(guild_id):
            return pack.language
        own = self._languages.fallback(on_discord.member)
        if self._languages.host or not guild_id:
            return own
        if (shared := await self._words.shared_language(guild_id, day)) in languages():
            return shared
        language = on_discord.server or await self._most_read(guild_id, day, player, own)
        shared = await self._words.offer_language(guild_id, day, language)
        return shared if shared in languages() else language

    async def _most_read(self, guild_id: int, day: date, starter: int, own: str) -> str:
        """The starter's own, unless more of the regulars read another."""
        readers = await self._plays.readers(guild_id, day - _REGULARS_SINCE)
        others = [code for player, code in readers.items() if player != starter]
        return self._languages.fallback(Counter([own, *others]).most_common(1)[0][0])

    async def _pick_word(self, guild_id: int | None, language: str) -> DayWord:
        past = await self._words.past(guild_id, language)
        pack = await self._pack(guild_id)
        options = replace(daily.OPTIONS, language=language)
        context = await self._games.context(options, Place(None, guild_id, Audience.MEMBER))
        if pack and pack.language == language and (pool := await self.pool(pack.id)):
            with suppress(AllBlocked):
                (entry,) = context.seen.after(past, context.now).draw(pool, 1, context.rng)
                return DayWord(entry.phrase, pack.id, pack.name, language)
        return DayWord(daily.pick_word(context, past), language=language)

    async def streak(self, guild_id: int | None, player: int) -> daily.Streak:
        streaks = await self._app[Streaks].on(guild_id, [player], await self.today(guild_id))
        return streaks[player]

    async def end_of(self, guild_id: int | None, day: date) -> datetime:
        return (await self._servers.get(guild_id)).calendar.end_of(day)
