"""An upgrade keeps every row that a release stored."""

from tests.release.frozen import restored, restored_file
from tests.release.rows import lost_rows
from wordbot.database.database import Database


async def test_every_row_survives_an_upgrade(release, storage, tmp_path):
    """The release made its PostgreSQL database from this file, so one set of rows does for both."""
    old = restored_file(release, tmp_path / "as it was.db")
    new = await restored(release, storage, tmp_path)
    await (await Database.open(new.location)).close()
    assert lost_rows(release.name, old, new) == {}
