"""Adding the figures of a server's time without the bot to those of its time with it."""

from typing import Any

from sqlalchemy import Connection, Table, delete, select, update

from wordbot.database.database import save
from wordbot.features.stats.streaks import recount_streaks
from wordbot.features.stats.stumpers import add_stumper
from wordbot.features.stats.tables import (
    careers,
    honours,
    lingo_wins,
    results,
    standings,
    stumpers,
    totals,
)

_SUMS = "games", "wins", "winnings", "computer_games", "computer_wins"


def merge_figures(connection: Connection, guest_id: int, guild_id: int) -> None:
    def take(table: Table) -> list[dict[str, Any]]:
        columns = [column for column in table.c if column.name not in ("id", "venue")]
        theirs = select(*columns).filter_by(guild_id=guest_id).order_by(*table.primary_key)
        rows = [row._asdict() | {"guild_id": guild_id} for row in connection.execute(theirs)]
        connection.execute(delete(table).filter_by(guild_id=guest_id))
        return rows

    connection.execute(update(results).filter_by(guild_id=guest_id).values(guild_id=guild_id))
    save(connection, lingo_wins, take(lingo_wins), adding=("wins",))
    save(connection, standings, take(standings), adding=("score", "games"))
    save(connection, honours, take(honours), adding=("times",))
    times = select(*careers.c["player_id", "fastest"]).filter_by(guild_id=guild_id)
    fastest = {player: time for player, time in connection.execute(times) if time is not None}
    for row in take(careers):
        both = (row["fastest"], fastest.get(row["player_id"]))
        row["fastest"] = min((time for time in both if time is not None), default=None)
        save(connection, careers, [row], adding=("rounds", "points"))
    for entry in take(stumpers):
        add_stumper(connection, entry)
    stored = connection.execute(select(totals).filter_by(guild_id=guild_id))
    best = {(row.player_id, row.game): row.best_winnings for row in stored}
    for row in take(totals):
        key = row["player_id"], row["game"]
        row["best_winnings"] = max(row["best_winnings"], best.get(key, 0))
        save(connection, totals, [row], adding=_SUMS)
        if key in best:
            recount_streaks(connection, guild_id, *key)
