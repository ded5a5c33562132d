"""The Wheel race: one board for everyone, and answers that only finishers see."""

from dataclasses import replace

from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.race import LOCK_OUT, WheelRace
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message, _, ngettext
from wordbot.render.markdown import bold, plain
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.track import Track, points_text, stopwatch
from wordbot.render.roster import as_many_as_fit
from wordbot.render.wheel.classic import puzzle_alt, puzzle_lines
from wordbot.render.wheel.picture import show_board

_ROOM_FOR_SOLVERS = 120
_WRONG_LISTED = 3


class WheelTrack(Track[WheelRace]):
    title = Message("Wheel")

    def subject(self) -> str:
        return plain(self.race.category)

    def picture(self) -> Picture:
        return self._picture(self.race.board)

    def own_picture(self, player: int) -> Picture | None:
        if not (self.is_watched or self.race.entry(player).bought):
            return None  # the card has all that they know
        board = self.race.board_of(player)
        return replace(self._picture(board), text="\n".join(puzzle_lines(board, "")))

    def _picture(self, board: Board) -> Picture:
        race = self.race
        is_shown = self.is_over and not self.game.keeps_secret
        solved = is_shown and any(map(self.has_solved, self.runners))
        data = show_board(
            race.secret.text if solved else board.pattern,
            board.guesses,
            race.category,
            fresh="" if self.is_over else board.guesses[-1:],
            answer=race.secret.text if is_shown and not solved else None,
            high_contrast=self.high_contrast,
        )
        hidden = 0 if is_shown else board.pattern.count(HIDDEN)
        alt = ngettext(
            "Puzzle board with {n} letter hidden.", "Puzzle board with {n} letters hidden.", hidden
        )
        shown = [] if is_shown else puzzle_alt(board, race.category)
        return Picture("board.png", data, " ".join([alt, *shown]))

    def puzzle_lines(self) -> list[str]:
        return puzzle_lines(self.race.board, "")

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
        puzzle = puzzle_lines(self.race.board_of(player), "") if shows_puzzle else []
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
