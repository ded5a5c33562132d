"""Every language on offer: English, and each folder with a `language.toml`."""

import tomllib
from functools import cache
from pathlib import Path

from wordbot.engine.words.language import ENGLISH, MOST_LETTERS, Language
from wordbot.resources import ASSETS

DESCRIPTION = "language.toml"
_LISTS = ("valid.txt.xz", "secrets.txt", "familiar.txt", "blocked.txt", "short_words.txt")


class UnknownLanguage(ValueError):
    """No language has that code, or its folder cannot be used."""


@cache
def languages() -> dict[str, Language]:
    """By code, with English first. Add to it only before the bot or the terminal starts."""
    folders = (path.parent for path in sorted(ASSETS.glob(f"languages/*/{DESCRIPTION}")))
    return {language.code: language for language in (ENGLISH, *map(read_language, folders))}


def language_named(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    if code not in languages():
        raise UnknownLanguage(f"The language must be one of {', '.join(languages())}.")
    return languages()[code]


def read_language(folder: Path) -> Language:
    """The folder's name is the language's code. Its word lists are not read yet."""
    path = folder / DESCRIPTION
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8"))
        values["keyboard"] = tuple(values.get("keyboard", ()))
        for table in ("digraphs", "stand_ins", "typed_moves", "headings"):
            values[table] = tuple(values.get(table, {}).items())
        language = Language(code=folder.name, folder=folder, **values)
    except (OSError, ValueError, TypeError) as error:
        raise UnknownLanguage(f"{path} cannot be used: {error}") from error
    if fault := _fault(language, folder):
        raise UnknownLanguage(f"{path} cannot be used: {fault}.")
    return language


def _fault(language: Language, folder: Path) -> str | None:
    letters = language.letters
    typed = "".join(tile for _keys, tile in (*language.digraphs, *language.stand_ins))
    checks = {
        f"letters must be up to {MOST_LETTERS} different ones, each with a capital of its own": (
            len(set(letters)) == len(letters) <= MOST_LETTERS
            and all(c.islower() and c.upper().lower() == c for c in letters)
        ),
        "keyboard and by_frequency must each have every letter once": (
            sorted("".join(language.keyboard)) == sorted(language.by_frequency) == sorted(letters)
        ),
        "vowels, bonus_letters, digraphs and stand_ins must give only its letters": (
            language.is_word(language.vowels + language.bonus_letters + typed)
        ),
        **{f"{name} is missing": (folder / name).exists() for name in (*_LISTS, "puzzles")},
    }
    return next((fault for fault, holds in checks.items() if not holds), None)
