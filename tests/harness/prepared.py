"""Databases that are slow to fill, and that several tests start from."""

from tests.harness.storage import OnSqlite
from wordbot.database.migrate import latest_format

_files = {}


async def fill_once(storage, fill, *arguments):
    """`await fill(storage, *arguments)` on a new database, or for a file a copy of what that left.

    So `fill` must depend only on its arguments, and close what it opens.
    """
    if not isinstance(storage, OnSqlite):
        await fill(storage, *arguments)
        return
    path, key = storage.location, (fill, arguments, latest_format())
    assert not path.exists()
    if key in _files:
        path.write_bytes(_files[key])
    else:
        await fill(storage, *arguments)
        assert not path.with_name(f"{path.name}-wal").exists()
        _files[key] = path.read_bytes()
