"""A race with one board for everyone, and answers that only finishers see."""

from abc import abstractmethod
from dataclasses import replace
from typing import TypeVar

from wordbot.engine.races.revealing import LOCK_OUT, RevealingRace
from wordbot.i18n import _
from wordbot.render.markdown import bold
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.track import Track, points_text, stopwatch
from wordbot.render.roster import as_many_as_fit

R = TypeVar("R", bound=RevealingRace)

_ROOM_FOR_SOLVERS = 120
_WRONG_LISTED = 3


class RevealingTrack(Track[R]):
    @abstractmethod
    def picture(self, player: int | None = None) -> Picture:
        """With any letter that the `player` has bought."""

    @abstractmethod
    def puzzle_lines(self, player: int | None = None) -> list[str]: ...

    @property
    def shows_answer(self) -> bool:
        return self.is_over and not self.game.keeps_secret

    @property
    def shows_solved(self) -> bool:
        return self.shows_answer and any(map(self.has_solved, self.runners))

    def own_picture(self, player: int) -> Picture | None:
        if not (self.is_watched or self.race.entry(player).bought):
            return None  # the card has all that they know
        return replace(self.picture(player), text="\n".join(self.puzzle_lines(player)))

    def progress_lines(self) -> list[str]:
        runners = self.runners
        if not (solvers := list(filter(self.has_solved, runners))):
            return []
        names = as_many_as_fit(map(self.names, solvers), len(solvers), _ROOM_FOR_SOLVERS)
        solved = _(
            "✅ {n} of {total}: {players}",
            n=len(solvers),
            total=len(runners),
            players=", ".join(names),
        )
        return [solved]

    def progress(self, player: int) -> str:
        return f"{'✅' if self.has_solved(player) else '⏳'} {self.names(player)}"

    def feat(self, player: int) -> str:
        entry = self.race.entry(player)
        return f" · {stopwatch(entry.at) if entry.solved else '❌'}"

    def invitation(self, multiplier: int) -> str:
        points = points_text(self.race.points_at(self.race.elapsed) * multiplier)
        return _("Tap Solve when you know it: it's worth {points} now.", points=bold(points))

    def own_lines(self, player: int, *, text_only: bool) -> list[str]:
        entry = self.race.entry(player)
        shows_puzzle = text_only and (self.is_watched or (entry.bought and not entry.solved))
        puzzle = self.puzzle_lines(player) if shows_puzzle else []
        wrong = entry.tries[: len(entry.tries) - entry.solved]
        if self.is_watched:
            return [*puzzle, *(f"❌ {bold(text.upper())}" for text in wrong[-_WRONG_LISTED:])]
        if entry.solved or not wrong:
            return puzzle
        return [
            *puzzle,
            _(
                "❌ Not {answer}. A wrong answer locks you out for {seconds} seconds.",
                answer=bold(entry.tries[-1].upper()),
                seconds=LOCK_OUT.seconds,
            ),
        ]
