"""SQLite's migrations and PostgreSQL's lead to the same schema."""

import json
import re
from random import Random

import pytest
from wordbot.database.catalog import read_tables

from tests.harness.storage import OnPostgres, OnSqlite
from wordbot.database.database import Database
from wordbot.database.migrate import migrations, postgres_migrations

KINDS = {"bigint": "INTEGER", "boolean": "INTEGER", "double precision": "REAL", "text": "TEXT"}
STANDS_FOR_NOCASE = "packs_named_in_any_case"
TUNED_FOR_POSTGRES = {
    # Its planner takes no hints.
    "games_one_live_per_channel": (
        *("UNIQUE ", "games"),
        "channel_id where due_at is not null and channel_id is not null",
    ),
    "games_by_guild": (None, "games", "guild_id, due_at"),
    "skills_by_player": (None, "skills", "player_id, guild_id, ended_at, game_id"),
    # Erasing or adopting a server must not scan a table that may be far larger than any file's.
    "seen_puzzles_by_guild": (None, "seen_puzzles", "guild_id"),
    "results_by_guild": (None, "results", "guild_id"),
    "daily_channels_by_guild": (None, "daily_channels", "guild_id"),
}


@pytest.fixture
async def both(postgres, tmp_path):
    file = OnSqlite(tmp_path / "wordbot.db")
    await file.migrate()
    return file, OnPostgres(postgres)


def plain(sql):
    """An expression without the brackets, casts and spellings that PostgreSQL adds."""
    return sql and " ".join(re.sub(r"::\w+|[()']", " ", sql).lower().split())


def test_every_later_migration_has_its_twin():
    numbers = list(postgres_migrations())
    assert numbers == list(range(15, len(migrations()) + 1))


async def test_the_tables_have_the_same_columns(both):
    file, server = both
    in_file = file.sql(
        "SELECT t.name, c.name, c.type, c.`notnull` OR c.pk, c.dflt_value, c.hidden > 0"
        " FROM sqlite_master t, pragma_table_xinfo(t.name) c"
        " WHERE t.type IN ('table', 'view') AND t.name != 'sqlite_sequence' ORDER BY 1, cid"
    )
    on_server = server.sql(
        "SELECT table_name, column_name, data_type, is_nullable = 'NO', column_default,"
        " is_generated = 'ALWAYS' FROM information_schema.columns"
        " WHERE table_schema = 'public' AND table_name != 'wordbot_format'"
        ' ORDER BY table_name COLLATE "C", ordinal_position'
    )
    assert len(in_file) > 150
    assert [(t, c, KINDS[kind], null, plain(d), g) for t, c, kind, null, d, g in on_server] == [
        (t, c, kind, null, plain(d), g) for t, c, kind, null, d, g in in_file
    ]


async def test_they_have_the_same_keys(both):
    async def keys(storage):
        database = await Database.open(storage.location)
        try:
            return {table.name: table.keys for table in await read_tables(database)}
        finally:
            await database.close()

    in_file, on_server = [await keys(storage) for storage in both]
    assert in_file == on_server and all(in_file.values())


async def test_they_have_the_same_indexes(both):
    def described(rows):
        form = r"CREATE (UNIQUE )?INDEX (\w+)\s+ON (?:public\.)?(\w+) (?:USING btree )?(.*)"
        parts = [re.fullmatch(form, sql, re.DOTALL).groups() for (sql,) in rows]
        # SQLite ends every index with the row's id by itself.
        return {
            name: (unique, table, plain(rest).removesuffix(", id"))
            for unique, name, table, rest in parts
            if name != STANDS_FOR_NOCASE
        }

    file, server = both
    in_file = file.sql("SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL")
    on_server = server.sql(
        "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"
        " AND indexname NOT IN (SELECT conname FROM pg_constraint)"
    )
    assert len(in_file) > 30 and described(on_server) == described(in_file) | TUNED_FOR_POSTGRES


async def test_they_have_the_same_references_and_triggers(both):
    file, server = both
    references = file.sql(
        "SELECT t.name, k.`from`, k.`table`, k.on_delete"
        " FROM sqlite_master t, pragma_foreign_key_list(t.name) k"
    )
    assert {
        f"{t} FOREIGN KEY ({c}) REFERENCES {to}(id) ON DELETE {do}" for t, c, to, do in references
    } == {
        text
        for (text,) in server.sql(
            "SELECT conrelid::regclass || ' ' || pg_get_constraintdef(oid) FROM pg_constraint"
            " WHERE contype = 'f'"
        )
    }

    def triggers(rows):
        return {
            " ".join(re.search(r"TRIGGER (.*? ON \w+)", sql, re.S)[1].split()) for (sql,) in rows
        }

    in_file = triggers(file.sql("SELECT sql FROM sqlite_master WHERE type = 'trigger'"))
    query = "SELECT pg_get_triggerdef(oid, TRUE) FROM pg_trigger WHERE NOT tgisinternal"
    assert references and in_file and triggers(server.sql(query)) == in_file


async def test_json_is_patched_and_read_alike(both):
    rng = Random(1)

    def value(depth):
        if depth and rng.random() < 0.7:
            return {key: value(depth - 1) for key in rng.sample("abc", rng.randint(0, 3))}
        return rng.choice([None, 2**62, -1, True, "null", 'é"', [], [1, None], {}])

    for _ in range(200):
        documents = [json.dumps({"a": value(2), "b": value(2)}) for _ in range(2)]
        patched = [storage.sql("SELECT json_patch(?, ?)", *documents)[0][0] for storage in both]
        assert json.loads(patched[0]) == json.loads(patched[1]), documents
    query = "SELECT CAST(json_extract(?, '$.a.b') AS BIGINT), json_extract(?, '$.c')"
    for document in ({"a": {"b": 2**62 + 1}, "c": "é"}, {"a": {"b": None}}, {}):
        assert len({storage.sql(query, *[json.dumps(document)] * 2)[0] for storage in both}) == 1
