"""Lists of players, and of their series scores, that stay short at a full table."""

from collections.abc import Callable, Iterable
from itertools import islice

from wordbot.engine.game import Game
from wordbot.engine.seats.seating import Seat
from wordbot.i18n import _, ngettext, number
from wordbot.render.markdown import bold, small
from wordbot.render.names import Names
from wordbot.render.voice import team_name

_ROOM_FOR_SCORES = 56
_SCORES_OF_ALL = 4
"""At a larger table, only those who have won are listed."""


def seat_label(seat: Seat, names: Callable[[int], str]) -> str:
    name = names(seat.player)
    if seat.benched:
        return _("{player} (benched)", player=name)
    return _("{player} ({skill})", player=name, skill=_(seat.skill.value)) if seat.skill else name


def as_many_as_fit(entries: Iterable[str], total: int, room: int) -> list[str]:
    """The first of `total` entries, up to `room` UTF-16 units, and a count of the rest.

    A last entry is about as short as "and 1 more", and so is always listed.
    """
    kept: list[str] = []
    for entry in entries:
        room -= len(entry.encode("utf-16-le")) // 2 + 3
        if room < 0 and 0 < len(kept) < total - 1:
            break
        kept.append(entry)
    return [*kept, *and_more(total - len(kept))]


def first_few(entries: Iterable[str], total: int, most: int) -> list[str]:
    """Likewise, by their number."""
    kept = list(islice(entries, most + (total == most + 1)))
    return [*kept, *and_more(total - len(kept))]


def and_more(count: int) -> list[str]:
    return [ngettext("and {n} more", "and {n} more", count)] if count > 0 else []


def series_lines(game: Game, names: Names) -> list[str]:
    """No line in a table's first game, or for someone playing alone."""
    series, teams = game.series_so_far, game.definition.teams
    if teams > 1:
        wins = {team: series.team_wins.get(team, 0) for team in range(teams)}
        scores = [_score(team_name(team), count) for team, count in wins.items()]
    else:
        wins = dict.fromkeys(game.seating.players, 0) | dict(series.wins)
        leaders = sorted(wins, key=lambda player: -wins[player])
        if len(leaders) > _SCORES_OF_ALL:
            leaders = [player for player in leaders if wins[player]]
        entries = (_score(names(player), wins[player]) for player in leaders)
        scores = as_many_as_fit(entries, len(leaders), _ROOM_FOR_SCORES)
    if not game.series.games or len(wins) < 2:
        return []
    line = ngettext(
        "Series after {n} game: {scores}",
        "Series after {n} games: {scores}",
        series.games,
        scores=" · ".join(scores) or _("no wins yet"),
    )
    return [small(line)]


def _score(side: str, wins: int) -> str:
    return f"{side} {bold(number(wins))}"
