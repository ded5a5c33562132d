"""A change of format on PostgreSQL, where the bot makes no backup first."""

import re

import pytest

from tests.release.frozen import RELEASES, restored
from wordbot.database.database import Database
from wordbot.database.errors import DatabaseOutOfReach

pytestmark = pytest.mark.parametrize(
    "release", [r for r in RELEASES if (r / "postgres.sql").exists()], ids=lambda r: r.name
)
SHARD_0 = f"{int.from_bytes(b'wb:s')}, 0"
"""The lock that a running bot of these releases holds."""


async def test_it_is_logged_once(postgres, server, caplog):
    await server.world.restart()
    said = " ".join(record.getMessage() for record in caplog.get_records("setup") + caplog.records)
    ((before, after),) = re.findall(r"from format (\d+) to (\d+)", said)
    assert 15 <= int(before) < int(after) and "sesame" not in said


async def test_it_waits_until_the_old_release_has_stopped(postgres, release, storage, tmp_path):
    old = await restored(release, storage, tmp_path)
    before = old.sql("SELECT version FROM wordbot_format"), old.as_bytes()
    old.sql(f"SELECT pg_advisory_lock({SHARD_0})")
    with pytest.raises(DatabaseOutOfReach, match="still running"):
        await Database.open(old.location)
    assert (old.sql("SELECT version FROM wordbot_format"), old.as_bytes()) == before
    old.sql("SELECT pg_advisory_unlock_all()")
    await (await Database.open(old.location)).close()
