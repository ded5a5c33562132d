"""Where PostgreSQL's SQL differs from SQLite's.

The schema defines `json_each`, `json_extract` and `json_patch`, as far as the stores use them.
The other differences are respelt here.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import count

from wordbot.storage.driver import Dialect, Parameters

_RESPELLINGS = {
    # Two hints to SQLite's planner, which has no statistics to go by.
    r" INDEXED BY \w+": "",
    r"\bCROSS JOIN\b": "JOIN",
    r"\bjson_array\(": "json_build_array(",
    r"\bjson_group_array\(": "json_agg(",
    r"\bjson_group_object\(": "json_object_agg(",
}
_PLACEHOLDER = re.compile(r"'[^']*'|::|(?P<test>\bIS )?(?:(?P<next>\?)|:(?P<name>\w+))")
_TYPES = {bool: "boolean", int: "bigint", float: "float8", str: "text"}
_Types = tuple[tuple[int | str, type], ...]


def bind(statement: str, parameters: Parameters) -> tuple[object, ...]:
    """The statement and its arguments, as asyncpg takes them.

    In SQLite a value brings its own type, where PostgreSQL must deduce one from the statement and
    sometimes cannot. So each is cast to its own, and None is written in as NULL.
    """
    items = parameters.items() if isinstance(parameters, Mapping) else enumerate(parameters)
    values: dict[int | str, object] = dict(items)
    types: _Types = tuple((key, type(value)) for key, value in values.items())
    text, keys = _typed(statement, types)
    return text, *(values[key] for key in keys)


@lru_cache(maxsize=256)
def numbered(statement: str) -> str:
    """For many rows, whose types may differ. It must have only `?`, each for a column's value."""
    numbers = count(1)
    return _PLACEHOLDER.sub(lambda m: f"${next(numbers)}" if m["next"] else m[0], statement)


@lru_cache(maxsize=1024)
def _typed(statement: str, types: _Types) -> tuple[str, tuple[int | str, ...]]:
    """The statement, and which parameter each of its numbers stands for."""
    type_of, positions = dict(types), count()
    numbers: dict[int | str, int] = {}

    def respell(match: re.Match[str]) -> str:
        if not (match["next"] or match["name"]):
            return match[0]
        key = match["name"] or next(positions)
        if type_of[key] is type(None):
            return f"{match['test'] or ''}NULL"
        cast = next(name for kind, name in _TYPES.items() if issubclass(type_of[key], kind))
        number = numbers.setdefault(key, len(numbers) + 1)
        return f"{'= ' if match['test'] else ''}${number}::{cast}"

    for pattern, replacement in _RESPELLINGS.items():
        statement = re.sub(pattern, replacement, statement)
    return _PLACEHOLDER.sub(respell, statement), tuple(numbers)


TABLES = (
    "(SELECT oid, relname::text FROM pg_class WHERE relkind = 'r'"
    " AND relnamespace = to_regnamespace(quote_ident(current_schema()))"
    " AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')) AS t"
)
"""Without those that an extension brought."""

POSTGRES = Dialect(
    columns=(
        f"SELECT relname, attname, atttypid = 'boolean'::regtype, attgenerated != '' FROM {TABLES}"
        " JOIN pg_attribute ON attrelid = t.oid AND attnum > 0 AND NOT attisdropped"
        " ORDER BY relname, attnum"
    ),
    keys=(
        f"SELECT relname, conname, attname FROM {TABLES}"
        " JOIN pg_constraint ON conrelid = t.oid AND contype IN ('p', 'u')"
        " JOIN pg_attribute ON attrelid = t.oid AND attnum = ANY (conkey)"
        " ORDER BY relname, contype, conname, array_position(conkey, attnum)"
    ),
    triggers=(
        "SELECT format('ALTER TABLE %I DISABLE TRIGGER USER', relname),"
        f" format('ALTER TABLE %I ENABLE TRIGGER USER', relname) FROM {TABLES}"
    ),
    last_ids=(
        "SELECT relname, pg_sequence_last_value(pg_get_serial_sequence(relname, 'id'))"
        f" FROM {TABLES} JOIN pg_attribute ON attrelid = t.oid AND attidentity != ''"
    ),
    set_last_id=("SELECT setval(pg_get_serial_sequence(:table, 'id'), :id)",),
    now="SELECT extract(epoch FROM clock_timestamp())::float8",
)
