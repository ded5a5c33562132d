"""Each day's cards: where they are, who is on them, and how up to date Discord's copies are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from sqlalchemy import Connection, bindparam, func, select, update

from wordbot.database.database import insert_into
from wordbot.database.driver import Rows
from wordbot.database.shards import Shards
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.lingo.daily_summary import DailyPlay, Grid
from wordbot.features.daily.card_versions import RAISE_VERSION
from wordbot.features.daily.daily import Daily
from wordbot.features.daily.plays import DailyPlays
from wordbot.features.daily.settings import DailySettings
from wordbot.features.daily.streaks import Streaks
from wordbot.features.daily.tables import (
    DIRECT_MESSAGES,
    IS_BEHIND,
    daily_cards,
    daily_channels,
    daily_shares,
    of_the_day,
    the_day,
)
from wordbot.features.settings.servers import Servers
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place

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


_card = daily_cards.c
_BY_ID = select(daily_cards).where(_card.id == bindparam("card"))
_IN_CHANNEL = select(daily_cards).where(
    of_the_day(daily_cards), _card.channel_id == bindparam("channel")
)
_SHOWN_BY = select(daily_cards).filter_by(
    guild_id=bindparam("guild"), message_id=bindparam("message")
)
_BEHIND_IN = select(_card.id).where(IS_BEHIND, _card.guild_id == bindparam("guild"))
_CHANGE = update(daily_cards).where(_card.id == bindparam("card"))
_USUAL_CHANNEL = select(daily_channels.c.channel_id).filter_by(
    player_id=bindparam("player"), guild_id=bindparam("guild")
)
_CHANNELS = (
    select(_card.channel_id)
    .join_from(daily_cards, daily_shares)
    .where(_card.guild_id == bindparam("guild"), _card.audience == Audience.CHANNEL)
    .where(_card.day.between(bindparam("first"), bindparam("date")))
    .group_by(_card.id)
    .order_by(_card.day.desc(), func.count().desc(), _card.id)
)


class DailyCards:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._daily = app[Daily]
        self._streaks = app[Streaks]
        self._plays = app[DailyPlays]
        self._servers = app[Servers]
        self._show_everyone = app.database.insert(daily_cards).on_conflict_do_update(
            index_elements=["guild_id", "day", "channel_id"],
            set_={"everyone": True, "version": _card.version + 1},
            where=~_card.everyone,
        )

    async def get(self, card_id: int) -> DailyCard | None:
        return _first(await self._database.look_up(_BY_ID, {"card": card_id}))

    async def find(self, day: date, place: Place) -> DailyCard | None:
        key = the_day(place.guild_id, day) | {"channel": place.channel_id}
        return _first(await self._database.look_up(_IN_CHANNEL, key))

    async def shown_by(self, guild_id: int, message_id: int) -> DailyCard | None:
        key = {"guild": guild_id, "message": message_id}
        return _first(await self._database.look_up(_SHOWN_BY, key))

    async def channels(self, guild_id: int, first: date, last: date) -> list[int]:
        """The server's channels with a card for those days: the latest first, then the fullest."""
        rows = await self._database.look_up(_CHANNELS, the_day(guild_id, last) | {"first": first})
        return [row.channel_id for row in rows]

    async def show_everyone(self, guild_id: int, day: date, place: Place) -> None:
        """Give that place a card that follows all of the day's players, once there is one."""
        card = await self.find(day, replace(place, guild_id=guild_id))
        if card and card.everyone:
            return
        if await self._plays.any_on(guild_id, day):
            row = _row(guild_id, day, place) | {"everyone": True}
            await self._database.write(self._show_everyone, row)

    async def due_in(self, guild_id: int) -> list[int]:
        """The server's cards that are behind, after giving its daily channel one for today."""
        if channel_id := (await self._servers.settings(DailySettings, guild_id)).daily_channel:
            today = await self._daily.today(guild_id)
            await self.show_everyone(guild_id, today, Place(channel_id, guild_id))
        return [row.id for row in await self._database.look_up(_BEHIND_IN, {"guild": guild_id})]

    async def behind(self, shards: Shards) -> list[int]:
        is_ours = shards.covering(_card.guild_id, _card.audience == Audience.CHANNEL)
        return [
            row.id for row in await self._database.read(select(_card.id).where(IS_BEHIND, is_ours))
        ]

    async def note_opened(self, guild_id: int | None, player: int, place: Place) -> None:
        is_there = guild_id and place.guild_id == guild_id and place.channel_id
        if is_there and await self._usual_channel(guild_id, player) != place.channel_id:
            row = {"player_id": player, "guild_id": guild_id, "channel_id": place.channel_id}
            await self._database.save(daily_channels, row, durable=False)

    async def _usual_channel(self, guild_id: int | None, player: int) -> int | None:
        key = {"player": player, "guild": guild_id}
        channel_id: int | None = await self._database.value(_USUAL_CHANNEL, key)
        return channel_id

    async def share(self, record: Record, here: Place) -> int:
        """Put a finished daily on a card, and give the card's id.

        It is the card `here`, unless that is a DM and the daily was opened in a server.
        """
        guild_id, player, place = record.place.guild_id, record.game.starter, here
        if guild_id and not record.place.is_guest and here.guild_id is None:
            usual = await self._usual_channel(guild_id, player)
            place = Place(usual, guild_id) if usual else here
        day = await self._plays.day_of(record)
        # Someone already on the card may have brought a second language's grid.
        has_others = len(await self._plays.game_ids(guild_id, player, day)) > 1
        owner = player if place.audience is Audience.MEMBER else None

        def share(connection: Connection) -> int:
            card = insert_into(connection, daily_cards).values(
                **_row(guild_id, day, place), player_id=owner
            )
            connection.execute(card.on_conflict_do_nothing())
            key = the_day(guild_id, day) | {"channel": place.channel_id}
            card_id: int = connection.execute(_IN_CHANNEL, key).one().id
            row = insert_into(connection, daily_shares).values(card_id=card_id, player_id=player)
            is_new = connection.scalar(
                row.on_conflict_do_nothing().returning(daily_shares.c.card_id)
            )
            if is_new or has_others:
                connection.execute(RAISE_VERSION.where(_card.id == card_id, ~_card.everyone))
            return card_id

        return await self._database.transact(share, scope=guild_id or DIRECT_MESSAGES)

    async def plays(self, card: DailyCard) -> list[DailyPlay]:
        """The best first."""
        if card.everyone:
            return await self._plays.of(card.guild_id, card.day)
        shares = await self._database.look_up(select(daily_shares).filter_by(card_id=card.id))
        return await self._plays.of(card.guild_id, card.day, [row.player_id for row in shares])

    async def grids(self, card: DailyCard, plays: Sequence[DailyPlay]) -> list[Grid]:
        players, grids = {play.player for play in plays}, []
        games = await self._plays.games(card.guild_id, card.day, players)
        streaks = await self._streaks.on(card.guild_id, players, card.day)
        for play in plays:
            game = games.get((play.player, play.language))
            if game and isinstance(game.contest, Lingo):
                streak = streaks[play.player].current
                grid = Grid.of(play.player, game.contest, game.outcome, streak, play.practice)
                grids.append(replace(grid, language=game.language))
        return grids

    async def is_wanted(self, card: DailyCard) -> bool:
        """Whether to post it unasked: its day is not over, nor has the daily channel moved."""
        if card.day < await self._daily.today(card.guild_id):
            return False
        daily_channel = (await self._servers.settings(DailySettings, card.guild_id)).daily_channel
        return not card.everyone or card.place.is_guest or card.place.channel_id == daily_channel

    async def note_shown(self, card_id: int, message_id: int | None, version: int) -> None:
        shown = {"card": card_id, "message_id": message_id, "shown_version": version}
        await self._database.write(_CHANGE, shown, durable=False)


def _row(guild_id: int | None, day: date, place: Place) -> dict[str, object]:
    return vars(place) | {"guild_id": guild_id or DIRECT_MESSAGES, "day": day}


def _first(rows: Rows) -> DailyCard | None:
    if not rows:
        return None
    row = rows[0]
    guild_id, audience = row.guild_id or None, Audience(row.audience)
    place = Place(row.channel_id, None if audience is Audience.MEMBER else guild_id, audience)
    shown = row.message_id, row.version, row.shown_version
    return DailyCard(row.id, guild_id, row.day, place, row.everyone, *shown)
