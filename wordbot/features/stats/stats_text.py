"""A member's stats in Discord markdown, in lines that fit a phone."""

from collections.abc import Iterator, Sequence

from wordbot.engine.scores.figures import Stats
from wordbot.engine.scores.skill_trend import SkillTrend
from wordbot.engine.scores.totals import Totals
from wordbot.features.stats.leaderboard_text import Listing
from wordbot.i18n import N_, _, ngettext, number, one_of
from wordbot.render.markdown import bold, name
from wordbot.render.races.awards import honour_lines
from wordbot.render.skill_trend import skill_lines

_LAST_BAR = 7
_BARS_PER_LINE = 4

Bars = Sequence[tuple[str, int]]


def stats_text(
    stats: Stats,
    player: int,
    streaks: Sequence[str],
    boards: Sequence[Listing],
    *,
    in_dm: bool,
    trend: SkillTrend,
    rating: Sequence[str],
) -> str:
    """`streaks` has a line for each streak that a game keeps for itself."""
    title = (
        N_("📊 **Stats** for {player} in this DM")
        if in_dm
        else N_("📊 **Stats** for {player} in this server")
    )
    lines = [_(title, player=name(player))]
    overall, challenges = stats.overall, stats.challenges
    if overall.games:
        lines += [*_overall(overall), *streaks, *rating, *skill_lines(trend), ""]
    lines += [*_games(stats, boards), *honour_lines(stats.honours)]
    if overall.computer_games or challenges.games:
        lines += ["", bold(_("Against the computer"))]
    if overall.computer_games:
        lines.append(_record(_("Games"), overall.computer_wins, overall.computer_games))
    if challenges.games:
        lines.append(_record(_("Challenges"), challenges.wins, challenges.games))
    if not (stats.by_game or challenges.games):
        commands = one_of(boards[0].commands)
        lines += [_("No finished games yet."), _("Try {commands}.", commands=commands)]
    return "\n".join(lines)


def _overall(overall: Totals) -> Iterator[str]:
    games = ngettext("{n} game", "{n} games", overall.games)
    wins = ngettext("{n} win", "{n} wins", overall.wins)
    yield f"{bold(games)} · {bold(wins)} ({_percent(overall.wins, overall.games)}%)"
    yield _("Win streak: **{n}** · best {best}", n=overall.streak, best=overall.best_streak)


def _games(stats: Stats, boards: Sequence[Listing]) -> Iterator[str]:
    played = [(board, stats.by_game[board.name]) for board in boards if board.name in stats.by_game]
    for board, totals in played:
        yield _record(board.title, totals.wins, totals.games)
    for board, totals in played:
        yield from board.ranking.highlights(totals)


def _percent(part: int, whole: int) -> int:
    """The nearest, except that 0 means none and 100 means all."""
    nearest = (200 * part + whole) // (2 * whole)
    return min(max(nearest, 1), 99) if 0 < part < whole else nearest


def _record(title: str, wins: int, games: int) -> str:
    return _("{game}: won {wins} of {games}", game=title, wins=wins, games=games)


def distribution(stats: Stats) -> Bars:
    """Lingo wins by their number of guesses, with the longest games in one bar."""
    longer = sum(wins for guesses, wins in stats.lingo_wins.items() if guesses >= _LAST_BAR)
    bars = [(number(guesses), stats.lingo_wins[guesses]) for guesses in range(1, _LAST_BAR)]
    return [*bars, (f"{_LAST_BAR}+", longer)] if longer else bars


def distribution_text(bars: Bars) -> str:
    cells = [_("in {guesses}: **{wins}**", guesses=label, wins=n) for label, n in bars if n]
    rows = (cells[i : i + _BARS_PER_LINE] for i in range(0, len(cells), _BARS_PER_LINE))
    return "\n".join([bold(_("Lingo wins, by guesses")), *map(" · ".join, rows)])
