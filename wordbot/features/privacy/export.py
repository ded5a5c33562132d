"""All that is stored about a member. Tables are found by their columns, so none is overlooked."""

import asyncio
from functools import cache
from typing import Any

from sqlalchemy import Column, Executable, bindparam, select

from wordbot.database.driver import Rows
from wordbot.database.schema import Holds, columns_holding, is_person, row_key
from wordbot.features.feature import Features
from wordbot.play.forgetting import games_of
from wordbot.play.states import load_game
from wordbot.play.tables import STATE, games
from wordbot.runtime.app import App


async def export(app: App, player: int) -> dict[str, list[dict[str, Any]]]:
    """The member's own rows, by table. Game states are left out: they hold live secrets."""
    read, rows = app.database.read, dict[str, Rows]()
    for member in columns_holding(Holds.MEMBER):
        rows[member.table.name] = await read(_own_rows(member), {"player": player})
    for feature in app[Features]:
        for name, query in (feature.export(player) if feature.export else {}).items():
            rows[name] = await read(query)
    picked = games.c.id.in_(games_of(player)) & games.c.state.contains(f'"picker":{player}')
    secrets = select(games.c.id, games.c.guild_id, STATE).where(picked).order_by(games.c.id)
    return await asyncio.to_thread(_as_tables, rows, await read(secrets))


@cache
def _own_rows(member: Column[Any]) -> Executable:
    # A token would let the holder of the file post as the bot.
    columns = [column for column in member.table.c if column.info.get(Holds) is not Holds.TOKEN]
    theirs = select(*columns).where(member == bindparam("player"), is_person(member))
    return theirs.order_by(*row_key(member.table))


def _as_tables(rows: dict[str, Rows], picked: Rows) -> dict[str, list[dict[str, Any]]]:
    secrets = [
        {"game_id": row.id, "guild_id": row.guild_id, "secret": _picked_secret(row.state)}
        for row in picked
    ]
    return {name: _as_dicts(rows[name]) for name in sorted(rows)} | {"picked_secrets": secrets}


def _as_dicts(rows: Rows) -> list[dict[str, Any]]:
    """With plain strings for keys, since SQLAlchemy's own are many times slower to encode."""
    names = [str(name) for name in rows[0]._fields] if rows else []
    return [dict(zip(names, row, strict=True)) for row in rows]


def _picked_secret(state: str) -> str | None:
    try:
        game = load_game(state)
    except ValueError:  # one unreadable game must not cost the member the rest of their data
        return None
    secret = game.definition.picked_secret(game.contest)
    return secret and game.spelt(secret)
