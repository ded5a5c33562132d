"""How well the computer plays."""

from enum import StrEnum


class Skill(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    BEST = "best"
