"""A board says each thing once, and the rest is a tap away."""

from string import ascii_uppercase

import pytest

from tests.harness.tables import MISSES, lingo
from tests.harness.world import BUTTON
from wordbot.features.games.presenter import Extras
from wordbot.features.games.presenters import present
from wordbot.features.members.styles import Style
from wordbot.play.record import Record
from wordbot.render.pictures.picture import Picture
from wordbot.render.roster import as_many_as_fit, first_few
from wordbot.render.typed import Typing
from wordbot.runtime.places import Place


def screen_of(game, **style):
    return present(Record(1, Place(1, 1), 1, game)).screen(Style(**style), Extras())


def text_of(screen):
    return "\n".join(part for part in screen.parts if isinstance(part, str))


def labels(board):
    """Of every button, enabled or not."""
    return [part["label"] for part in board.components if part["type"] == BUTTON]


async def guess(world, *words):
    for word in words:
        await world.slash(world.current, "lingo guess", word=word)
    return world.board()


async def test_lingo_says_only_the_latest_guess_and_whose_turn_it_is(world):
    await world.seat_everyone("lingo")
    board = await guess(world, "stare", "gulag")
    *lines, small_print = board.text.split("\n")
    assert lines == [
        "**Lingo** · 5 letters",
        "`G U - a -` **GULAG** bob",
        f"👉 {world.cat.mention}, your turn: guess a word.",
    ]
    assert small_print.startswith("-# ") and "Time's up" in small_print
    assert labels(board) == ["Guess", "Hint", "Join", "Leave"]
    assert board.alt.endswith("STARE --A--. GULAG GU-a-. Not in the word: E L R S T")

    form = await world.form(world.cat, "Guess")
    assert "`- - A - -` **STARE**\n`G U - a -` **GULAG**\nNot in the word: E L R S T" in form
    assert "CAPITAL: right place" in form and world.ann.mention in form


async def test_wheel_has_each_letter_in_one_place(world):
    await world.seat_everyone("wheel")
    await world.tap(world.ann, "A")
    board = await world.tap(world.ann, "Z")
    assert board.text.split("\n")[:3] == [
        "**Wheel** · 5 letters",
        "`_ _ A _ A`",
        f"{world.ann.mention} called **Z**: a miss.",
    ]
    assert labels(board) == [*ascii_uppercase[1:-1], "Solve", "Hint", "Join", "Leave"]
    assert "Misses" not in board and board.alt.endswith("_ _ A _ A. Misses: Z")


async def test_nobody_is_offered_a_move_on_a_computers_turn(world):
    await world.slash(world.ann, "wheel start", bots=1)
    await world.tap(world.ann, "Begin")
    assert labels(await world.tap(world.ann, "Z")) == ["Join", "Give up"]


async def test_a_stolen_word_keeps_its_solver_its_balls_and_the_score(world):
    await world.seat_everyone("lingo", rules="show")
    board = await guess(world, *MISSES[:5], "guava")
    _solved, *balls = world.game().latest
    assert f"{world.bob.mention} solved **GUAVA**!" in board
    assert board.text.count("🟠 Orange drew") == len(balls) > 0
    assert "**🟠 Orange** · 1 word" in board and "**🔷 Blue** · 0 words" in board


@pytest.mark.parametrize("rules", ["classic", "show", "race"])
@pytest.mark.parametrize("kind", ["lingo", "wheel"])
async def test_a_game_in_a_dm_offers_no_join(world, kind, rules):
    user = world.ann.user
    await user.slash(f"{kind} start", rules=rules)
    offered = labels(world.board(user.dm_channel))
    if "Begin" in offered:
        await user.slash(f"{kind} begin")
        await world.wait(3)
        offered += labels(world.board(user.dm_channel))
    assert {"Guess", "Solve"} & set(offered)
    assert [label for label in offered if label.startswith("Join")] == []


@pytest.mark.parametrize(
    ("typing", "last_line"),
    [
        (Typing.PLAIN, "-# Just type a word."),
        (Typing.MENTION, "-# Type <@7> and a word."),
        (Typing.OFF, "👉 a former player, your turn: guess a word."),
    ],
)
def test_a_board_says_how_to_play_in_the_way_that_works_there(typing, last_line):
    screen = screen_of(lingo("guava").game, typing=typing, bot_mention="<@7>")
    assert text_of(screen).split("\n")[-1] == last_line


def test_a_board_whose_picture_is_refused_says_all_that_a_text_board_does():
    table = lingo("guava")
    table.guess(*MISSES[:4])
    refused, text_only = screen_of(table.game), screen_of(table.game, text_only=True)
    lines = text_of(refused.without_pictures()).split("\n")
    assert sorted(lines) == sorted(text_of(text_only).split("\n"))


def test_a_long_games_text_still_says_all_that_is_known():
    table = lingo("guava", first_letter=True)
    table.guess("above", *MISSES[1:], "berry", "chess", "dolly", "fiery")
    text = text_of(screen_of(table.game, text_only=True))
    assert ("ABOVE" in text, "earlier guesses" in text, "FIERY" in text) == (False, True, True)
    assert "`G _ _ V _`" in text and "Also in the word: A\n" in text
    (picture,) = [part for part in screen_of(table.game).parts if isinstance(part, Picture)]
    assert "ABOVE a--V-." in picture.alt


def test_a_list_never_ends_in_one_more():
    names = ["Annabelle", "Bob", "Cat"]
    assert as_many_as_fit(names[:2], 2, room=1) == first_few(names[:2], 2, most=1) == names[:2]
    assert as_many_as_fit(names, 3, room=1) == first_few(names, 3, 1) == [names[0], "and 2 more"]
