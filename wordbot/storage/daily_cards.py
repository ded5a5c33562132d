"""Each day's cards: where they are, who is on them, and how up to date Discord's copies are."""

from dataclasses import dataclass
from datetime import date

from wordbot.storage.daily import DIRECT_MESSAGES
from wordbot.storage.database import Database, or_replace
from wordbot.storage.driver import Row
from wordbot.storage.places import Audience, Place, Shards

POSTING = -1
"""As a card's `shown_version`, while its post may or may not have gone through."""


@dataclass(frozen=True)
class DailyCard:
    id: int
    guild_id: int | None
    """Whose puzzle it shows. None is that of DMs."""
    day: date
    place: Place
    everyone: bool
    """Whether it shows all who play that day, and not only those who shared."""
    message_id: int | None
    version: int
    shown_version: int

    @property
    def is_behind(self) -> bool:
        return self.shown_version < self.version


class DailyCardStore:
    """In every method, a `guild_id` of None is a DM."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, card_id: int) -> DailyCard | None:
        rows = await self._database.look_up("SELECT * FROM daily_cards WHERE id = ?", (card_id,))
        return _card(rows[0]) if rows else None

    async def find(self, guild_id: int | None, day: date, channel_id: int) -> DailyCard | None:
        rows = await self._database.look_up(
            "SELECT * FROM daily_cards WHERE guild_id = ? AND day = ? AND channel_id = ?",
            (guild_id or DIRECT_MESSAGES, day.isoformat(), channel_id),
        )
        return _card(rows[0]) if rows else None

    async def shown_by(self, guild_id: int, message_id: int) -> DailyCard | None:
        query = "SELECT * FROM daily_cards WHERE guild_id = ? AND message_id = ?"
        rows = await self._database.look_up(query, (guild_id, message_id))
        return _card(rows[0]) if rows else None

    async def add_everyone(self, guild_id: int, day: date, place: Place) -> None:
        """Make that place's card one for all of the day's players, if the day has any."""
        await self._database.write(
            "INSERT INTO daily_cards (guild_id, day, channel_id, audience, everyone)"
            " SELECT guild_id, day, ?, ?, TRUE FROM daily_plays WHERE guild_id = ? AND day = ?"
            " LIMIT 1 ON CONFLICT (guild_id, day, channel_id) DO UPDATE"
            " SET everyone = TRUE, version = daily_cards.version + 1"
            " WHERE NOT daily_cards.everyone",
            (place.channel_id, place.audience, guild_id, day.isoformat()),
        )

    async def add_player(self, guild_id: int | None, day: date, place: Place, player: int) -> int:
        """Gives the card's id."""
        key = (guild_id or DIRECT_MESSAGES, day.isoformat(), place.channel_id)
        owner = player if place.audience is Audience.MEMBER else None
        async with self._database.transaction(scope=guild_id or DIRECT_MESSAGES) as transaction:
            ((card_id,),) = await transaction.execute_fetchall(
                "INSERT INTO daily_cards (guild_id, day, channel_id, audience, player_id)"
                " VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, day, channel_id)"
                " DO UPDATE SET day = excluded.day RETURNING id",
                (*key, place.audience, owner),
            )
            await transaction.execute(
                "INSERT INTO daily_shares VALUES (?, ?) ON CONFLICT DO NOTHING", (card_id, player)
            )
            # Someone already on the card may have brought a second language's grid.
            await transaction.execute(
                "UPDATE daily_cards SET version = version + 1 WHERE id = ? AND NOT everyone"
                " AND (SELECT count(*) FROM daily_plays"
                " WHERE player_id = ? AND guild_id = ? AND day = ?) > 1",
                (card_id, player, *key[:2]),
            )
        return int(card_id)

    async def sharers(self, card_id: int) -> set[int]:
        query = "SELECT player_id FROM daily_shares WHERE card_id = ?"
        return {player for (player,) in await self._database.look_up(query, (card_id,))}

    async def behind(self, shards: Shards) -> list[int]:
        is_here = shards.sql_for_cards
        query = f"SELECT id FROM daily_cards WHERE shown_version < version AND {is_here}"
        return [card_id for (card_id,) in await self._database.read(query)]

    async def behind_in(self, guild_id: int) -> list[int]:
        query = "SELECT id FROM daily_cards WHERE shown_version < version AND guild_id = ?"
        return [card_id for (card_id,) in await self._database.look_up(query, (guild_id,))]

    async def note_shown(self, card_id: int, message_id: int | None, version: int) -> None:
        await self._database.write(
            "UPDATE daily_cards SET message_id = ?, shown_version = ? WHERE id = ?",
            (message_id, version, card_id),
            durable=False,
        )

    async def channels(self, guild_id: int, first: date, last: date) -> list[int]:
        """The server's channels with a card for those days: the latest first, then the fullest."""
        rows = await self._database.look_up(
            "SELECT channel_id FROM daily_cards JOIN daily_shares ON card_id = id"
            " WHERE guild_id = ? AND day BETWEEN ? AND ? AND audience = ?"
            " GROUP BY id ORDER BY day DESC, count(*) DESC, id",
            (guild_id, first.isoformat(), last.isoformat(), Audience.CHANNEL),
        )
        return [channel_id for (channel_id,) in rows]

    async def usual_channel(self, guild_id: int, player: int) -> int | None:
        """Where they last opened that server's daily."""
        query = "SELECT channel_id FROM daily_channels WHERE player_id = ? AND guild_id = ?"
        rows = await self._database.look_up(query, (player, guild_id))
        return rows[0]["channel_id"] if rows else None

    async def note_channel(self, guild_id: int, player: int, channel_id: int) -> None:
        if await self.usual_channel(guild_id, player) != channel_id:
            await self._database.write(
                "INSERT INTO daily_channels VALUES (?, ?, ?)"
                + or_replace("player_id, guild_id", "channel_id"),
                (player, guild_id, channel_id),
                durable=False,
            )


def _card(row: Row) -> DailyCard:
    guild_id, audience = row["guild_id"] or None, Audience(row["audience"])
    return DailyCard(
        row["id"],
        guild_id,
        date.fromisoformat(row["day"]),
        Place(row["channel_id"], None if audience is Audience.MEMBER else guild_id, audience),
        bool(row["everyone"]),
        row["message_id"],
        row["version"],
        row["shown_version"],
    )
