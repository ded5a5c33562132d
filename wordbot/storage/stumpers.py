"""A stumper as it was written, which its game has and its row does not."""

import json

from wordbot.engine.results import read_stumper
from wordbot.engine.words.language import ENGLISH
from wordbot.storage.database import Database

SPELLINGS = "json_extract(state, '$.spellings')"


def spelt_stumper(stumper: str, spellings: str | None) -> str:
    """`spellings` is what `SPELLINGS` selects from its game."""
    _language, tiles = read_stumper(stumper)
    known: dict[str, str] = dict(json.loads(spellings or "[]"))
    return known.get(tiles, tiles)


async def look_up_stumper(
    database: Database, guild_id: int | None, player: int, stumper: str
) -> tuple[str, str]:
    """The word as the member first wrote it there, and its language."""
    language, tiles = read_stumper(stumper)
    if language == ENGLISH.code:
        return tiles, language
    rows = await database.read(
        f"SELECT {SPELLINGS} FROM games WHERE id = (SELECT min(game_id) FROM results"
        " WHERE player_id = ? AND guild_id IS ? AND stumper = ?)",
        (player, guild_id, stumper),
    )
    return spelt_stumper(stumper, rows[0][0] if rows else None), language
