"""The games that a member has acted in, ordered by the ids that Discord gave those acts."""

from dataclasses import dataclass
from datetime import UTC, datetime

from wordbot.storage.database import Database


@dataclass(frozen=True)
class Activity:
    game_id: int
    cause_id: int
    """Of the member's last interaction or message there."""
    only_looked: bool
    """Whether that just opened a daily's board."""
    ended_at: datetime | None


class ActivityStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def since(self, player: int, cause_id: int) -> list[Activity]:
        """The latest first. Being carried into a live game by Play again counts."""
        rows = await self._database.read(
            "SELECT id, last, last > coalesce(last_move, 0), CASE WHEN due_at IS NULL THEN"
            " (SELECT max(made_at) FROM moves WHERE game_id = id AND version = games.version) END"
            " FROM (SELECT game_id, max(cause_id) AS last, max(move) AS last_move FROM ("
            "SELECT game_id, cause_id, cause_id AS move FROM moves"
            " WHERE player_id = :player AND player_id > 0 AND cause_id > :since"
            " UNION ALL SELECT game_id, cause_id, 0 FROM daily_boards"
            " WHERE player_id = :player AND cause_id > :since"
            " UNION ALL SELECT id, cause_id, cause_id FROM carried_players"
            " CROSS JOIN games ON id = carried_players.game_id"
            " CROSS JOIN moves ON moves.game_id = id AND moves.version = 0"
            " WHERE carried_players.player_id = :player AND due_at IS NOT NULL"
            " AND cause_id > :since"
            ") AS acts GROUP BY game_id) AS acted CROSS JOIN games ON id = acted.game_id"
            " ORDER BY last DESC",
            {"player": player, "since": cause_id},
        )
        return [
            Activity(game_id, last, bool(looked), ended and datetime.fromtimestamp(ended, UTC))
            for game_id, last, looked, ended in rows
        ]
