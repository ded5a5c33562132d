"""Reading stored games without the bot."""

from itertools import groupby

from wordbot.play.states import load_game

_STATES = """
    WITH chosen AS (SELECT id, state FROM games {})
    SELECT id, 0, state FROM chosen
    UNION ALL SELECT id, version, patch FROM chosen JOIN state_patches ON game_id = id
    ORDER BY 1, 2
"""


def stored_games(sql, which="", *parameters):
    """By id, oldest first. `which` ends a query of `games`, and `sql` runs one."""
    parts = groupby(sql(_STATES.format(which), *parameters), lambda row: row[0])
    return {game: load_game("".join(text for *_, text in rows)) for game, rows in parts}


def stored_game(sql, which="", *parameters):
    """The newest of them, or None."""
    newest = stored_games(sql, f"{which} ORDER BY id DESC LIMIT 1", *parameters)
    return next(iter(newest.values()), None)
