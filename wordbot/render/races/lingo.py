"""The Lingo race: colours for everyone, and letters for their player alone."""

from functools import lru_cache

from wordbot.engine.lingo.race import ATTEMPTS, LingoRace
from wordbot.engine.lingo.scoring import marks, score
from wordbot.i18n import Message, _, ngettext
from wordbot.render.lingo.classic import lingo_alt, lingo_legend, lingo_lines
from wordbot.render.lingo.emoji import emoji_row
from wordbot.render.lingo.picture import lingo_board
from wordbot.render.markdown import small
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.pictures import answer_banner
from wordbot.render.races.track import Track, as_many_as_fit, stopwatch

_LINES_OF_A_SMALL_RACE = 15
_LINES_OF_A_CROWD = 9
_ROOM_FOR_THE_REST = 380
_LONGEST_WORD_ON_ONE_LINE = 7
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

    def picture(self) -> Picture | None:
        if not self.is_over or self.game.keeps_secret:
            return None
        solved = any(map(self.has_solved, self.runners))
        data = answer_banner(self.race.secret.text, solved=solved, high_contrast=self.high_contrast)
        return Picture("answer.png", data, _("The word, in tiles."))

    def progress_lines(self) -> list[str]:
        runners = self.runners
        lines = _LINES_OF_A_SMALL_RACE
        lines = lines if len(runners) <= lines else _LINES_OF_A_CROWD
        lines //= 1 if len(self.race.secret) <= _LONGEST_WORD_ON_ONE_LINE else 2
        lines = min(lines, self.detail.pick(lines, lines, lines, 7, 5, 3))
        room = self.detail.pick(_ROOM_FOR_THE_REST, 280, 280, 140, 70)
        front, rest = runners[:lines], runners[lines:]
        briefs = (f"{self.names(player)} {self._count(player)}" for player in rest)
        others = " · ".join(as_many_as_fit(briefs, len(rest), room))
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
        return Picture("board.png", data, lingo_alt(lingo))

    def own_lines(self, player: int) -> list[str]:
        lingo, is_done = self.race.board_of(player), self.race.is_done(player)
        legend = [small(lingo_legend(self.high_contrast))] * (len(lingo.attempts) == 1)
        lines = lingo_lines(lingo, over=is_done)
        if is_done and not lingo.solved:
            return [*lines, _("Out of guesses. The word is shown when everyone is done.")]
        return lines if is_done else [*lines, *legend]
