"""The daily puzzle's view, its spoiler-free grid, and the day's results."""

from collections.abc import Sequence
from datetime import date, datetime
from itertools import groupby

from wordbot.engine.lingo.daily import ATTEMPTS, DailyLingo, Streak
from wordbot.engine.lingo.scoring import marks
from wordbot.i18n import Message, _, long_date, ngettext
from wordbot.render.lingo.classic import LingoView
from wordbot.render.markdown import bold, countdown, name
from wordbot.render.names import Names
from wordbot.render.ranking import Ranking
from wordbot.storage.daily import DailyPlay
from wordbot.storage.leaderboards import Entry

# By `Mark`. As on the board, a misplaced letter is a disc and an exact one a square.
_TILES = "⬛🟡🟩"
_HIGH_CONTRAST_TILES = "⬛🔵🟧"
_NAMES_A_LINE = 12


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

    def turn_prompt(self, player: int) -> str:
        return _("Your guess.")

    def grid(self, *, high_contrast: bool) -> str:
        tiles = _HIGH_CONTRAST_TILES if high_contrast else _TILES
        rows = (marks(clue.status) for clue in self.contest.clues)
        return "\n".join("".join(tiles[mark] for mark in row) for row in rows)

    def footnote(self, streak: Streak, next_word: datetime, *, high_contrast: bool) -> str:
        line = _(
            "Streak: **{n}** (best {best}) · next word {when}",
            n=streak.current,
            best=streak.best,
            when=countdown(next_word),
        )
        return f"{self.grid(high_contrast=high_contrast)}\n{line}"

    def shared(self, day: date, streak: Streak, *, high_contrast: bool) -> str:
        lingo = self.contest
        score = _score(len(lingo.attempts) if lingo.solved else None)
        facts = [f"{name(self.game.starter)} {bold(score)}"]
        if streak.current > 1:
            facts.append(_("streak {n}", n=streak.current))
        return "\n".join([_title(day), " · ".join(facts), self.grid(high_contrast=high_contrast)])


def day_results(day: date, word: str, plays: Sequence[DailyPlay]) -> str:
    """`plays` is sorted, best first. The word is withheld while anyone is still guessing it."""
    summary = [ngettext("{n} player yesterday.", "{n} players yesterday.", len(plays))]
    if all(play.finished for play in plays):
        summary.append(_("The word was {word}.", word=bold(word.upper())))
    lines = [_title(day), " ".join(summary)]
    names = Names({play.player: play.name for play in plays})
    for label, group in groupby(plays, _label):
        players = [play.player for play in group]
        listed, more = ", ".join(map(names, players[:_NAMES_A_LINE])), len(players) - _NAMES_A_LINE
        if more > 0:
            listed = ngettext(
                "{players} and {n} more", "{players} and {n} more", more, players=listed
            )
        lines.append(f"{bold(label)} {listed}")
    return "\n".join(lines)


def _label(play: DailyPlay) -> str:
    return _score(play.guesses) if play.finished else _("Unfinished")


def _title(day: date) -> str:
    return f"{bold(str(DailyLingo.title))} · {long_date(day)}"


def _score(guesses: int | None) -> str:
    return f"{guesses or 'X'}/{ATTEMPTS}"
