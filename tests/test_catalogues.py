"""Every catalogue in the folder is complete, true to the template, and within Discord's limits."""

import re
from collections import Counter
from functools import cache
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from scripts.extract_messages import TEMPLATE
from scripts.update_catalogues import read_catalogue, updated
from wordbot.i18n import Message, using_locale
from wordbot.i18n.catalogues import catalogue_file, read_translations, translated_locales
from wordbot.render.pictures.lettering import drawable

each_locale = pytest.mark.parametrize("locale", translated_locales())

PLACEHOLDER = re.compile(r"{[^{}]*}|[{}]")
MARKUP = re.compile(r"`[^`]*`|`|\*\*|\|\||\]\([^)]*\)|(?<![\w-])--[a-z]+|^(?:-#?|#+|>) ")
CHOICE = re.compile(r"\b(format|games?|pace|period|picker|rules|skill|turns):([a-z]+)")
"""Discord shows the choice's translated label, so a message must too."""
LIMIT = re.compile(r"At most (\d+) characters")


@cache
def template():
    return read_po(BytesIO(TEMPLATE.read_bytes()))


@cache
def limits():
    """Of the messages that are written straight into a control. The tour finds the others."""
    notes = ((message.id, " ".join(message.auto_comments)) for message in template())
    return {text: int(found[1]) for text, note in notes if (found := LIMIT.search(note))}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def labelled(text, label):
    return CHOICE.sub(lambda found: f"{found[1]}:{label(found[2])}", text)


def flaws(english, translation, label=str):
    """Each is a string, or a message's plural forms. `label` translates an option's choice."""
    originals = forms(english)
    if isinstance(english, str) != isinstance(translation, str):
        yield "plural forms"
    for number, text in enumerate(forms(translation)):
        original = originals[min(number, len(originals) - 1)]
        allowed = [set(PLACEHOLDER.findall(each)) for each in (original, originals[-1])]
        if not text:
            yield "missing"
        elif set(PLACEHOLDER.findall(text)) not in allowed:
            yield "placeholders"
        elif Counter(MARKUP.findall(text)) != Counter(MARKUP.findall(labelled(original, label))):
            yield "markup"
        elif len(text) > limits().get(original, len(text)):
            yield f"over {limits()[original]} characters"


@pytest.mark.parametrize(
    ("english", "translation", "flaw"),
    [
        ("Join", "", "missing"),
        (("{n} win", "{n} wins"), ("{n} Sieg", ""), "missing"),
        (("{n} win", "{n} wins"), "{n} Siege", "plural forms"),
        ("{player} left.", "{Spieler} ging.", "placeholders"),
        ("{player} left.", "{player} ging}", "placeholders"),
        ("Use `/daily`.", "Nimm `/täglich`.", "markup"),
        ("**Players:**", "**Spieler:", "markup"),
        ("[Go]({url})", "[Los] ({url})", "markup"),
        ("Your answer", "a" * 46, "over 45 characters"),
    ],
)
def test_a_flaw_is_found(english, translation, flaw):
    assert list(flaws(english, translation)) == [flaw]


def test_each_promised_language_has_a_catalogue():
    assert set(translated_locales()) >= {"de", "es", "fr", "nl", "pt"}


@each_locale
def test_a_catalogue_is_complete_and_sound(locale):
    catalogue, translations = read_catalogue(locale), read_translations(locale)
    before = catalogue_file(locale).read_bytes()
    assert updated(catalogue, template()) == before, "Run `make messages`."
    listed = [message for message in catalogue if message.id]
    label = {m.id: m.string for m in listed}.__getitem__
    assert {m.id: found for m in listed if (found := list(flaws(m.id, m.string, label)))} == {}
    assert [m.id for m in listed if m.fuzzy] == []
    assert {len(m.string) for m in listed if m.pluralizable} == {catalogue.num_plurals}

    with using_locale(locale):
        for message in (Message(m.id) for m in listed if not m.pluralizable):
            assert message.look_up(translations) == str(message)

    text = "".join(form for message in listed for form in forms(message.string))
    letters = set(filter(str.isalpha, text + text.upper()))
    assert {letter for letter in letters if not drawable(letter)} == set(), "Not in the font."
