import re
from collections import Counter

import pytest

from wordbot.content import ContentError, load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.words.puzzles import BOARD_COLUMNS, BOARD_ROWS, Puzzle, letters_of, wrap

# Words that the dictionary leaves out because they take a capital.
NAMES = """
    achilles africa african aladdin ali april arthur atlantis belgian bengal bermuda brussels
    buckingham bunsen christmas cinderella david dumpty egypt eiffel everest gretel halloween
    hamelin hawaiian helen janeiro jason kong london midas nottingham olympus pisa rapunzel remus
    rio rome romulus sahara santa scottish sherwood sinbad sunday sydney theseus thor trojan venice
    zealand
"""
CONTRACTIONS = """
    ain't can't couldn't didn't doesn't don't don'ts haven't i'll i'm i've o' shouldn't that'll
    wasn't we'll we're won't wouldn't you'd you'll you're you've
"""
# Words that occur only as half of a pair, as in "hocus pocus".
HALVES = """
    dovey frutti heebie helter higgledy hoity jeebies mumbo nilly peasy piggledy pocus pooper roly
    toity topsy turvy wishy woogie
"""


def words_of(phrase):
    return re.findall("[a-z']+", phrase)


def phrases(category=None):
    return [p.phrase for p in load_puzzles() if category in (None, p.category)]


def test_there_are_plenty_of_puzzles_in_every_category():
    sizes = Counter(puzzle.category for puzzle in load_puzzles())
    assert sizes.total() >= 2000
    assert len(sizes) >= 20
    assert min(sizes.values()) >= 35


def test_a_good_share_is_short_enough_for_a_bonus_round():
    short = [phrase for phrase in phrases() if 8 <= len(letters_of(phrase)) <= 16]
    assert len(short) >= len(phrases()) / 3


def test_no_two_puzzles_have_the_same_solution():
    solutions = Counter(map(letters_of, phrases()))
    assert [phrase for phrase in phrases() if solutions[letters_of(phrase)] > 1] == []


def test_every_puzzle_fits_the_board_and_some_fill_it():
    boards = [wrap(phrase) for phrase in phrases()]
    assert max(len(rows) for rows in boards) == BOARD_ROWS
    assert max(len(row) for rows in boards for row in rows) == BOARD_COLUMNS


def test_no_puzzle_has_a_blocked_word():
    text = " ".join(f"{puzzle.category.lower()} {puzzle.phrase}" for puzzle in load_puzzles())
    assert set(re.findall("[a-z]+", text)) & load_lexicon().blocked == set()


def test_every_word_is_spelled_right():
    lexicon = load_lexicon()
    exempt = f"{NAMES} {CONTRACTIONS} {HALVES}".split()
    words = {word for phrase in phrases() for word in words_of(phrase)}
    without_possessives = {re.sub("'s$|(?<=s)'$", "", word) for word in words}.difference(exempt)
    assert sorted(word for word in without_possessives if word not in lexicon) == []


def test_same_letter_words_share_their_first_letter():
    candidates = phrases("Same Letter")
    assert candidates
    assert [p for p in candidates if len({word[0] for word in words_of(p)}) > 1] == []


def test_before_and_after_has_a_word_on_each_side_of_the_shared_one():
    candidates = phrases("Before & After")
    assert candidates
    assert [p for p in candidates if len(words_of(p)) < 3] == []


def test_what_are_you_doing_starts_with_an_ing_word():
    candidates = phrases("What Are You Doing?")
    assert candidates
    assert [p for p in candidates if not words_of(p)[0].endswith("ing")] == []


def test_the_bundled_puzzles_are_read_once():
    assert load_puzzles() is load_puzzles()


def test_a_file_may_have_comments_blank_lines_and_windows_habits(tmp_path):
    text = "# Snacks too\r\nFood & Drink\r\n\r\n  Shepherd’s  Pie \r\n# Later\r\nCrème Brûlée"
    (tmp_path / "food.txt").write_bytes(text.encode("utf-8-sig"))
    (tmp_path / "README.md").write_text("Not\npuzzles")
    assert load_puzzles(tmp_path) == (
        Puzzle("shepherd's pie", "Food & Drink"),
        Puzzle("creme brulee", "Food & Drink"),
    )


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"Thing\n\n# Note\nTeapot\nRoute 66\n", r"thing\.txt, line 5: .*only the letters"),
        (b"Thing\nIncomprehensibility\n", r"thing\.txt, line 2: .*must fit"),
        (b"Thing\n", r"thing\.txt needs .* at least one phrase"),
        (b"", r"thing\.txt needs a category"),
        (b"%PDF-1.7", r"thing\.txt is a PDF"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, content, complaint):
    (tmp_path / "thing.txt").write_bytes(content)
    with pytest.raises(ContentError, match=complaint):
        load_puzzles(tmp_path)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "thing.txt").mkdir()
    with pytest.raises(ContentError, match=r"Cannot read .*thing\.txt: is a directory"):
        load_puzzles(tmp_path)


def test_a_folder_without_puzzles_is_refused(tmp_path):
    with pytest.raises(ContentError, match="no puzzle files"):
        load_puzzles(tmp_path)
