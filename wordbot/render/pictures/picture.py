"""An encoded image, and what it says to a screen reader."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Picture:
    filename: str
    data: bytes
    alt: str
    text: str = ""
    """Markdown to stand in its place, if Discord will not take it."""
