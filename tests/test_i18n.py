"""All that players read goes through the catalogues."""

from datetime import date
from gettext import NullTranslations
from io import BytesIO

import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

from scripts.extract_messages import TEMPLATE, template
from tests.harness.tables import ANN, lingo
from wordbot.cli import app
from wordbot.engine.actions import Guess
from wordbot.engine.refusals import Illegal, WrongLength
from wordbot.i18n import _, all_of, catalogues, long_date, messages, money, number, using_locale


def test_the_template_has_every_message():
    assert TEMPLATE.read_bytes() == template(), "Run `make messages`."


@pytest.mark.parametrize(
    "source",
    [
        """f"{_('Hello')}!" """,
        '_(f"Hello {name}")',
        'Malformed("Hello " f"{name}")',
        'ngettext("A word", f"{n} words", n)',
        'Message("Hello " + name)',
        '_("Hello {}".format(name))',
        '_(f"Hello {name}" if name else "Hello")',
        'Illegal(framed(Message("Hello {name}", name=name)))',
    ],
)
def test_the_extractor_stops_at_a_message_that_it_would_miss(source, tmp_path):
    (tmp_path / "greeting.py").write_text(f"_('Goodbye')\n{source}")
    with pytest.raises(SystemExit, match=r"greeting\.py:2: "):
        template(tmp_path)


def test_a_translator_is_told_the_tightest_limit_on_a_label(tmp_path):
    (tmp_path / "controls.py").write_text("modal(_('Go')), button(_('Go')), print(_('Stop'))")
    found = {each.id: each.auto_comments for each in read_po(BytesIO(template(tmp_path)))}
    assert (found["Go"], found["Stop"]) == (["At most 45 characters."], [])


def test_a_catalogue_translates_a_refusal_and_leaves_its_english_alone(tmp_path, monkeypatch):
    (tmp_path / "de.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
        'msgid "The word has {n} letter, and yours has {given}."\n'
        'msgid_plural "The word has {n} letters, and yours has {given}."\n'
        'msgstr[0] "{given} statt eines Buchstabens."\n'
        'msgstr[1] "{given} statt {n} Buchstaben."\n'
    )
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    catalogues.catalogue.cache_clear()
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


class Brackets(NullTranslations):
    """A language whose every message is the English in «brackets»."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, n):
        return self.gettext(singular if n == 1 else plural)


@pytest.fixture
def in_brackets(monkeypatch):
    """Only in this process, so a worker that translated anything would give plain English."""
    monkeypatch.setattr(messages, "catalogue", lambda locale: Brackets())


async def test_what_a_worker_says_of_a_file_is_translated_for_the_admin(world, in_brackets):
    async def upload(data):
        file = ("mine.csv", data)
        return await world.slash(world.admin, "wordbot-admin pack add", name="mine", file=file)

    reply = await upload(b"phrase,category\na fine day,Saying\nA fine day!,Saying")
    assert "«I read it as a table, and took column 1, with categories from column 2.»" in reply
    assert "«- Skipped 1: «a repeated phrase» («line 3»)»" in reply
    assert "«2 «shorter than 3 letters»»" in await upload(b"a\nb")
    assert "««mine.csv is a PDF, not plain text.» Save" in await upload(b"%PDF-1.7")


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("solve gulag GU-a- gulag -----", "«Contradictory clues. «The clues disagree"),
        ("solve gulag GU-a- --dictionary /missing", "«Cannot read /missing"),
        ("solve gulag GX-a-", "«Mark 2 in the status of GULAG"),
        ("bench lingo --opener zzzzz", "«The opener must be a listed word of 5 letters.»"),
    ],
)
def test_the_terminal_translates_its_complaints(monkeypatch, command, complaint):
    by_locale = {"en": NullTranslations(), "de": Brackets()}
    monkeypatch.setattr(messages, "catalogue", by_locale.get)
    with using_locale("de"):
        assert CliRunner().invoke(app, command.split()).stderr.startswith(complaint)
