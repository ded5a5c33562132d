"""A contest's facts in Discord markdown: everything that its picture shows."""

from typing import assert_never

from wordbot.engine.board import Board
from wordbot.engine.card import SIDE, Card
from wordbot.engine.game import Game
from wordbot.engine.lingo import Lingo
from wordbot.engine.lingo_show import TEAMS, LingoShow
from wordbot.engine.puzzles import wrap
from wordbot.engine.scoring import HIDDEN, Mark, keyboard
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import WheelShow
from wordbot.engine.words import ALPHABET
from wordbot.render.figure import stick_figure
from wordbot.render.markdown import bold, code, name, plain
from wordbot.render.narration import TEAM_NAMES, counted
from wordbot.render.notation import letters, spaced

# These keep the longest game inside a message's 4,000 characters.
_GUESSES_LISTED = 25
_WRONG_SOLUTIONS_LISTED = 4


def board_text(game: Game, *, text_only: bool = False) -> str:
    """With `text_only`, the figure and the cards are drawn in text too."""
    match game.contest:
        case Lingo() as lingo:
            lines = lingo_lines(lingo, over=bool(game.outcome))
        case LingoShow() as show:
            lines = lingo_lines(show.lingo, over=bool(game.outcome))
            if text_only:
                lines += [f"{TEAM_NAMES[team]}\n{_card(show.cards[team])}" for team in TEAMS]
        case Wheel(board=board, limit=limit):
            lines = [code(letters(board.pattern)), *_called(board, limit)]
            if text_only:
                lines.append(f"```\n{stick_figure(board.miss_count, limit)}\n```")
        case WheelShow(in_bonus=True) as bonus:
            lines = [*puzzle_lines(bonus), f"Called: {letters(bonus.board.guesses)}"]
            lines += _wrong_solutions(bonus.board)
        case WheelShow() as wheel_show:
            lines = [*puzzle_lines(wheel_show), *_called(wheel_show.board)]
        case unknown:
            assert_never(unknown)
    return "\n".join(lines)


def lingo_lines(lingo: Lingo, *, over: bool = False, named: bool = True) -> list[str]:
    several = named and len({attempt.player for attempt in lingo.attempts}) > 1
    lines = [
        f"{code(spaced(status))} {bold(word.upper())}{f' {name(attempt.player)}' * several}"
        for attempt, (word, status) in zip(lingo.attempts, lingo.clues, strict=True)
    ]
    if (unlisted := len(lines) - _GUESSES_LISTED) > 0:
        lines[:unlisted] = [f"… {counted(unlisted, 'earlier guess')}"]
    if over:
        return lines
    if lingo.given.strip(HIDDEN) or not lines or unlisted > 0:
        lines.append(code(letters(lingo.placed)))
    known = keyboard(lingo.clues)
    if absent := "".join(letter for letter in ALPHABET if known.get(letter) is Mark.ABSENT):
        lines.append(f"Not in the word: {letters(absent)}")
    return lines


def puzzle_lines(show: WheelShow) -> list[str]:
    rows = [code(letters(row)) for row in wrap(show.board.pattern)]
    return [f"Category: {bold(plain(show.puzzle.category))}", *rows]


def _called(board: Board, limit: int | None = None) -> list[str]:
    parts = [f"Hits: {letters(board.hits)}"] if board.hits else []
    if board.misses or limit:
        tally = f" ({board.miss_count} of {limit})" if limit else ""
        parts.append(f"Misses{tally}: {letters(board.misses) or 'no letters'}")
    return ([" · ".join(parts)] if parts else []) + _wrong_solutions(board)


def _wrong_solutions(board: Board) -> list[str]:
    wrong = board.wrong_solutions[-_WRONG_SOLUTIONS_LISTED:]
    return [f"Not: {', '.join(wrong).upper()}"] if wrong else []


def _card(card: Card) -> str:
    squares = [" X" if number in card.covered else f"{number:2}" for number in card.numbers]
    rows = (" ".join(squares[start : start + SIDE]) for start in range(0, len(squares), SIDE))
    return "```\n" + "\n".join(rows) + "\n```"
