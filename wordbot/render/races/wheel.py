"""The Wheel race's board."""

from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.race import WheelRace
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message, ngettext
from wordbot.render.markdown import plain
from wordbot.render.pictures.picture import Picture
from wordbot.render.races.revealing import RevealingTrack
from wordbot.render.wheel.classic import category_line, puzzle_alt, puzzle_lines
from wordbot.render.wheel.picture import show_board


class WheelTrack(RevealingTrack[WheelRace]):
    title = Message("Wheel")

    def subject(self) -> str:
        return plain(self._heading)

    @property
    def _heading(self) -> str:
        """A picker's category is theirs, so it has a line with their name instead."""
        return "" if self.game.picker else self.race.category

    def _pickers_category(self) -> list[str]:
        picker, category = self.game.picker, self.game.shown_category(self.race.category)
        return [category_line(category, picker)] if picker else []

    def progress_lines(self) -> list[str]:
        return [*self._pickers_category(), *super().progress_lines()]

    def own_lines(self, player: int, *, text_only: bool) -> list[str]:
        return [*self._pickers_category(), *super().own_lines(player, text_only=text_only)]

    def _board(self, player: int | None) -> Board:
        return self.race.board if player is None else self.race.board_of(player)

    def picture(self, player: int | None = None) -> Picture:
        race, board = self.race, self._board(player)
        is_shown, solved = self.shows_answer, self.shows_solved
        data = show_board(
            race.secret.text if solved else board.pattern,
            board.guesses,
            self._heading,
            fresh="" if self.is_over else board.guesses[-1:],
            answer=race.secret.text if is_shown and not solved else None,
            high_contrast=self.high_contrast,
        )
        hidden = 0 if is_shown else board.pattern.count(HIDDEN)
        alt = ngettext(
            "Puzzle board with {n} letter hidden.", "Puzzle board with {n} letters hidden.", hidden
        )
        shown = [] if is_shown else puzzle_alt(board, self._heading)
        return Picture("board.png", data, " ".join([alt, *shown]))

    def puzzle_lines(self, player: int | None = None) -> list[str]:
        return puzzle_lines(self._board(player), "")
