"""Copying one database into another, of either kind."""

from collections.abc import AsyncIterator, Awaitable, Callable

from wordbot.storage.catalog import Table, read_tables
from wordbot.storage.database import Database
from wordbot.storage.driver import Parameters, Row, Transaction

Read = Callable[[str, Parameters], Awaitable[list[Row]]]
Report = Callable[[int, int], None]
"""Given the rows copied or compared so far, and the total of both."""

_PAGE = 2000
_PAGE_OF_PACKS = 10
"""One may take megabytes."""


class NotEmpty(Exception):
    pass


class Mismatch(Exception):
    """The copy differs from the source in the table named."""


async def copy_database(source: Database, destination: Database, report: Report) -> int:
    """Gives the number of rows. Nothing is committed unless every one reads back the same."""
    # Tables with ids of their own go first, since the others refer to them.
    tables = sorted(await read_tables(destination), key=lambda table: "id" not in table)
    counts = [(await source.read(f"SELECT count(*) FROM {table.name}"))[0][0] for table in tables]
    done, total = 0, sum(counts)

    def advance(rows: int) -> None:
        nonlocal done
        done += rows
        report(done, 2 * total)

    async with destination.transaction() as copy:
        for table in tables:
            if await copy.execute_fetchall(f"SELECT 1 FROM {table.name} LIMIT 1"):
                raise NotEmpty
        # What the triggers would work out is among the rows already.
        switches = await copy.execute_fetchall(destination.dialect.triggers)
        for off, _on in switches:
            await copy.execute(off)
        for table in tables:
            await _copy_table(source, copy, table, advance)
        for _off, on in switches:
            await copy.execute(on)
        for name, last_id in (await _last_ids(source, tables)).items():
            for statement in destination.dialect.set_last_id:
                await copy.execute(statement, {"table": name, "id": last_id})
        # Last the one that every move changes, in case the bot is still running.
        for table in sorted(tables, key=lambda table: table.name == "games"):
            await _compare(source, copy, table, advance)
    return total


async def _copy_table(
    source: Database, copy: Transaction, table: Table, advance: Callable[[int], None]
) -> None:
    columns = [column for column in table.columns if not column.is_generated]
    names, marks = ", ".join(column.name for column in columns), ", ".join("?" * len(columns))
    async for rows in _pages(source.read, table):
        await copy.executemany(
            f"INSERT INTO {table.name} ({names}) VALUES ({marks})",
            [[bool(row[c.name]) if c.is_boolean else row[c.name] for c in columns] for row in rows],
        )
        advance(len(rows))


async def _last_ids(source: Database, tables: list[Table]) -> dict[str, int]:
    """With those of deleted rows, so that an old button never reaches a new game."""
    given_out = {row[0]: row[1] for row in await source.read(source.dialect.last_ids)}
    last_ids = {}
    for table in tables:
        if "id" in table:
            ((highest,),) = await source.read(f"SELECT max(id) FROM {table.name}")
            last_ids[table.name] = max(highest or 0, given_out.get(table.name) or 0)
    return {name: last for name, last in last_ids.items() if last}


async def _compare(
    source: Database, copy: Transaction, table: Table, advance: Callable[[int], None]
) -> None:
    """The source is read afresh, so this also finds any change made to it meanwhile."""
    unmatched: set[tuple[object, ...]] = set()  # the two may sort text differently
    copied = _pages(copy.execute_fetchall, table)
    async for rows in _pages(source.read, table):
        twins: list[Row] = await anext(copied, [])
        unmatched ^= set(map(tuple, rows)) ^ set(map(tuple, twins))
        advance(len(rows))
    surplus: list[Row] = await anext(copied, [])
    if unmatched or surplus:
        raise Mismatch(table.name)


async def _pages(read: Read, table: Table) -> AsyncIterator[list[Row]]:
    select = f"SELECT {', '.join(column.name for column in table.columns)} FROM {table.name}"
    order = f"ORDER BY {table.key} LIMIT {_PAGE_OF_PACKS if table.name == 'packs' else _PAGE}"
    after = f"WHERE ({table.key}) > ({', '.join('?' * len(table.keys[0]))})"
    rows = await read(f"{select} {order}", ())
    while rows:
        yield rows
        rows = await read(f"{select} {after} {order}", [rows[-1][name] for name in table.keys[0]])
