"""How a front end writes players' names, and words that should stand out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordbot.i18n import Message, all_of

COMPUTER_NAMES = ("Wordbot", "Chip", "Pixel", "Dot", "Gizmo", "Sprocket")
_TEAM_NAMES = (Message("🔷 Blue"), Message("🟠 Orange"), Message("💚 Green"), Message("🟪 Purple"))


@dataclass(frozen=True)
class Voice:
    name: Callable[[int], str]
    strong: Callable[[str], str] = str
    listed: Callable[[int], str] | None = None
    """For one of several players, where that differs from `name`."""

    def names(self, players: Sequence[int]) -> str:
        name = self.listed if self.listed and len(players) > 1 else self.name
        return all_of(map(name, players))


def computer_name(player: int) -> str:
    return COMPUTER_NAMES[(-player - 1) % len(COMPUTER_NAMES)]


def team_name(team: int) -> str:
    return str(_TEAM_NAMES[team])
