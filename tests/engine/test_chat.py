"""Which messages in a game's channel are moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.harness.tables import ANN, BOB, CAT, PHRASES, classic_wheel, lingo, wheel_show
from wordbot.engine.actions import Begin, GiveUp, Guess, Join, Pass, Solve, Spin
from wordbot.engine.chat import Said, action_in
from wordbot.engine.options import Rules, Turns
from wordbot.engine.reading import is_word_for
from wordbot.engine.words.languages import languages
from wordbot.i18n import _, using_locale


def heard(table, text, player=ANN, said=Said.ALOUD):
    return action_in(table.game, player, text, said, table.now)


def showing(phrase, letters=""):
    table = wheel_show(phrases=(phrase, *PHRASES))
    for letter in letters:
        table.spin(500, letter)
    return table


@pytest.mark.parametrize(
    "text",
    [
        *("crane", "Crane.", "CRANE!", "crane?", "hello", "crnae", "crâne"),
        *("“crane”", "« crane »", "**crane**", "`crane`", "crane*"),
    ],
)
def test_a_word_of_the_right_length_is_a_guess(text):
    assert heard(lingo("guava"), text) == Guess(ANN, text)


@pytest.mark.parametrize(
    "text",
    [
        *("I", "k", "lol", "thanks", "ok ok", "me too", "don't", "!rank", ":smile:", "12345"),
        *("crane 🎉", "🎉🎉🎉🎉🎉", "||crane||", "a.com", "https://x.co/crane", "<@1>", "QUIT"),
        *("*sighs*", "~~crane~~", "cr_ne"),
    ],
)
def test_all_else_is_chat_in_lingo(text):
    assert heard(lingo("guava"), text) is None


def test_only_whoever_has_the_turn_is_listened_to():
    table = lingo("guava", BOB)
    assert [heard(table, "crane", who) for who in (BOB, CAT)] == [None, None]
    assert heard(lingo("guava"), "crane", CAT) is None  # though a mention would cut in


def test_anyone_is_listened_to_in_an_open_game():
    assert heard(lingo("guava", turns=Turns.OPEN), "crane", CAT) == Guess(CAT, "crane")


def test_a_mention_always_counts_and_a_reply_only_if_it_looks_like_a_move():
    table = lingo("guava", BOB)
    assert heard(table, "lol", CAT, Said.TO_THE_BOT) == Guess(CAT, "lol")
    assert heard(table, "QUIT", ANN, Said.TO_THE_BOT) == GiveUp(ANN)
    assert heard(table, "join", CAT, Said.TO_THE_BOT) == Join(CAT)
    assert heard(lingo("lamp"), "join", CAT, Said.TO_THE_BOT) == Guess(CAT, "join")
    assert heard(table, "lol", CAT, Said.IN_REPLY) is None
    assert heard(table, "crane", CAT, Said.IN_REPLY) == Guess(CAT, "crane")


def test_a_lobby_takes_join_and_begin():
    table = classic_wheel("banana", lobby=True)
    assert (heard(table, "Join", BOB), heard(table, "begin!")) == (Join(BOB), Begin(ANN))
    assert [heard(table, text) for text in ("start?", "e", "banana")] == [None] * 3
    assert heard(lingo("guava"), "begin") == Guess(ANN, "begin")


def test_join_seats_an_onlooker_or_the_benched_in_a_game_under_way():
    table = lingo("guava", BOB)
    assert (heard(table, "Join", CAT), heard(table, "join?", CAT)) == (Join(CAT), None)
    assert heard(table, "join", BOB) is None
    table.time_out()
    table.guess("crane")
    table.time_out()
    assert heard(table, "join", ANN) == Join(ANN)
    assert heard(lingo("lamp"), "join") == Guess(ANN, "join")


@pytest.mark.parametrize("text", ["e", "E.", "k", "I"])
def test_a_letter_is_a_call(text):
    assert heard(classic_wheel("banana"), text) == Guess(ANN, text)


@pytest.mark.parametrize(
    "text",
    [
        "D:",
        ":p",
        "xD",
        "o/",
        "ℹ️",
        "?",
        "7",
        "ok",
        "thanks",
        "oh nice",
        "!level",
        "cheers 🍻",
        "spin",
    ],
)
def test_faces_and_small_talk_are_chat_in_wheel(text):
    assert heard(classic_wheel("banana"), text) is None


def test_a_word_is_a_solution_only_if_it_fits_the_board():
    table = classic_wheel("banana")
    assert heard(table, "cheers") == Solve(ANN, "cheers")
    table.guess("a")
    assert (heard(table, "cheers"), heard(table, "cabana")) == (None, Solve(ANN, "cabana"))


def test_small_talk_is_a_solution_once_a_letter_points_to_it():
    table = classic_wheel("thanks")
    assert heard(table, "thanks") is None
    table.guess("t")
    assert heard(table, "thanks") == Solve(ANN, "thanks")


@pytest.mark.parametrize(
    ("phrase", "letters", "text", "counts"),
    [
        ("piece of cake", "", "Piece of cake!", True),
        ("piece of cake", "", '"slice of life"', True),
        ("piece of cake", "", "I have no idea", False),
        ("piece of cake", "", "pieceofcake", False),
        ("piece of cake", "c", "slice of life", False),
        ("piece of cake", "cp", "pieceofcake", True),
        ("piece of cake", "cpfk", "peice of caje", True),
        ("piece of cake", "cpfk", "I have no idea", False),
        ("fish & chips", "", "fish and chips", True),
        ("fish & chips", "", "fish & chips", True),
        ("jack-o'-lantern", "", "jack o’ lantern", True),
        ("brown fox", "", "thank you", False),
    ],
)
def test_a_sentence_needs_more_than_the_count_of_letters(phrase, letters, text, counts):
    assert heard(showing(phrase, letters), text) == (Solve(ANN, text) if counts else None)


def test_the_show_takes_spin_and_pass():
    table = wheel_show()
    assert (heard(table, "Spin!"), heard(table, "pass")) == (Spin(ANN), Pass(ANN))
    assert heard(table, "spin it") is None


@pytest.mark.parametrize("locale", languages())
def test_a_button_s_label_can_be_typed_in_every_language(locale):
    with using_locale(locale):
        labels = {"spin": _("Spin"), "pass": _("Pass"), "join": _("Join"), "begin": _("Begin")}
    assert [move for move, label in labels.items() if not is_word_for(move, label)] == []


def test_digraphs_and_stand_ins_count_as_one_tile():
    assert heard(lingo("käfer", language="de"), "kaefer") == Guess(ANN, "kaefer")
    assert heard(classic_wheel("prĳzen", language="nl"), "ij") == Guess(ANN, "ij")
    assert heard(classic_wheel("prĳzen", language="nl"), "prijzen") == Solve(ANN, "prijzen")


def test_only_a_racer_s_guess_is_noticed():
    table = lingo("guava", rules=Rules.RACE)
    assert (heard(table, "crane"), heard(table, "crane", CAT)) == (Guess(ANN, "crane"), None)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=14) | st.from_regex("[a-s]{3} ?[a-s]{3}", fullmatch=True))
def test_what_is_chat_does_not_depend_on_what_is_hidden(text):
    tables = classic_wheel("banana"), classic_wheel("papaya")
    for table in tables:
        table.guess("a")
    assert heard(tables[0], text) == heard(tables[1], text)
