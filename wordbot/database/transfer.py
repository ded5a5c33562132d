"""Copying one database into another, of either kind."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence

from sqlalchemy import Executable, Table, func, insert, literal, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from wordbot.database.database import Database
from wordbot.database.driver import Rows
from wordbot.database.ids import last_id, set_last_id
from wordbot.database.schema import row_key

Report = Callable[[int, int], None]
"""Given the rows copied or compared so far, and the total of both."""

_PAGE = 2000
_PAGE_OF_PACKS = 10
"""One may take megabytes."""


class NotEmpty(Exception):
    pass


class Mismatch(Exception):
    """The copy differs from the source in the table named."""


async def copy_database(
    source: Database, destination: Database, tables: Sequence[Table], report: Report
) -> int:
    """Gives the number of rows. Nothing is committed unless every one reads back the same.

    Each of `tables` must come after those that it refers to.
    """
    counts = [await source.read(select(func.count()).select_from(table)) for table in tables]
    done, total = 0, sum(count for ((count,),) in counts)

    def advance(rows: int) -> None:
        nonlocal done
        done += rows
        report(done, 2 * total)

    async with destination.exclusive() as copy:
        for table in tables:
            if await copy.scalar(select(1).select_from(table).limit(1)):
                raise NotEmpty
        for table in tables:
            await _copy_table(source, copy, table, advance)
            if "id" in table.c and (last := await last_id(source, table)):
                await copy.run_sync(set_last_id, destination.driver, table, last)
        # Last the one that every move changes, in case the bot is still running.
        for table in sorted(tables, key=lambda table: table.name == "games"):
            await _compare(source, copy, table, advance)
    return int(total)


async def _copy_table(
    source: Database, copy: AsyncConnection, table: Table, advance: Callable[[int], None]
) -> None:
    places = [(str(column.name), at) for at, column in enumerate(table.c) if not column.computed]
    async for rows in _pages(source.read, table):
        await copy.execute(insert(table), [{name: row[at] for name, at in places} for row in rows])
        advance(len(rows))


async def _compare(
    source: Database, copy: AsyncConnection, table: Table, advance: Callable[[int], None]
) -> None:
    """The source is read afresh, so this also finds any change made to it meanwhile."""

    async def read_copy(query: Executable) -> Rows:
        return (await copy.execute(query)).all()

    unmatched: set[tuple[object, ...]] = set()  # the two may sort text differently
    copied = _pages(read_copy, table)
    async for rows in _pages(source.read, table):
        twins: Rows = await anext(copied, [])
        unmatched ^= set(map(tuple, rows)) ^ set(map(tuple, twins))
        advance(len(rows))
    surplus: Rows = await anext(copied, [])
    if unmatched or surplus:
        raise Mismatch(table.name)


async def _pages(
    read: Callable[[Executable], Awaitable[Rows]], table: Table
) -> AsyncIterator[Rows]:
    key = row_key(table)
    page = (
        select(table)
        .order_by(*key)
        .limit(_PAGE_OF_PACKS if table.name.startswith("pack") else _PAGE)
    )
    rows = await read(page)
    while rows:
        yield rows
        last = (literal(getattr(rows[-1], column.name), column.type) for column in key)
        rows = await read(page.where(tuple_(*key) > tuple_(*last)))
