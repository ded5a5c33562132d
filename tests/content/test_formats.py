"""Files that declare their format, entries of several words, and overruling the reader."""

import json
from io import BytesIO

import pytest
from openpyxl import Workbook

from benchmarks.uploads import padded_workbook, workbook
from wordbot.content import ContentError, load_lexicon, read_pack
from wordbot.content.formats import json_file


def read(content, name="mine.txt", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_pack(data, name, frozenset(), **options)


def taken(pack):
    return " ".join(pack.words), [f"{each.phrase}/{each.category}" for each in pack.puzzles]


@pytest.mark.parametrize(
    "text",
    [
        "salt and pepper, thyme, bay leaf, basil",
        "salt and pepper, thyme, basil,\nbay leaf,",
        "salt and pepper\nthyme\nbay leaf\nbasil\n",
        "Salt and Pepper\nThyme\n\nBay Leaf 🌿\nBasil\n",
        "# Sort these before printing\nsalt and pepper\nthyme\n  #later additions\nbay leaf\nbasil",
        "1. salt and pepper\n2. thyme\n3. bay leaf\n4. basil",
        "Words\nsalt and pepper\nthyme\nbay leaf\nbasil",
        '["salt and pepper", "thyme", "bay leaf", "basil", 7, null]',
    ],
)
def test_an_entry_of_several_words_stays_whole(text):
    assert taken(read(text)) == ("basil thyme", ["salt and pepper/Phrase", "bay leaf/Phrase"])


def test_a_first_entry_is_no_title():
    assert taken(read("snow goose\nwren\nlark\ncrow\n")) == (
        "crow lark wren",
        ["snow goose/Phrase"],
    )


def test_a_hosts_dictionary_may_start_with_a_name(tmp_path):
    (path := tmp_path / "words.txt").write_text("Aachen\nwren\nlark\n")
    assert load_lexicon(path).valid.words() == ["lark", "wren"]


def test_a_long_phrase_does_not_turn_a_line_of_entries_into_a_book():
    pack = read("thyme, a pinch of salt and pepper, bay leaf, basil, rosemary, sage")
    assert taken(pack)[0] == "basil rosemary sage thyme" and len(pack.puzzles) == 2


def test_a_header_with_one_familiar_name_may_be_entries():
    text = "secret, santa, gift\nholly, ivy, elf"
    assert read(text).skipped["a title or header"].examples == ("secret, santa, gift",)
    assert len(read(text, format="list").words) == 6


def test_what_only_a_few_lines_have_is_part_of_an_entry():
    pack = read("ready, set, go\nbye bye\nCatch 22\npuzzle\nanswer\nword\n")
    assert taken(pack) == ("answer puzzle word", ["ready, set, go/Phrase", "bye bye/Phrase"])
    assert [each.examples for each in pack.skipped.values()] == [("line 3",)]
    assert "Few lines have commas" in str(pack.reading[0])


TREES = {
    "keys.json": '{"about": "Seen on our walk", "trees": ["oak", "elm", "ash"]}',
    "records.json": '[{"id": 1, "gloss": "tall", "word": "oak"}, {"word": "elm"}, {"word": "ash"}]',
    "unnamed.json": '[{"id": 1, "tree": "oak"}, {"id": 2, "tree": "elm"}, {"tree": "ash"}]',
    "rows.json": '[["word", "count"], ["oak", 3], ["elm", 2], ["ash", 1]]',
    "counts.json": '{"oak": 3, "elm": 2, "ash": 1}',
    "tagged.json": '{"tags": ["nature"], "data": {"words": ["oak", "elm", "\\u0061sh"]}}',
    "lines.jsonl": '{"word": "oak"}\n{"word": "elm"}\n{"word": "ash"}\n',
    "anki.txt": "#separator:tab\n#html:true\n<b>oak</b>\ta<br>b\nelm[sound:e.mp3]\t&nbsp;\nash\t",
    "deck.txt": "#separator:Semicolon\n#deck column:1\nTrees;oak;big\nTrees;elm;x\nTrees;ash;y\n",
    "ids.txt": '#separator:tab\n#guid column:1\nb7\toak\tx\n"#k9"\telm\ty\n"##2"\tash\tz\n',
    "keep.txt": "Trees\n☐ Oak\n☑ Elm\n☐ Ash\n",
    "notes.txt": "Trees\n\t◦\tOak\n\t✓\tElm\n\t⁃\tAsh\n",
    "cards.txt": "oak|An ____ has nuts\nelm|The ____ fell\noak|Old ____ beams\nash|Grey ____ buds",
    "glossary.md": "# Trees\nNotes.\n\n- oak (noun, adjective)\n- [elm](e.html)\n* **ash**: grey",
    "counts.csv": "word,count\noak,3\nelm,2\nash,1\nTotal,6\n",
    "en.dic": "3\noak/SM\nelm/S po:noun\n\tnot a stem\nash\n",
    "renamed.txt": "3\noak/SMD\nelm/MS\nash/MDSG\n",
    "old.txt": "**The Project Gutenberg Etext of Trees**\nSend money.\n"
    "*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04*END*\nOak, elm, ash.\n"
    "End of Project Gutenberg Etext of Trees",
    "list.xlsx": workbook([["oak"], [], ["elm"], ["ash"]]),
    "table.xlsx": workbook(
        [
            ["Our trees"],
            [None, "Count", "Word"],
            [None, 3, "oak"],
            [None, 2, "elm"],
            [None, 1, "ash"],
        ]
    ),
}


@pytest.mark.parametrize("name", TREES)
def test_only_a_formats_entries_are_taken(name):
    pack = read(TREES[name], name)
    assert taken(pack) == ("ash elm oak", [])
    assert pack.sample == ("oak", "elm", "ash")


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"Food": ["Apple pie"], "Place": ["Old mill"]}),
        json.dumps({"Food": [{"phrase": "Apple pie"}], "Place": [{"phrase": "Old mill"}]}),
        json.dumps(
            [{"name": "Food", "words": ["Apple pie"]}, {"name": "Place", "words": ["Old mill"]}]
        ),
        json.dumps(
            [{"category": "Food", "text": "Apple pie"}, {"text": "Old mill", "category": "Place"}]
        ),
        "phrase,category\n<i>Apple&nbsp;pie</i>&nbsp;,Food\nOld m&#105;ll,Place\n",
        "phrase;category\nApple&nbsp;pie;Food\nOld mill;Place\n",
        workbook([["Category", "Phrase"], ["Food", "Apple pie"], ["Place", "Old mill"]]),
    ],
    ids=range(7),
)
def test_phrases_keep_their_categories(content):
    assert taken(read(content)) == ("apple mill old pie", ["apple pie/Food", "old mill/Place"])


def test_a_dictionary_may_have_counts(tmp_path):
    (path := tmp_path / "counts.txt").write_text("oak 812\nelm 77\nParis 9\nash 5\n")
    assert load_lexicon(path).valid.words() == ["ash", "elm", "oak"]


def test_a_hosts_secrets_may_stand_several_to_a_line(tmp_path):
    (path := tmp_path / "secrets.txt").write_text("oak elm\nash yew\n")
    assert load_lexicon(secrets=path).secrets.words() == ["ash", "elm", "oak", "yew"]


@pytest.mark.parametrize("role", ["dictionary", "secrets"])
def test_a_host_is_told_of_a_file_that_is_not_utf_8(tmp_path, caplog, role):
    (path := tmp_path / "words.txt").write_bytes("café\npear\n".encode())
    load_lexicon(**{role: path})
    assert not caplog.text
    path.write_bytes("café\npear\n".encode() + b"pl\xffum")
    load_lexicon(**{role: path})
    assert f"{path} is not valid UTF-8" in caplog.text and "Ã©" in caplog.text


def test_a_column_of_categories_is_taken_only_when_asked_for():
    scores = '[{"category": "Food", "points": 1}, {"category": "Place", "points": 2}]'
    with pytest.raises(ContentError, match="which column has the words"):
        read(scores)
    assert taken(read(scores, column="category")) == ("food place", [])


def test_a_workbooks_other_sheets_are_named():
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Trees")
    for row in (["word"], ["oak"], [True]):
        sheet.append(row)
    book.save(file := BytesIO())
    pack = read(file.getvalue())
    assert (pack.words, pack.skipped["another sheet"].examples) == (("oak", "true"), ("Sheet",))


PAIRS = [["English", "French"], ["dog", "chien"], ["cat", "chat"]]


@pytest.mark.parametrize(
    "content", ["\n".join(map(",".join, PAIRS)), json.dumps(PAIRS), workbook(PAIRS)], ids=range(3)
)
@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"format": "list"}, "cat chat chien dog english french"),
        ({"format": "table"}, "cat dog english"),
        ({"column": " french"}, "chat chien"),
        ({"column": "2"}, "chat chien french"),
        ({"format": "table", "column": "B"}, "chat chien french"),
    ],
)
def test_options_settle_a_doubt(content, options, words):
    pack = read(content, **options)
    assert taken(pack) == (words, [])


def test_short_sentences_are_a_book_or_a_list():
    text = "Look before you leap.\nHaste makes waste.\n"
    assert read(text, format="book").words == (
        "before",
        "haste",
        "leap",
        "look",
        "makes",
        "waste",
        "you",
    )
    assert read(text, format="list").sample == ("look before you leap.", "haste makes waste.")
    assert taken(read("# herbs\nbay leaf\nsage", format="book")) == ("bay leaf sage", [])


def test_a_column_may_name_a_json_list():
    assert read('{"easy": ["oak"], "hard": ["sycamore"]}', column="hard").words == ("sycamore",)
    assert read('{"trees": ["oak"]}', column="Trees").words == ("oak",)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("phrase,category\n", {}, "a header and no rows"),
        ("phrase,category,points\n", {}, "a header and no rows"),
        ("word,count\n,3\n,2", {}, "entries have no letters"),
        ("Word\n", {}, "a header and no rows"),
        (workbook([["word", "count"]]), {}, "a header and no rows"),
        ("#oak\n#elm\n", {}, "a comment"),
        ('["oak",\n "elm" "ash"]', {}, "JSON is broken at line 2, character 8"),
        ("[" * 50_000 + '"oak"' + "]" * 50_000, {}, "nested too deeply"),
        ("oak,3\nelm,2", {"column": "tree"}, "no such column.* up to 2"),
        ("oak,3\nelm,2", {"column": "0"}, "no such column"),
        ("oak,3\nelm,2", {"column": "1", "format": "book"}, "Only a table has columns"),
        ("#separator:dots\noak", {}, "separator"),
        (workbook([["oak"]])[:-30], {}, "damaged"),
        (padded_workbook("sheet1", b"</row>", b" " * 25 * 2**20), {}, "unpack to 24 MB"),
        (padded_workbook("sheet1", b"</row>", b"<c/>" * 600_000), {}, "100,000 cells"),
        (padded_workbook("sheet1", b"</row>", b"<c/>" * 450_000), {}, "100,000 cells"),
    ],
    ids=range(16),
)
def test_a_refusal_names_its_cause(content, options, cause):
    with pytest.raises(ContentError, match=f"^mine.txt .*{cause}"):
        read(content, **options)


@pytest.mark.parametrize("text", [json.dumps(["oak"] * 11), '["oak"]\n' + '"elm"\n' * 11])
def test_json_is_bounded(monkeypatch, text):
    monkeypatch.setattr(json_file, "MOST_VALUES", 10)
    with pytest.raises(ContentError, match="may hold 10 values"):
        read(text)
