"""Words as people write them, where a board has only their tiles."""

from wordbot.content.languages import true_spelling
from wordbot.engine.words.language import Language


def spelt(tiles: str, language: Language) -> str:
    """A revealed word or phrase, in capitals and with its accents."""
    return true_spelling(tiles, language).upper()
