"""An upgrade keeps every row that a release stored."""

import json
from collections import Counter

from tests.release.frozen import restored, restored_file
from wordbot.database.database import Database

MOVED = {
    ("0255d71", "games"): (
        "SELECT games.*, message_id, coalesce(shown_version, -1) AS shown_version,"
        " coalesce(shown_handovers, 0) AS shown_handovers"
        " FROM games LEFT JOIN boards ON game_id = id"
    ),
}
"""For a release's table that has since changed: a query that gives its columns from today's."""

DROPPED = {
    # A party was rated by its last round alone, so its figure was false.
    ("ee6e067", "skills"): "game_id IN (SELECT game_id FROM results WHERE kind = 'party')",
}
"""The rows of a release's table that are given up on purpose."""


def rows(storage, source, columns):
    found = storage.sql(f"SELECT {', '.join(columns)} FROM {source}")
    return Counter(tuple(map(_whatever_its_spacing, row)) for row in found)


def _whatever_its_spacing(value):
    is_json = isinstance(value, str) and value.startswith("{")
    return json.dumps(json.loads(value), sort_keys=True) if is_json else value


async def test_every_row_survives_an_upgrade(release, storage, tmp_path):
    """The release made its PostgreSQL database from this file, so one set of rows does for both."""
    old = restored_file(release, tmp_path / "as it was.db")
    new = await restored(release, storage, tmp_path)
    await (await Database.open(new.location)).close()

    lost = {}
    for table in set(old.tables()) - {"sqlite_sequence"}:
        query, columns = MOVED.get((release.name, table)), old.columns(table)
        source = f"({query}) AS moved" if query else table
        kept = f"{table} WHERE NOT {DROPPED.get((release.name, table), 'FALSE')}"
        if missing := rows(old, kept, columns) - rows(new, source, columns):
            lost[table] = missing
    assert lost == {}
