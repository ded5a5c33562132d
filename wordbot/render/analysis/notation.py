"""How each kind of game's moves are written and drawn in its analysis."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from wordbot.engine.analysis.analysis import Analysis, MoveReview
from wordbot.engine.analysis.history import How
from wordbot.engine.lingo.scoring import score
from wordbot.engine.options import Kind
from wordbot.engine.words.puzzles import wrap
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import tiles_of
from wordbot.i18n import _, ngettext
from wordbot.render.notation import letters, spaced
from wordbot.render.pictures.tiles import TileRow, TileStyle, plain_row, scored_row

_LONGEST_LABEL = 12


class MoveNotation(ABC):
    moves_are_words: bool
    """Whether a move takes a row of tiles, or only one."""

    @abstractmethod
    def tiles(self, move: str, secret: str) -> TileRow:
        """A move as it scored."""

    @abstractmethod
    def tally(self, analysis: Analysis) -> str:
        """What the best moves would have cost, such as "3 guesses"."""

    @abstractmethod
    def faced(self, analysis: Analysis, index: int) -> list[TileRow]:
        """The board before that turn."""

    @abstractmethod
    def result(self, move: MoveReview, secret: str) -> str:
        """What the turn showed, as a board writes it."""

    def row(self, move: MoveReview, secret: str) -> TileRow:
        """A turn of any sort."""
        if move.how is How.MOVE:
            return self.tiles(move.played, secret)
        if move.how is How.MEANING:
            return [("?", TileStyle.PUZZLE)]
        if move.how is How.PICKS:
            return [tile for letter in move.played for tile in self.tiles(letter, secret)]
        return plain_row(move.played, TileStyle.PUZZLE)

    def needs_own_line(self, move: MoveReview) -> bool:
        """Whether its tiles leave out what was played."""
        return False

    def label(self, move: str) -> str:
        return move.upper()


class LingoNotation(MoveNotation):
    moves_are_words = True

    def tiles(self, move: str, secret: str) -> TileRow:
        return scored_row(move, score(secret, move))

    def tally(self, analysis: Analysis) -> str:
        return ngettext("{n} guess", "{n} guesses", len(analysis.computer))

    def faced(self, analysis: Analysis, index: int) -> list[TileRow]:
        return [self.row(move, analysis.secret) for move in analysis.moves[:index]]

    def result(self, move: MoveReview, secret: str) -> str:
        if move.how is How.MOVE:
            return spaced(score(secret, move.played))
        return letters(move.shown_after)

    def row(self, move: MoveReview, secret: str) -> TileRow:
        if move.how is How.MOVE:
            return self.tiles(move.played, secret)
        return [
            (now, TileStyle.OPEN if now == was else TileStyle.EXACT)
            for was, now in zip(move.shown_before, move.shown_after, strict=True)
        ]


class WheelNotation(MoveNotation):
    moves_are_words = False

    def tiles(self, move: str, secret: str) -> TileRow:
        """An attempt to solve is one tile, a tick or a cross."""
        if len(move) > 1:
            right = tiles_of(move) == tiles_of(secret)
            return [("✓", TileStyle.EXACT) if right else ("✗", TileStyle.ANSWER)]
        return [(move, TileStyle.EXACT if move.lower() in secret else TileStyle.MISSED)]

    def tally(self, analysis: Analysis) -> str:
        return ngettext("{n} miss", "{n} misses", analysis.computer_misses)

    def faced(self, analysis: Analysis, index: int) -> list[TileRow]:
        return [
            [(HIDDEN, TileStyle.BACKDROP) if c == " " else (c, TileStyle.PUZZLE) for c in line]
            for line in wrap(analysis.moves[index].shown_before)
        ]

    def result(self, move: MoveReview, secret: str) -> str:
        return "\n".join(map(letters, wrap(move.shown_after)))

    def needs_own_line(self, move: MoveReview) -> bool:
        return move.how is How.MOVE and len(move.played) > 1

    def label(self, move: str) -> str:
        return _("SOLVE") if len(move) > _LONGEST_LABEL else move.upper()


NOTATIONS: Mapping[str, MoveNotation] = {Kind.LINGO: LingoNotation(), Kind.WHEEL: WheelNotation()}


def remaining(analysis: Analysis, move: MoveReview) -> tuple[int, int]:
    """The figure that follows on from row to row: familiar words, or a phrase's hidden tiles.

    A challenge counts every word, as the computer did.
    """
    if analysis.is_phrase:
        return move.shown_before.count(HIDDEN), move.shown_after.count(HIDDEN)
    if analysis.difficulty:
        return move.before, move.after
    return move.before - move.left_before.obscure, move.after - move.left_after.obscure
