"""Slash commands, as a message names them."""

from wordbot.engine.registry import kinds
from wordbot.render.markdown import code


def start_commands() -> list[str]:
    """What to type to start each kind of game."""
    return [code(f"/{kind} start") for kind in kinds()]
