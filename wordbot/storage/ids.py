"""The ids that controls carry, which must never be given out twice.

A restored database has forgotten the ids that it gave out after its backup, but Discord still has
their buttons. So each start skips ahead at random, and no two runs follow the same course.
"""

from secrets import randbelow

from wordbot.storage.database import Database
from wordbot.storage.errors import DatabaseOutOfReach, StorageError

_TABLES = ("games", "daily_cards", "packs", "waiting_challenges")
_LONGEST_SKIP = 10**10


async def skip_ids(database: Database) -> None:
    """Raises `DatabaseOutOfReach`."""
    try:
        async with database.transaction() as transaction:
            rows = await transaction.execute_fetchall(database.dialect.last_ids)
            last_ids = {row[0]: row[1] for row in rows}
            for table in _TABLES:
                last_id = (last_ids.get(table) or 0) + 1 + randbelow(_LONGEST_SKIP)
                for statement in database.dialect.set_last_id:
                    await transaction.execute(statement, {"table": table, "id": last_id})
    except StorageError as error:
        raise DatabaseOutOfReach(
            f"The database cannot be written to ({error}), so check its free space, and that no "
            "other program has it locked."
        ) from None
