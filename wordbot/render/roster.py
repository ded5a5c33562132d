"""Lists of players that stay short at a full table."""

from collections.abc import Sequence

from wordbot.engine.seating import Seat, Seating
from wordbot.i18n import _, ngettext
from wordbot.render.markdown import name

PLAYERS_LISTED = 10


def roster(seating: Seating, players: Sequence[int]) -> str:
    return ", ".join(shortened([seat_label(seating[p]) for p in players])) or _("nobody yet")


def seat_label(seat: Seat) -> str:
    if seat.benched:
        return _("{player} (benched)", player=name(seat.player))
    return (
        _("{player} ({skill})", player=name(seat.player), skill=_(seat.skill.value))
        if seat.skill
        else name(seat.player)
    )


def shortened(entries: list[str]) -> list[str]:
    more = len(entries) - PLAYERS_LISTED
    return (
        [*entries[:PLAYERS_LISTED], ngettext("and {n} more", "and {n} more", more)]
        if more > 0
        else entries
    )
