"""All that is stored about a member. Tables are found by their columns, so none is overlooked."""

from typing import Any

from sqlalchemy import Executable, select

from wordbot.database.driver import Rows
from wordbot.database.schema import Holds, columns_holding, is_person, row_key
from wordbot.features.feature import Features
from wordbot.play.forgetting import games_of
from wordbot.play.states import load_game
from wordbot.play.tables import STATE, games
from wordbot.runtime.app import App


async def export(app: App, player: int) -> dict[str, list[dict[str, Any]]]:
    """The member's own rows, by table. Game states are left out: they hold live secrets."""
    queries: dict[str, Executable] = {}
    for member in columns_holding(Holds.MEMBER):
        # A token would let the holder of the file post as the bot.
        columns = [column for column in member.table.c if column.info.get(Holds) is not Holds.TOKEN]
        theirs = select(*columns).where(member == player, is_person(member))
        queries[member.table.name] = theirs.order_by(*row_key(member.table))
    for feature in app[Features]:
        queries |= feature.export(player) if feature.export else {}
    tables = {
        name: _as_dicts(await app.database.read(query)) for name, query in sorted(queries.items())
    }
    picked = games.c.id.in_(games_of(player)) & games.c.state.contains(f'"picker":{player}')
    secrets = select(games.c.id, games.c.guild_id, STATE).where(picked).order_by(games.c.id)
    tables["picked_secrets"] = [
        {"game_id": row.id, "guild_id": row.guild_id, "secret": _picked_secret(row.state)}
        for row in await app.database.read(secrets)
    ]
    return tables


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
