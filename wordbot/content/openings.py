"""Reads the computer's first moves, which scripts/build_openings.py works out in advance."""

import json
from pathlib import Path

from wordbot.engine.guessers.openings import Openings
from wordbot.resources import ASSETS

OPENINGS_FILE = ASSETS / "openings.json"


def load_openings(path: Path = OPENINGS_FILE) -> Openings:
    """Empty if the file is missing or damaged, as the computer can always think afresh."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        return {fingerprint: dict(moves) for fingerprint, moves in stored.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
