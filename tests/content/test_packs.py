import codecs
import io
import pickle
import random
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from wordbot.content import ContentError, Pack, Skipped, read_pack
from wordbot.engine.words.puzzles import Puzzle
from wordbot.engine.words.spelling import is_word
from wordbot.engine.words.word_set import WordSet

BLOCKED = frozenset({"shit"})
LINCOLN = (Path(__file__).parent / "fixtures" / "lincoln.txt").read_text()

FRUIT = Pack(("acai", "apple", "mango"))
PUZZLES = (
    Puzzle("break a leg", "Phrase"),
    Puzzle("ready, set, go", "Fun & Games"),
    Puzzle("baker's cafe", "Place"),
)
TABLE = 'Break a leg,Phrase\n"Ready, set, go",Fun & Games\nBaker’s café,Place\n'
HEADED = f"phrase,category\n{TABLE}"


def read(content):
    return read_pack(content.encode() if isinstance(content, str) else content, "mine.txt", BLOCKED)


def as_proposed(content):
    """As when the uploader is asked, and taps Save."""
    data = content.encode() if isinstance(content, str) else content
    return read_pack(data, "mine.txt", BLOCKED, ask=lambda sheets, choice, _: (sheets[0], choice))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, line_end):
    assert read("apple\naçaí\nmango\n".replace("\n", line_end).encode(encoding)) == FRUIT
    assert read(HEADED.replace("\n", line_end).encode(encoding)).puzzles == PUZZLES


def test_a_tiny_file_is_not_taken_for_utf_16():
    assert read("piñata".encode("cp1252")).words == ("pinata",)
    assert read("café\r\néclair").words == ("cafe", "eclair")


def test_a_guess_at_windows_1252_is_told_with_what_came_of_it():
    data = "café\ncrêpe\n".encode()
    assert "UTF-8" not in " ".join(map(str, read(data).reading))
    assert "Windows-1252, and found Ã© Ãª ÿ." in str(read(data + b"pe\xffar").reading[0])


def test_files_joined_end_to_end():
    assert read(codecs.BOM_UTF8 + b"apple\n" + codecs.BOM_UTF8 + b"acai\nmango\x1a") == FRUIT


def test_utf_8_is_kept_when_its_garbled_form_looks_more_like_a_language():
    rows = (
        "tailgate,846 roundup,796 guest,211 pearl,165 conjugating,218 indirection,978 ohms,356 "
        "glib,366 flawing,120 publishes,680 luscious,219 columnist,177 explaining,208 "
        "moisturizer,782 suitably,648 overture,357 valuing,821 portents,664 açaí,161 "
        "multiplied,394 potatoes,700"
    )
    assert "acai" in read(rows.replace(" ", "\n")).words


@pytest.mark.parametrize("first", ["GIFT", "BMW", "MZUNGU"])
def test_a_list_may_start_like_a_binary_format(first):
    assert set(read(f"{first}\nAPPLE\n").words) == {first.lower(), "apple"}


@pytest.mark.parametrize(
    "text",
    [
        "Acai\nAPPLE\nmAnGo\napple",
        "apple\n\n  acai \n\t\nmango\n\n",
        "Apple\n\nAcai\n\nMango",
        "apple acai mango",
        "apple, acai, mango",
        "apple;acai;mango",
        "apple\tacai\tmango",
        "apple,acai\nmango,\n",
        '"apple","acai","mango"',
        "“apple”\n‘acai’\n“mango”",
        "apple—acai—mango",
        "apple 12\nacai 7\nmango 3",
        "apple: 12\nacai: 7\nmango: 3",
        "1 apple\n2 acai\n3 mango",
        "apple: a crisp fruit.\nacai: a small, dark berry.\nmango: a sweet fruit.",
        "apple (noun, fruit)\nacai # a berry\nmango 🥭",
        "| Word | Meaning |\n|---|---|\n| apple | crisp |\n| acai | dark |\n| mango | sweet |",
        "1. apple\n2. acai\n3. mango",
        "- apple\n- acai\n• mango",
        "1.apple\n2.acai\n3.mango",
        "1- apple\n2- acai\n3- mango",
        "1.) apple\n2.) acai\n3.) mango",
        "a) apple\nb) acai\nc) mango",
        "[x] apple\n[ ] acai\n[ ] mango",
        "o\tapple\no\tacai\no\tmango",
        "Fruit\n\t◦\tapple\n\t◦\tacai\n\t◦\tmango",
        "Apple, acai, mango",
        "apple, acai,\nmango, apple,\nacai",
        "Fruit: apple, acai, mango",
        "apple—a crisp fruit\nacai—a small berry\nmango—a sweet fruit",
        "apple,a crisp fruit;acai,a small berry;mango,a sweet fruit;",
        "# things to eat\napple\nacai\n# more of them\nmango",
        "word\napple\nacai\nmango",
        "Words;;\napple;;\n;;\nacai;;\nmango;;",
        "Words\napple, acai, mango",
        "Fruit:\napple\nacai\nmango",
        "Our favourite fruit:\nWord\napple\nacai\nmango",
        "Our favourite fruit:\napple, acai, mango",
        "apple,12\nacai,7\nmango,3",
        "Our fruit:\napple,12\nacai,7\nmango,3",
        "Fruit,Votes\napple,12\nacai,7\nmango,3",
        'apple,"a fruit; crisp"\nacai,"a berry; dark"\nmango,"a fruit; soft"',
        "Fruit, mostly\nword\tabout\napple\ta fruit, crisp\nacai\ta berry, dark\nmango\tsoft",
        "```\napple\nacai\nmango\n```",
        "Details,Values\nword,count\napple,12\nacai,7\nmango,3",
        "word,count\napple,12\nacai,7\nmango,3",
        "Rank\tWord\n1\tapple\n2\tacai\n3\tmango",
        "Word,Colour\napple,red\nacai,purple\nmango,orange",
        "apple,a crisp fruit\nacai,a berry, small and dark\nmango,a sweet fruit",
        'Definition,Word\n"crisp; red",apple\n"small;\ndark",acai\n"sweet; soft",mango',
        "sep=;\nword;count\napple;1,5\nacai;2,5\nmango;3,5",
    ],
)
def test_every_form_of_a_list_gives_the_same_pack(text):
    assert read(text) == FRUIT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Our favourite fruit\n\nWord\napple\nacai\nmango", "may be a heading"),
        ("Our fruit\napple,12\nacai,7\nmango,3", "which column"),
    ],
)
def test_a_title_is_asked_about_and_left_out_of_the_proposal(text, cause):
    with pytest.raises(ContentError, match=f"needs a choice.*{cause}"):
        read(text)
    assert as_proposed(text) == FRUIT


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        TABLE.upper(),
        TABLE.lower(),
        TABLE.replace("\n", ",,\n,,,\n"),
        TABLE.replace('"Ready, set, go"', "“Ready, set, go”"),
        f"phrase,category\n{TABLE}",
        f"Saying,Category\n{TABLE}",
        TABLE.replace("\n", ",100\n"),
        "Saying,Category,Points\n" + TABLE.replace("\n", ",100\n"),
        f"Game night\n\nPhrase,Theme\n{TABLE}",
        TABLE.replace('",', '" ,'),
        f"```csv\n{TABLE}```",
        TABLE.replace("Place", "Place."),
        TABLE.replace("Place", "Ｐｌａｃｅ"),
        TABLE.replace("\n", "\n" * 400),
        f"Game night,\nMade by,Sam\n\nPuzzle, Topic\n{TABLE}Puzzle, Topic\n",
        'Break a leg, Phrase\n"Ready, set, go", Fun & Games\nBaker’s cafe, Place',
        "Break a leg;Phrase\nReady, set, go;Fun & Games\nBaker's cafe;Place",
        "Break a leg\tPhrase\nReady, set, go\tFun & Games\nBaker's cafe\tPlace",
        "sep=|\nBreak a leg|Phrase\nReady, set, go|Fun & Games\nBaker's cafe|Place",
        "Category;Phrase\nPhrase;Break a leg\nFun & Games;Ready, set, go\nPlace;Baker's cafe",
        "#;Category;Answer;Notes\n1;Phrase;Break a leg;old\n2;Fun & Games;Ready, set, go\n"
        "3;Place;Baker's cafe;",
    ],
)
def test_every_form_of_a_table_gives_the_same_pack(text):
    words = ("bakers", "break", "cafe", "leg", "ready", "set")
    assert as_proposed(text) == Pack(words, PUZZLES)


def test_without_a_header_a_column_of_short_labels_is_proposed_as_the_category():
    expected = tuple(Puzzle(phrase, "TV Show") for phrase in ["top gear", "the wire", "lost"])
    forwards = b"Top Gear,tv show\nThe Wire,tv show\nLost,tv show"
    backwards = b"tv show,Top Gear\ntv show,The Wire\ntv show,Lost"
    for data in (forwards, backwards):
        with pytest.raises(ContentError, match="which column has the words"):
            read(data)
        assert as_proposed(data).puzzles == expected
    assert read_pack(backwards, "mine.txt", BLOCKED, column=2).puzzles == expected


@pytest.mark.parametrize("header", ["", "phrase,category\n"])
def test_a_phrase_whose_commas_have_no_quotes_is_named_and_not_cut(header):
    pack = as_proposed(header + TABLE.replace('"', ""))
    assert pack.puzzles == PUZZLES[::2]
    (reason,) = (reason for reason in pack.skipped if "put quotes around" in reason)
    assert pack.skipped[reason] == Skipped(1, ("Ready, set, go, Fun & Games",))


def test_a_stray_quote_is_named_and_swallows_no_rows():
    with pytest.raises(ContentError, match=r"line 2 .* stray quote"):
        read(f'phrase,category\n"{TABLE}')


@pytest.mark.parametrize(
    "text",
    [
        LINCOLN,
        LINCOLN.replace("\n", " "),
        "Well, that was the end of it.",
        "It was late, and we were far from home.",
    ],
)
def test_prose_is_not_taken_for_a_table(text):
    assert read(text) == Pack(tuple(word for word in WordSet(text).words() if len(word) > 2))


@pytest.mark.parametrize(
    "text",
    [
        "The rain came down, the river rose,\nThe wind was cold, and no one knows.",
        LINCOLN.replace(", ", ",\n"),
        "However, nobody came to the door.\nStill, we waited there until dark.",
        '"Come in," she said, "and sit.\n"No," said he, shaking.\n',
    ],
)
def test_short_sentences_may_be_phrases_or_prose(text):
    with pytest.raises(ContentError, match="`format:list` or `format:book`"):
        read(text)
    words = tuple(word for word in WordSet(text).words() if len(word) > 2)
    assert read_pack(text.encode(), "mine.txt", BLOCKED, format="book") == Pack(words)


def test_a_gutenberg_book_loses_its_notices():
    mark = "\n*** {} OF THE PROJECT GUTENBERG EBOOK FRUIT ***\n"
    assert read(f"Notice{mark.format('START')}apple acai mango{mark.format('END')}Donate") == FRUIT


def test_skipped_words_are_counted_by_reason():
    pack = read(f"My list:\napple\nox\nax\nby\nof\nr2d2\nслово\n{'z' * 21}\n{'y' * 20}\n42")
    assert pack.words == ("apple", "y" * 20)
    assert pack.skipped == {
        "a title or header": Skipped(1, ("My list:",)),
        "shorter than 3 letters": Skipped(4, ("ox", "ax", "by")),
        "not all letters A to Z": Skipped(2, ("r2d2", "слово")),
        "longer than 20 letters": Skipped(1, ("z" * 21,)),
    }


def test_skipped_phrases_are_given_by_line():
    pack = read(f"phrase,category\n\n{TABLE}Catch 22,Book\nBREAK A LEG!,Phrase\nno category\n")
    assert pack.puzzles == (*PUZZLES, Puzzle("no category", "Phrase"))
    lines = {reason: skipped.examples for reason, skipped in pack.skipped.items()}
    assert lines["a repeated phrase"] == ("line 7",)
    assert ("line 6",) in lines.values()


@pytest.mark.parametrize(
    "text",
    [
        f"Shit list:\napple\nSHÍT\nshit's\nshit-hot\nshit2\n{'shit' * 6}",
        "phrase,category\noh shit,Phrase\napple pie,Shit\napple tart,Food",
    ],
)
def test_an_offensive_word_is_neither_taken_nor_echoed(text):
    pack = read(text)
    assert any("offensive" in reason for reason in pack.skipped)
    assert "shit" not in f"{pack} {[puzzle.phrase for puzzle in pack.puzzles]}".lower()


def picture(kind):
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), kind)
    return file.getvalue()


def archive(member):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as zipped:
        zipped.writestr(member, "apple mango")
    return file.getvalue()


UNUSABLE = {
    "pdf": (picture("PDF"), "a PDF"),
    **{kind: (picture(kind), "an image") for kind in ["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"]},
    "docx": (archive("word/document.xml"), "a Word document"),
    "xlsx": (archive("xl/workbook.xml"), "a damaged Excel workbook"),
    "zip": (archive("words.txt"), "a zip"),
    "rtf": (rb"{\rtf1\ansi apple}", "rich text"),
    "html": (b"<!DOCTYPE html><p>apple", "a web page"),
    "noise": (random.Random(1).randbytes(4000), "a binary file"),
    "unmarked": ("apple\nmango".encode("utf-16-le"), "an unusual encoding"),
    "unmarked-be": ("café\nmango".encode("utf-16-be"), "UTF-16 without a byte order mark"),
    "categories": (b"category,points\nFood,100\nPlace,200", "which column has the words"),
    "zeros": (b"apple\nmango\n" + bytes(500), "a binary file"),
    "empty": (b"", "it is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "it is empty"),
    "numbers": (b"1,2\n3,4", "no letters"),
    "short": (b"a be", "2 shorter than 3 letters"),
    "cyrillic": ("слово".encode(), "not all letters A to Z"),
    "offensive": (b"shit", "1 offensive"),
}


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_file_is_named_with_the_cause(kind):
    data, cause = UNUSABLE[kind]
    with pytest.raises(ContentError, match=f"^mine.txt .*{cause}"):
        read(data)


def test_a_pack_can_cross_to_another_process():
    pack = read(HEADED)
    copy = pickle.loads(pickle.dumps(pack))
    assert (copy, copy.skipped) == (pack, pack.skipped)


PIECES = [*',;\t"# -é1:', "\n", "\n", "sep=", "word", "category", "apple", "Big cat", "shit"]


@settings(max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_file_gives_clean_words_or_a_content_error(content):
    try:
        pack = read(content)
    except ContentError as error:
        assert str(error).startswith("mine.txt ")
    else:
        assert pack.words or pack.puzzles
        assert all(is_word(word) and 3 <= len(word) <= 20 for word in pack.words)
        assert BLOCKED.isdisjoint(pack.words)


def test_a_row_without_a_category_stays_in_its_table():
    pack = read(
        "phrase,topic\nBreak a leg,Saying\nParis,Place\nPizza,Food\nEiffel Tower\nBig Ben,Landmark"
    )
    assert [each.category for each in pack.puzzles] == [
        "Saying",
        "Place",
        "Food",
        "Phrase",
        "Landmark",
    ]
    assert pack.words == ("paris", "pizza")


@settings(derandomize=True, max_examples=60)
@given(
    st.lists(st.from_regex(r"[aijsA]{0,3}'[aijs']{0,3}", fullmatch=True), max_size=5),
    st.sampled_from(["en", "nl"]),
)
def test_a_straight_apostrophes_short_cut_reads_as_a_curly_one_does(entries, language):
    def read(mark):
        lines = ["apple", "mango", "Aaron's", "shit's", *(f"b{each}b" for each in entries)]
        data = "\n".join(lines).replace("'", mark).encode()
        pack = read_pack(data, "words.txt", BLOCKED, language=language)
        return pack, {reason: each.count for reason, each in pack.skipped.items()}

    assert read("'") == read("’")
