"""Reading, downloading and editing a pack from `pack list`."""

import csv
import json
from itertools import islice

import pytest

from benchmarks.uploads import distinct
from wordbot.features.packs.uploads import MAX_PUZZLES


async def add(world, data, name="ours", **options):
    file = ("pack.txt", data.encode() if isinstance(data, str) else data)
    return await world.slash(world.admin, "wordbot-admin pack add", name=name, file=file, **options)


async def open_pack(world):
    listing = await world.slash(world.admin, "wordbot-admin pack list")
    (menu,) = (part for part in listing.components if "options" in part)
    return await world.choose(world.admin, menu["options"][0]["value"], listing)


def stored(world):
    return world.sql("SELECT language, word_count, puzzle_count, words, puzzles FROM packs")


async def test_every_entry_is_on_one_page(world):
    words = [f"z{word}" for word in islice(distinct(3), 130)]
    await add(world, "\n".join([*(f"big {word}" for word in words[:30]), *words[30:]]))
    pages = [await open_pack(world)]
    for _ in range(2):
        pages.append(await world.tap(world.admin, "Next", pages[-1]))
    assert pages[0].private and "Page 3 of 3" in pages[2] and "> big zaaa (Phrase)" in pages[0]
    assert [sum(word in page for page in pages) for word in words] == [1] * len(words)
    assert "Page 1 of 3" in await world.tap(world.admin, "Next", pages[2])
    assert "Up to 25 packs" in await world.tap(world.admin, "Back", await open_pack(world))


@pytest.mark.parametrize(
    ("language", "entries"),
    [
        ("en", [("word", ""), ("total", ""), ("don't", "Top 10"), ("x-ray", ""), ("true", "")]),
        ("en", [(f"part {n}: ready, set", "Say “hi”") for n in ("one", "two", "six", "ten")]),
        ("es", [("año", ""), ("canción", "Música"), ("¿qué tal?", "")]),
        ("nl", [("ijsje", ""), ("reünie", ""), ("op het ijs", "Winter")]),
        ("en", [("oak", "=1+1"), ("elm", "@sum"), ("ash", "A;=2"), ("yew", "+1"), ("fir", "'=3")]),
    ],
)
async def test_a_download_has_no_formula_and_uploads_again_as_the_same_pack(
    world, language, entries
):
    records = [{"word": word, "category": category} for word, category in entries]
    assert "Skipped" not in await add(world, json.dumps(records), "Año 1", language=language)
    before = stored(world)
    data = (await world.tap(world.admin, "Download", await open_pack(world))).file("A-o-1.csv")
    for separator in ",;":
        rows = csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert "Added" in await add(world, data, "again")
    assert stored(world) == before * 2


async def test_a_few_are_added_and_removed_and_the_pack_stays_the_default(world):
    await add(world, "wren\nlark\nsnow goose")
    ((pack_id,),) = world.sql("SELECT id FROM packs")
    await world.configure("default-pack", str(pack_id))
    page = await open_pack(world)
    form = await world.admin.click(page.message, label="Remove entries")
    page = await world.fill(world.admin, "Add entries", "Zorbl\nox", "bird", on=page)
    assert "Added: zorbl" in page and "shorter than 3" in page and "> zorbl (Bird)" in page
    assert "header" not in page
    await world.restart()
    page = await world.submit(world.admin, form, "WREN\nSnow  Goose!\nlark\nemu")
    assert "Removed: WREN · Snow Goose! · lark" in page and "Not in the pack: emu" in page
    assert stored(world) == [("en", 1, 0, "zorbl", '[["zorbl", "Bird"]]')]
    assert "would empty" in await world.fill(world.admin, "Remove entries", "zorbl", on=page)
    await world.slash(world.ann, "lingo start")
    assert world.game().contest.answer.text == "zorbl"
    await world.slash(world.admin, "wordbot-admin pack remove", name="ours")
    assert "has been removed" in await world.tap(world.admin, "Download", page)


async def test_play_again_follows_a_pack_that_was_edited(world):
    await add(world, "zorbl")
    await world.slash(world.ann, "lingo start", pack="ours")
    await world.slash(world.ann, "lingo guess", word="zorbl")
    board = world.board()
    await world.fill(world.admin, "Add entries", "blorz", "", on=await open_pack(world))
    await world.tap(world.ann, "Play again", board)
    assert world.game().contest.answer.text == "blorz"


async def test_a_word_with_a_category_is_counted_once(world):
    reply = await add(world, "word,category\noak,Tree\nelm,Tree\nx-ray,Scan\nold mill,Place")
    assert "with 2 phrases, 2 words" in reply


async def test_a_full_pack_takes_no_more(world):
    await add(world, "\n".join(f"big z{word}" for word in islice(distinct(4), MAX_PUZZLES)))
    page, before = await open_pack(world), stored(world)
    assert "Remove some first" in await world.fill(world.admin, "Add entries", "a b c", "", on=page)
    assert stored(world) == before
