"""The steps from one format to the next. Each is named for the format that it makes.

Up to format 15 they are SQL scripts, one set for each database. The rest are Alembic's revisions,
which serve both.
"""

from pathlib import Path

from sqlalchemy import Connection

from wordbot.database.errors import UnusableDatabase
from wordbot.database.location import Location
from wordbot.resources import MIGRATIONS

POSTGRES_SCRIPT = MIGRATIONS / "postgres" / "0015_initial.sql"
"""It creates the whole schema, as SQLite's scripts leave it."""
LAST_SCRIPTED = 15


def scripts() -> list[Path]:
    """SQLite's. The nth of these takes a database to format n."""
    return sorted(MIGRATIONS.glob("[0-9]*.sql"))


def latest_format() -> int:
    return LAST_SCRIPTED + len(list((MIGRATIONS / "versions").glob("[0-9]*.py")))


def revise(connection: Connection) -> None:
    """Run whichever of Alembic's revisions are due, within the connection's transaction."""
    from alembic import command  # slow to import, and seldom needed
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def refuse_newer(location: Location, version: int) -> None:
    if version > latest_format():
        raise UnusableDatabase(
            f"The database {location} comes from a newer wordbot (format {version}; this one reads "
            f"up to {latest_format()}), so upgrade wordbot or restore an older backup."
        )
