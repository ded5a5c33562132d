"""The ids that controls carry, which must never be given out twice.

A restored database has forgotten the ids that it gave out after its backup, but Discord still has
their buttons. So each start skips ahead at random, and no two runs follow the same course.
"""

from secrets import randbelow

from sqlalchemy import Connection, Table, func, select, text

from wordbot.database.database import Database
from wordbot.database.driver import Driver
from wordbot.database.errors import DatabaseOutOfReach, StorageError
from wordbot.database.schema import Holds, columns_holding

_LONGEST_SKIP = 10**10


async def skip_ids(database: Database) -> None:
    """Raises `DatabaseOutOfReach`."""
    driver = database.driver

    def skip(connection: Connection) -> None:
        for column in columns_holding(Holds.CONTROL_ID):
            last = connection.scalar(text(driver.last_id), {"table": column.table.name}) or 0
            set_last_id(connection, driver, column.table, last + 1 + randbelow(_LONGEST_SKIP))

    try:
        await database.transact(skip)
    except StorageError as error:
        raise DatabaseOutOfReach(
            f"The database cannot be written to ({error}), so check its free space, and that no "
            "other program has it locked."
        ) from None


async def last_id(database: Database, table: Table) -> int:
    """With those of deleted rows, where the database remembers them."""
    given_out = await database.value(text(database.driver.last_id), {"table": table.name})
    return max(given_out or 0, await database.value(select(func.max(table.c.id))) or 0)


def set_last_id(connection: Connection, driver: Driver, table: Table, last: int) -> None:
    for statement in driver.set_last_id:
        connection.execute(text(statement), {"table": table.name, "id": last})
