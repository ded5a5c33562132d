"""A day's results: what they say, and where they go."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from sqlalchemy import bindparam, func, select

from wordbot.database.errors import StorageError
from wordbot.engine.actions import Guess
from wordbot.engine.calendar import DAY, end_of_week
from wordbot.engine.lingo import daily
from wordbot.engine.lingo.daily_summary import Champions, DailyPlay, Honours
from wordbot.engine.play import play
from wordbot.engine.scores.totals import Period, monday_of
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import languages
from wordbot.engine.words.word_filter import mask
from wordbot.features.daily.cards.cards import DailyCards
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.results.owed import OwedResults
from wordbot.features.daily.settings import DailySettings
from wordbot.features.daily.streaks import GROUP, Streaks
from wordbot.features.daily.tables import (
    daily_computer,
    of_the_day,
    the_day,
)
from wordbot.features.daily.words import DayWord, DayWords
from wordbot.features.members.tables import names
from wordbot.features.settings.servers import Servers
from wordbot.features.stats.tables import standings
from wordbot.play.computer import Computer
from wordbot.play.word_filters import WordFilters
from wordbot.runtime.app import App
from wordbot.runtime.fair_queue import on_behalf_of
from wordbot.runtime.places import Place, is_guest

log = logging.getLogger(__name__)

_ANYONE = 1
"""The player of the game that the computer is shown, which is never stored."""

_GUESSES = select(daily_computer.c.guesses).where(
    of_the_day(daily_computer), daily_computer.c.language == bindparam("language")
)
_ON_THE_BOARD = [standings.c[name] == bindparam(name) for name in ("venue", "board", "period")]
_TOP_SCORE = select(func.max(standings.c.score)).where(*_ON_THE_BOARD).correlate(None)
_ITS_NAME = (names.c.guild_id == standings.c.guild_id) & (
    names.c.player_id == standings.c.player_id
)
_LEADERS = (
    select(*standings.c["player_id", "score"], names.c.name)
    .outerjoin_from(standings, names, _ITS_NAME)
    .where(*_ON_THE_BOARD, standings.c.score > 0, standings.c.score == _TOP_SCORE.scalar_subquery())
    .order_by(standings.c.id)
)


@dataclass(frozen=True)
class DayResults:
    word: str = field(repr=False)
    plays: Sequence[DailyPlay]
    """The best first. There are none if only the week's champions are to be named."""
    honours: Honours
    language: Language = ENGLISH


class DailyResults:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._app = app
        self._owed = app[OwedResults]
        self._words = app[DayWords]
        self._plays = app[DailyPlays]
        self._daily = app[Daily]
        self._servers = app[Servers]
        self._computer_guesses: dict[DayWord, int] = {}
        """For the ordinary words, which many servers draw."""

    async def next_due(self, guild_id: int, channel_id: int | None) -> date | None:
        """The oldest day whose results can go out now. With `channel_id`, in that channel."""
        for day in await self._owed.days(guild_id):
            is_for_here = channel_id is None or channel_id in await self.channels(guild_id, day)
            if is_for_here and await self.is_due(guild_id, day):
                return None if await self.waits_until(guild_id, day) else day
        return None

    async def channels(self, guild_id: int, day: date) -> list[int]:
        """Where the results may go, in order of choice."""
        has_word = await self._words.of(guild_id, day)
        cards = await self._app[DailyCards].channels(
            guild_id, day if has_word else monday_of(day), day
        )
        daily_channel = (await self._servers.settings(DailySettings, guild_id)).daily_channel
        return list(dict.fromkeys(filter(None, [daily_channel, *cards])))

    async def waits_until(self, guild_id: int, day: date) -> datetime | None:
        """When the results go out at the latest, if they are waiting for someone in mid-game."""
        midnight = await self._daily.end_of(guild_id, day)
        if self._app.clock.now() >= midnight + daily.GRACE:
            return None
        is_playing = await self._owed.is_being_played(guild_id, day, midnight - daily.MID_GAME)
        return midnight + daily.GRACE if is_playing else None

    async def is_yesterday(self, guild_id: int, day: date) -> bool:
        short_days = (await self._servers.get(guild_id)).short_days
        return day >= daily.day_before(await self._daily.today(guild_id), short_days)

    async def is_due(self, guild_id: int, day: date) -> bool:
        """Whether the day is over, and has results that are not yet out."""
        is_over = day < await self._daily.today(guild_id)
        if not (is_over and day in await self._owed.days(guild_id)):
            return False
        return await self._plays.any_on(guild_id, day) or bool(await self._champions(guild_id, day))

    async def of(self, guild_id: int, day: date) -> list[DayResults]:
        """For each language that was played. The last has the honours that they share."""
        words, plays = await self._words.of(guild_id, day), await self._plays.of(guild_id, day)
        champions = await self._champions(guild_id, day)
        results = []
        for code, language in languages().items():
            if code in words and (own := [play for play in plays if play.language == code]):
                honours = Honours(None, await self.computer_guesses(guild_id, day, words[code]))
                word = await self._spelt(guild_id, day, words[code], own[0].player)
                results.append(DayResults(word, own, honours, language))
        if not results:
            return [DayResults("", [], Honours(champions=champions))] if champions else []
        streak = (await self._app[Streaks].on(guild_id, [GROUP], day))[GROUP].current
        last = results.pop()
        return [*results, replace(last, honours=Honours(streak, last.honours.computer, champions))]

    async def _spelt(self, guild_id: int, day: date, secret: DayWord, player: int) -> str:
        """As that player's board reveals it, unless the server has blocked it since."""
        word_filter = await self._app[WordFilters].at(Place(None, guild_id), secret.language)
        if word_filter.blocks(secret.word):
            return mask(secret.word)
        if secret.language == ENGLISH.code:
            return secret.word
        record = await self._daily.find(guild_id, player, day, secret.language)
        return record.game.spelt(secret.word) if record else secret.word

    async def computer_guesses(self, guild_id: int, day: date, secret: DayWord) -> int | None:
        """As many as Analyse shows it taking. None if it cannot play."""
        if stored := await self._stored_guesses(guild_id, day, secret.language):
            return stored
        if known := self._computer_guesses.get(secret):
            return known
        try:
            game, context = await self._daily.deal(_ANYONE, secret)
            solved = play(game, Guess(_ANYONE, secret.word), context)
            with on_behalf_of(guild_id):
                guesses = len((await self._app[Computer].analyse(solved)).computer)
        except StorageError:
            raise
        except Exception as error:  # whose message might quote the word
            log.warning("The computer could not play a daily: %s", type(error))
            return None
        if secret.pack_id is None:
            self._computer_guesses[secret] = guesses
        return guesses

    async def prepare(self, guild_id: int, day: date) -> None:
        """Have the computer play ahead of midnight, when every server would ask at once."""
        with suppress(StorageError):  # it plays at midnight instead
            if not (is_guest(guild_id) or await self.channels(guild_id, day)):
                return
            for language, secret in (await self._words.of(guild_id, day)).items():
                if await self._stored_guesses(guild_id, day, language):
                    continue
                if guesses := await self.computer_guesses(guild_id, day, secret):
                    row = {"guild_id": guild_id, "day": day, "language": language}
                    await self._database.save(
                        daily_computer, row | {"guesses": guesses}, durable=False
                    )

    async def _stored_guesses(self, guild_id: int, day: date, language: str) -> int | None:
        key = the_day(guild_id, day) | {"language": language}
        guesses: int | None = await self._database.value(_GUESSES, key)
        return guesses

    async def ends_week(self, guild_id: int, day: date) -> bool:
        """Whether its results name the champion. A guest has one post for all that is overdue."""
        sunday = end_of_week(day)
        if day == sunday or not is_guest(guild_id) or await self._daily.today(guild_id) <= sunday:
            return day == sunday
        later = (day + DAY * ahead for ahead in range(1, (sunday - day).days + 1))
        return not any([await self._words.of(guild_id, each) for each in later])

    async def _champions(self, guild_id: int, day: date) -> Champions | None:
        if not await self.ends_week(guild_id, day):
            return None
        board = {"venue": guild_id, "board": daily.DailyLingo.name, "period": Period.WEEK.key(day)}
        rows = await self._database.read(_LEADERS, board)
        return Champions({row.player_id: row.name for row in rows}, rows[0].score) if rows else None
