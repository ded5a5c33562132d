"""All that players read goes through the catalogues."""

import re
from datetime import date
from gettext import NullTranslations
from io import BytesIO
from unittest.mock import patch

import pytest
from babel.messages.pofile import read_po
from typer.testing import CliRunner

from scripts.extract_messages import TEMPLATE, template
from tests.conformance import test_every_screen as tours
from tests.harness.tables import ANN, lingo
from tests.harness.world import walk
from wordbot.cli import app
from wordbot.engine.actions import Guess
from wordbot.engine.refusals import Illegal, WrongLength
from wordbot.engine.words.languages import languages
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
    parts += [
        child for part in parts for child in (*part.get("options", ()), *part.get("items", ()))
    ]
    keys = ("content", "label", "placeholder", "description", "title")
    return [part[key] for part in (message, *parts) for key in keys if part.get(key)]


NOT_TRANSLATED = re.compile(
    "|".join(
        [
            r"(?s:```.*?```)|`.*?`|<.*?>|https:\S+",  # commands and other code, mentions and links
            r"\b[A-Z]+\b|Wordbot|Chip|Pixel|\bDot\b|Gizmo",  # a game's words, and computers' names
            r"\b(?:ann|bob|cat|dan|eve|fay|rival\d+)\b|Test Guild",  # members, and the server
            r"(?<=Meaning: ).*",  # a definition, which is in the words' language
            *(language.name for language in languages().values()),
            r"Jan(?:uary)?|February|March|\bDec\b|(?<=`) or (?=`)",  # from Babel
            r"guava|guard|jazz|zzz+|\bphrase, category\b",  # what the tour's players type or upload
            r"a fine kettle of fish|\bSaying\b|(?i:hogwar[td]s)",
            r"Europe/Paris|Food & Drink|\bIdiom\b",  # a night's zone, and the puzzles' categories
        ]
    )
)


def fragments_of(templates):
    """A pattern for the wording between the messages' placeholders."""
    pieces = {
        piece.strip()
        for text in templates
        for part in NOT_TRANSLATED.split(text)
        for piece in re.split(r"{\w+}", part)
        if re.search("[a-zA-Z]", piece)
    }
    longest_first = "|".join(map(re.escape, sorted(pieces, key=len, reverse=True)))
    not_within_a_word = "(?:(?<![a-zA-Z])|(?![a-zA-Z]))"
    return re.compile(f"{not_within_a_word}(?:{longest_first}){not_within_a_word}")


def untranslated(text, fragments):
    return re.findall("[A-Za-z]{2,}", fragments.sub(" ", NOT_TRANSLATED.sub(" ", text)))


async def test_every_screen_is_made_of_messages_in_the_template(world):
    catalogue = Recorder()
    with patch.object(messages, "catalogue", lambda locale: catalogue):
        for tour in tours.TOURS:
            await tour(world)
    listed = read_po(BytesIO(template()))
    known = {text for m in listed for text in (m.id if m.pluralizable else [m.id])}
    assert catalogue.asked - known == set()

    fragments = fragments_of(catalogue.asked)
    assert untranslated("Your guess. Plainly forgotten", fragments) == ["Plainly", "forgotten"]
    sent = (r.json for r in world.env.backend.http_requests if isinstance(r.json, dict))
    texts = {text for body in sent for text in texts_of(body)}
    assert len(texts) > 300
    assert {text: words for text in texts if (words := untranslated(text, fragments))} == {}
