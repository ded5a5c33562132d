"""The category that themes a party's Wheel rounds."""

from collections.abc import Iterable, Sequence

from wordbot.engine.option_types import Option
from wordbot.engine.refusals import Malformed
from wordbot.engine.words.language import Language
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.spelling import fold, tiles_of
from wordbot.i18n import Message

CATEGORY: Option[str | None] = Option(
    "category",
    Message("Category"),
    Message("A theme for the Wheel rounds (default: a new one each round)"),
    can_be_default=False,
)


def categories(puzzles: Iterable[Puzzle], typed: str, language: Language) -> list[str]:
    """Those that have what was typed, whatever its case, accents and punctuation."""
    names = sorted({puzzle.category for puzzle in puzzles}, key=fold)
    return [name for name in names if _bare(typed, language) in _bare(name, language)]


def in_category(puzzles: Sequence[Puzzle], typed: str, language: Language) -> list[Puzzle]:
    """A part of a name will do, if no other has it."""
    found = categories(puzzles, typed, language)
    found = [name for name in found if _bare(name, language) == _bare(typed, language)] or found
    if len(found) != 1:
        raise Malformed(
            "That isn't a category of the puzzles in {language}. Pick one of these: {categories}",
            language=language.name,
            categories=" · ".join(found or categories(puzzles, "", language)),
        )
    return [puzzle for puzzle in puzzles if puzzle.category == found[0]]


def _bare(text: str, language: Language) -> str:
    *_, read = language.readings(language.fold(text.replace("&", language.conjunction)))
    return tiles_of(fold(read))
