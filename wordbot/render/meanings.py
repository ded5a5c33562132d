"""A secret's meaning: masked as a hint, and whole once the secret is out."""

from collections.abc import Callable, Sequence

from wordbot.content.bundled import load_meanings
from wordbot.engine.meaning_hint import ShownMeaning
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import _
from wordbot.render.markdown import plain


def meaning_lines(
    secrets: Sequence[SecretWord], language: Language, escape: Callable[[str], str] = plain
) -> list[str]:
    """A line for each revealed secret that has a meaning."""
    found = {s.text: load_meanings().get(s.text) for s in secrets if language == ENGLISH}
    texts = {word: escape(meaning.text) for word, meaning in found.items() if meaning}
    if len(secrets) > 1:
        return [f"{word.upper()}: {text}" for word, text in texts.items()]
    return [_("Meaning: {meaning}", meaning=text) for text in texts.values()]


def hint_lines(shown: ShownMeaning | None, escape: Callable[[str], str] = plain) -> list[str]:
    return [_("Meaning: {meaning}", meaning=escape(shown.masked))] if shown else []
