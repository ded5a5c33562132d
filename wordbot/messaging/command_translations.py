"""Commands' descriptions and choices in each language. Their names are never translated."""

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from wordbot.i18n import Message, nearest_locale
from wordbot.i18n.catalogues import read_translations, translated_locales

_TRANSLATED = (
    Location.group_description,
    Location.command_description,
    Location.parameter_description,
    Location.choice_name,
)


def localised(message: Message, english: str | None = None) -> app_commands.locale_str:
    """For a command's text that has placeholders, or that reads otherwise in English."""
    return app_commands.locale_str(english or message.english, message=message)


class CommandTranslator(app_commands.Translator):
    def __init__(self) -> None:
        """Reads files, so make it off the event loop."""
        ours = {locale: read_translations(locale) for locale in translated_locales()}
        self._translations = {each: ours.get(nearest_locale(each.value)) for each in Locale}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (translations := self._translations[locale]) and context.location in _TRANSLATED:
            message: Message = string.extras.get("message") or Message(string.message)
            return message.look_up(translations)
        return None
