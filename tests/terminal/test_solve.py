import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.guessers import Contradiction
from wordbot.engine.lingo.scoring import score
from wordbot.engine.refusals import Malformed
from wordbot.terminal.solver import positions

WORDS = "guava guard spray gulag wheel shout what chat that flat"


@pytest.mark.parametrize(
    ("position", "answer"),
    [
        ("spray ---a-", "GUAVA"),
        ("lingo Spray=---a- gulag:GU-a-", "GUAVA"),
        ("spray - - - a -", "GUAVA"),
        ("spray 00010", "GUAVA"),
        ("spray ⬛\ufe0f⬛⬛🟨⬛", "GUAVA"),
        ("wheel -H---", "SHOUT"),
        ("spray bbbyb", "GUAVA"),
        ("spray BBBYB gulag=ggbyb", "GUAVA"),
        ("wheel bgbbb", "SHOUT"),
    ],
)
def test_lingo_positions(wordbot, position, answer):
    words = WORDS.replace("gulag", "")
    assert f"Best guess: {answer}\n" in wordbot(f"solve {position}", dictionary=words).stdout


@pytest.mark.parametrize(
    "position", ["__at ef", "wheel __AT e,f", "_ _ A T --guessed ef", "'_ _ A T' e f"]
)
def test_wheel_positions(wordbot, position):
    result = wordbot(["solve", *shlex.split(position)], dictionary=WORDS)
    assert "2 possible words: chat, what\nBest letter: " in result.stdout
    assert result.stdout.strip()[-1] in "CHW"


@pytest.mark.parametrize(
    ("position", "status", "message"),
    [
        ("crane C---- cloth -----", 2, "Contradictory clues. The clues disagree about letter 1."),
        ("guava GUAVA guard GUARD", 2, "Contradictory clues."),
        ("_at abcdefghijklmnopqrstuvwxyz", 2, "Contradictory clues."),
        ("crane C----", 1, "The clues agree with each other, but no listed word fits them."),
        ("crane", 2, "CRANE needs a status of 5 marks"),
        ("crane X----", 2, "Mark 1 in the status of CRANE"),
        ("crane C---- cat C--", 2, "Each guess needs 5 letters"),
        ("__4t", 2, "A pattern needs"),
        ("__at 12", 2, "The letters tried must be"),
        ("___ __t", 2, "Put a pattern of several words in quotes"),
    ],
)
def test_what_is_wrong_with_a_position_is_named(wordbot, position, status, message):
    result = wordbot(f"solve {position}", dictionary=WORDS)
    assert result.stderr.startswith(message)
    assert result.exit_code == status


def test_party_is_a_guess_and_names_no_game(wordbot):
    assert wordbot("solve party", dictionary=WORDS).stderr.startswith("PARTY needs a status")


def test_colours_are_read_only_where_they_cannot_be_letters(wordbot):
    assert positions.read_clues("crane bybbg") == (("crane", "-r--E"),)
    assert positions.read_clues("gypsy gy---") == (("gypsy", "gy---"),)
    message = " ".join(wordbot("solve crane -- -y--g", dictionary=WORDS).stderr.split())
    assert all(notation in message for notation in ("GU-a-", "22010", "ggbyb"))


def test_a_wheel_board_that_no_word_fits_still_gets_a_letter(wordbot):
    result = wordbot("solve qz_x", dictionary=WORDS)
    assert "No listed word fits" in result.stdout
    assert "Best letter: " in result.stdout


def test_it_follows_a_lingo_game_and_forgets_a_mistake(wordbot):
    typed = "wheel -----", "wheel W----", "spray ---a-"
    result = wordbot("solve", *typed, dictionary=WORDS)
    assert "Contradictory clues." in result.stdout
    assert result.stdout.endswith("1 possible word: guava\nBest guess: GUAVA\n")


def test_a_lone_status_belongs_to_the_suggested_guess(wordbot):
    result = wordbot("solve --length 3", "", "- A T", dictionary="bat cat")
    assert result.stdout.endswith("Best guess: CAT\n")


def test_it_follows_a_wheel_game(wordbot):
    typed = "__at", "a", "__at", "e", "_hot", ""
    result = wordbot("solve", *typed, dictionary="what chat flat")
    assert "A is on the board, so it cannot have missed." in result.stdout
    assert "The boards disagree about place 3." in result.stdout
    assert "3 possible words" in result.stdout


words = st.text("abc", min_size=4, max_size=4)


@given(words, st.lists(words, min_size=1, max_size=4), st.sampled_from(["", " "]))
def test_real_clues_are_read_back(secret, guesses, gap):
    clues = tuple((guess, score(secret, guess)) for guess in guesses)
    text = " ".join(f"{guess} {gap.join(status)}" for guess, status in clues)
    assert positions.lingo_position(text, 5).clues == clues


@given(st.lists(st.text("aAé_-' 01=🟩", max_size=5), min_size=1, max_size=4))
def test_any_text_is_read_or_refused(arguments):
    kind, rest = positions.split_game(arguments)
    try:
        if kind == "wheel":
            assert positions.wheel_position(rest).pattern.isascii()
        else:
            clues = positions.lingo_position(" ".join(rest), 5).clues
            assert all(len(guess) == len(status) for guess, status in clues)
    except (Malformed, Contradiction) as error:
        assert str(error).endswith(".")


@pytest.mark.parametrize("row", ["🟩🟩⬛🟡⬛", "🟧🟧⬛🔵⬛"])
def test_a_row_of_the_bots_own_grids_is_a_status(row):
    assert positions.read_clues(f"gulag {row}") == positions.read_clues("gulag GU-a-")
