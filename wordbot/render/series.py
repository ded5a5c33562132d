"""The series score, as a line on the board."""

from wordbot.engine.game import Game
from wordbot.i18n import _, ngettext, number
from wordbot.render.detail import Detail
from wordbot.render.markdown import bold, small
from wordbot.render.names import Names
from wordbot.render.roster import shortened
from wordbot.render.voice import team_name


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
