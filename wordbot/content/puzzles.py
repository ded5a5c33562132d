"""The Wheel show's puzzles: a file for each category, its name and then a phrase a line."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from wordbot.content.decoding import decode, read_file
from wordbot.content.errors import ContentError
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.puzzles import BadPuzzle, Puzzle, make_puzzle
from wordbot.resources import ASSETS


@cache
def load_puzzles(
    folder: Path = ASSETS / "puzzles", language: Language = ENGLISH
) -> tuple[Puzzle, ...]:
    """Every puzzle in the folder, in the order of file names and lines."""
    paths = sorted(folder.glob("*.txt"))
    if not paths:
        raise ContentError("{folder} has no puzzle files (*.txt)", folder=folder)
    return tuple(puzzle for path in paths for puzzle in _read_category(path, language))


def puzzles_in(language: Language) -> tuple[Puzzle, ...]:
    folder = language.folder
    return load_puzzles(folder / "puzzles", language) if folder else load_puzzles()


def _read_category(path: Path, language: Language) -> list[Puzzle]:
    text, _warning = decode(read_file(path), str(path))
    numbered = enumerate(map(str.strip, text.splitlines()), start=1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    if len(lines) < 2:
        raise ContentError(
            "{file} needs a category on its first line, then at least one phrase", file=path
        )
    (_, category), *phrases = lines
    puzzles = []
    for number, phrase in phrases:
        try:
            puzzle = make_puzzle(phrase, category, language=language)
        except BadPuzzle as reason:
            raise ContentError(
                "{file}, line {line}: {reason}", file=path, line=str(number), reason=reason.message
            ) from reason
        puzzles.append(replace(puzzle, spelling=phrase) if language.folder else puzzle)
    return puzzles
