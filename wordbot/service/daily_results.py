"""A day's results: what they say, and where they go."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from wordbot.engine.actions import Guess
from wordbot.engine.calendar import DAY, end_of_week
from wordbot.engine.lingo import daily
from wordbot.engine.lingo.daily_summary import Champions, Honours
from wordbot.engine.play import play
from wordbot.engine.totals import Period, monday_of
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.languages import languages
from wordbot.service.clock import Clock
from wordbot.service.computer import Computer
from wordbot.service.daily import Daily
from wordbot.service.packs import Packs
from wordbot.service.servers import Servers
from wordbot.service.turns import on_behalf_of
from wordbot.storage.daily import DailyPlay, DailyStore, DayWord
from wordbot.storage.daily_cards import DailyCardStore
from wordbot.storage.daily_results import DailyResultStore, Post
from wordbot.storage.errors import StorageError
from wordbot.storage.places import Shards, is_guest

log = logging.getLogger(__name__)

_ANYONE = 1
"""The player of the game that the computer is shown, which is never stored."""


@dataclass(frozen=True)
class DayResults:
    word: str = field(repr=False)
    plays: Sequence[DailyPlay]
    """The best first. There are none if only the week's champions are to be named."""
    honours: Honours
    language: Language = ENGLISH


@dataclass
class DailyResults:
    _store: DailyResultStore
    _days: DailyStore
    _cards: DailyCardStore
    _daily: Daily
    _servers: Servers
    _packs: Packs
    _computer: Computer
    _clock: Clock
    _computer_guesses: dict[DayWord, int] = field(default_factory=dict)
    """For the ordinary words, which many servers draw."""

    async def not_posted(self, shards: Shards) -> list[tuple[int, date]]:
        """Each server and day whose results have yet to be posted."""
        return await self._store.not_posted(shards)

    async def next_due(self, guild_id: int, channel_id: int | None) -> date | None:
        """The oldest day whose results can go out now. With `channel_id`, in that channel."""
        for day in await self._store.owed_days(guild_id):
            is_for_here = channel_id is None or channel_id in await self.channels(guild_id, day)
            if is_for_here and await self.is_due(guild_id, day):
                return None if await self.waits_until(guild_id, day) else day
        return None

    async def channels(self, guild_id: int, day: date) -> list[int]:
        """Where the results may go, in order of choice."""
        has_word = await self._days.words(guild_id, day)
        cards = await self._cards.channels(guild_id, day if has_word else monday_of(day), day)
        daily_channel = (await self._servers.get(guild_id)).daily_channel
        return list(dict.fromkeys(filter(None, [daily_channel, *cards])))

    async def waits_until(self, guild_id: int, day: date) -> datetime | None:
        """When the results go out at the latest, if they are waiting for someone in mid-game."""
        midnight = await self._daily.end_of(guild_id, day)
        if self._clock.now() >= midnight + daily.GRACE:
            return None
        is_playing = await self._store.is_being_played(guild_id, day, midnight - daily.MID_GAME)
        return midnight + daily.GRACE if is_playing else None

    async def is_yesterday(self, guild_id: int, day: date) -> bool:
        short_days = (await self._servers.get(guild_id)).short_days
        return day >= daily.day_before(await self._daily.today(guild_id), short_days)

    async def is_due(self, guild_id: int, day: date) -> bool:
        """Whether the day is over, and has results that are not yet out."""
        is_over = day < await self._daily.today(guild_id)
        if not (is_over and await self._store.is_owed(guild_id, day)):
            return False
        return bool(await self._days.plays(guild_id, day) or await self._champions(guild_id, day))

    async def post(self, guild_id: int, day: date) -> Post | None:
        return await self._store.post(guild_id, day)

    async def note_post(self, guild_id: int, day: date, post: Post) -> None:
        await self._store.note_post(guild_id, day, post, self._clock.now())

    async def of(self, guild_id: int, day: date) -> list[DayResults]:
        """For each language that was played. The last has the honours that they share."""
        words, plays = await self._days.words(guild_id, day), await self._days.plays(guild_id, day)
        champions = await self._champions(guild_id, day)
        results = []
        for code, language in languages().items():
            if code in words and (own := [play for play in plays if play.language == code]):
                honours = Honours(None, await self.computer_guesses(guild_id, day, words[code]))
                word = await self._spelt(guild_id, day, words[code], own[0].player)
                results.append(DayResults(word, own, honours, language))
        if not results:
            return [DayResults("", [], Honours(champions=champions))] if champions else []
        short_days = (await self._servers.get(guild_id)).short_days
        outcomes = await self._store.group_outcomes(guild_id, day)
        streak, last = daily.streak(outcomes, day, short_days).current, results.pop()
        return [*results, replace(last, honours=Honours(streak, last.honours.computer, champions))]

    async def _spelt(self, guild_id: int, day: date, secret: DayWord, player: int) -> str:
        """As that player's board reveals it."""
        if secret.language == ENGLISH.code:
            return secret.word
        record = await self._daily.find(guild_id, player, day, secret.language)
        return record.game.spelt(secret.word) if record else secret.word

    async def computer_guesses(self, guild_id: int, day: date, secret: DayWord) -> int | None:
        """As many as Analyse shows it taking. None if it cannot play."""
        if stored := await self._store.computer_guesses(guild_id, day, secret.language):
            return stored
        if known := self._computer_guesses.get(secret):
            return known
        try:
            game, context = await self._daily.deal(_ANYONE, secret)
            solved = play(game, Guess(_ANYONE, secret.word), context)
            with on_behalf_of(guild_id):
                guesses = len((await self._computer.analyse(solved)).computer)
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
            for language, secret in (await self._days.words(guild_id, day)).items():
                if await self._store.computer_guesses(guild_id, day, language):
                    continue
                if guesses := await self.computer_guesses(guild_id, day, secret):
                    await self._store.note_computer_guesses(guild_id, day, language, guesses)

    async def mark_posted(self, guild_id: int, day: date) -> None:
        """They are out, or never will be."""
        if await self._store.mark_posted(guild_id, day):
            await self._packs.delete_unused()

    async def ends_week(self, guild_id: int, day: date) -> bool:
        """Whether its results name the champion. A guest has one post for all that is overdue."""
        sunday = end_of_week(day)
        if day == sunday or not is_guest(guild_id) or await self._daily.today(guild_id) <= sunday:
            return day == sunday
        later = (day + DAY * ahead for ahead in range(1, (sunday - day).days + 1))
        return not any([await self._days.words(guild_id, each) for each in later])

    async def _champions(self, guild_id: int, day: date) -> Champions | None:
        if not await self.ends_week(guild_id, day):
            return None
        rows = await self._store.leaders(guild_id, daily.DailyLingo.name, Period.WEEK.key(day))
        return Champions({player: name for player, name, _ in rows}, rows[0][2]) if rows else None
