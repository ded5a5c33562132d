"""The migrations lead to the tables that the features declare."""

import re

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect
from sqlalchemy.schema import CreateIndex

import wordbot.discord_ui.features  # noqa: F401  (they declare the tables)
from tests.harness.storage import OnSqlite
from wordbot.database.schema import metadata

# Alembic cannot read an index on an expression from SQLite. The last test here compares those.
pytestmark = pytest.mark.filterwarnings("ignore:.*expression-based index")


@pytest.fixture
def look(database):
    async def look(question):
        async with database.exclusive() as connection:
            return await connection.run_sync(question)

    return look


async def test_the_columns_and_constraints_are_as_declared(look):
    assert await look(lambda on: compare_metadata(MigrationContext.configure(on), metadata)) == []


async def test_the_primary_keys_are_as_declared(look):
    keys = await look(lambda on: inspect(on).get_multi_pk_constraint())
    for name, table in metadata.tables.items():
        assert keys[None, name]["constrained_columns"] == table.primary_key.columns.keys(), name


async def test_no_trigger_is_left(storage):
    in_file = "SELECT name FROM sqlite_master WHERE type = 'trigger'"
    on_server = "SELECT tgname FROM pg_trigger WHERE NOT tgisinternal"
    assert storage.sql(in_file if isinstance(storage, OnSqlite) else on_server) == []


async def test_the_indexes_have_the_declared_columns_order_and_conditions(storage, look):
    in_file = "SELECT sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL"
    on_server = (
        "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"
        " AND indexname NOT IN (SELECT conname FROM pg_constraint)"
    )
    made = storage.sql(in_file if isinstance(storage, OnSqlite) else on_server)
    indexes = [index for table in metadata.tables.values() for index in table.indexes]
    declared = await look(lambda on: [str(CreateIndex(index).compile(on)) for index in indexes])
    assert {plain(sql) for (sql,) in made} == set(map(plain, declared))


def plain(sql):
    """Without the brackets, casts and spellings that PostgreSQL adds."""
    return " ".join(re.sub(r"::\w+|[()'\"]|public\.|USING btree", " ", sql).lower().split())
