"""`wordbot transfer`: moving to another database."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from wordbot.database.checkup import check_up
from wordbot.database.database import Database
from wordbot.database.errors import Conflict, StorageError
from wordbot.database.location import URL_FORM, DatabaseUrl, Location, is_meant_as_url
from wordbot.database.shards import Shards
from wordbot.database.transfer import Mismatch, NotEmpty, Report, copy_database
from wordbot.discord_ui.features import all_tables
from wordbot.hosting.errors import HostError
from wordbot.runtime.standby import hold_on

_STOP_FIRST = "so nothing was copied. Stop every wordbot process, and run this again."


def transfer(source: Location, destination: str) -> str:
    """`destination` is as it was typed. Gives what to tell the host."""
    target = _locate(destination)
    console = Console(stderr=True)
    with Progress(console=console, transient=True) as progress:
        bar = progress.add_task("Copying and verifying", total=None)

        def report(done: int, total: int) -> None:
            progress.update(bar, completed=done, total=total)

        rows = asyncio.run(_transfer(source, target, report))
    setting = (
        "set WORDBOT_DATABASE_URL to the URL that you gave"
        if isinstance(target, DatabaseUrl)
        else f"unset WORDBOT_DATABASE_URL, set WORDBOT_DATABASE to {target.absolute()},"
    )
    return (
        f"Copied {rows:,} rows from {source} to {target}, and verified them.\n"
        f"To use the copy, {setting} and start the bot. Play on the old one will not reach it."
    )


def _locate(text: str) -> Location:
    try:
        return DatabaseUrl(text.strip()) if is_meant_as_url(text) else Path(text).expanduser()
    except (ValueError, RuntimeError):
        raise HostError(f"The destination must be a file's path, or {URL_FORM}.") from None


def _is_same(one: Location, other: Location) -> bool:
    if isinstance(one, Path) and isinstance(other, Path):
        return one.resolve() == other.resolve()
    return one == other


async def _take(location: Location, stack: AsyncExitStack) -> Database:
    """With every shard, so that no bot is running on it, and none can start."""
    database = await Database.open(location)
    stack.push_async_callback(database.close)
    try:
        if not await database.session.claim(Shards()):
            raise HostError(f"A bot is running on {location}, {_STOP_FIRST}")
    except StorageError as error:
        raise HostError(f"{location} cannot be read ({error}), so try again.") from None
    stack.callback(asyncio.create_task(hold_on(database.session)).cancel)
    return database


async def _transfer(source: Location, target: Location, report: Report) -> int:
    if not (await check_up(source)).exists:
        raise HostError(
            f"There is nothing to copy in {source}, so run this in the bot's folder, with "
            "WORDBOT_DATABASE_URL set only if the games are there already."
        )
    if _is_same(source, target):
        raise HostError(f"{target} is the database in use, so choose a new one.")
    async with AsyncExitStack() as stack:
        old, new = await _take(source, stack), await _take(target, stack)
        try:
            return await copy_database(old, new, all_tables(), report)
        except NotEmpty:
            raise HostError(f"{target} is not empty, so choose a new database.") from None
        except Mismatch as table:
            raise HostError(f"The table {table} changed meanwhile, {_STOP_FIRST}") from None
        except Conflict as error:
            raise HostError(f"Some rows did not fit together ({error}), {_STOP_FIRST}") from None
        except StorageError as error:
            raise HostError(f"The copy failed ({error}), so fix that and try again.") from None
