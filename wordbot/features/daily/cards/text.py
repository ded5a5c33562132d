"""A day's card: its players' grids, without their letters."""

from collections.abc import Sequence
from datetime import date

from wordbot.engine.lingo.daily_summary import DailyPlay, Grid
from wordbot.features.daily.text import by_score, first_by_score, needs_naming, score_label, title
from wordbot.i18n import _, ngettext
from wordbot.render.lingo.emoji import emoji_row
from wordbot.render.markdown import bold, small
from wordbot.render.names import Names

MOST_GRIDS = 12
"""In one message. With the longest word and the names that follow, it is nearly full."""
_NAMES_A_LINE = 5


def card_text(
    day: date,
    grids: Sequence[Grid],
    others: Sequence[DailyPlay],
    names: Names,
    *,
    high_contrast: bool,
) -> str:
    """`others` are those whose grids do not fit, best first."""
    lines = [title(day)]
    if others:
        lines.append(small(ngettext("{n} player", "{n} players", len(grids) + len(others))))
    lines += [_entry(grid, names, high_contrast) for grid in grids] or [_("No grids yet.")]
    return "\n".join([*lines, *by_score(others, names, _NAMES_A_LINE)])


def named_on_card(plays: Sequence[DailyPlay]) -> list[DailyPlay]:
    return [*plays[:MOST_GRIDS], *first_by_score(plays[MOST_GRIDS:], _NAMES_A_LINE)]


def _entry(grid: Grid, names: Names, high_contrast: bool) -> str:
    guesses = len(grid.rows) if grid.solved else None
    score = bold(_("Unfinished") if grid.lapsed else score_label(guesses))
    facts = [f"{names(grid.player)} {score}"] if grid.over else [names(grid.player), _("playing")]
    if needs_naming(grid.language):
        facts.append(grid.language.name)
    if grid.practice:
        facts.append(_("Practice"))
    elif grid.solved and grid.streak > 1:
        facts.append(_("streak {n}", n=grid.streak))
    rows = (emoji_row(row, high_contrast=high_contrast) for row in grid.rows)
    return "\n".join([" · ".join(facts), *rows])
