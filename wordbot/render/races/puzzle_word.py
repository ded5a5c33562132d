"""The puzzle word: its places above, its loose letters below, and its clue."""

from collections.abc import Callable
from textwrap import wrap

from wordbot.engine.puzzle_word.position import MOVED, Scramble
from wordbot.engine.puzzle_word.race import PuzzleWordRace
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Message, _, ngettext
from wordbot.render.markdown import bold, code, plain
from wordbot.render.notation import letters
from wordbot.render.pictures.canvas import INNER_WIDTH, MARGIN, WIDTH, Canvas
from wordbot.render.pictures.lettering import drawable
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.picture import Picture
from wordbot.render.pictures.tiles import TileRow, TileStyle, draw_row
from wordbot.render.races.revealing import RevealingTrack

_LARGEST_TILE = 88
_GAP = 14
_CLUE_COLUMNS = 40
_CLUE_LINE = 40


class PuzzleWordTrack(RevealingTrack[PuzzleWordRace]):
    title = Message("Puzzle word")

    def subject(self) -> str:
        return ngettext("{n} letter", "{n} letters", len(self.race.secret))

    def picture(self, player: int | None = None) -> Picture:
        race, board = self.race, self.race.board_at(self.race.elapsed, player)
        missing = TileStyle.EXACT if self.shows_solved else TileStyle.ANSWER
        word = race.secret.text if self.shows_answer else board.pattern
        places = [
            (letter, TileStyle.EXACT if shown != HIDDEN else missing)
            if letter != HIDDEN
            else (HIDDEN, TileStyle.OPEN)
            for shown, letter in zip(board.pattern, word, strict=True)
        ]
        if self.shows_answer:  # whose meaning is then given in full, as text
            data = _draw([places], "", self.high_contrast)
            return Picture("board.png", data, _("The word, with every letter in place."))
        loose = [
            (HIDDEN, TileStyle.RULED_OUT) if letter == MOVED else (letter, TileStyle.MISPLACED)
            for letter in board.loose
        ]
        data = _draw([places, loose], race.clue, self.high_contrast)
        return Picture("board.png", data, ". ".join(scramble_lines(board, race.clue, str, str)))

    def puzzle_lines(self, player: int | None = None) -> list[str]:
        return scramble_lines(self.race.board_at(self.race.elapsed, player), self.race.clue)

    def feat(self, player: int) -> str:
        anagram = self.race.entry(player).anagram
        return super().feat(player) + f" · {anagram.upper()}" * bool(anagram)

    def own_lines(self, player: int, *, text_only: bool) -> list[str]:
        lines = super().own_lines(player, text_only=text_only)
        return [*lines, *anagram_lines(self.race, player)]


def anagram_lines(
    race: PuzzleWordRace, player: int, stress: Callable[[str], str] = bold
) -> list[str]:
    if not (word := race.entry(player).anagram):
        return []
    return [_("{word} is an anagram of the word, so it counts.", word=stress(word.upper()))]


def scramble_lines(
    board: Scramble,
    clue: str,
    fixed: Callable[[str], str] = code,
    escape: Callable[[str], str] = plain,
) -> list[str]:
    return [
        _("In place: {letters}", letters=fixed(letters(board.pattern))),
        _("To place: {letters}", letters=fixed(letters(board.loose))),
        *[_("Clue: {clue}", clue=escape(clue))] * bool(clue),
    ]


def _draw(rows: list[TileRow], clue: str, high_contrast: bool) -> bytes:
    width = min(_LARGEST_TILE, INNER_WIDTH // len(rows[0]))
    heights, lines = [width + 16, width][: len(rows)], wrap(drawable(clue), _CLUE_COLUMNS)
    tall = sum(heights) + _GAP * (len(rows) - 1 + bool(lines)) + _CLUE_LINE * len(lines)
    canvas, top = Canvas(WIDTH, tall + 2 * MARGIN), MARGIN
    for row, height in zip(rows, heights, strict=True):
        draw_row(canvas, row, (WIDTH - width * len(row)) // 2, top, width, height)
        top += height + _GAP
    for number, line in enumerate(lines):
        middle = top + number * _CLUE_LINE + _CLUE_LINE // 2
        canvas.text(line, WIDTH // 2, middle, 32, Ink.WHITE, within=INNER_WIDTH)
    return canvas.png(high_contrast)
