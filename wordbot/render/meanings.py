"""A secret's meaning: masked as a hint, and whole once the secret is out."""

from collections.abc import Callable

from wordbot.content.meanings import load_meanings
from wordbot.engine.meaning_hint import ShownMeaning
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import _
from wordbot.render.markdown import plain


def meaning_lines(
    answer: SecretWord, language: Language, escape: Callable[[str], str] = plain
) -> list[str]:
    """A line for an answer that has been revealed, or none if it has no meaning."""
    meaning = load_meanings().get(answer.text) if language == ENGLISH else None
    return [_("Meaning: {meaning}", meaning=escape(meaning.text))] if meaning else []


def hint_lines(shown: ShownMeaning | None, escape: Callable[[str], str] = plain) -> list[str]:
    return [_("Meaning: {meaning}", meaning=escape(shown.masked))] if shown else []
