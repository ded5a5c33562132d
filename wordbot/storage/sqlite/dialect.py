"""How SQLite is asked about itself."""

from wordbot.storage.driver import Dialect

_TABLES = "(SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*') AS t"

SQLITE = Dialect(
    columns=(
        f"SELECT t.name, c.name, FALSE, c.hidden FROM {_TABLES}, pragma_table_xinfo(t.name) AS c"
        " ORDER BY t.name, c.cid"
    ),
    keys=(
        "SELECT owner, key, name FROM ("
        " SELECT t.name AS owner, '' AS key, c.name, c.pk AS position"
        f" FROM {_TABLES}, pragma_table_info(t.name) AS c WHERE c.pk"
        " UNION ALL SELECT t.name, i.name, c.name, c.seqno"
        f" FROM {_TABLES}, pragma_index_list(t.name) AS i, pragma_index_info(i.name) AS c"
        " WHERE i.origin = 'u') ORDER BY owner, key, position"
    ),
    triggers="SELECT 'DROP TRIGGER ' || name, sql FROM sqlite_master WHERE type = 'trigger'",
    last_ids="SELECT name, seq FROM sqlite_sequence",
    set_last_id=(
        "DELETE FROM sqlite_sequence WHERE name = :table",
        "INSERT INTO sqlite_sequence VALUES (:table, :id)",
    ),
    now="SELECT (julianday('now') - julianday('1970-01-01')) * 86400",
)
