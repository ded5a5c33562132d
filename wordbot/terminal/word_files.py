"""The word lists that a command's options name, or else the settings."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordbot.config import Settings
from wordbot.content import load_lexicon
from wordbot.engine.words.language import Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.lexicon import Lexicon


@dataclass(frozen=True)
class WordFiles:
    dictionary: Path | None = None
    secrets: Path | None = None
    language: str | None = None

    @cached_property
    def _settings(self) -> Settings:
        return Settings()

    def language_in_force(self) -> Language:
        return language_named(self.language or self._settings.language)

    def lexicon(self) -> Lexicon:
        files = self._or_settings()
        return load_lexicon(files.dictionary, files.secrets, self.language_in_force())

    def unfiltered(self) -> tuple[list[str], list[str]]:
        """The secrets and the valid words, with none blocked, as published figures count them."""
        files, language = self._or_settings(), self.language_in_force()
        valid = _read(files.dictionary, language, as_dictionary=True) if files.dictionary else None
        same_file = files.secrets in (None, files.dictionary)
        secrets = _read(files.secrets, language) if files.secrets and not same_file else valid
        if secrets and valid:
            return secrets, valid
        bundled = load_lexicon(language=language)
        return secrets or bundled.secrets.words(), valid or bundled.valid.words()

    def _or_settings(self) -> "WordFiles":
        # The secrets in the settings go with the dictionary and language in the settings.
        settings = self._settings
        if self.dictionary or self.language not in (None, settings.language):
            return self
        return WordFiles(settings.dictionary, self.secrets or settings.secrets)


def _read(path: Path, language: Language, *, as_dictionary: bool = False) -> list[str]:
    from wordbot.content.own_words import read_word_file
    from wordbot.content.packs import ANY_LENGTH

    options = {"language": language, "lengths": ANY_LENGTH, "as_dictionary": as_dictionary}
    return list(read_word_file(path, frozenset(), **options).words)
