"""Lists of players that stay short at a full table."""

from collections.abc import Callable, Sequence

from wordbot.engine.seats.seating import Seat, Seating
from wordbot.i18n import _, ngettext
from wordbot.render.detail import Detail
from wordbot.render.names import Names

PLAYERS_LISTED = 10


def players_listed(detail: Detail) -> int:
    return detail.pick(PLAYERS_LISTED, 4, 3, 1)


def roster(
    seating: Seating, players: Sequence[int], names: Names, most: int = PLAYERS_LISTED
) -> str:
    entries = shortened(players, lambda player: seat_label(seating[player], names), most)
    return ", ".join(entries) or _("nobody yet")


def seat_label(seat: Seat, names: Callable[[int], str]) -> str:
    name = names(seat.player)
    if seat.benched:
        return _("{player} (benched)", player=name)
    return _("{player} ({skill})", player=name, skill=_(seat.skill.value)) if seat.skill else name


def shortened(
    players: Sequence[int], entry: Callable[[int], str], most: int = PLAYERS_LISTED
) -> list[str]:
    return [*map(entry, players[:most]), *and_more(len(players) - most)]


def and_more(count: int) -> list[str]:
    return [ngettext("and {n} more", "and {n} more", count)] if count > 0 else []
