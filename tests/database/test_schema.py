"""The migrations lead to the tables that the features declare."""

import re

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect
from sqlalchemy.schema import CreateIndex

from tests.harness.storage import OnSqlite
from wordbot.database.schema import metadata
from wordbot.discord_ui.features import all_tables

# Alembic cannot read an index on an expression from SQLite. The last test here compares those.
pytestmark = pytest.mark.filterwarnings("ignore:.*expression-based index")


@pytest.fixture
def look(database):
    async def look(question):
        async with database.exclusive() as connection:
            return await connection.run_sync(question)

    return look


async def test_the_columns_and_constraints_are_as_declared(look):
    def compare(connection):
        is_sqlite = connection.dialect.name == "sqlite"
        options = {"compare_type": differs_in_storage, "include_object": is_readable}
        context = MigrationContext.configure(connection, opts=options if is_sqlite else {})
        return compare_metadata(context, metadata)

    assert await look(compare) == []


def differs_in_storage(_context, _found, _declared, found, declared):
    """SQLite's strict tables have only its own few types."""
    kinds = [getattr(each, "impl_instance", each).python_type for each in (found, declared)]
    return len({int if kind is bool else kind for kind in kinds}) > 1


def is_readable(item, _name, kind, _is_reflected, found):
    """SQLAlchemy misreads SQLite's rowids as nullable, and misses a column's own ON DELETE."""
    is_key = kind == "column" and item.primary_key and found is not None
    return not is_key and kind != "foreign_key_constraint"


@pytest.mark.sqlite
async def test_the_references_in_a_file_are_as_declared(storage, database):
    made = storage.sql(
        "SELECT t.name, k.`from`, k.`table`, k.on_delete"
        " FROM sqlite_master t, pragma_foreign_key_list(t.name) k"
    )
    assert set(made) == {
        (table.name, key.parent.name, key.column.table.name, key.ondelete)
        for table in all_tables()
        for key in table.foreign_keys
    }


async def test_the_primary_keys_are_as_declared(look):
    keys = await look(lambda on: inspect(on).get_multi_pk_constraint())
    for table in all_tables():
        assert keys[None, table.name]["constrained_columns"] == table.primary_key.columns.keys()


async def test_no_trigger_is_left(storage, database):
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
    indexes = [index for table in all_tables() for index in table.indexes]
    declared = await look(lambda on: [str(CreateIndex(index).compile(on)) for index in indexes])
    assert {plain(sql) for (sql,) in made} == set(map(plain, declared))


def plain(sql):
    """Without the brackets, casts and spellings that PostgreSQL adds."""
    return " ".join(re.sub(r"::\w+|[()'\"]|public\.|USING btree", " ", sql).lower().split())
