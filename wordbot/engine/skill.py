"""How well the computer plays."""

from enum import StrEnum

from wordbot.i18n import N_


class Skill(StrEnum):
    EASY = N_("easy")
    NORMAL = N_("normal")
    BEST = N_("best")
