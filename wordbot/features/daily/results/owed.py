"""Which days' results are still to be posted, and how far each post has got."""

from datetime import date, datetime, timedelta

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from wordbot.database.database import save
from wordbot.database.schema import is_person
from wordbot.engine.calendar import end_of_week
from wordbot.features.daily.jobs import POST_RESULTS, owe_results
from wordbot.features.daily.practice import STILL_COUNTING, stop_counting
from wordbot.features.daily.tables import (
    daily_cards,
    daily_computer,
    daily_days,
    daily_packs,
    daily_plays,
    daily_words,
    of_the_day,
    the_day,
)
from wordbot.features.packs.packs import Packs
from wordbot.messaging.single_post import Post, PostState
from wordbot.play.tables import games, moves
from wordbot.runtime.app import App
from wordbot.runtime.jobs import jobs

CARDS_KEPT = timedelta(days=7)

# Every server runs these at midnight, so they are built once.
_OWED_DAYS = select(jobs.c.key).filter_by(guild_id=bindparam("guild"), kind=POST_RESULTS.name)
_MOVED_SINCE = exists().where(
    moves.c.game_id == games.c.id,
    is_person(moves.c.player_id),
    moves.c.made_at >= bindparam("since"),
)
_BEING_PLAYED = STILL_COUNTING.where((daily_plays.c.opened_at >= bindparam("since")) | _MOVED_SINCE)
_DAY = select(daily_days).where(of_the_day(daily_days))
_HAS_WORD = select(exists().where(of_the_day(daily_words)))
_MARK_POSTED = update(daily_words).where(of_the_day(daily_words)).values(posted=True)
_DROP_PACKS = delete(daily_packs).where(of_the_day(daily_packs))
_DROP_GUESSES, _DROP_CARDS = (
    delete(rows).where(rows.c.guild_id == bindparam("guild"), rows.c.day <= bindparam("date"))
    for rows in (daily_computer, daily_cards)
)


class OwedResults:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._clock = app.clock
        self._packs = app[Packs]

    async def days(self, guild_id: int) -> list[date]:
        """Oldest first."""
        rows = await self._database.look_up(_OWED_DAYS, {"guild": guild_id})
        return sorted(date.fromisoformat(row.key) for row in rows)

    async def is_being_played(self, guild_id: int, day: date, since: datetime) -> bool:
        """Whether an unfinished daily that counts has been opened or guessed at since then."""
        key = the_day(guild_id, day) | {"first": day, "since": since}
        return bool(await self._database.look_up(_BEING_PLAYED, key))

    async def post(self, guild_id: int, day: date) -> Post | None:
        for row in await self._database.look_up(_DAY, the_day(guild_id, day)):
            if row.post_state:
                return Post(PostState(row.post_state), row.post_channel_id, row.post_started_at)
        return None

    async def note_post(self, guild_id: int, day: date, post: Post) -> None:
        """From the first, the word is taken to be public, and no finish counts."""
        now, row = self._clock.now(), {f"post_{name}": value for name, value in vars(post).items()}

        def note(connection: Connection) -> None:
            stop_counting(connection, guild_id, day, now)
            save(connection, daily_days, [row | {"guild_id": guild_id, "day": day}])

        await self._database.transact(note, scope=guild_id)

    async def mark_posted(self, guild_id: int, day: date) -> None:
        """They are out, or never will be. Clears what only they needed."""
        sunday, key = end_of_week(day), the_day(guild_id, day)

        def close(connection: Connection) -> int:
            connection.execute(_MARK_POSTED, key)
            connection.execute(_DROP_GUESSES, key)
            connection.execute(_DROP_CARDS, the_day(guild_id, day - CARDS_KEPT))
            POST_RESULTS.cancel(connection, guild_id=guild_id, key=str(day))
            # The week's champion is owed even if nobody plays again.
            if (
                guild_id
                and day < sunday
                and not connection.scalar(_HAS_WORD, the_day(guild_id, sunday))
            ):
                owe_results(connection, guild_id, sunday)
            return connection.execute(_DROP_PACKS, key).rowcount

        if await self._database.transact(close, scope=guild_id):
            await self._packs.delete_unused()
