"""A day's results: its word, its players by score, and its honours."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby, islice

from wordbot.engine.lingo.daily import ATTEMPTS, DailyLingo
from wordbot.engine.lingo.daily_summary import Champions, DailyPlay, Honours
from wordbot.engine.scores.practice import Practice
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.i18n import _, current_locale, long_date, ngettext
from wordbot.render.markdown import COMPUTER_MARK, bold, spoiler
from wordbot.render.names import Names

_NAMES_A_LINE = 12


def day_results(
    day: date,
    word: str,
    plays: Sequence[DailyPlay],
    honours: Honours | None = None,
    language: Language = ENGLISH,
    sections: int = 1,
    *,
    is_yesterday: bool = True,
) -> str:
    """`plays` is sorted, best first. The word is behind a spoiler unless all have finished.

    `sections` is how many languages' results share the message, and its room for names.
    """
    is_named = needs_naming(language) or sections > 1
    lines = [f"{title(day)} · {language.name}" if is_named else title(day)]
    if plays:
        shown = bold(word.upper())
        shown = shown if all(play.finished for play in plays) else spoiler(shown)
        count = ngettext("{n} player yesterday.", "{n} players yesterday.", len(plays))
        reveal = _("The word was {word}.", word=shown)
        lines.append(f"{count} {reveal}" if is_yesterday else reveal)
        names = Names({play.player: play.name for play in plays})
        best, *others = by_score(plays, names, max(1, _NAMES_A_LINE // (2 * sections - 1)))
        lines += [f"👑 {best}" if plays[0].guesses else best, *others]
    elif is_yesterday:
        lines.append(_("Nobody played yesterday."))
    if honours and honours.computer:
        lines.append(f"{COMPUTER_MARK} {_against_computer(honours.computer, plays)}")
    if honours and plays and honours.group_streak is not None:
        lines.append(_group_streak(honours.group_streak))
    if honours and honours.champions:
        lines.append(f"🏆 {_champions(honours.champions)}")
    return "\n".join(lines)


def by_score(plays: Sequence[DailyPlay], names: Names, most: int = _NAMES_A_LINE) -> list[str]:
    """A line for each score, with up to `most` names."""
    return [
        f"{bold(label)} {_listed([play.player for play in group], names, most)}"
        for label, group in groupby(plays, _label)
    ]


def first_by_score(plays: Sequence[DailyPlay], most: int) -> list[DailyPlay]:
    """All that `by_score` may name."""
    return [play for _score, group in groupby(plays, _label) for play in islice(group, most + 1)]


def needs_naming(language: Language) -> bool:
    """Only English words for an English reader go without saying."""
    return language != ENGLISH or current_locale() != ENGLISH.code


def title(day: date) -> str:
    return f"{bold(str(DailyLingo.title))} · {long_date(day)}"


def score_label(guesses: int | None) -> str:
    return f"{guesses or 'X'}/{ATTEMPTS}"


def _label(play: DailyPlay) -> str:
    if play.practice not in (None, Practice.LATE):
        return _("Practice")
    return score_label(play.guesses) if play.finished and not play.practice else _("Unfinished")


def _listed(players: Sequence[int], names: Names, most: int) -> str:
    most += len(players) == most + 1  # a name is about as short as "and 1 more"
    listed, more = ", ".join(map(names, players[:most])), len(players) - most
    if more <= 0:
        return listed
    return ngettext("{players} and {n} more", "{players} and {n} more", more, players=listed)


def _against_computer(guesses: int, plays: Sequence[DailyPlay]) -> str:
    score = bold(score_label(guesses if guesses <= ATTEMPTS else None))
    better = sum(play.guesses is not None and play.guesses < guesses for play in plays)
    if not better:
        return _("The computer got {score}.", score=score)
    return ngettext(
        "The computer got {score}, and {n} of you beat it.",
        "The computer got {score}, and {n} of you beat it.",
        better,
        score=score,
    )


def _group_streak(days: int) -> str:
    if not days:
        return _("Nobody solved it. Start a group streak today.")
    return "🔥 " + ngettext("Group streak: **{n} day**", "Group streak: **{n} days**", days)


def _champions(champions: Champions) -> str:
    players = _listed(list(champions.names), Names(champions.names), _NAMES_A_LINE)
    points = ngettext("{n} point", "{n} points", champions.points)
    return ngettext(
        "Champion of the week: {players}, with {points}",
        "Champions of the week: {players}, with {points} each",
        len(champions.names),
        players=players,
        points=points,
    )
