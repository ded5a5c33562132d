"""A page of a leaderboard in Discord markdown, in lines that fit a phone."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordbot.engine.options import Mode
from wordbot.engine.registry import definition_named
from wordbot.engine.scores.figures import Entry, Page
from wordbot.engine.scores.totals import ALL_GAMES, RATING, Period, monday_of, ranks_words
from wordbot.features.stats.rankings import LAST
from wordbot.i18n import N_, Message, _, day_and_month, month, number, one_of
from wordbot.render.markdown import bold, name, small
from wordbot.render.names import Names
from wordbot.render.ranking import Ranking
from wordbot.render.time_zones import zone_label

PERIOD_TITLES: dict[str, Message] = {
    Period.WEEK: Message("This week"),
    LAST + Period.WEEK: Message("Last week"),
    Period.MONTH: Message("This month"),
    LAST + Period.MONTH: Message("Last month"),
    Period.ALL: Message("All time"),
}
_RESETS = {
    Period.WEEK: N_("Resets on Monday, {zone} time."),
    Period.MONTH: N_("Resets on the 1st, {zone} time."),
}


@dataclass(frozen=True)
class Listing:
    """A leaderboard as players know it."""

    name: str
    title: str
    commands: Sequence[str]
    """The commands that start the games which it ranks."""
    ranking: Ranking


def leaderboard_text(page: Page, board: Listing, player: int, names: Names) -> str:
    lines = [f"🏆 {bold(board.title)}" + ("" if board.name == RATING else f" · {_when(page)}")]
    if page.is_past and not page.entries:
        return "\n".join([*lines, _("Nobody played then.")])
    if not page.entries:
        return "\n".join([*lines, _("Nothing here yet. Be the first:"), one_of(board.commands)])
    # Not a markdown list, which Discord would renumber, losing the ties.
    lines += [f"{_rank(entry)} {_entry(board, entry, names)}" for entry in page.entries]
    if page.is_past and not (page.own and _has_rank(page.own)):  # and it is too late for one
        return "\n".join(lines)
    return "\n".join([*lines, "", _own_place(page, board, name(player))])


def _has_rank(entry: Entry) -> bool:
    """Nobody leads until someone has scored."""
    return entry.score > 0 or entry.rank > 1


def _rank(entry: Entry) -> str:
    return bold(f"#{number(entry.rank)}") if _has_rank(entry) else "\N{EN DASH}"


def _own_place(page: Page, board: Listing, player: str) -> str:
    if (own := page.own) is None:
        return _("{player} isn't on this board yet.", player=player)
    if not _has_rank(own):
        return _(
            "{player} has no rank yet,\nwith {feat}", player=player, feat=board.ranking.feat(own)
        )
    text = (
        N_("{player} is **#{rank}** of {total}")
        if own in page.entries
        else N_("{player} is **#{rank}** of {total}\nwith {feat}")
    )
    return _(text, player=player, rank=own.rank, total=page.total, feat=board.ranking.feat(own))


def what_counts(page: Page, board: Listing, zone: str, *, in_dm: bool) -> str:
    lines = board.ranking.basis().splitlines()
    if ranks_words(board.name):
        lines.append(_("Dictionary words, against my best skill."))
        lines.append(_("The first to find a word keeps it."))
    elif board.name not in (Mode.DAILY, Mode.ALWAYS_ON):  # no hints, and ranked even from a pack
        lines.append(_("Games with a hint, a pack or a player's own word don't count."))
    if board.name in (ALL_GAMES, RATING) or definition_named(board.name).needs_a_rival:
        lines.append(_("A race or party counts only if two people played."))
    if page.period in _RESETS and not page.is_past:
        lines.append(_(_RESETS[page.period], zone=zone_label(zone).replace("_", " ")))
    if in_dm:
        lines.append(_("This DM only. Each server and group has its own."))
    return "\n".join(map(small, lines))


def _when(page: Page) -> str:
    if page.period is Period.WEEK:
        return _("week of {day}", day=day_and_month(monday_of(page.day)))
    return month(page.day) if page.period is Period.MONTH else _("all time")


def _entry(board: Listing, entry: Entry, names: Names) -> str:
    parts = [names(entry.player), board.ranking.feat(entry)]
    return " · ".join(reversed(parts) if entry.word else parts)
