"""Each day's word and language, which its first player settles for everyone."""

from dataclasses import dataclass, field
from datetime import date

from sqlalchemy import Connection, bindparam, delete, func, insert, select, tuple_, update

from wordbot.engine.calendar import DAY
from wordbot.engine.words.language import ENGLISH
from wordbot.features.daily.jobs import POST_RESULTS, owe_results
from wordbot.features.daily.streaks import GROUP, carry_forward
from wordbot.features.daily.tables import (
    DIRECT_MESSAGES,
    daily_days,
    daily_packs,
    daily_streaks,
    daily_words,
    of_the_day,
    the_day,
)
from wordbot.runtime.app import App

_ITS_PACK = of_the_day(daily_packs) & (daily_packs.c.language == daily_words.c.language)
_WORDS = (
    select(daily_words.c.word, *daily_packs.c["pack_id", "pack_name"], daily_words.c.language)
    .outerjoin_from(daily_words, daily_packs, _ITS_PACK)
    .where(of_the_day(daily_words))
)
_LATEST = (
    select(*daily_words.c["day", "posted"])
    .where(daily_words.c.guild_id == bindparam("guild"), daily_words.c.day <= bindparam("date"))
    .order_by(daily_words.c.day.desc())
    .limit(1)
)
_LANGUAGE = select(daily_days.c.language).where(of_the_day(daily_days))
_PAST = (
    select(daily_words.c.word)
    .filter_by(guild_id=bindparam("guild"), language=bindparam("language"))
    .order_by(daily_words.c.day)
)


@dataclass(frozen=True)
class DayWord:
    word: str = field(repr=False)
    pack_id: int | None = None
    pack_name: str | None = None
    language: str = ENGLISH.code


class DayWords:
    """In every method, a `guild_id` of None is a DM."""

    def __init__(self, app: App) -> None:
        self._database = app.database
        word, day = app.database.insert(daily_words), app.database.insert(daily_days)
        self._add_word = word.on_conflict_do_nothing().returning(daily_words.c.day)
        first = {"language": func.coalesce(daily_days.c.language, day.excluded.language)}
        settle = day.on_conflict_do_update(index_elements=["guild_id", "day"], set_=first)
        self._settle_language = settle.returning(daily_days.c.language)

    async def of(self, guild_id: int | None, day: date) -> dict[str, DayWord]:
        """By language, for each that someone has opened."""
        rows = await self._database.look_up(_WORDS, the_day(guild_id, day))
        return {row.language: DayWord(*row) for row in rows}

    async def earliest_open_day(self, guild_id: int | None, horizon: date) -> date:
        """The latest day to have a word, or the one after it once its results are out.

        Days past `horizon` are ignored.
        """
        rows = await self._database.look_up(_LATEST, the_day(guild_id, horizon))
        return rows[0].day + DAY * rows[0].posted if rows else date.min

    async def past(self, guild_id: int | None, language: str) -> list[str]:
        """Oldest first."""
        key = {"guild": guild_id or DIRECT_MESSAGES, "language": language}
        return [word for (word,) in await self._database.read(_PAST, key)]

    async def offer(self, guild_id: int | None, day: date, offer: DayWord) -> None:
        """Make it the day's word, unless someone got there first."""
        server = guild_id or DIRECT_MESSAGES
        key = {"guild_id": server, "day": day, "language": offer.language}

        def add(connection: Connection) -> None:
            if not connection.scalar(self._add_word, key | {"word": offer.word}):
                return
            owe_results(connection, server, day)
            if guild_id:
                carry_forward(connection, guild_id, GROUP, day)
            if offer.pack_id:
                pack = {"pack_id": offer.pack_id, "pack_name": offer.pack_name}
                connection.execute(insert(daily_packs), key | pack)

        await self._database.transact(add, scope=server)

    async def shared_language(self, guild_id: int | None, day: date) -> str | None:
        language: str | None = await self._database.value(_LANGUAGE, the_day(guild_id, day))
        return language

    async def offer_language(self, guild_id: int, day: date, language: str) -> str:
        """Gives the day's shared language, which is this unless someone got there first."""
        offer = {"guild_id": guild_id, "day": day, "language": language}
        return str((await self._database.write(self._settle_language, offer))[0][0])


def merge_days(connection: Connection, guest_id: int, guild_id: int) -> None:
    """Of a day that was played both with the bot and without, the guest's word is kept."""
    POST_RESULTS.hasten(connection, guest_id)  # they need no longer wait for a player
    both = daily_streaks.c.guild_id.in_([guest_id, guild_id])
    connection.execute(delete(daily_streaks).where(both))
    solved = select(daily_days.c.day).filter_by(guild_id=guild_id, solved=True).correlate(None)
    days = update(daily_days).filter_by(guild_id=guest_id).where(daily_days.c.day.in_(solved))
    connection.execute(days.values(solved=True))
    words = select(*daily_words.c["day", "language"]).filter_by(guild_id=guest_id)
    packs = delete(daily_packs).filter_by(guild_id=guild_id)
    connection.execute(packs.where(tuple_(*daily_packs.c["day", "language"]).in_(words)))
