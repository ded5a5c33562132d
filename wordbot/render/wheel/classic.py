"""Classic Wheel's view, and the parts that the other Wheel games share."""

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.game import Game
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.words.puzzles import wrap
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import _, ngettext
from wordbot.render.detail import Detail
from wordbot.render.markdown import bold, code, name, plain
from wordbot.render.meanings import hint_lines
from wordbot.render.notation import letters
from wordbot.render.pictures.picture import Picture
from wordbot.render.view import View
from wordbot.render.voice import Voice
from wordbot.render.wheel.figure import stick_figure
from wordbot.render.wheel.picture import wheel_board

_WRONG_SOLUTIONS_LISTED = 4
"""Keeps the longest game inside a message's 4,000 characters."""
_REVEALS = (EventKind.HIT, EventKind.HINTED, EventKind.FREE_LETTER)


class WheelView(View[Wheel]):
    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Tap a letter. A hit keeps your turn; a miss or a wrong solution passes it."),
            _("Whoever completes the board wins."),
        ]

    def facts(self, *, text_only: bool = False) -> str:
        board, limit = self.contest.board, self.contest.limit
        lines = puzzle_lines(board, self.contest.category, self.detail)
        lines += called_lines(board, limit, self.detail)
        lines += [] if self.game.outcome else hint_lines(self.contest.meaning)
        if text_only and self.detail > Detail.BRIEF:
            lines.append(f"```\n{stick_figure(board.miss_count, limit)}\n```")
        return "\n".join(lines)

    @property
    def can_spare_pictures(self) -> bool:
        """A hint's meaning is not in the picture, and the keyboard leaves it little room."""
        return self.contest.meaning is not None

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        board = self.contest.board
        data = wheel_board(
            board.pattern,
            board.guesses,
            misses=board.miss_count,
            max_misses=self.contest.limit,
            fresh=fresh_letter(self.game),
            answer=None if board.done else self.revealed,
            high_contrast=high_contrast,
            language=self.game.language,
        )
        return [Picture("board.png", data, wheel_alt(board))]

    def turn_prompt(self, player: int) -> str:
        return _("{player}, your turn: tap a letter, or solve.", player=name(player))

    def ending(self, outcome: Outcome, voice: Voice) -> str:
        if outcome.ending is Ending.OUT_OF_TRIES:
            return _("Out of misses.")
        return super().ending(outcome, voice)

    def victory(self, outcome: Outcome, voice: Voice) -> str:
        movers = {call.player for call in self.contest.moves}
        if self.contest.board.miss_count and len(movers) > 1:
            return ngettext(
                "{player} won, after {n} miss in all!",
                "{player} won, after {n} misses in all!",
                self.contest.board.miss_count,
                player=voice.names(outcome.winners),
            )
        return ngettext(
            "{player} won with {n} miss!",
            "{player} won with {n} misses!",
            self.contest.board.miss_count,
            player=voice.names(outcome.winners),
        )


def category_line(category: str) -> str:
    return _("Category: {category}", category=bold(plain(category)))


def puzzle_lines(board: Board, category: str, detail: Detail = Detail.FULL) -> list[str]:
    clue = [category_line(category)] if category else []
    if detail <= Detail.BRIEF:
        # With no spaces between them, underscores would run together and could not be counted.
        return [*clue, " ".join(map(code, board.pattern.upper().replace(HIDDEN, "•").split()))]
    return clue + [code(letters(row)) for row in wrap(board.pattern)]


def called_lines(board: Board, limit: int | None = None, detail: Detail = Detail.FULL) -> list[str]:
    hits = board.hits if detail > Detail.BRIEF else ""  # the puzzle shows them
    parts = [_("Hits: {letters}", letters=letters(hits))] if hits else []
    if board.misses or limit:
        parts.append(misses_line(board, limit, letters(board.misses) or _("no letters")))
    return ([" · ".join(parts)] if parts else []) + wrong_solution_lines(board, detail)


def misses_line(board: Board, limit: int | None, misses: str) -> str:
    if not limit:
        return _("Misses: {misses}", misses=misses)
    return _("Misses ({n} of {limit}): {misses}", n=board.miss_count, limit=limit, misses=misses)


def wrong_solution_lines(board: Board, detail: Detail = Detail.FULL) -> list[str]:
    most = detail.pick(_WRONG_SOLUTIONS_LISTED, 2, 1, 0)
    wrong = board.wrong_solutions[-most:] if most else ()
    return [_("Not: {answers}", answers=", ".join(wrong).upper())] if wrong else []


def fresh_letter(game: Game) -> str:
    return "".join(event.text for event in game.latest if event.what in _REVEALS)[-1:]


def wheel_alt(board: Board) -> str:
    return ngettext(
        "Puzzle board with {n} letter hidden, after {misses}.",
        "Puzzle board with {n} letters hidden, after {misses}.",
        board.pattern.count(HIDDEN),
        misses=ngettext("{n} miss", "{n} misses", board.miss_count),
    )
