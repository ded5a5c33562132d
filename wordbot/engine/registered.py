"""The table behind the registry. It is apart so that `Options`, which games import, can read it."""

from functools import cache
from importlib import import_module
from typing import Any


@cache
def registered() -> dict[Any, Any]:
    """Each `Definition` by its key.

    The bundled games load on first use, so a program that only scores or solves loads none.
    """
    return {game.key: game for game in import_module("wordbot.engine.games").GAMES}
