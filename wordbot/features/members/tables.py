"""What is kept of a member, apart from their games."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from sqlalchemy import (
    Boolean,
    Connection,
    Index,
    Select,
    Table,
    Text,
    bindparam,
    exists,
    or_,
    select,
)

from wordbot.database.database import Database, save
from wordbot.database.schema import (
    Erased,
    Holds,
    columns_holding,
    is_person,
    member_id,
    required,
    server_id,
    table,
)

# Names and locales are erased last, as `save_if_known` could put one back until then.
names = table(
    "names",
    server_id(primary_key=True),
    member_id(Erased.LAST, primary_key=True),
    required("name", Text),
    Index("names_by_player", "player_id"),
)

preferences = table(
    "preferences",
    member_id(primary_key=True),
    required("high_contrast", Boolean),
    required("text_only", Boolean),
    required("no_pings", Boolean),
)

# Of their Discord app, unless that is English.
locales = table("locales", member_id(Erased.LAST, primary_key=True), required("locale", Text))

member_languages = table(
    "member_languages", member_id(primary_key=True), required("language", Text)
)


async def save_if_known(database: Database, into: Table, row: Mapping[str, Any]) -> None:
    """For what is saved in the background, which must not outlast a member who was forgotten."""
    player = row["player_id"]

    def work(connection: Connection) -> None:
        if connection.scalar(_is_known(), {"player": player}):
            save(connection, into, [row])

    await database.transact(work, scope=player, durable=False)


@cache
def _is_known() -> Select[bool]:
    others = (c for c in columns_holding(Holds.MEMBER) if c.table not in (names, locales))
    return select(or_(*(exists().where(c == bindparam("player"), is_person(c)) for c in others)))
