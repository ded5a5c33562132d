"""Which dailies are practice, and the little that is kept of a forgotten member to tell."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Any

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.practice import Practice
from wordbot.storage import results
from wordbot.storage.database import Database, or_replace
from wordbot.storage.driver import Transaction
from wordbot.storage.places import Audience, Place
from wordbot.storage.states import load_game

_LONGEST_GAME = timedelta(days=7)
"""A day before each guess, and no more."""

STILL_COUNTING = (
    "daily_plays CROSS JOIN games ON id = game_id JOIN daily_boards USING (game_id, player_id)"
    " WHERE daily_plays.guild_id = :guild AND day BETWEEN :first AND :day"
    " AND due_at IS NOT NULL AND practice IS NULL"
)
"""A server's unfinished dailies from `:first` to `:day`, other than practice."""


async def why_practice(
    transaction: Transaction, player: int, guild_id: int, day: date
) -> Practice | None:
    """For a daily that is about to be opened."""
    ((forgotten, second, late),) = await transaction.execute_fetchall(
        "SELECT EXISTS (SELECT 1 FROM forgotten_dailies"
        " WHERE digest = :digest AND guild_id = :guild AND day = :day),"
        " EXISTS (SELECT 1 FROM daily_plays"
        " WHERE player_id = :player AND guild_id = :guild AND day = :day),"
        " EXISTS (SELECT 1 FROM daily_days"
        " WHERE guild_id = :guild AND day = :day AND post_state IS NOT NULL)",
        {"digest": _digest(player), "player": player, "guild": guild_id, "day": str(day)},
    )
    reasons = {Practice.FORGOTTEN: forgotten, Practice.SECOND: second, Practice.LATE: late}
    return next((reason for reason, applies in reasons.items() if applies), None)


async def stop_counting(transaction: Transaction, guild_id: int, day: date, now: datetime) -> None:
    """Book each unfinished daily up to `day` as if it had lapsed, and make the rest practice."""
    days = {"guild": guild_id, "first": str(day - _LONGEST_GAME), "day": str(day)}
    place = Place(None, guild_id, Audience.MEMBER)
    rows = await transaction.execute_fetchall(f"SELECT id, state FROM {STILL_COUNTING}", days)
    for game_id, state in rows:
        try:
            lapsed = replace(load_game(state), outcome=Outcome(Ending.IDLE))
        except ValueError:  # nobody can finish it, and the others must have their results
            continue
        await results.save(transaction, game_id, place, lapsed, now, rated=False)
        await transaction.execute(
            "UPDATE daily_boards SET practice = ? WHERE game_id = ?", (Practice.LATE, game_id)
        )


class PracticeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, game_id: int) -> Practice | None:
        query = "SELECT practice FROM daily_boards WHERE game_id = ? AND practice IS NOT NULL"
        rows = await self._database.look_up(query, (game_id,))
        return Practice(rows[0]["practice"]) if rows else None

    async def days_played(self, player: int, since: date) -> list[tuple[int, date]]:
        """Each server and day."""
        query = "SELECT DISTINCT guild_id, day FROM daily_plays WHERE player_id = ? AND day >= ?"
        rows = await self._database.read(query, (player, str(since)))
        return [(guild_id, date.fromisoformat(day)) for guild_id, day in rows]

    async def forget(self, player: int, guild_id: int, day: date, ends: datetime) -> None:
        """Delete their games of that day, noting until it `ends` if they had learnt anything."""
        key = {"player": player, "guild": guild_id, "day": str(day)}
        games = (
            "SELECT game_id FROM daily_plays"
            " WHERE player_id = :player AND guild_id = :guild AND day = :day"
        )
        async with self._database.transaction(scope=guild_id) as transaction:
            if await transaction.execute_fetchall(
                f"SELECT 1 FROM moves WHERE game_id IN ({games})"
                " AND action NOT IN ('start', 'suspend', 'resume') LIMIT 1",
                key,
            ):
                await transaction.execute(
                    "INSERT INTO forgotten_dailies VALUES (?, ?, ?, ?)"
                    + or_replace("digest, guild_id, day", "expires_at"),
                    (_digest(player), guild_id, str(day), ends.timestamp()),
                )
            await transaction.execute(f"DELETE FROM games WHERE id IN ({games})", key)

    async def kept_of(self, player: int) -> list[dict[str, Any]]:
        query = "SELECT * FROM forgotten_dailies WHERE digest = ? ORDER BY guild_id, day"
        rows = await self._database.read(query, (_digest(player),))
        return [dict(zip(row.keys(), row, strict=True)) for row in rows]

    async def drop_expired(self, now: datetime) -> None:
        expired = "FROM forgotten_dailies WHERE expires_at <= ?"
        if await self._database.read(f"SELECT 1 {expired} LIMIT 1", (now.timestamp(),)):
            await self._database.write(f"DELETE {expired}", (now.timestamp(),))


def _digest(player: int) -> str:
    return sha256(f"daily:{player}".encode()).hexdigest()
