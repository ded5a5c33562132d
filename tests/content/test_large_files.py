"""Files of many blocks. `benchmarks.uploads` reads the largest allowed, which takes minutes."""

import sys
import tracemalloc
from itertools import islice

import pytest

from benchmarks.uploads import CAP_MEGABYTES, SHAPES, distinct, read_capped
from wordbot.content import ContentError, read_pack, streams
from wordbot.features.packs.packs import MAX_MEGABYTES

WORDS = tuple(islice(distinct(5), 3000))


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    monkeypatch.setattr(streams, "BLOCK", 500)


def read(text, **limits):
    return read_pack(text.encode(), "words.txt", frozenset(), **limits)


@pytest.mark.parametrize("separator", ["\n", "\r\n", " ", ",", "·", "--"])
def test_no_word_is_cut_or_counted_twice(separator):
    pack = read(separator.join([*WORDS, "ox", *WORDS, "ox"]), most_words=1000)
    assert len(pack.words) == 1000
    assert set(pack.words) < set(WORDS)
    assert {word[2] for word in pack.words} == {word[2] for word in WORDS}
    counts = {reason: skipped.count for reason, skipped in pack.skipped.items()}
    assert counts == {"shorter than 3 letters": 1, "over the limit of 1,000 words": 2000}


def test_the_end_of_an_endless_word_is_no_word():
    assert read(f"apple {'x' * 999}mango pear").words == ("apple", "pear")


def test_rows_keep_their_line_numbers():
    rows = "".join(f"big {word},Thing\n\n" for word in WORDS)
    pack = read(f"phrase,category\n{rows}r2d2 unit,Thing", most_puzzles=100)
    assert len(pack.puzzles) == 100
    assert [(each.count, each.examples) for each in pack.skipped.values()] == [
        (1, ("phrase, category",)),
        (1, ("line 6002",)),
        (2900, ()),
    ]


@pytest.mark.parametrize("header", ["phrase,category\n", ""])
@pytest.mark.parametrize("row", ["big top,Place\n", '"big top",Place\n'])
def test_an_endless_row_is_named(header, row):
    with pytest.raises(ContentError, match=f"line {401 + bool(header)} is too long"):
        read(header + row * 400 + "ab," * 200_000, format="table")


@pytest.mark.parametrize("shape", ["one-line", "list", "phrases", "utf-16", "prose", "junk"])
def test_memory_is_a_small_multiple_of_the_file(shape):
    data = SHAPES[shape](300_000)
    read("warm up")
    tracemalloc.start()
    try:
        read_pack(data, "upload.txt", frozenset(), most_words=1000, most_puzzles=100)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(data) * CAP_MEGABYTES / MAX_MEGABYTES * 0.7


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's memory cap and /proc")
async def test_the_largest_line_is_read_under_a_memory_cap():
    result, peak = await read_capped(b"apple,mango,pear," * (MAX_MEGABYTES * 2**20 // 17))
    assert (result, peak < CAP_MEGABYTES) == ("3 words, 0 phrases", True)
