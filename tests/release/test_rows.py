"""An upgrade keeps every row that a release stored."""

from hashlib import blake2b

from tests.release.frozen import restored, restored_file
from tests.release.rows import lost_rows
from wordbot.database.database import Database
from wordbot.engine.words.seen import Seen
from wordbot.play.states import load_game


async def test_every_row_survives_an_upgrade(release, storage, tmp_path):
    """The release made its PostgreSQL database from this file, so one set of rows does for both."""
    old = restored_file(release, tmp_path / "as it was.db")
    new = await restored(release, storage, tmp_path)
    await (await Database.open(new.location)).close()
    assert lost_rows(release.name, old, new) == {}


async def test_what_each_channel_had_seen_becomes_its_servers(release, storage, tmp_path):
    old = restored_file(release, tmp_path / "as it was.db")
    new = await restored(release, storage, tmp_path)
    await (await Database.open(new.location)).close()
    games = {number: load_game(state) for number, state in new.sql("SELECT id, state FROM games")}
    stored = new.sql("SELECT owner_id, language, records FROM seen_secrets")
    memories = {(owner, language): bytes(records) for owner, language, records in stored}
    known = 0
    for owner, checksum, number in old.sql(
        "SELECT coalesce(guild_id, channel_id), puzzle, game_id FROM seen_puzzles"
    ):
        game = games[number]
        records, secret = memories[owner, game.options.language], game.contest.answer.text
        assert checksum.to_bytes(6)[:5] in records
        if blake2b(secret.encode(), digest_size=6).digest() == checksum.to_bytes(6):
            assert not Seen(records).is_fresh(secret)
            known += 1
    assert known
