"""Streaks, each counted from a few weeks of results and from what was carried into those.

What is carried only saves reading: without it, the whole history gives the same streak.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection, Select, bindparam, delete, false, func, literal_column, select

from wordbot.database.database import save
from wordbot.database.driver import AnyRow, Rows
from wordbot.database.schema import Number
from wordbot.engine.calendar import DAY
from wordbot.engine.lingo.daily import Carried, Streak, carry, streak
from wordbot.engine.scores.totals import monday_of
from wordbot.features.daily.tables import (
    daily_days,
    daily_plays,
    daily_streaks,
    daily_words,
    the_day,
)
from wordbot.features.settings.servers import Servers, read_settings
from wordbot.features.stats.tables import results
from wordbot.runtime.app import App

GROUP = 0
"""The player who wins each day that anyone in the server does."""

STILL_READ = timedelta(weeks=4)
"""So that a recent card, a late finish or a change of time zone comes after what is carried."""

_PLAYERS = bindparam("players", type_=Number, expanding=True)
_THEIRS = (daily_streaks.c.guild_id == bindparam("guild")) & daily_streaks.c.player_id.in_(_PLAYERS)
_CARRIED = select(daily_streaks).where(_THEIRS, daily_streaks.c.day < bindparam("date"))
_DROP = delete(daily_streaks).where(_THEIRS, daily_streaks.c.day >= bindparam("date"))


def _days_by_outcome(outcomes: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Of a player, a server, a day and a win. A row for each day would take longer to read."""
    player, guild, day, won = outcomes.subquery().c
    return (
        select(player, won, func.aggregate_strings(day, " "))
        .where(guild == bindparam("guild"), day > bindparam("after"), day <= bindparam("date"))
        .where(won.is_not(None))
        .group_by(player, won)
        .order_by(won)
    )


# With a join or EXISTS, PostgreSQL would read all the other results and days too.
_ITS_RESULT = [results.c[name] == daily_plays.c[name] for name in ("game_id", "player_id")]
_WON = select(results.c.won).where(*_ITS_RESULT).scalar_subquery()
_SAME_DAY = [daily_days.c[name] == daily_words.c[name] for name in ("guild_id", "day")]
_SOLVED = func.coalesce(select(daily_days.c.solved).where(*_SAME_DAY).scalar_subquery(), false())

_PLAYED = select(*daily_plays.c["player_id", "guild_id", "day"], _WON)
_OF_MEMBERS = _days_by_outcome(_PLAYED.where(daily_plays.c.player_id.in_(_PLAYERS)))
_GROUP = literal_column(str(GROUP), Number).label("player_id")
_OF_THE_GROUP = _days_by_outcome(select(_GROUP, *daily_words.c["guild_id", "day"], _SOLVED))


class Streaks:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._servers = app[Servers]

    async def on(
        self, guild_id: int | None, players: Collection[int], day: date
    ) -> dict[int, Streak]:
        """As they stood then, for some members or for the `GROUP` alone."""
        key, short_days = the_day(guild_id, day), (await self._servers.get(guild_id)).short_days
        rows = await self._database.look_up(_CARRIED, key | {"players": [*players]})
        carried = dict.fromkeys(players, Carried()) | {row.player_id: _carried(row) for row in rows}
        read_together, streaks = defaultdict(list), dict[int, Streak]()
        for player in players:
            read_together[carried[player].day].append(player)
        for after, some in read_together.items():
            rows = await self._database.read(_query(some), key | {"players": some, "after": after})
            streaks |= {p: streak(_outcomes(rows, p), day, short_days, carried[p]) for p in some}
        return streaks


def carry_forward(connection: Connection, guild_id: int, player: int, today: date) -> None:
    """In the server's scope. It moves a week at a time, so most calls write nothing."""
    key = the_day(guild_id, today) | {"players": [player]}
    day = monday_of(today - STILL_READ) - DAY
    row = connection.execute(_CARRIED, key).first()
    if (old := _carried(row) if row else Carried()).day >= day:
        return
    rows = connection.execute(_query([player]), key | {"after": old.day, "date": day}).all()
    new = carry(old, _outcomes(rows, player), day, read_settings(connection, guild_id).short_days)
    save(connection, daily_streaks, [{"player_id": player, "guild_id": guild_id} | vars(new)])


def drop_carried(connection: Connection, guild_id: int, player: int, day: date) -> None:
    """For when the member's result on that day changes, and so may the group's."""
    connection.execute(_DROP, the_day(guild_id, day) | {"players": [player, GROUP]})


def _carried(row: AnyRow) -> Carried:
    return Carried(row.day, row.run, row.best)


def _query(players: list[int]) -> Select[*tuple[Any, ...]]:
    return _OF_THE_GROUP if players == [GROUP] else _OF_MEMBERS


def _outcomes(rows: Rows, player: int) -> dict[date, bool]:
    """Wins come last, so a day with both is won."""
    own = (row for row in rows if row.player_id == player)
    return {date.fromisoformat(day): won for _player, won, days in own for day in days.split()}
