"""All that players read goes through the catalogues."""

import re
from io import BytesIO
from babel.messages.pofile import read_po
from tests.harness.rulebook import needs_spec
from gettext import NullTranslations
from unittest.mock import patch

from scripts.extract_messages import TEMPLATE, template
from tests.conformance import test_every_screen as tours
from tests.harness.tables import ANN, lingo, wheel_show
from tests.harness.world import walk
from wordbot.i18n import catalogues, long_date, messages, number


def test_the_template_has_every_message():
    assert TEMPLATE.read_bytes() == template(), "Run `make messages`."


def test_a_catalogue_translates_a_refusal_and_leaves_its_english_alone(tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "The word has {n} letter, and yours has {given}."\n'
        'msgid_plural "The word has {n} letters, and yours has {given}."\n'
        'msgstr[0] "{given} statt eines Buchstabens."\n'
        'msgstr[1] "{given} statt {n} Buchstaben."\n'
    )
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    try:
        with using_locale("de"), pytest.raises(WrongLength) as refusal:
            lingo("guava").do(Guess(ANN, "a" * 1200))
        with using_locale("de"):
            assert refusal.value.describe(str) == "1.200 statt 5 Buchstaben."
            assert str(refusal.value) == "The word has 5 letters, and yours has 1,200."
    finally:
        catalogues.catalogue.cache_clear()
    assert refusal.value.message.arguments == {"given": 1200}


def test_numbers_money_dates_and_lists_follow_the_locale():
    def samples():
        return number(25000), money(1500), long_date(date(2026, 3, 1)), all_of("abc")

    assert samples() == ("25,000", "$1,500", "1 March 2026", "a, b and c")
    with using_locale("de"):
        assert samples() == ("25.000", "1.500\xa0$", "1. März 2026", "a, b und c")


def test_a_players_braces_are_only_text():
    assert _("{player} left.", player="{0} {player}") == "{0} {player} left."
    assert str(Illegal("{not a placeholder}")) == "{not a placeholder}"


class Recorder(NullTranslations):
    """Leaves the English as it is, and notes what was asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return message

    def ngettext(self, singular, plural, n):
        self.asked |= {singular, plural}
        return singular if n == 1 else plural


def texts_of(body):
    """Everything in a request that a player can read."""
    message = body.get("data") or body
    parts = list(walk(message.get("components") or []))
    parts += [child for part in parts for child in (*part.get("options", ()), *part.get("items", ()))]
    keys = ("content", "label", "placeholder", "description", "title")
    return [part[key] for part in (message, *parts) for key in keys if part.get(key)]


def untranslated(text, fragments):
    """The words that are in none of the translated `fragments`, which come longest first."""
    for fragment in fragments:
        text = text.replace(fragment, " ")
    # Code, mentions, the words of a game and computers' names are the same for every reader.
    same = r"```.*?```|`.*?`|<.*?>|Wordbot|Chip|\b[A-Z]+\b|guava|guard|January|zzz+|UTC|https:\S+"
    return re.findall("[A-Za-z]{3,}", re.sub(f"(?s){same}", "", text))


@needs_spec
async def test_every_screen_is_made_of_messages_in_the_template(world):
    catalogue = Recorder()
    with patch.object(messages, "catalogue", lambda locale: catalogue):
        for tour in tours.TOURS:
            await tour(world)
    listed = read_po(BytesIO(template()))
    known = {text for m in listed for text in (m.id if m.pluralizable else [m.id])}
    assert catalogue.asked - known == set()

    pieces = {piece for text in catalogue.asked for piece in re.split(r"{\w+}", text)}
    fragments = sorted((p for p in pieces if re.search("[a-zA-Z]{2}", p)), key=len, reverse=True)
    sent = (r.json for r in world.env.backend.http_requests if isinstance(r.json, dict))
    texts = {text for body in sent for text in texts_of(body)}
    assert len(texts) > 300
    assert {text: words for text in texts if (words := untranslated(text, fragments))} == {}
