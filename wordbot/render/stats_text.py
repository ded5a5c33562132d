"""A member's stats and the leaderboards in Discord markdown, in lines that fit a phone."""

from collections.abc import Iterator, Sequence

from wordbot.render.markdown import bold, name, small
from wordbot.render.narration import counted, money
from wordbot.storage.leaderboards import Entry, Leaderboard, Page, Period, monday_of
from wordbot.storage.stats import Stats

BOARD_TITLES = {
    Leaderboard.ALL: "All games",
    Leaderboard.LINGO: "Lingo",
    Leaderboard.WHEEL: "Wheel",
    Leaderboard.DAILY: "Daily puzzle",
    Leaderboard.LINGO_SHOW: "Lingo show",
    Leaderboard.WHEEL_SHOW: "Wheel show",
    Leaderboard.WHEEL_STUMPERS: "Stumpers at Wheel",
    Leaderboard.LINGO_STUMPERS: "Stumpers at Lingo",
}
PERIOD_TITLES = {Period.WEEK: "This week", Period.MONTH: "This month", Period.ALL: "All time"}

_WAYS_ON = {
    Leaderboard.ALL: "`/lingo start` or `/wheel start`",
    Leaderboard.LINGO: "`/lingo start`",
    Leaderboard.WHEEL: "`/wheel start`",
    Leaderboard.DAILY: "`/daily`",
    Leaderboard.LINGO_SHOW: "`/lingo start rules:show`",
    Leaderboard.WHEEL_SHOW: "`/wheel start rules:show`",
    Leaderboard.WHEEL_STUMPERS: "`/challenge`",
    Leaderboard.LINGO_STUMPERS: "`/challenge game:lingo`",
}
_RANKED_BY = {
    Leaderboard.DAILY: "6 points for one guess, down to 1 for six.",
    Leaderboard.WHEEL_SHOW: "Ranked by winnings.",
    Leaderboard.WHEEL_STUMPERS: "The words that cost me most misses.",
    Leaderboard.LINGO_STUMPERS: "The words that took me most guesses.",
}

_LAST_BAR = 7
_BARS_PER_LINE = 4

Bars = Sequence[tuple[str, int]]


def stats_text(stats: Stats, player: int, daily_streak: tuple[int, int], *, in_dm: bool) -> str:
    """`daily_streak` is the current one and the best."""
    where = "in this DM" if in_dm else "in this server"
    lines = [f"📊 {bold('Stats')} for {name(player)} {where}"]
    overall, challenges = stats.overall, stats.challenges
    if overall.games:
        lines += _games(stats, daily_streak)
    if overall.computer_games or challenges.games:
        lines += ["", bold("Against the computer")]
    if overall.computer_games:
        lines.append(_record("Games", overall.computer_wins, overall.computer_games))
    if challenges.games:
        lines.append(_record("Challenges", challenges.wins, challenges.games))
    if not overall.games and not challenges.games:
        lines += ["No finished games yet.", f"Try {_WAYS_ON[Leaderboard.ALL]}."]
    return "\n".join(lines)


def _games(stats: Stats, daily_streak: tuple[int, int]) -> Iterator[str]:
    overall = stats.overall
    games, wins = counted(overall.games, "game"), counted(overall.wins, "win")
    yield f"{bold(games)} · {bold(wins)} ({100 * overall.wins // overall.games}%)"
    yield _streak("Win streak", overall.streak, overall.best_streak)
    if Leaderboard.DAILY in stats.by_game:
        yield _streak("Daily streak", *daily_streak)
    yield ""
    for game, title in BOARD_TITLES.items():
        if totals := stats.by_game.get(game):
            yield _record(title, totals.wins, totals.games)
    if show := stats.by_game.get(Leaderboard.WHEEL_SHOW):
        yield f"Wheel winnings: {bold(money(show.winnings))}"
        if show.best_winnings < show.winnings:
            yield f"Best show: {money(show.best_winnings)}"


def _streak(title: str, current: int, best: int) -> str:
    return f"{title}: {bold(f'{current:,}')} · best {best:,}"


def _record(title: str, wins: int, games: int) -> str:
    return f"{title}: won {wins:,} of {games:,}"


def distribution(stats: Stats) -> Bars:
    """Lingo wins by their number of guesses, with the longest games in one bar."""
    longer = sum(wins for guesses, wins in stats.lingo_wins.items() if guesses >= _LAST_BAR)
    bars = [(str(guesses), stats.lingo_wins[guesses]) for guesses in range(1, _LAST_BAR)]
    return [*bars, (f"{_LAST_BAR}+", longer)] if longer else bars


def distribution_text(bars: Bars) -> str:
    cells = [f"in {label}: {bold(f'{wins:,}')}" for label, wins in bars if wins]
    rows = (cells[i : i + _BARS_PER_LINE] for i in range(0, len(cells), _BARS_PER_LINE))
    return "\n".join([bold("Lingo wins, by guesses"), *map(" · ".join, rows)])


def leaderboard_text(page: Page, player: int) -> str:
    lines = [f"🏆 {bold(BOARD_TITLES[page.board])} · {_when(page)}"]
    if not page.entries:
        return "\n".join([*lines, "Nothing here yet. Be the first:", _WAYS_ON[page.board]])
    # Not a markdown list, which Discord would renumber, losing the ties.
    lines += [f"{bold(f'#{entry.rank:,}')} {_entry(page.board, entry)}" for entry in page.entries]
    lines.append("")
    if own := page.own:
        lines.append(f"{name(player)} is {bold(f'#{own.rank:,}')} of {page.total:,}")
        if own not in page.entries:
            lines.append(f"with {_feat(page.board, own)}")
    else:
        lines.append(f"{name(player)} isn't on this board yet.")
    return "\n".join(lines)


def what_counts(page: Page, zone: str, *, in_dm: bool) -> str:
    lines = [_RANKED_BY.get(page.board, "Ranked by wins.")]
    if page.board.ranks_words:
        lines += ["Dictionary words, against my best skill.", "The first to find a word keeps it."]
    else:
        lines.append("Games with a hint, a pack or a player's own word don't count.")
    if page.period is not Period.ALL:
        start = "on Monday" if page.period is Period.WEEK else "on the 1st"
        lines.append(f"Resets {start}, {zone.replace('_', ' ')} time.")
    if in_dm:
        lines.append("This DM only. Each server has its own.")
    return "\n".join(map(small, lines))


def _when(page: Page) -> str:
    if page.period is Period.WEEK:
        monday = monday_of(page.today)
        return f"week of {monday.day} {monday:%b}"
    return f"{page.today:%B %Y}" if page.period is Period.MONTH else "all time"


def _entry(board: Leaderboard, entry: Entry) -> str:
    parts = [name(entry.player), _feat(board, entry)]
    return " · ".join(reversed(parts) if board.ranks_words else parts)


def _feat(board: Leaderboard, entry: Entry) -> str:
    match board:
        case Leaderboard.WHEEL_STUMPERS:
            return f"{entry.word.upper()}, {counted(entry.score, 'miss')}"
        case Leaderboard.LINGO_STUMPERS:
            return f"{entry.word.upper()}, {counted(entry.score, 'guess')}"
        case Leaderboard.WHEEL_SHOW:
            return f"{money(entry.score)} in {counted(entry.games, 'show')}"
        case Leaderboard.DAILY:
            return f"{counted(entry.score, 'point')} in {counted(entry.games, 'day')}"
    return f"{counted(entry.score, 'win')} in {counted(entry.games, 'game')}"
