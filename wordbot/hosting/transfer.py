"""`wordbot transfer`: moving to another database."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from wordbot.hosting.errors import HostError
from wordbot.storage.checkup import check_up
from wordbot.storage.database import Database
from wordbot.storage.errors import Conflict, StorageError
from wordbot.storage.location import URL_FORM, DatabaseUrl, Location, is_meant_as_url
from wordbot.storage.places import Shards
from wordbot.storage.transfer import Mismatch, NotEmpty, Report, copy_database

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


async def _is_in_play(source: Location) -> bool:
    """As far as the database can tell: a claim to every shard fails while any is held."""
    database = await Database.open(source)
    try:
        return not await database.session.claim(Shards())
    except StorageError as error:
        raise HostError(f"{source} cannot be read ({error}), so try again.") from None
    finally:
        await database.close()


async def _transfer(source: Location, target: Location, report: Report) -> int:
    if not (await check_up(source)).exists:
        raise HostError(
            f"There is nothing to copy in {source}, so run this in the bot's folder, with "
            "WORDBOT_DATABASE_URL set only if the games are there already."
        )
    if await _is_in_play(source):
        raise HostError(f"A bot is running on {source}, {_STOP_FIRST}")
    async with AsyncExitStack() as stack:
        stack.push_async_callback((old := await Database.open(source)).close)
        stack.push_async_callback((new := await Database.open(target)).close)
        try:
            return await copy_database(old, new, report)
        except NotEmpty:
            raise HostError(f"{target} is not empty, so choose a new database.") from None
        except Mismatch as table:
            raise HostError(f"The table {table} changed meanwhile, {_STOP_FIRST}") from None
        except Conflict as error:
            raise HostError(f"Some rows did not fit together ({error}), {_STOP_FIRST}") from None
        except StorageError as error:
            raise HostError(f"The copy failed ({error}), so fix that and try again.") from None
