"""Boards as lines of text. Colour only repeats what the characters already say."""

from rich.text import Text

from wordbot.engine.board import Board
from wordbot.engine.guessers.positions import Possible
from wordbot.engine.lingo import Lingo
from wordbot.engine.puzzles import wrap
from wordbot.engine.scoring import HIDDEN, Mark, keyboard, marks
from wordbot.engine.wheel import Wheel
from wordbot.engine.wheel_show import BONUS_GIVEN, BONUS_PRIZE, WheelShow
from wordbot.render.figure import stick_figure
from wordbot.render.narration import counted, money, shortages
from wordbot.render.notation import letters, spaced

_MARK_STYLES = {Mark.EXACT: "black on green", Mark.MISPLACED: "black on yellow", Mark.ABSENT: "dim"}


def status_line(status: str) -> Text:
    line = Text(spaced(status))
    for place, mark in enumerate(marks(status)):
        line.stylize(_MARK_STYLES[mark], 2 * place, 2 * place + 1)
    return line


def pattern_line(pattern: str) -> Text:
    line = Text(letters(pattern), "bold")
    line.highlight_regex("[A-Z]", "green")
    return line


def possible_line(possible: Possible) -> Text:
    listed = f": {', '.join(possible.words)}" if possible.words else "."
    return Text(f"{counted(possible.count, 'possible word')}{listed}", "cyan")


def lingo_notes(lingo: Lingo) -> list[Text]:
    """What a guesser would otherwise have to piece together from the statuses so far."""
    lines = []
    if not lingo.attempts:
        lines.append(status_line(lingo.given.upper().replace(HIDDEN, "-")))
    elif lingo.given.strip(HIDDEN):
        lines.append(Text.assemble("So far: ", pattern_line(lingo.placed)))
    known = keyboard(lingo.clues)
    if absent := "".join(sorted(letter for letter, mark in known.items() if mark is Mark.ABSENT)):
        lines.append(Text(f"Not in the word: {letters(absent)}", "dim"))
    return lines


def wheel_lines(wheel: Wheel) -> list[Text]:
    board = wheel.board
    figure = stick_figure(board.miss_count, wheel.limit).splitlines() if board.miss_count else []
    return [
        *(Text(f"  {row}", "yellow") for row in figure),
        pattern_line(board.pattern),
        *_tried(board, wheel.limit),
    ]


def round_heading(show: WheelShow) -> list[Text]:
    title, notes = f"Round {show.round} of {show.rounds}", []
    if show.in_bonus:
        title = f"Bonus round for {money(BONUS_PRIZE)}"
        notes = [Text(f"{letters(BONUS_GIVEN)} are free. The clock starts after the picks.")]
    elif show.in_tie_break:
        title = "Tie-break"
    return [Text(f"== {title} ==", "bold magenta"), *notes]


def puzzle_lines(show: WheelShow) -> list[Text]:
    rows = [Text.assemble("    ", pattern_line(row)) for row in wrap(show.board.pattern)]
    return [Text(f"Category: {show.puzzle.category}", "cyan"), Text(), *rows, Text()]


def show_notes(show: WheelShow) -> list[Text]:
    return [*_tried(show.board), *(Text(line, "bold") for line in shortages(show))]


def money_lines(show: WheelShow, names: dict[int, str], *, final: bool = False) -> list[Text]:
    width, lines = max(map(len, names.values())), []
    for player in sorted(names, key=lambda player: -show.banks.get(player, 0) * final):
        purse = f"{money(show.purses.get(player, 0)):>7} this round  "
        banked = f"{money(show.banks.get(player, 0)):>7} banked"
        amounts = banked if final or show.in_bonus else purse + banked
        lines.append(Text(f"  {names[player]:{width}}  {amounts}"))
    return lines


def _tried(board: Board, limit: int | None = None) -> list[Text]:
    called = Text("Guessed:")
    for letter in board.guesses:
        called.append(f" {letter.upper()}", "green" if letter in board.hits else "red")
    lines = [called] if board.guesses else []
    if board.miss_count or limit:
        tally = f" ({board.miss_count} of {limit})" if limit else ""
        misses = " ".join([*board.misses, *(f'"{wrong}"' for wrong in board.wrong_solutions)])
        lines.append(Text(f"Misses{tally}: {misses.upper() or 'none'}", "dim"))
    return lines
