import random
from io import BytesIO
from itertools import combinations
from string import ascii_lowercase

import numpy as np
import pytest
from PIL import Image

from wordbot.engine.analysis.analysis import Analysis, MoveReview
from wordbot.engine.lingo.scoring import score
from wordbot.engine.words.puzzles import PUNCTUATION
from wordbot.render.analysis.chart import draw_analysis
from wordbot.render.analysis.notation import NOTATIONS
from wordbot.render.lingo.picture import lingo_board
from wordbot.render.lingo.show_picture import CardFace, lingo_show_board
from wordbot.render.pictures.canvas import Canvas
from wordbot.render.pictures.distribution import distribution_chart
from wordbot.render.pictures.lettering import drawable
from wordbot.render.pictures.palette import Ink
from wordbot.render.pictures.tiles import TileStyle, draw_row
from wordbot.render.wheel.figure import PARTS, stage, stick_figure
from wordbot.render.wheel.picture import show_board, wheel_board

PHRASE = "mother-in-law's wonderful, warm & well-worn welcome mat!"
NUMBERS = tuple(range(1, 50, 2))
CARD = CardFace(NUMBERS, frozenset({1, 13}))


def pixels(png, mode="RGB"):
    return np.asarray(Image.open(BytesIO(png)).convert(mode)).astype(int)


def indexes(png):
    return np.asarray(Image.open(BytesIO(png)))


def differ_in_grey(first, second):
    """Whether a patch that a phone can show, at least, is much lighter or darker."""
    return (abs(pixels(first, "L") - pixels(second, "L")) > 60).sum() > 60


def game(length, guesses):
    rng = random.Random(length)
    secret, *words = ("".join(rng.choices(ascii_lowercase, k=length)) for _ in range(guesses + 1))
    return secret, [(word, score(secret, word)) for word in words]


def review(played, best, computer):
    moves = tuple(MoveReview(move, 123_456, 12_345, best, 100, 100) for move in played)
    return Analysis(moves, tuple(computer), 2)


def assert_suits_a_phone(png):
    """Discord shows it 300 wide within a height of 350, and nothing runs off its edges."""
    image = indexes(png)
    height, width = image.shape
    assert height / width <= 350 / 300
    assert len(png) < 80_000
    image = image.copy()
    image[8:-8, 8:-8] = Ink.NIGHT
    assert (image == Ink.NIGHT).all()


@pytest.mark.parametrize("length", [3, 5, 8, 12, 20])
@pytest.mark.parametrize("guesses", [0, 6, 20, 21, 40, 300])
def test_lingo_boards_suit_a_phone(length, guesses):
    secret, clues = game(length, guesses)
    assert_suits_a_phone(lingo_board(clues, "_" * length, attempts=20))
    assert_suits_a_phone(lingo_board(clues, "_" * length, answer=secret))
    assert_suits_a_phone(lingo_show_board(clues, "_" * length, [CARD] * 2, playing=0, attempts=5))


@pytest.mark.parametrize("length", [1, 3, 7, 14, 15, 27, 28])
def test_wheel_boards_suit_a_phone(length):
    assert_suits_a_phone(wheel_board("w" * length, ascii_lowercase, misses=1000))
    assert_suits_a_phone(show_board("w" * length, ascii_lowercase, "W" * 40))


@pytest.mark.parametrize("moves", [0, 1, 9, 12, 30, 45])
def test_charts_suit_a_phone(moves):
    for length in (3, 5, 12):
        secret, clues = game(length, moves)
        analysis = review([guess for guess, _ in clues], secret, [secret] * 4)
        assert_suits_a_phone(draw_analysis(analysis, NOTATIONS["lingo"], secret))
    played = [*ascii_lowercase, PHRASE[:-4], PHRASE][-moves:]
    assert_suits_a_phone(
        draw_analysis(review(played, PHRASE, "etaoinshr"), NOTATIONS["wheel"], PHRASE)
    )
    assert_suits_a_phone(distribution_chart([(f"{n}+", n**4) for n in range(moves)]))


def test_a_five_guess_board_is_under_24_kb():
    guesses = ["spray", "gulag", "games", "mound", "guard"]
    assert len(lingo_board([(word, score("guava", word)) for word in guesses], "_____")) < 24_000


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("size", [26, 48, 92])
@pytest.mark.parametrize(
    "styles",
    [
        (TileStyle.EXACT, TileStyle.MISPLACED, TileStyle.ABSENT, TileStyle.OPEN, TileStyle.ANSWER),
        (TileStyle.EXACT, TileStyle.MISPLACED, TileStyle.UNTRIED, TileStyle.RULED_OUT),
        (TileStyle.EXACT, TileStyle.UNTRIED, TileStyle.MISSED),
        (TileStyle.PUZZLE, TileStyle.FRESH, TileStyle.ANSWER, TileStyle.BACKDROP),
    ],
    ids=["guesses", "keyboard", "alphabet", "puzzle"],
)
def test_tiles_that_appear_together_differ_in_greyscale(styles, size, high_contrast):
    def grey(style):
        canvas = Canvas(size, size)
        draw_row(canvas, [("e", style)], 0, 0, size, size)
        return pixels(canvas.png(high_contrast), "L")

    for first, second in combinations(styles, 2):
        assert (abs(grey(first) - grey(second)) > 40).mean() > 0.08, (first, second)


def test_exact_and_misplaced_tiles_differ_in_outline():
    def inked(status):
        return indexes(lingo_board([("eee", status)], "___", open_row=False)) != Ink.NIGHT

    square, disc = inked("EEE"), inked("eee")
    assert (square & ~disc).sum() > square.sum() / 5


@pytest.mark.parametrize("length", [5, 12, 20])
def test_a_twenty_guess_board_shows_every_guess(length):
    _, clues = game(length, 20)
    # The same letters and marks in another order leave the keyboard as it was.
    reversed_first = [(clues[0][0][::-1], clues[0][1][::-1]), *clues[1:]]
    assert lingo_board(clues, "_" * length) != lingo_board(reversed_first, "_" * length)


def test_a_very_long_game_shows_its_latest_guesses_and_their_count():
    _, clues = game(5, 200)
    board = lingo_board(clues, "_____")
    assert lingo_board([clues[1], clues[0], *clues[2:]], "_____") == board
    assert lingo_board([*clues[:-2], clues[-1], clues[-2]], "_____") != board
    caption = slice(24, 56)
    longer = lingo_board([clues[0], *clues], "_____")
    assert (indexes(longer)[caption] != indexes(board)[caption]).any()


def test_given_letters_show_only_in_the_open_row():
    clues = [("gulag", "GU-a-")]
    assert differ_in_grey(lingo_board(clues, "gu___"), lingo_board(clues, "_____"))
    assert lingo_board(clues, "gu___", open_row=False) == lingo_board(
        clues, "_____", open_row=False
    )


def test_a_lost_game_does_not_look_won():
    won = lingo_board([("guava", "GUAVA")], "_____", open_row=False)
    assert Ink.HIT in indexes(won)
    assert Ink.HIT not in indexes(lingo_board([], "_____", answer="guava"))


def test_hidden_tiles_are_blank():
    for png in (wheel_board("_" * 10, "", misses=0), show_board("_" * 10, "", "Thing")):
        image = indexes(png)
        # The line of pixels with the most white runs through the tiles, and so do its neighbours.
        white = (image == Ink.WHITE).sum(axis=1)
        face = np.flatnonzero(white == white.max())
        assert len(face) > 30
        assert (np.diff(face) == 1).all()


def test_guessed_and_fresh_letters_fill_no_tile_that_the_pattern_hides():
    puzzle = slice(0, 124)
    blank = indexes(wheel_board("___", "", misses=0))[puzzle]
    assert (indexes(wheel_board("___", "cat", misses=0, fresh="t"))[puzzle] == blank).all()


def test_found_fresh_unfound_and_hidden_letters_all_differ_in_greyscale():
    states = [("cat", {}), ("cat", {"fresh": "c"}), ("_at", {"answer": "cat"}), ("_at", {})]
    for draw in (
        lambda pattern, options: wheel_board(pattern, "at", misses=0, **options),
        lambda pattern, options: show_board(pattern, "at", "Animal", **options),
    ):
        for first, second in combinations(states, 2):
            assert differ_in_grey(draw(*first), draw(*second)), (first, second)


def test_every_punctuation_mark_has_its_own_tile():
    marks = f"{PUNCTUATION}_"
    assert len({show_board(f"__{mark}_", "", "Thing") for mark in marks}) == len(marks)


@pytest.mark.parametrize(
    ("category", "drawn"),
    [
        ("Café Привет", "Café Привет"),
        ("日本 Food 🍣", "Food"),
        ("a\nb\u202ec\x00", "a bc"),
        ("Ｆｕｌｌ", "Full"),
        ("🎉", ""),
    ],
)
def test_categories_keep_only_what_the_font_can_draw(category, drawn):
    assert drawable(category) == drawn
    assert show_board("___", "", category) == show_board("___", "", drawn)


def test_the_widest_category_is_not_cut_short():
    assert show_board("___", "", "W" * 40) != show_board("___", "", "W" * 39 + "M")


@pytest.mark.parametrize("team", [0, 1])
def test_cards_show_control_and_every_state_in_greyscale(team):
    def board(card, playing=0):
        cards = [CARD, CARD]
        cards[team] = card
        return lingo_show_board([], "g____", cards, playing=playing, attempts=5)

    one, none = frozenset({25}), frozenset()
    states = [(none, none, none), (one, none, none), (one, one, none), (one, none, one)]
    for first, second in combinations(states, 2):
        assert differ_in_grey(board(CardFace(NUMBERS, *first)), board(CardFace(NUMBERS, *second)))
    assert differ_in_grey(board(CARD, playing=0), board(CARD, playing=1))


def test_high_contrast_changes_colours_and_nothing_else():
    analysis = review(["gulag"], "salet", ["guava"])
    for draw in (
        lambda **how: lingo_board([("gulag", "GU-a-")], "_____", **how),
        lambda **how: lingo_show_board([], "g____", [CARD] * 2, playing=0, attempts=5, **how),
        lambda **how: wheel_board("_a_", "ax", misses=1, **how),
        lambda **how: show_board("_a_", "ax", "Thing", **how),
        lambda **how: draw_analysis(analysis, NOTATIONS["lingo"], "guava", **how),
        lambda **how: distribution_chart([("1", 1)], **how),
    ):
        usual, contrasting = draw(), draw(high_contrast=True)
        assert (indexes(usual) == indexes(contrasting)).all()
        assert pixels(contrasting, "L").min() == 0 < pixels(usual, "L").min()


def test_bars_are_as_long_as_their_values():
    def lengths(png, ink):
        """Of each band of rows that holds `ink`, its widest row."""
        rows = (indexes(png) == ink).sum(axis=1)
        return [band.max() for band in np.split(rows, np.flatnonzero(rows == 0)) if band.any()]

    chart = distribution_chart([("1", 10), ("2", 40), ("3", 20)])
    (longest,), (quarter, half) = lengths(chart, Ink.HIT), lengths(chart, Ink.FAINT)
    assert (quarter, half) == pytest.approx((longest / 4, longest / 2), abs=2)

    moves = tuple(MoveReview("x", 9, 9, "e", 0, luck) for luck in (100, 50))
    chart = draw_analysis(Analysis(moves, (), 0), NOTATIONS["wheel"], "cat")
    half, full = sorted(lengths(chart, Ink.NEAR))[-2:]
    assert half == pytest.approx(full / 2, abs=2)


@pytest.mark.parametrize("limit", range(1, 27))
def test_the_figure_grows_from_the_first_miss_and_is_whole_only_at_the_limit(limit):
    stages = [stage(misses, limit) for misses in range(limit + 1)]
    assert stages == sorted(stages)
    assert stages[0] == 0 < stages[1]
    assert stages[-2] < stages[-1] == PARTS


def test_the_text_figure_gains_parts_and_then_balloons():
    assert stick_figure(3) == " O\n/|.\n. ."
    assert stick_figure(10, 10) == stick_figure(6) == " O\n/|\\\n/ \\"
    assert stick_figure(8) == " O  oo\n/|\\_/\n/ \\"


def test_the_picture_and_the_text_change_figure_at_the_same_misses():
    def figure(misses, limit):
        png = wheel_board("_" * 7, "", misses=misses, max_misses=limit)
        return indexes(png)[-124:, :156].tobytes()

    for limit in (None, 3, 6, 10):
        pairs = {(figure(n, limit), stick_figure(n, limit)) for n in range((limit or 14) + 1)}
        drawings, texts = zip(*pairs, strict=True)
        assert len(set(drawings)) == len(set(texts)) == len(pairs) > 3
