"""Lists of players, and of their series scores, that stay short at a full table."""

from collections.abc import Callable, Sequence

from wordbot.engine.game import Game
from wordbot.engine.seats.seating import Seat
from wordbot.i18n import _, ngettext, number
from wordbot.render.detail import Detail
from wordbot.render.markdown import bold, small
from wordbot.render.names import Names
from wordbot.render.voice import team_name


def players_listed(detail: Detail) -> int:
    return detail.pick(10, 4, 3, 1)


def seat_label(seat: Seat, names: Callable[[int], str]) -> str:
    name = names(seat.player)
    if seat.benched:
        return _("{player} (benched)", player=name)
    return _("{player} ({skill})", player=name, skill=_(seat.skill.value)) if seat.skill else name


def shortened(players: Sequence[int], entry: Callable[[int], str], most: int) -> list[str]:
    return [*map(entry, players[:most]), *and_more(len(players) - most)]


def and_more(count: int) -> list[str]:
    return [ngettext("and {n} more", "and {n} more", count)] if count > 0 else []


def series_lines(game: Game, names: Names, detail: Detail = Detail.FULL) -> list[str]:
    """No line in a table's first game, or for someone playing alone."""
    series, teams = game.series_so_far, game.definition.teams
    if teams > 1:
        wins = {team: series.team_wins.get(team, 0) for team in range(teams)}
        scores = [_score(team_name(team), count) for team, count in wins.items()]
    else:
        wins = dict.fromkeys(game.seating.players, 0) | dict(series.wins)
        leaders = sorted(wins, key=lambda player: -wins[player])
        most = detail.pick(4, 4, 3, 2, 1)
        if len(leaders) > most:
            leaders = [player for player in leaders if wins[player]]
        scores = shortened(leaders, lambda p: _score(names(p), wins[p]), most)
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
