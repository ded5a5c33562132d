"""Control characters and great lengths, wherever a member can give the bot text."""

import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordbot.engine.words.cleaning import clean_text

HOSTILE = "Pla\0\u202ece\x07\x1b"


def is_clean(text):
    return not set(text) & set("\0\u202e\x07\x1b")


def add_pack(world, file, **options):
    return world.slash(world.admin, "wordbot-admin pack add", name="ours", file=file, **options)


@given(st.text(st.characters() | st.sampled_from("a \n\0\u202e\u200d\u0301\u3164\ud800")))
def test_clean_text_is_one_storable_line_that_controls_nothing(text):
    cleaned = clean_text(text)
    assert cleaned.encode().decode() == cleaned == " ".join(cleaned.split())
    kinds = {unicodedata.category(c) for c in cleaned if c not in "\u200c\u200d"}
    assert kinds.isdisjoint({"Cc", "Cf", "Zl", "Zp"})


@pytest.mark.parametrize("text", ["Café crème", "می\u200cخواهم", "👩\u200d🍳 Cooks", "हिन्दी"])
def test_ordinary_text_in_any_script_is_kept(text):
    assert clean_text(text) == text


async def test_a_pickers_category_is_cleaned(world):
    form = await world.ann.slash(world.channel, "wheel start", rules="show", picker="me")
    await world.submit(world.ann, form, "old mill", HOSTILE)
    await world.slash(world.bob, "wheel join")
    await world.slash(world.bob, "wheel begin")
    assert "'s category: “Place”" in world.board()
    assert "'s category: “Place”" in await world.form(world.bob, "Solve")
    assert world.game().contest.puzzle.category == "Place"


@pytest.mark.parametrize("category", [HOSTILE, "Pla\ud800ce"])
async def test_a_packs_category_harms_neither_uploads_nor_exports(world, category):
    data = json.dumps([{"phrase": "old mill", "category": category}]).encode()
    await add_pack(world, ("p.json", data))
    await world.seat_everyone("wheel", pack="ours")
    assert "Category: Place." in (await world.slash(world.ann, "wheel guess", letter="l")).alt
    assert "Removed" in await world.slash(world.admin, "wordbot-admin pack remove", name="ours")
    assert "Added" in await add_pack(world, ("b.txt", b"wren\nlark\ncrow"))
    assert (await world.slash(world.ann, "wordbot export-my-data")).file("wordbot-data.json")


async def test_a_category_that_was_stored_as_it_came_is_harmless(world):
    await add_pack(world, ("p.csv", b"phrase,category\nold mill,Place"))
    world.sql("UPDATE packs SET puzzles = ?", json.dumps([["old mill", HOSTILE]]))
    await world.restart()
    await world.seat_everyone("wheel", pack="ours")
    assert world.game().contest.category == "Place"

    world.sql("UPDATE games SET state = replace(state, 'Place', ?)", "Pla\u202ece\\u0007")
    assert "Category: **Place**" in await world.slash(world.ann, "wheel guess", letter="l")


@pytest.mark.parametrize(
    ("file", "options", "said"),
    [
        (("\u202etxt.a", b"12"), {}, "txt.a has no usable word"),
        (("_" * 1000 + ".txt", b"12"), {}, ".txt has no usable word"),
        (("_" * 1000 + ".txt", b"wren\nlark"), {}, "Added"),
        (("a.txt", "wren\nlark\n1\u202eabc".encode()), {}, "(1abc)"),
        (("a.csv", b"word,n\nwren,1"), {"column": HOSTILE * 500}, "no such column"),
    ],
)
async def test_an_upload_is_answered_in_clean_text(world, file, options, said):
    answer = await add_pack(world, file, **options)
    assert said in answer and is_clean(answer.text)


@pytest.mark.parametrize("text", [HOSTILE, HOSTILE * 700, "_" * 6000, "a" * 6000])
async def test_every_typed_option_gets_a_clean_answer(world, text):
    wheel = world.guild.create_text_channel("wheel")
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "wheel start", wheel)
    await world.slash(world.ann, "wheel begin", wheel)
    answers = [
        await world.slash(world.ann, "lingo guess", word=text),
        await world.slash(world.ann, "wheel guess", wheel, letter=text),
        await world.slash(world.ann, "wheel solve", wheel, answer=text),
        await world.slash(world.ann, "party start", pack=text),
        await world.slash(world.admin, "wordbot-admin pack remove", name=text),
        await world.slash(
            world.admin, "wordbot-admin pack add", name=text, file=("a.txt", b"wren")
        ),
        await world.dm(world.bob, text[:2000]),
    ]
    for answer in answers:
        assert is_clean(answer.text) and "wouldn't take" not in answer
