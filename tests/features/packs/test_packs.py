from itertools import product

import pytest

from wordbot.features.packs import packs

PHRASES = "phrase,category\nZorblat Pie,Snack\nGrand Zorblat,Place\nFirst Zorblat,Event\n"


async def add(world, text, name="ours", filename="words.txt"):
    data = text.encode() if isinstance(text, str) else text
    return await world.slash(
        world.admin, "wordbot-admin pack add", name=name, file=(filename, data)
    )


async def test_a_pack_is_picked_from_guessed_and_not_ranked(world):
    reply = await add(world, "Zorbl\r\nno\r\nR2D2\r\n")
    assert reply.private and "Added **ours**, with 1 word" in reply
    assert "Skipped 1: shorter than 3 letters (no)" in reply
    await world.slash(world.ann, "lingo start", pack="OURS")
    assert "CRANE" in await world.slash(world.ann, "lingo guess", word="crane")
    assert "won" in await world.slash(world.ann, "lingo guess", word="zorbl")
    assert world.sql("SELECT ranked FROM results") == [(0,)]
    await world.slash(world.ann, "lingo start")
    assert "not in the dictionary" in await world.slash(world.ann, "lingo guess", word="zorbl")


async def test_the_computer_knows_a_packs_words(world):
    await add(world, "zorbl")
    await world.slash(world.ann, "lingo start", pack="ours", bots=1, skill="best")
    await world.slash(world.ann, "lingo guess", word="zones")
    await world.wait(2)
    await world.slash(world.ann, "lingo guess", word="zebra")
    await world.wait(2)
    assert world.game().outcome.winners == (-1,)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
async def test_a_csv_as_people_save_it_gives_the_same_pack(world, encoding, separator):
    plain = "word,theme\nCat's Cradle,Game\nCafe Au Lait,Drink\nBig Top,Place\n"
    await add(world, plain, "clean", "a.csv")
    saved = "Phrase,Category\r\n\r\nCAT’S CRADLE,Game\r\nCafé au lait,Drink\r\nbig top,Place\r\n"
    await add(world, saved.replace(",", separator).encode(encoding), "saved", "b.csv")
    clean, messy = world.sql("SELECT puzzle_count, words, puzzles FROM packs")
    assert clean == messy and clean[0] == 3


async def test_the_show_plays_a_packs_phrases_first(world):
    assert "3 phrases" in await add(world, PHRASES, filename="show.csv")
    await world.seat_everyone("wheel", rules="show", pack="ours")
    phrases = [puzzle.phrase for puzzle in world.game().contest.puzzles]
    assert ["zorblat" in phrase for phrase in phrases] == [True, True, True, False, False]


async def test_the_show_makes_puzzles_of_a_word_list(world):
    await add(world, "zorblat\nfrumious\nbandersnatch\n")
    await world.seat_everyone("wheel", rules="show", pack="ours", rounds=1)
    phrases = {puzzle.phrase for puzzle in world.game().contest.puzzles}
    assert phrases == {"zorblat", "frumious", "bandersnatch"}


async def test_removing_a_pack_breaks_no_game(world):
    await add(world, "zorbl\nblorz\n")
    await world.slash(world.ann, "lingo start", pack="ours")
    assert "Removed" in await world.slash(world.admin, "wordbot-admin pack remove", name="ours")
    assert "No packs" in await world.slash(world.admin, "wordbot-admin pack list")
    await world.restart()
    secret = world.game().contest.answer.text
    (other,) = {"zorbl", "blorz"} - {secret}
    assert other.upper() in await world.slash(world.ann, "lingo guess", word=other)
    assert "won" in await world.slash(world.ann, "lingo guess", word=secret)
    assert world.sql("SELECT * FROM packs") == []
    await world.restart()
    assert secret.upper() in await world.tap(world.ann, "Analyse")
    assert "That pack is gone" in await world.tap(world.ann, "Play again")


async def test_the_same_name_replaces_a_pack(world):
    await add(world, "zorbl")
    assert "Replaced" in await add(world, "apple pear", name=" Ours ")
    assert world.sql("SELECT name, words FROM packs") == [("Ours", "apple pear")]


async def test_packs_autocomplete_within_their_own_server(world):
    await add(world, "apple", name="Fruit")
    await add(world, "otter", name="Animals")
    choices = await world.ann.autocomplete(world.channel, "wheel start", "pack", "FRU")
    assert [choice["value"] for choice in choices] == ["Fruit"]
    other = world.env.create_guild()
    there, stranger = other.create_text_channel("games"), world.member("dan", other)
    assert await stranger.autocomplete(there, "lingo start", "pack", "") == []
    assert "no pack called" in await world.slash(stranger, "lingo start", there, pack="Fruit")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n1 0 obj words", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "image"),
        (b"12 34 56", "no usable word"),
    ],
)
async def test_an_unusable_file_is_refused_with_its_cause(world, data, cause):
    assert cause in await add(world, data)
    assert world.sql("SELECT * FROM packs") == []


async def test_limits_are_checked_before_downloading(world, monkeypatch):
    monkeypatch.setattr(packs, "MAX_PACKS", 2)
    await add(world, "apple", name="one")
    await add(world, "apple", name="two")
    monkeypatch.setattr(world.env.backend.cdn, "get", lambda url: pytest.fail("downloaded"))
    assert "can have 2 packs" in await add(world, "apple", name="three")
    assert "limit is 16 MB" in await add(world, b"a" * (16 * 2**20 + 1), name="one")
    assert "1 to 40 characters" in await add(world, "apple", name="x" * 41)


async def test_a_name_stays_text(world):
    reply = await add(world, "apple", name="@everyone **x** <@1>'); --")
    assert "@everyone" not in reply and "<@1>" not in reply and r"\*\*x\*\*" in reply
    assert world.sql("SELECT name FROM packs") == [("@everyone **x** <@1>'); --",)]


async def test_a_length_that_the_pack_lacks_is_named(world):
    await add(world, "cat\nrabbit\n")
    assert "Lengths to try: 3, 6" in await world.slash(
        world.ann, "lingo start", pack="ours", length=5
    )


async def test_what_is_over_a_packs_limit_is_reported(world):
    phrases = (
        "".join(letters) for letters in product("bcdfghjk", "aeio", "lmnr", "lmnrst", "aeiouyzx")
    )
    reply = await add(world, "phrase,category\n" + "".join(f"the {p},Thing\n" for p in phrases))
    assert "with 5,000 phrases" in reply and "Skipped 1,144: over the limit of 5,000" in reply
