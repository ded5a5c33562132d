"""Each day's word, and who has played it."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime

from wordbot.engine.calendar import DAY
from wordbot.engine.game import Game
from wordbot.engine.practice import Practice
from wordbot.engine.words.language import ENGLISH
from wordbot.storage.daily_practice import why_practice
from wordbot.storage.database import Database
from wordbot.storage.errors import Conflict
from wordbot.storage.games import Record, insert_game
from wordbot.storage.places import Audience, Place

DIRECT_MESSAGES = 0
"""Everyone who plays by DM shares this stand-in for a server."""

_LANGUAGE = f"coalesce(language, '{ENGLISH.code}')"
_GAMES_OF_A_DAY = (
    "SELECT game_id FROM daily_plays LEFT JOIN daily_languages USING (game_id)"
    " WHERE player_id = ? AND guild_id = ? AND day = ?"
    f" AND coalesce({_LANGUAGE} = ?, TRUE) ORDER BY game_id"
)


@dataclass(frozen=True)
class DailyPlay:
    player: int
    finished: bool
    guesses: int | None
    """None unless they solved it, and that counted."""
    name: str | None = None
    language: str = ENGLISH.code
    practice: Practice | None = None


@dataclass(frozen=True)
class DayWord:
    word: str = field(repr=False)
    pack_id: int | None = None
    pack_name: str | None = None
    language: str = ENGLISH.code


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def words(self, guild_id: int, day: date) -> dict[str, DayWord]:
        """By language, for each that someone has opened."""
        rows = await self._database.look_up(
            "SELECT word, pack_id, pack_name, language FROM daily_words"
            " LEFT JOIN daily_packs USING (guild_id, day, language) WHERE guild_id = ? AND day = ?",
            (guild_id, day.isoformat()),
        )
        return {row["language"]: DayWord(*row) for row in rows}

    async def earliest_open_day(self, guild_id: int, horizon: date) -> date:
        """The latest day to have a word, or the one after it once its results are out.

        Days past `horizon` are ignored.
        """
        rows = await self._database.look_up(
            "SELECT day, posted FROM daily_words WHERE guild_id = ? AND day <= ?"
            " ORDER BY day DESC LIMIT 1",
            (guild_id, horizon.isoformat()),
        )
        return date.fromisoformat(rows[0]["day"]) + DAY * rows[0]["posted"] if rows else date.min

    async def past_words(self, guild_id: int, language: str) -> list[str]:
        """Oldest first."""
        query = "SELECT word FROM daily_words WHERE guild_id = ? AND language = ? ORDER BY day"
        return [row["word"] for row in await self._database.read(query, (guild_id, language))]

    async def offer_word(self, guild_id: int, day: date, offer: DayWord) -> None:
        """Make it the day's word, unless someone got there first."""
        key = (guild_id, day.isoformat(), offer.language)
        async with self._database.transaction(scope=guild_id) as transaction:
            inserted = await transaction.execute_fetchall(
                "INSERT INTO daily_words VALUES (?, ?, ?, ?, FALSE) ON CONFLICT DO NOTHING"
                " RETURNING 1",
                (*key, offer.word),
            )
            if inserted and offer.pack_id:
                await transaction.execute(
                    "INSERT INTO daily_packs VALUES (?, ?, ?, ?, ?)",
                    (*key, offer.pack_id, offer.pack_name),
                )

    async def game_ids(
        self, guild_id: int, player: int, day: date, language: str | None
    ) -> list[int]:
        """In the order that they opened them. With no `language`, in any."""
        rows = await self._database.look_up(
            _GAMES_OF_A_DAY, (player, guild_id, day.isoformat(), language)
        )
        return [row["game_id"] for row in rows]

    async def unfinished(self, player: int) -> list[int]:
        """Oldest first."""
        rows = await self._database.read(
            "SELECT game_id FROM daily_plays CROSS JOIN games ON id = game_id"
            " WHERE player_id = ? AND due_at IS NOT NULL ORDER BY game_id",
            (player,),
        )
        return [row["game_id"] for row in rows]

    async def day_of(self, game_id: int) -> date:
        query = "SELECT day FROM daily_plays WHERE game_id = ?"
        rows = await self._database.look_up(query, (game_id,))
        return date.fromisoformat(rows[0]["day"])

    async def create(self, guild_id: int, day: date, game: Game, now: datetime) -> Record:
        """Raises `Conflict` if the player already has a game for that day and language."""
        key, language = (game.starter, guild_id, day.isoformat()), game.options.language
        async with self._database.transaction(scope=guild_id) as transaction:
            if await transaction.execute_fetchall(_GAMES_OF_A_DAY, (*key, language)):
                raise Conflict("That daily has been opened already.")
            practice = await why_practice(transaction, game.starter, guild_id, day)
            place = Place(None, guild_id or None, Audience.MEMBER)
            record = await insert_game(transaction, place, game, None, now)
            await transaction.execute(
                "INSERT INTO daily_plays VALUES (?, ?, ?, ?)", (*key, record.id)
            )
            await transaction.execute(
                "INSERT INTO daily_boards (game_id, player_id, practice) VALUES (?, ?, ?)",
                (record.id, game.starter, practice),
            )
            if language != ENGLISH.code:
                await transaction.execute(
                    "INSERT INTO daily_languages VALUES (?, ?)", (record.id, language)
                )
        return record

    async def note_opened(self, game_id: int, cause_id: int, now: datetime) -> None:
        await self._database.write(
            "UPDATE daily_boards SET opened_at = ?, cause_id = ? WHERE game_id = ?",
            (now.timestamp(), cause_id, game_id),
            durable=False,
        )

    async def shared_language(self, guild_id: int, day: date) -> str | None:
        query = "SELECT language FROM daily_days WHERE guild_id = ? AND day = ?"
        rows = await self._database.look_up(query, (guild_id, day.isoformat()))
        return rows[0]["language"] if rows else None

    async def offer_language(self, guild_id: int, day: date, language: str) -> str:
        """Gives the day's shared language, which is this unless someone got there first."""
        ((shared,),) = await self._database.write(
            "INSERT INTO daily_days (guild_id, day, language) VALUES (?, ?, ?)"
            " ON CONFLICT (guild_id, day) DO UPDATE"
            " SET language = coalesce(daily_days.language, excluded.language) RETURNING language",
            (guild_id, day.isoformat(), language),
        )
        return str(shared)

    async def readers(self, guild_id: int, since: date) -> dict[int, str]:
        """The locale of each member who has played there since then."""
        rows = await self._database.read(
            "SELECT DISTINCT player_id, locale FROM daily_plays LEFT JOIN locales USING (player_id)"
            " WHERE guild_id = ? AND day >= ? ORDER BY player_id",
            (guild_id, since.isoformat()),
        )
        return {player: locale or ENGLISH.code for player, locale in rows}

    async def outcomes(self, guild_id: int, player: int) -> dict[date, bool]:
        """Whether they won, for each day on which they have a result."""
        # As one row, since years of them would set off the garbage collector. With a join,
        # PostgreSQL would read all of the member's other results too.
        ((days,),) = await self._database.read(
            "SELECT json_group_object(day, won) FROM ("
            "SELECT day, max((SELECT CAST(won AS INTEGER) FROM results"
            " WHERE game_id = play.game_id AND player_id = play.player_id)) AS won"
            " FROM daily_plays AS play WHERE player_id = ? AND guild_id = ? GROUP BY day) AS days",
            (player, guild_id),
        )
        return read_outcomes(days)

    async def plays(
        self, guild_id: int, day: date, players: Collection[int] | None = None
    ) -> list[DailyPlay]:
        """The best first. With `players`, only theirs."""
        among = "" if players is None else "AND player_id IN (SELECT value FROM json_each(:only))"
        rows = await self._database.read(
            "SELECT player_id, CASE WHEN practice IS NULL THEN won IS NOT NULL"
            " ELSE (SELECT due_at IS NULL FROM games WHERE id = game_id) END,"
            f" CASE WHEN won AND practice IS NULL THEN effort END, name, {_LANGUAGE}, practice"
            " FROM daily_plays LEFT JOIN names USING (guild_id, player_id)"
            " LEFT JOIN daily_languages USING (game_id)"
            " LEFT JOIN daily_boards USING (game_id, player_id)"
            " LEFT JOIN results USING (game_id, player_id)"
            f" WHERE daily_plays.guild_id = :guild AND day = :day {among}"
            f" ORDER BY CASE WHEN practice = '{Practice.LATE}' THEN 2"
            " WHEN practice IS NOT NULL THEN 3 WHEN won THEN 0 WHEN NOT won THEN 1 ELSE 2 END,"
            " effort NULLS LAST, finished_at, game_id",
            {"guild": guild_id, "day": day.isoformat(), "only": json.dumps([*(players or ())])},
        )
        return [
            DailyPlay(player, bool(finished), guesses, name, language, why and Practice(why))
            for player, finished, guesses, name, language, why in rows
        ]


def read_outcomes(days: str | None) -> dict[date, bool]:
    """From a JSON object of days, in which null is for one that has no outcome."""
    outcomes = json.loads(days or "{}")  # where there are none, PostgreSQL gives no object
    return {date.fromisoformat(day): bool(won) for day, won in outcomes.items() if won is not None}
