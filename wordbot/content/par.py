"""Reads the challenge's par table, which scripts/build_par.py works out in advance."""

from pathlib import Path

from wordbot.engine.words.par import ParSample, ParTable
from wordbot.resources import ASSETS

PAR_FILE = ASSETS / "words" / "par.tsv"


def load_par(path: Path = PAR_FILE) -> ParTable:
    """Empty for word lists that have none."""
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {
        (kind, int(length)): ParSample(tuple(map(int, words.split())))
        for kind, length, words in rows
    }
