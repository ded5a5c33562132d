"""Finding and erasing all that is stored about a member or a server.

Tables are found by their `player_id` and `guild_id` columns, so a new one cannot be overlooked.
"""

from secrets import randbelow
from typing import Any

from wordbot.storage.catalog import Table, tables_with
from wordbot.storage.database import Database
from wordbot.storage.driver import Row
from wordbot.storage.states import load_game

_BATCH = 200
"""Rows in one transaction, so that erasing a long history never holds up a move."""
_STAND_INS = 4_000_000
"""Below any id that Discord gives out."""

# `player_id > 0` lets SQLite use the indexes that leave out computers and shared boards.
_GAMES_OF_PLAYER = (
    "SELECT game_id FROM moves WHERE player_id = :player AND player_id > 0"
    " UNION SELECT game_id FROM carried_players WHERE player_id = :player"
)


class PrivacyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, player: int) -> dict[str, list[dict[str, Any]]]:
        """The member's own rows, by table. Game states are left out: they hold live secrets."""
        tables = {}
        for name, table in (await tables_with(self._database, "player_id")).items():
            # A board's token would let the holder of the file post as the bot.
            columns = "game_id, player_id, shown_version" if name == "boards" else "*"
            rows = await self._database.read(
                f"SELECT {columns} FROM {name} WHERE player_id = ? AND player_id > 0"
                f" ORDER BY {table.key}",
                (player,),
            )
            tables[name] = list(map(_exported, rows))
        return tables | {"picked_secrets": await self._picked_secrets(player)}

    async def _picked_secrets(self, player: int) -> list[dict[str, Any]]:
        rows = await self._database.read(
            f"SELECT id, guild_id, state FROM games WHERE id IN ({_GAMES_OF_PLAYER})"
            " AND CAST(json_extract(state, '$.picker') AS BIGINT) = :player ORDER BY id",
            {"player": player},
        )
        return [
            {"game_id": game_id, "guild_id": guild_id, "secret": _picked_secret(state)}
            for game_id, guild_id, state in rows
        ]

    async def live_games(self, player: int) -> list[int]:
        query = f"SELECT id FROM games WHERE id IN ({_GAMES_OF_PLAYER}) AND due_at IS NOT NULL"
        return [row["id"] for row in await self._database.read(query, {"player": player})]

    async def erase_player(self, player: int) -> None:
        """Delete their rows and private games. In shared games a random stand-in takes over."""
        tables = await tables_with(self._database, "player_id")
        for name, table in tables.items():
            if name not in ("moves", "carried_players", "names", "locales"):
                await self._delete(table, "player_id", player)
        # What leads to their games goes after those, in case this has to be run again.
        batch = f"{_GAMES_OF_PLAYER} ORDER BY game_id LIMIT {_BATCH}"
        parameters = {"player": player}
        while rows := await self._database.read(batch, parameters):
            ids = ", ".join(str(row["game_id"]) for row in rows)
            mine = f"SELECT game_id FROM audiences WHERE game_id IN ({ids}) AND member_id = :player"
            own = f"games WHERE id IN ({mine})"
            statements = (
                # A DM channel's id leads to its member.
                f"DELETE FROM seen_puzzles WHERE channel_id IN (SELECT channel_id FROM {own})",
                f"DELETE FROM {own}",
                "UPDATE boards SET shown_version = shown_version + 1"
                f" WHERE game_id IN ({ids}) AND final",
                "UPDATE moves SET player_id = NULL, cause_id = NULL"
                f" WHERE game_id IN ({ids}) AND player_id = :player",
                f"DELETE FROM carried_players WHERE game_id IN ({ids}) AND player_id = :player",
            )
            async with self._database.transaction() as transaction:
                for statement in statements:
                    await transaction.execute(statement, parameters)
                # The new version has live boards redrawn, and refuses a move on the old state.
                await transaction.executemany(
                    "UPDATE games SET state = replace(state, ?, ?), version = version + 1"
                    " WHERE id = ?",
                    [(str(player), str(1 + randbelow(_STAND_INS)), game) for (game,) in rows],
                )
        # With the moves gone, a name that is still on its way to storage will be refused.
        await self._delete(tables["names"], "player_id", player)
        await self._delete(tables["locales"], "player_id", player)

    async def erase_server(self, guild_id: int) -> None:
        # Results go with their games. The server's own row goes last, as it is the reminder.
        tables = await tables_with(self._database, "guild_id")
        for name in ["games", *sorted(tables.keys() - {"games", "results", "servers"}), "servers"]:
            await self._delete(tables[name], "guild_id", guild_id)

    async def _delete(self, table: Table, column: str, value: int) -> None:
        indexed = "AND player_id > 0" if column == "player_id" else ""
        batch = f"SELECT {table.key} FROM {table.name} WHERE {column} = ? {indexed} LIMIT {_BATCH}"
        statement = f"DELETE FROM {table.name} WHERE ({table.key}) IN ({batch}) RETURNING 1"
        while await self._database.write(statement, (value,)):
            pass

    async def empty_log(self) -> bool:
        """Erased rows stay in the write-ahead log until this succeeds."""
        return await self._database.empty_log()


def _exported(row: Row) -> dict[str, Any]:
    """Truth is 1 or 0, whichever database it comes from."""
    values = (int(value) if isinstance(value, bool) else value for value in row)
    return dict(zip(row.keys(), values, strict=True))


def _picked_secret(state: str) -> str | None:
    try:
        game = load_game(state)
    except ValueError:  # one unreadable game must not cost the member the rest of their data
        return None
    secret = game.definition.picked_secret(game.contest)
    return secret and game.spelt(secret)
