"""Members whose Discord is not in English. Left alone, SimCord says `en-US` for everyone."""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import PropertyMock, patch

from simcord import MemberActor, interactions

from tests.harness.world import Seen, walk
from wordbot.features.members.languages import Languages
from wordbot.i18n import ENGLISH, current_locale, messages, using_locale
from wordbot.i18n.catalogues import catalogue


@contextmanager
def discord_locales(usual="en-US"):
    """Gives each member's locale by their id, to be changed at will. A server has its own."""
    locales, base_payload = defaultdict(lambda: usual), interactions.base_payload

    def with_locale(backend, **facts):
        record, payload = base_payload(backend, **facts)
        if "guild_locale" in payload:
            payload["guild_locale"] = backend.get_guild(int(payload["guild_id"])).preferred_locale
        return record, payload | {"locale": locales[record.user_id]}

    with patch.object(interactions, "base_payload", with_locale):
        yield locales


class _Translation(str):
    english: str


class _Traced:
    """A catalogue whose every translation knows its English."""

    def __init__(self, locale):
        self._catalogue = catalogue(locale)

    def gettext(self, text):
        return self._traced(self._catalogue.gettext(text), text)

    def ngettext(self, singular, plural, n):
        english = singular if n == 1 else plural
        return self._traced(self._catalogue.ngettext(singular, plural, n), english)

    def _traced(self, text, english):
        translation = _Translation(text)
        translation.english = english
        return translation


@contextmanager
def all_in(locale):
    """Everything is shown in that language, while games keep their English words.

    A script that was written for English still plays: it finds buttons and text by their English.
    Gives the English of each text that has been shown.
    """
    english = defaultdict(set)
    fill, click = messages.fill_in, MemberActor.click
    buttons = Seen.buttons.fget

    def noting_fill(template, arguments):
        text = fill(str(template), arguments)
        if current_locale() == locale:
            with using_locale(ENGLISH):
                english[text].add(fill(str(template.english), arguments))
        return text

    def meanings(label):
        return english.get(label) or {label}

    async def click_in_english(member, message, *, label=None, **more):
        shown = (part.get("label") for part in walk(message._message.components))
        label = label and next((each for each in shown if label in meanings(each)), label)
        return await click(member, message, label=label, **more)

    def buttons_in_english(seen):
        return {name: b for label, b in buttons(seen).items() for name in meanings(label)}

    def says(seen, words):
        shown = seen.text
        said = (
            f"**{each}**" if f"**{text}**" in shown else each  # a title is made bold afterwards
            for text in english
            if text in shown
            for each in english[text]
        )
        return any(words in text for text in (shown, *said))

    with (
        discord_locales(locale),
        patch.object(Languages, "host", PropertyMock(return_value=ENGLISH), create=True),
        patch("wordbot.features.members.locales.nearest_locale", return_value=locale),
        patch.object(messages, "catalogue", _Traced),
        patch.object(messages, "fill_in", noting_fill),
        patch.object(MemberActor, "click", click_in_english),
        patch.object(Seen, "buttons", property(buttons_in_english)),
        patch.object(Seen, "__contains__", says),
    ):
        yield english
