"""The daily puzzle's view."""

from datetime import datetime
from typing import ClassVar

from wordbot.engine.lingo.daily import Streak
from wordbot.engine.scores.figures import Entry
from wordbot.engine.scores.practice import Practice
from wordbot.i18n import Message, _, ngettext
from wordbot.render.lingo.classic import LingoView
from wordbot.render.markdown import countdown
from wordbot.render.ranking import Ranking
from wordbot.render.typed import Typing

PRACTICE_NOTES = {
    Practice.LATE: Message(
        "**Practice:** this day's results are out, so it earns no points, streak or crown."
    ),
    Practice.SECOND: Message(
        "**Practice:** only your first daily of the day earns points, a streak or the crown."
    ),
    Practice.FORGOTTEN: Message(
        "**Practice:** you played this day before I forgot you, so it earns no points, streak or "
        "crown."
    ),
    Practice.VOID: Message(
        "**Practice:** a moderator voided this result, so it earns no points, streak or crown."
    ),
}


class _ByPoints(Ranking):
    title = Message("Daily puzzle")

    def basis(self) -> str:
        return _("6 points for one guess, down to 1 for six.")

    def feat(self, entry: Entry) -> str:
        days, score = entry.games, entry.score
        if score == 1:
            return ngettext("1 point in {n} day", "1 point in {n} days", days)
        return ngettext(
            "{score} points in {n} day", "{score} points in {n} days", days, score=score
        )


class DailyView(LingoView):
    ranking = _ByPoints()
    typing_hints: ClassVar[dict[Typing, str]] = {}  # what is typed in a channel is public

    def turn_prompt(self, player: int) -> str:
        return _("Your guess.")

    def footnote(self, streak: Streak, next_word: datetime | None) -> str:
        facts = [_("Streak: **{n}** (best {best})", n=streak.current, best=streak.best)]
        if next_word:
            facts.append(_("next word {when}", when=countdown(next_word)))
        return " · ".join(facts)
