"""How a front end sets an analysis's text. The defaults leave it plain."""

from collections.abc import Callable
from dataclasses import dataclass

from wordbot.render.markdown import bold, code, plain, small
from wordbot.render.names import Names


@dataclass(frozen=True)
class Markup:
    name: Callable[[int], str]
    strong: Callable[[str], str] = str
    faint: Callable[[str], str] = str
    """For a whole line."""
    fixed: Callable[[str], str] = str
    """For a status or a pattern."""
    escape: Callable[[str], str] = str
    """For text that may hold a pattern's underscores."""


def markdown(names: Names) -> Markup:
    return Markup(names, bold, small, code, plain)
