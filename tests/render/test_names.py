import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.harness.rulebook import length
from wordbot.render.names import Names

PLAYER = 2**64 - 1
MENTION = f"<@{PLAYER}>"


def listed(name):
    return Names({PLAYER: name})(PLAYER)


@pytest.mark.parametrize(
    "name", ["Ann", "Zoë O'Neil-Smith", "小明", "Dotty", "Chip Hazard", "👩\u200d🚀 Jo", "प्रिया"]
)
def test_an_ordinary_name_is_left_alone(name):
    assert listed(name) == name


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@1>", "\\<@\u200b1\\>"),
        ("**a**", r"\*\*a\*\*"),
        ("||b||", r"\|\|b\|\|"),
        ("[a](http://b)", "\\[a\\](http:\u200b//b)"),
        ("discord.GG/abc", "discord.\u200bGG/abc"),
        ("a\\", "a\\\\"),
        ("- a", r"\- a"),
        ("1.", r"1\."),
        ("-# a", r"-\# a"),
        ("a\nb\u2028c", "a b c"),
        ("\u202eann", "ann"),
        ("שרה", "\u2068שרה\u2069"),
        ("a" + "\u0301" * 20, "a" + "\u0301" * 3),
        ("🤖 Ann", "Ann"),
        (":robot: Ann", ":\u200brobot: Ann"),
        ("w" * 32, "w" * 15 + "…"),
        ("*" * 32, r"\*" * 7 + "…"),
    ],
)
def test_a_name_stays_text_on_one_line(name, entry):
    assert listed(name) == entry


@pytest.mark.parametrize(
    "name",
    [None, "\u3164\u2800", "\u200d \ufe0f", "🤖", "🤖 Wordbot", "👾 chip (best)", "Pi\u200bxel"],
)
def test_a_name_that_is_unknown_blank_or_a_computers_gives_way_to_a_mention(name):
    assert listed(name) == MENTION


@given(st.text(max_size=32) | st.text("*@:🎉ש \n\u0301", max_size=32))
def test_no_name_is_longer_than_a_mention_or_breaks_a_line(name):
    entry = listed(name)
    assert 0 < length(entry) <= length(MENTION) and entry.splitlines() == [entry]
