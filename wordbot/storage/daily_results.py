"""Which days' results are still to be posted, and the figures that go into them."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum, auto

from wordbot.engine.calendar import end_of_week
from wordbot.storage.daily import DIRECT_MESSAGES, read_outcomes
from wordbot.storage.daily_practice import STILL_COUNTING, stop_counting
from wordbot.storage.database import Database, or_replace
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Shards

CARDS_KEPT = timedelta(days=7)

_OWED = (
    "(SELECT guild_id, day FROM daily_words WHERE NOT posted"
    " UNION ALL SELECT guild_id, day FROM daily_weeks) AS owed"
)


class PostState(StrEnum):
    SENT = auto()
    """As far as is known: it is written first, and stands unless the request fails."""
    IN_DOUBT = auto()
    """The request failed in a way that may hide a success."""
    REFUSED = auto()


@dataclass(frozen=True)
class Post:
    """The latest try at posting a day's results."""

    state: PostState
    channel_id: int
    started_at: datetime
    """Of the first try that may have gone through."""


class DailyResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def not_posted(self, shards: Shards) -> list[tuple[int, date]]:
        query = f"SELECT DISTINCT guild_id, day FROM {_OWED} WHERE {shards.sql}"
        return [(guild, date.fromisoformat(day)) for guild, day in await self._database.read(query)]

    async def owed_days(self, guild_id: int) -> list[date]:
        """Oldest first."""
        query = f"SELECT DISTINCT day FROM {_OWED} WHERE guild_id = ? ORDER BY day"
        return [
            date.fromisoformat(day) for (day,) in await self._database.look_up(query, (guild_id,))
        ]

    async def is_owed(self, guild_id: int, day: date) -> bool:
        query = f"SELECT 1 FROM {_OWED} WHERE guild_id = ? AND day = ?"
        return bool(await self._database.look_up(query, (guild_id, day.isoformat())))

    async def is_being_played(self, guild_id: int, day: date, since: datetime) -> bool:
        """Whether an unfinished daily that counts has been opened or guessed at since then."""
        rows = await self._database.look_up(
            f"SELECT 1 FROM {STILL_COUNTING} AND (opened_at >= :since OR EXISTS (SELECT 1"
            " FROM moves WHERE moves.game_id = id AND moves.player_id > 0 AND made_at >= :since))"
            " LIMIT 1",
            {"guild": guild_id, "first": str(day), "day": str(day), "since": since.timestamp()},
        )
        return bool(rows)

    async def post(self, guild_id: int, day: date) -> Post | None:
        rows = await self._database.look_up(
            "SELECT post_state, post_channel_id, post_started_at FROM daily_days"
            " WHERE guild_id = ? AND day = ? AND post_state IS NOT NULL",
            (guild_id, day.isoformat()),
        )
        if not rows:
            return None
        state, channel_id, started_at = rows[0]
        return Post(PostState(state), channel_id, datetime.fromtimestamp(started_at, UTC))

    async def note_post(self, guild_id: int, day: date, post: Post, now: datetime) -> None:
        """From the first, the word is taken to be public, and no finish counts."""

        async def note(transaction: Transaction) -> None:
            await stop_counting(transaction, guild_id, day, now)
            await transaction.execute(
                "INSERT INTO daily_days"
                " (guild_id, day, post_state, post_channel_id, post_started_at)"
                " VALUES (?, ?, ?, ?, ?)"
                + or_replace("guild_id, day", "post_state, post_channel_id, post_started_at"),
                (guild_id, str(day), post.state, post.channel_id, post.started_at.timestamp()),
            )

        await self._database.transact(note, scope=guild_id)

    async def mark_posted(self, guild_id: int, day: date) -> bool:
        """Close the day, and clear what only it needed. Whether that lets go of a pack."""
        sunday, this_day = end_of_week(day), "guild_id = :guild AND day = :day"
        statements = [
            f"DELETE FROM daily_packs WHERE {this_day} RETURNING 1",
            "DELETE FROM daily_computer WHERE guild_id = :guild AND day <= :day",
            "DELETE FROM daily_cards WHERE guild_id = :guild AND day <= :old",
        ]
        if day == sunday:
            statements.append(f"DELETE FROM daily_weeks WHERE {this_day}")
        elif guild_id != DIRECT_MESSAGES:
            statements.append(
                "INSERT INTO daily_weeks SELECT :guild, :sunday WHERE NOT EXISTS"
                " (SELECT 1 FROM daily_words WHERE guild_id = :guild AND day = :sunday)"
                " ON CONFLICT DO NOTHING"
            )

        days = {"day": day, "sunday": sunday, "old": day - CARDS_KEPT}
        values = {"guild": guild_id} | {name: value.isoformat() for name, value in days.items()}
        # Each is safe to repeat, so the mark goes last. As plain writes they share a commit with
        # other servers' and with moves, which thousands of transactions at midnight would hold up.
        written = await asyncio.gather(*(self._database.write(s, values) for s in statements))
        await self._database.write(f"UPDATE daily_words SET posted = TRUE WHERE {this_day}", values)
        return bool(written[0])

    async def group_outcomes(self, guild_id: int, last: date) -> dict[date, bool]:
        """Whether anyone solved it, for each day up to `last` that had a word."""
        # As one row, since years of them would set off the garbage collector.
        ((days,),) = await self._database.read(
            "SELECT json_group_object(day, EXISTS ("
            "SELECT 1 FROM daily_days"
            " WHERE guild_id = words.guild_id AND day = words.day AND solved"
            ")) FROM daily_words AS words WHERE guild_id = ? AND day <= ?",
            (guild_id, last.isoformat()),
        )
        return read_outcomes(days)

    async def leaders(
        self, guild_id: int, board: str, period: str
    ) -> list[tuple[int, str | None, int]]:
        """Each player at the top of that leaderboard, with their name and score."""
        board_rows = "venue = :venue AND board = :board AND period = :period"
        rows = await self._database.read(
            "SELECT player_id, name, score FROM standings"
            f" LEFT JOIN names USING (guild_id, player_id) WHERE {board_rows} AND score > 0"
            f" AND score = (SELECT max(score) FROM standings WHERE {board_rows}) ORDER BY id",
            {"venue": guild_id, "board": board, "period": period},
        )
        return [(player, name, score) for player, name, score in rows]

    async def computer_guesses(self, guild_id: int, day: date, language: str) -> int | None:
        query = "SELECT guesses FROM daily_computer WHERE guild_id = ? AND day = ? AND language = ?"
        rows = await self._database.look_up(query, (guild_id, day.isoformat(), language))
        return rows[0]["guesses"] if rows else None

    async def note_computer_guesses(
        self, guild_id: int, day: date, language: str, guesses: int
    ) -> None:
        await self._database.write(
            "INSERT INTO daily_computer VALUES (?, ?, ?, ?)"
            + or_replace("guild_id, day, language", "guesses"),
            (guild_id, day.isoformat(), language, guesses),
            durable=False,
        )
