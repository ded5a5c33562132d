import pytest

from wordbot.engine.refusals import AlreadyGuessed
from wordbot.engine.wheel.board import Board
from wordbot.engine.words.secret import SecretWord


def test_a_secret_tells_its_length_and_where_a_letter_stands():
    secret = SecretWord("consecrate")
    assert (len(secret), secret.match("c"), secret.match("z")) == (10, [0, 5], [])
    assert "consecrate" not in f"{secret} {secret!r}"


def test_the_board_follows_the_sample_consecrate_game():
    board, patterns = Board(SecretWord("consecrate")), []
    for letter in "eratpscno":
        assert not board.done
        board = board.guess(letter)
        patterns.append(board.pattern)
    assert patterns == [
        *("____e____e", "____e_r__e", "____e_ra_e", "____e_rate", "____e_rate"),
        *("___se_rate", "c__secrate", "c_nsecrate", "consecrate"),
    ]
    assert board.done
    assert (len(board.guesses), board.hits, board.misses) == (9, "eratscno", "p")


def test_punctuation_shows_from_the_start():
    assert Board(SecretWord("jack-o'-lantern")).pattern == "____-_'-_______"


@pytest.mark.parametrize(
    ("secret", "solution"),
    [
        ("jack-o'-lantern", "jack o lantern"),
        ("jack-o'-lantern", "JACK-O’-LANTERN"),
        ("jack-o'-lantern", "jackolantern"),
        ("fish & chips", "fish & chips"),
        ("fish & chips", "Fish and chips"),
    ],
)
def test_only_the_letters_of_a_solution_count(secret, solution):
    board = Board(SecretWord(secret)).solve(solution)
    assert board.done
    assert board.pattern == secret


def test_a_wrong_solution_is_a_miss_that_cannot_be_made_twice():
    board = Board(SecretWord("what")).solve("that")
    assert (board.miss_count, board.pattern) == (1, "____")
    with pytest.raises(AlreadyGuessed):
        board.solve("t hat")
