"""The Lingo race: colours for everyone, and letters for their player alone."""

from functools import lru_cache

from wordbot.engine.lingo.race import ATTEMPTS, LingoRace
from wordbot.engine.lingo.scoring import marks, score
from wordbot.i18n import Message, _, ngettext
from wordbot.render.lingo.classic import latest_guess, lingo_alt, lingo_legend, lingo_lines
from wordbot.render.lingo.emoji import emoji_row
from wordbot.render.lingo.picture import lingo_board
from wordbot.render.markdown import small
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.track import Track, stopwatch
from wordbot.render.roster import as_many_as_fit

_ROWS_LISTED = 7
_ROOM_FOR_THE_REST = 90
_NOT_STARTED = "▫️"


# Each edit of a crowd's card would otherwise score every guess again.
_score = lru_cache(maxsize=4096)(score)


@lru_cache(maxsize=4096)
def _worth(status: str) -> int:
    return sum(marks(status)) + bool(status)


class LingoTrack(Track[LingoRace]):
    title = Message("Lingo")

    def subject(self) -> str:
        return ngettext("{n} letter", "{n} letters", len(self.race.secret))

    def progress_lines(self) -> list[str]:
        runners = self.runners
        front, rest = runners[:_ROWS_LISTED], runners[_ROWS_LISTED:]
        briefs = (f"{self.names(player)} {self._count(player)}" for player in rest)
        others = " · ".join(as_many_as_fit(briefs, len(rest), _ROOM_FOR_THE_REST))
        return [*map(self.progress, front), *([small(others)] if rest else [])]

    def nearness(self, player: int) -> int:
        return _worth(self._best_status(player))

    def _best_status(self, player: int) -> str:
        tries = self.race.entry(player).tries
        return max((_score(self.race.secret.text, t) for t in tries), key=_worth, default="")

    def _count(self, player: int) -> str:
        mark = "✅ " if self.has_solved(player) else "❌ " if self.race.is_done(player) else ""
        return f"{mark}{len(self.race.entry(player).tries)}/{ATTEMPTS}"

    def progress(self, player: int) -> str:
        row = emoji_row(marks(self._best_status(player)), high_contrast=self.high_contrast)
        row = row or _NOT_STARTED * len(self.race.secret)
        return f"{row} {self.names(player)} {self._count(player)}"

    def feat(self, player: int) -> str:
        entry = self.race.entry(player)
        timed = entry.solved and self.race.scores_speed
        ending = [stopwatch(entry.at)] if timed else [] if entry.solved else ["❌"]
        guesses = small(" ".join(map(str.upper, entry.tries)))
        return "".join([*(f" · {part}" for part in ending), f"\n{guesses}"])

    def invitation(self, multiplier: int) -> str:
        return _("Tap Guess: only you see your letters.")

    def own_picture(self, player: int) -> Picture:
        lingo = self.race.board_of(player)
        data = lingo_board(
            lingo.clues,
            lingo.given,
            attempts=lingo.limit,
            open_row=not self.race.is_done(player),
            high_contrast=self.high_contrast,
            language=self.game.language,
        )
        text = "\n".join(lingo_lines(lingo, over=self.race.is_done(player)))
        return Picture("board.png", data, lingo_alt(lingo), text)

    def own_lines(self, player: int, *, text_only: bool) -> list[str]:
        lingo, is_done = self.race.board_of(player), self.race.is_done(player)
        legend = [small(lingo_legend(self.high_contrast))] * (len(lingo.attempts) == 1)
        lines = lingo_lines(lingo, over=is_done) if text_only else latest_guess(lingo)
        if is_done and not lingo.solved:
            return [*lines, _("Out of guesses. The word is shown when everyone is done.")]
        return [*lines, *legend] if text_only and not is_done else lines
