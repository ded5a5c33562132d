"""Classic Wheel's view, and the parts that the other Wheel games share."""

from typing import ClassVar

from wordbot.engine.contest import Ending, Outcome
from wordbot.engine.events import EventKind
from wordbot.engine.game import Game
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.words.cleaning import clean_text
from wordbot.engine.words.puzzles import wrap
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import N_, _, ngettext
from wordbot.render.markdown import bold, code, name, plain, small
from wordbot.render.meanings import hint_lines
from wordbot.render.notation import letters
from wordbot.render.pictures.lettering import drawable
from wordbot.render.pictures.picture import Picture
from wordbot.render.typed import Typing
from wordbot.render.view import View
from wordbot.render.voice import Voice
from wordbot.render.wheel.figure import stick_figure
from wordbot.render.wheel.picture import wheel_board

_WRONG_SOLUTIONS_LISTED = 4
"""Keeps the longest game inside a message's 4,000 characters."""
_ROWS_IN_CAPTION = 2
SHORT_CATEGORY = 16
"""A picker's that is longer may take several lines of a phone."""
_LINES_WITH_FIGURE = 2
_REVEALS = (EventKind.HIT, EventKind.HINTED, EventKind.FREE_LETTER)


class WheelView(View[Wheel]):
    typing_hints: ClassVar[dict[Typing, str]] = {
        Typing.PLAIN: N_("Or just type it."),
        Typing.MENTION: N_("Or type {bot} E."),
    }

    @classmethod
    def rules(cls) -> list[str]:
        return [
            _("Tap a letter. A hit keeps your turn; a miss or a wrong solution passes it."),
            _("Whoever completes the board wins."),
        ]

    def facts(self, *, text_only: bool = False) -> str:
        board, limit = self.contest.board, self.contest.limit
        lines = puzzle_lines(board, self.contest.category)
        lines += called_lines(board, limit, brief=text_only) + self._hint()
        if text_only and len(lines) <= _LINES_WITH_FIGURE:
            lines.append(f"```\n{stick_figure(board.miss_count, limit)}\n```")
        return "\n".join(lines)

    def caption(self) -> list[str]:
        board, category = self.contest.board, self.contest.category
        pattern = puzzle_lines(board, "")
        pattern = pattern if len(pattern) <= _ROWS_IN_CAPTION else []
        return [*undrawn_category(category), *pattern, *self._hint()]

    def _hint(self) -> list[str]:
        return [] if self.game.outcome else [*map(small, hint_lines(self.contest.meaning))]

    def pictures(self, *, high_contrast: bool = False) -> list[Picture]:
        board = self.contest.board
        data = wheel_board(
            board.pattern,
            board.guesses,
            category=self.contest.category,
            misses=board.miss_count,
            max_misses=self.contest.limit,
            fresh=fresh_letter(self.game),
            answer=None if board.done else self.revealed,
            high_contrast=high_contrast,
        )
        return [Picture("board.png", data, wheel_alt(board, self.contest.category))]

    def turn_prompt(self, player: int) -> str:
        return _("{player}, your turn: tap a letter.", player=name(player))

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


def category_line(category: str, picker: int | None = None) -> str:
    if picker:
        line = _("{player}'s category: “{category}”", player=name(picker), category=plain(category))
        return small(line) if len(category) > SHORT_CATEGORY else line
    return _("Category: {category}", category=bold(plain(category)))


def undrawn_category(category: str, picker: int | None = None) -> list[str]:
    """A line for a member's, which is never drawn as a heading, or for one that the font lacks."""
    is_drawn = not picker and drawable(category.upper()) == category.upper()
    return [] if is_drawn else [category_line(category, picker)]


def puzzle_lines(board: Board, category: str, picker: int | None = None) -> list[str]:
    clue = [category_line(category, picker)] if category else []
    return clue + [code(letters(row)) for row in wrap(board.pattern)]


def called_lines(board: Board, limit: int | None = None, *, brief: bool = False) -> list[str]:
    """The puzzle shows the hits."""
    missed = misses_line(board, limit, letters(board.misses) or _("no letters"))
    return [missed] * bool(board.misses or limit) + wrong_solution_lines(board, brief=brief)


def misses_line(board: Board, limit: int | None, misses: str) -> str:
    if not limit:
        return _("Misses: {misses}", misses=misses)
    return _("Misses ({n} of {limit}): {misses}", n=board.miss_count, limit=limit, misses=misses)


def wrong_solution_lines(board: Board, *, brief: bool = False) -> list[str]:
    """A board has room for a word or two, and leaves wrong phrases to the form."""
    wrong = board.wrong_solutions[-(2 if brief else _WRONG_SOLUTIONS_LISTED) :]
    wrong = () if brief and len(wrap(board.pattern)) > 1 else wrong
    return [_("Not: {answers}", answers=", ".join(wrong).upper())] if wrong else []


def fresh_letter(game: Game) -> str:
    return "".join(event.text for event in game.latest if event.what in _REVEALS)[-1:]


def wheel_alt(board: Board, category: str = "") -> str:
    summary = ngettext(
        "Puzzle board with {n} letter hidden, after {misses}.",
        "Puzzle board with {n} letters hidden, after {misses}.",
        board.pattern.count(HIDDEN),
        misses=ngettext("{n} miss", "{n} misses", board.miss_count),
    )
    return " ".join([summary, *puzzle_alt(board, category), *called_lines(board)])


def puzzle_alt(board: Board, category: str) -> list[str]:
    """Never the secret."""
    clue = [_("Category: {category}", category=clean_text(category))] if category else []
    shown = [] if board.done else [" / ".join(map(letters, board.pattern.split()))]
    return [part if part.endswith((".", "?", "!")) else f"{part}." for part in clue + shown]
