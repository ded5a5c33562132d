"""A secret's meaning: masked as a hint, and whole once the secret is out."""

from collections.abc import Callable, Sequence

from wordbot.content.meanings import load_meanings
from wordbot.engine.meaning_hint import ShownMeaning
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import SecretWord
from wordbot.i18n import _
from wordbot.render.markdown import plain


def meaning_lines(
    secrets: Sequence[SecretWord], language: Language, escape: Callable[[str], str] = plain
) -> list[str]:
    """A line for each revealed secret that has a meaning."""
    found = (load_meanings().get(secret.text) for secret in secrets if language == ENGLISH)
    return [_("Meaning: {meaning}", meaning=escape(each.text)) for each in found if each]


def hint_lines(shown: ShownMeaning | None, escape: Callable[[str], str] = plain) -> list[str]:
    return [_("Meaning: {meaning}", meaning=escape(shown.masked))] if shown else []
