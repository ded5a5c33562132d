"""How what is typed becomes tiles, and how tiles are shown."""

from random import Random

import pytest
from typer.testing import CliRunner

from tests.harness.reviews import analyse_wheel
from wordbot.cli import app
from wordbot.config import BadSettings, Settings
from wordbot.content import load_lexicon, read_pack
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.classic import Lingo
from wordbot.engine.refusals import Malformed, Offensive, UnknownWord, WrongLength
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import Board
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.parsing import read_letter
from wordbot.engine.words.secret import SecretWord
from wordbot.render.analysis.notation import WheelNotation


@pytest.mark.parametrize(
    ("code", "secret", "typed", "tiles"),
    [
        ("es", "gatos", "SEÑOR", "señor"),
        ("es", "gatos", "sen\u0303or", "señor"),
        ("es", "gatos", "Árbol", "arbol"),
        ("pt", "casa", "ação", "acao"),
        ("fr", "table", "cœur", "coeur"),
        ("de", "fenster", "Straße", "strasse"),
        ("de", "haus", "Kaese", "käse"),
        ("de", "tisch", "Feuer", "feuer"),
        ("de", "tisch", "schoen", "schön"),
        ("nl", "huis", "IJzer", "ĳzer"),
        ("nl", "huis", "Ĳzer", "ĳzer"),
    ],
)
def test_a_guess_becomes_tiles(code, secret, typed, tiles):
    assert Lingo.new(secret).guess(1, typed, load_lexicon(language=code)).attempts[0].word == tiles


def test_a_letter_can_be_typed_as_its_keys():
    assert read_letter("IJ", language_named("nl")) == "ĳ"
    assert read_letter("oe", language_named("de")) == "ö"
    with pytest.raises(Malformed, match="A–Z, Ñ"):
        read_letter("ж", language_named("es"))


def test_a_solution_is_read_the_way_that_fits_the_board():
    board, german = Board(SecretWord("feuer und käse")), load_lexicon(language="de")
    assert board.solve(board.read_solution("Feuer & Kaese", german)).solved
    assert board.guess("ä").read_solution("Mauer und Saege", german) == "mauer und säge"


def test_a_word_of_the_wrong_length_is_not_squeezed_into_an_umlaut():
    german = load_lexicon(language="de")
    with pytest.raises(Malformed, match="4 letters, and yours has 5"):
        Board(SecretWord("haus")).read_solution("Mauer", german)
    with pytest.raises(WrongLength):
        Lingo.new("haus").guess(1, "Mauer", german)


def test_english_slurs_are_refused_unless_the_language_has_the_word():
    german = load_lexicon(language="de")
    with pytest.raises(Offensive):
        Board(SecretWord("kuchen")).read_solution("faggot", german)
    assert not any(word in german for word in german.blocked)


def test_a_spanish_phrase_may_open_with_its_marks():
    text = "¿Qué tal?\n¡Feliz año!".encode()
    pack = read_pack(text, "a.txt", frozenset(), language=language_named("es"))
    assert {puzzle.phrase for puzzle in pack.puzzles} == {"que tal?", "feliz año!"}


def test_an_analysis_spells_its_word_truly_and_tells_tiles_apart():
    moves = [(WheelPosition("a_ao", "ao"), "c")]
    assert analyse_wheel(Opponent(load_lexicon(language="pt")), "acao", moves).title == "AÇÃO"
    assert WheelNotation().tiles("bär", "bar")[0][0] == "✗"


def test_near_spellings_use_the_languages_letters():
    with pytest.raises(UnknownWord, match="mañana"):
        Lingo.new("camino").guess(1, "mañanw", load_lexicon(language="es"))
    assert load_lexicon(language="es").near("senor")[0] == "señor"


def test_bundled_words_and_puzzles_have_their_true_spelling():
    assert load_lexicon(language="pt").spellings.get("acao") == "ação"
    phrase = load_lexicon(language="fr").spellings.get("le chateau de versailles")
    assert phrase.upper() == "LE CHÂTEAU DE VERSAILLES"
    assert language_named("nl").written("zzĳ") == "zzij"


@pytest.mark.parametrize("format", ["list", "book"])
def test_a_pack_keeps_its_letters(format):
    def words(**language):
        return read_pack("año\nAno\nniño".encode(), "a.txt", frozenset(), format=format, **language)

    assert words(language=language_named("es")).words == ("ano", "año", "niño")
    assert words().words == ("ano", "nino")


def test_the_computer_reads_elisions_and_keeps_i_and_j_apart():
    french, dutch = (Opponent(load_lexicon(language=code)) for code in ("fr", "nl"))
    assert french.wheel_best_solution(WheelPosition("de _'ea_", "dea")) == "de l'eau"
    assert dutch.wheel_letter(WheelPosition("t_d", "tdijaeou"), Skill.BEST, Random(0)) == "ĳ"


def test_the_terminal_takes_a_flag_or_the_setting(monkeypatch):
    def run(*arguments):
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    assert "SEÑOR" in run("play", "challenge", "señor", "--language", "es", "--fast")
    monkeypatch.setenv("WORDBOT_LANGUAGE", "nl")
    assert "tĳm" in run("solve", "tijd", "TIJ-")
    monkeypatch.setenv("WORDBOT_LANGUAGE", "xx")
    with pytest.raises(BadSettings, match="WORDBOT_LANGUAGE must be"):
        Settings(_env_file=None)


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
@pytest.mark.parametrize("code", ["en", "es"])
def test_the_terminal_offers_a_meaning_only_where_there_are_any(kind, code):
    shown = CliRunner().invoke(app, ["play", kind, "--language", code], input="QUIT\n").stdout
    assert "HINT" in shown and ("MEANING" in shown) == (code == "en")
