"""How a front end writes players' names, and words that should stand out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordbot.i18n import Message, all_of

_COMPUTER_NAMES = ("Wordbot", "Chip", "Pixel", "Dot", "Gizmo", "Sprocket")
_TEAM_NAMES = (Message("🔷 Blue"), Message("🟠 Orange"))


@dataclass(frozen=True)
class Voice:
    name: Callable[[int], str]
    strong: Callable[[str], str] = str

    def names(self, players: Sequence[int]) -> str:
        return all_of(map(self.name, players))


def computer_name(player: int) -> str:
    return _COMPUTER_NAMES[(-player - 1) % len(_COMPUTER_NAMES)]


def team_name(team: int) -> str:
    return str(_TEAM_NAMES[team])
