"""The scripts that take a database from one format to the next. Each is named for its format."""

from pathlib import Path

from wordbot.resources import MIGRATIONS
from wordbot.storage.errors import UnusableDatabase
from wordbot.storage.location import Location


def migrations() -> list[Path]:
    """SQLite's. The nth of these takes a database to format n."""
    return sorted(MIGRATIONS.glob("[0-9]*.sql"))


def postgres_migrations() -> dict[int, Path]:
    """By format. The first creates the whole schema, and has the number that SQLite had reached."""
    scripts = sorted((MIGRATIONS / "postgres").glob("[0-9]*.sql"))
    return {int(script.name.partition("_")[0]): script for script in scripts}


def refuse_newer(location: Location, version: int) -> None:
    if version > len(migrations()):
        raise UnusableDatabase(
            f"The database {location} comes from a newer wordbot (format {version}; this one reads "
            f"up to {len(migrations())}), so upgrade wordbot or restore an older backup."
        )
