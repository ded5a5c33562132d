from wordbot.i18n.catalogues import catalogue_digests, read_translations
from wordbot.i18n.messages import Message

__all__ = ["Excerpts", "catalogue_digests"]


class Excerpts:
    def __init__(self, locale: str) -> None:
        self._translations = read_translations(locale)

    def translate(self, message: Message) -> str | None:
        return message.look_up(self._translations)
