"""Which cells are taken, and when the uploader is asked."""

import csv
import io
import json
import pickle
from random import Random

import pytest

from benchmarks.uploads import workbook
from wordbot.content import ContentError, load_lexicon, read_pack
from wordbot.engine.words.languages import UnknownLanguage, languages
from wordbot.terminal.word_files import WordFiles

BREEDS = """Pug,small,toy,China,True,img/1.png
Husky,medium,sled,Siberia,False,img/2.png
Corgi,small,herding,Wales,False,img/3.png
Saluki,large,hound,Persia,True,img/4.png
"""
GLOSSARY = """Tree,What it looks like
oak,wide with acorns
elm,tall and rare
ash,grey with black buds
yew,dark and old
"""
ALIGNED = """Phrase          Category
Ready, set, go  Fun
Old mill        Place
Oak             Tall tree
"""
TREES = "ash elm oak yew"


def read(content, name="mine.txt", **options):
    data = content.encode() if isinstance(content, str) else content
    return read_pack(data, name, frozenset(), **options)


def entries(pack):
    """Each word or phrase, with any category."""
    words = dict.fromkeys(() if pack.only_phrases else pack.words, "")
    return words | {puzzle.phrase: puzzle.category for puzzle in pack.puzzles}


@pytest.mark.parametrize(
    ("content", "language", "taken"),
    [
        ("Tema;Palabra\nCampo;niño\nMar;barco", "es", {"niño": "Campo", "barco": "Mar"}),
        ("Palavra\nonça\nsapo\n", "pt", {"onca": "", "sapo": ""}),
        ("Nr.\tWörter\tHinweis\n1\tBär\tbrummt\n2\tEule\truft", "de", {"bär": "", "eule": ""}),
        ("CATÉGORIE,MOT\nMer,phare\nCiel,nuage", "en", {"phare": "Mer", "nuage": "Ciel"}),
        ("Dier,Omschrijving\nbever,knaagt\nuil,roept", "nl", {"bever": "", "uil": ""}),
        ('[{"palabra": "pino", "categoria": "Árbol"}]', "es", {"pino": "Árbol"}),
        (
            '{"a1": {"hint": "Sweet", "phrase": "Apple pie"}, "a2": {"phrase": "Old mill"}}',
            "en",
            {"apple pie": "Phrase", "old mill": "Phrase"},
        ),
        ('{"oak": {"hint": "Tall"}, "elm": {"hint": "Old"}}', "en", {"oak": "", "elm": ""}),
        ('{"word": "oak", "hint": "Tall"}', "en", {"oak": ""}),
        (
            '[{"category": "Birds", "items": ["wren"]}, {"items": ["oak"]}]',
            "en",
            {"wren": "Birds", "oak": ""},
        ),
        ("Category:,Word:\nTree,oak", "en", {"oak": "Tree"}),
        ('{"1": "oak", "2": "elm"}', "en", {"oak": "", "elm": ""}),
        ('{"4": ["huis"], "5": ["tafel"]}', "nl", {"huis": "", "tafel": ""}),
        ("oak,TRUE,img/a.png\nelm,FALSE,img/b.png\noak,TRUE,", "en", {"oak": "", "elm": ""}),
        ("Jaws,1975\nAlien,1979", "en", {"jaws": "", "alien": ""}),
        ("oak: a tree with acorns\nelm: a tall tree", "en", {"oak": "", "elm": ""}),
        ("category,phrase\nsong,let it be\nfood,pie", "en", {"let it be": "Song", "pie": "Food"}),
        (ALIGNED, "en", {"ready, set, go": "Fun", "old mill": "Place", "oak": "Tall Tree"}),
        ("oak     a tree with acorns\nlarch   a tall tree", "en", {"oak": "", "larch": ""}),
        ("old  mill\nbig top\noak", "en", {"old mill": "Phrase", "big top": "Phrase", "oak": ""}),
        (
            "word,theme\nold  mill,Place\nbig  top,Fun",
            "en",
            {"old mill": "Place", "big top": "Fun"},
        ),
        (
            "word,hint\noak,tall\nelm,old\nbay tree,",
            "en",
            {"oak": "", "elm": "", "bay tree": "Phrase"},
        ),
        ("word,hint\n\noak,tall\n\nelm", "en", {"oak": "", "elm": ""}),
        ("word,n\noak,2\nelm,3\nTotal,5\nPage 1 of 2", "en", {"oak": "", "elm": ""}),
        ("total,9\nsum,4\noak,2", "en", {"total": "", "sum": "", "oak": ""}),
        ("Sum\nAdd\nMinus", "en", {"sum": "", "add": "", "minus": ""}),
        ("word,hint,unit\nadd,plus,1\nsum,all added,2", "en", {"add": "", "sum": ""}),
        ("oak\nelm\ntotal", "en", {"oak": "", "elm": "", "total": ""}),
        ("cat\ndog\nyes, no\nowl", "en", {"cat": "", "dog": "", "yes, no": "Phrase", "owl": ""}),
    ],
)
def test_a_clear_file_is_taken_at_once(content, language, taken):
    assert entries(read(content, language=language)) == taken


@pytest.mark.parametrize("pasted", [False, True])
def test_a_line_that_ends_in_a_colon_is_a_heading_and_every_other_is_kept(pasted):
    pack = read("Sea words:\nkelp\nreef\n\nPhrases:\nall at sea\nman-of-war\n", pasted=pasted)
    assert entries(pack) == {"kelp": "", "reef": "", "all at sea": "Phrase", "man-of-war": "Phrase"}
    assert pack.skipped["a title or header"].examples == ("Sea words:", "Phrases:")


@pytest.mark.parametrize("code", languages())
def test_every_language_has_headings_that_are_known(code):
    names = {role: text.split() for role, text in languages()[code].headings}
    for word in names["words"] + names["answers"]:
        for category in names["categories"][:2]:
            assert entries(read(f"{category},{word}\nTree,oak")) == {"oak": "Tree"}


@pytest.mark.parametrize(
    ("content", "cause", "option", "words"),
    [
        (BREEDS, "which column.*`column`", {"column": 1}, "corgi husky pug saluki"),
        ("oak,elm\nash,yew", "`format:list`", {"format": "list"}, "ash elm oak yew"),
        ("Wort,Mot\nHund,chien", "which column", {"column": "mot"}, "chien"),
        ('{"dog": "chien", "cat": "chat"}', "which column", {"column": 2}, "chat chien"),
        ("Trees\n\noak\nelm\nash", "may be a heading", {"column": "trees"}, "ash elm oak"),
        ("Trees\n=====\noak\nelm", "`format:table`", {"format": "table"}, "elm oak trees"),
        ("Trees\n=====\nOak\nElm", "may be a heading", {"column": "trees"}, "elm oak"),
        ("Trees\noak\nelm", "may be a heading", {"column": "trees"}, "elm oak"),
        ("TREES\nOak\nElm", "may be a heading", {"column": "trees"}, "elm oak"),
        ("Land,2023,2024\nPeru,1,2\nChad,3,4", "heading", {"column": "land"}, "chad peru"),
        (GLOSSARY, "may be a heading", {"column": "tree"}, "ash elm oak yew"),
        ("Song,let it be\nBook,war and peace", "which column", {"column": 1}, "book song"),
        ("Song,Let it be\nBook,War and peace", "which column", {"column": 1}, "book song"),
        ("oak - has big acorns\nelm\nash - grey buds\nyew", "which", {"column": 1}, TREES),
        ("oak\tEiche;elm\tUlme;ash\tEsche;yew\tEibe;", "which", {"column": 1}, TREES),
        ("One,Two,Six,Ten\noak,pine,larch,fir\nelm,,,", "which", {"column": "one"}, "elm oak"),
        ("Trees,\n,oak\n,elm\nMore,\n,ash\n,yew", "which", {"column": 2}, TREES),
        ("Quiz\nWord\noak\nelm", "may be a heading", {"column": "word"}, "elm oak"),
        ("tree,size\noak,3\nelm,2", "may be a heading", {"column": "tree"}, "elm oak"),
        ("oak,N/A\nelm,2\nash,3", "may be a heading", {"format": "table"}, "ash elm oak"),
        ("der;Hund\ndie;Maus\nder;Wal\ndie;Kuh", "which", {"column": 2}, "hund kuh maus wal"),
        ("oak,elm,ash,oak\nyew,elm", "`format:list`", {"format": "list"}, TREES),
        ("Pet,Kind\npug,dog\nlab,dog\nakita,dog", "which", {"column": "pet"}, "akita lab pug"),
        ("Row Labels,Sum of N\noak,2\nGrand Total,2", "heading", {"column": "row labels"}, "oak"),
        ("oak   elm\nash   yew", "`format:list`", {"format": "list"}, TREES),
        (
            "Theme  Word\nTree   oak\n       elm",
            "which",
            {"format": "book"},
            "elm oak theme tree word",
        ),
        ("Word  Theme\noak   Tree\nlarch Tree", "which", {"column": 1}, "oak"),
        (
            "song,let it be\nsong,twist and shout\nbook,war and peace",
            "which",
            {"column": 1},
            "book song",
        ),
        ("word,n\noak,1\nelm,2\n\nMade by Sam", "Line 5 .* footer", {"format": "table"}, "elm oak"),
        (
            "word,n\noak,1\n,\nShrubs,\nbox,2",
            "Line 4 .* title",
            {"format": "table"},
            "box oak shrubs",
        ),
    ],
)
def test_an_unclear_file_names_the_cause_and_the_option(content, cause, option, words):
    with pytest.raises(ContentError, match=f"^mine.txt needs a choice.*{cause}") as error:
        read(content)
    assert str(pickle.loads(pickle.dumps(error.value))) == str(error.value)
    assert read(content, **option).words == tuple(words.split())


@pytest.mark.parametrize("footer", ["Total: 25", "Total,25", "Summe\t25", "Page 1 of 2", "4 words"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("body", ["ash\nelm\noak\nyew\n", "word,n\nash,1\nelm,2\noak,3\nyew,4\n"])
def test_a_footer_with_a_number_is_skipped_and_counted(body, gap, footer):
    pack = read(body + gap + footer)
    assert entries(pack) == dict.fromkeys(TREES.split(), "")
    assert sum(each.count for each in pack.skipped.values()) == 1 + body.startswith("word")


@pytest.mark.parametrize("code", languages())
def test_every_language_has_its_own_row_of_totals(code):
    for label in dict(languages()[code].headings)["totals"].split():
        pack = read(f"Word;Count\noak;3\nelm;2\n{label.title()};5")
        assert pack.words == ("elm", "oak") and "a row of totals" in pack.skipped


def test_a_definition_that_runs_onto_another_line_is_asked_about():
    words = load_lexicon().secrets.of_length(7)[:12]
    cards = "".join(f"{word}\tone of many things\n" for word in words)
    with pytest.raises(ContentError, match=r"Line 13 .*`format:table`"):
        read(f"{cards}and of some others\n")


def test_justified_prose_has_no_columns():
    line = "It was  late and we were far from home when the rain came down"
    assert read(f"{line}\n{line.replace('we ', 'we  ')}").words == read(line).words


def test_a_hosts_words_may_stand_in_columns(tmp_path):
    (path := tmp_path / "secrets.txt").write_text("oak    elm\nash    yew\n")
    assert load_lexicon(secrets=path).secrets.words() == TREES.split()


def test_a_hosts_words_may_start_with_a_label_for_totals(tmp_path):
    (path := tmp_path / "secrets.txt").write_text("Somme\noak\nelm\n")
    assert load_lexicon(secrets=path).secrets.words() == ["elm", "oak", "somme"]


def test_a_language_is_given_by_its_code():
    assert read("año", language="es").words == ("año",)
    with pytest.raises(UnknownLanguage, match="one of en"):
        read("año", language="xx")


def test_a_hosts_and_the_terminals_files_go_the_same_way(tmp_path):
    (path := tmp_path / "dogs.csv").write_text(BREEDS)
    for load in (lambda: load_lexicon(secrets=path), WordFiles(path).unfiltered):
        with pytest.raises(ContentError, match=r"which column.*Put `word` above"):
            load()
    path.write_text(f"Woord,Maat,Soort,Land\n{BREEDS}shar-pei,small,guard,China")
    dogs = ["corgi", "husky", "pug", "saluki", "sharpei"]
    assert load_lexicon(secrets=path).secrets.words() == dogs
    assert WordFiles(secrets=path).unfiltered()[0] == dogs


HEADINGS = [("word", "category"), ("Palabra", "Tema"), ("Mot", "Thème"), ("Wort", "Kategorie")]
TITLES = ["Quiz", "Our game night", "Made by Sam, in May", "Week 12"]


def as_saved(rng, rows, kind, has_heading):
    """With other separators, letter case and empty rows, and perhaps a title."""
    case = rng.choice([str, str.upper, str.lower, str.title])
    rows = [[case(cell) for cell in row] for row in rows]
    if kind == "json":
        if not has_heading:
            return json.dumps([row if row[1:] else row[0] for row in rows]).encode()
        records = [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        keyed = {f"n{at}": record for at, record in enumerate(records)}
        return json.dumps(rng.choice([records, keyed, {"data": records}])).encode()
    for _ in range(rng.randrange(3)):
        rows.insert(rng.randrange(len(rows) + 1), rng.choice([[], [""] * len(rows[-1])]))
    if has_heading and rng.random() < 0.5:
        rows[:0] = [[rng.choice(TITLES)], []]
    if kind == "xlsx":
        return workbook(rows)
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(text := io.StringIO(), delimiter=rng.choice(",;\t|"), quoting=quoting)
    writer.writerows(rows)
    return text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))


@pytest.mark.parametrize(("kind", "runs"), [("csv", 400), ("json", 150), ("xlsx", 40)])
def test_a_small_file_gives_the_same_pack_however_it_is_saved_or_asks(kind, runs):
    secrets, asked, needless = load_lexicon().secrets.of_length(7), [], 0

    def accept(sheets, choice, doubt):
        asked.append(bool(doubt))
        return sheets[0], choice

    for seed in range(runs):
        rng = Random(seed)
        words = rng.sample(secrets, 7)
        texts = [rng.choice([each, each, f"{each} {words[0]}"]) for each in words[1:]]
        labels = rng.sample(["Café", "Old Stuff", "Sport"] * 2, 6)
        counts = [str(rng.randrange(99)) for _ in texts]
        word, category = rng.choice(HEADINGS)
        extras = rng.sample([(category, labels), ("Count", counts)], rng.randrange(3))
        columns, has_heading = rng.sample([(word, texts), *extras], len(extras) + 1), seed % 3 > 0
        rows = [*zip(*([name] * has_heading + cells for name, cells in columns), strict=True)]
        given = labels if (category, labels) in extras else [""] * 6
        expected = {t: c or "Phrase" * (" " in t) for t, c in zip(texts, given, strict=True)}
        taken = entries(read(as_saved(rng, rows, kind, has_heading), ask=accept))
        if has_heading or not asked[-1]:
            assert taken == expected, seed
        else:  # Its first row may be proposed as a heading.
            assert taken.items() | {(texts[0], expected[texts[0]])} == expected.items(), seed
        if given is labels and not has_heading:
            assert asked[-1], seed
        elif extras or not has_heading:  # A title above a list's heading is asked about.
            needless += asked[-1]
    assert needless < runs / 20
