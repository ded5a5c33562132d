"""All that players read goes through the catalogues."""

import ast
from datetime import date

import pytest

from scripts.extract_messages import KEYWORDS, SOURCE, TEMPLATE, template
from tests.harness.tables import ANN, lingo
from wordbot.engine.actions import Guess
from wordbot.engine.refusals import Illegal, WrongLength
from wordbot.i18n import _, all_of, catalogues, long_date, money, number, using_locale


def test_the_template_has_every_message():
    assert TEMPLATE.read_bytes() == template(), "Run `make messages`."


def test_no_message_is_out_of_the_extractors_sight():
    """It cannot see into an f-string, nor use one as a message."""

    def is_message(node):
        is_call = isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS
        return is_call and isinstance(node.args[0], ast.Constant)

    hidden = [
        f"{file.name}:{node.lineno}"
        for file in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if (isinstance(node, ast.JoinedStr) and any(map(is_message, ast.walk(node))))
    ]
    assert hidden == []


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
