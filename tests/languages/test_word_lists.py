"""The word lists that ship for the languages other than English."""

import lzma
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from scripts.languages.labels import labelled
from scripts.languages.sources import SOURCES
from wordbot.engine.words.languages import language_named

ROOT = Path(__file__).parents[2]
EVERYDAY = {
    "es": "tengo gatos año ano niños estábamos dámelo pingüino perrito genes cono pijama",
    "pt": "ação coração casas fizemos estão pães você gatinho cocô cágado computador",
    "fr": "cœur été allons mangeaient chevaux grammes œufs français pique nique déconnecter",
    "de": "Straße Häuser ging gegessen Bahnhof Boden Marsch selbstverständlich Radweg schön",
    "nl": "ijsje fietsen gelopen huisjes wij zijn ideeën baby negeren spinazie vrijdag",
}
SECRETS = {
    "es": "sueño árbol",
    "pt": "ação livro",
    "fr": "cœur école",
    "de": "Straße Küche gehen",
    "nl": "ijsje fiets",
}
NEVER_SECRET = {
    "es": "maría japón donde gatos tengo ano follar",
    "pt": "pedro brasil porém livros falou cocô bunda",
    "fr": "paris japon parce chats avons baiser",
    "de": "Anton Berlin damit Häuser ging Arsch",
    "nl": "klaas canada omdat huizen happy kanker",
}
BLOCKED = {
    "es": "coño maricón putas",
    "pt": "caralho viado putas",
    "fr": "enculé merde pédés",
    "de": "Scheiße Neger Fotzen",
    "nl": "kankerlijer neger hoeren",
}

pytestmark = pytest.mark.parametrize("code", SOURCES)


@cache
def shipped(code):
    language = language_named(code)
    lists = {
        name: (language.folder / f"{name}.txt").read_text("utf-8").split()
        for name in ("secrets", "everyday", "familiar", "blocked")
    }
    return SimpleNamespace(
        **lists,
        language=language,
        valid=lzma.decompress((language.folder / "valid.txt.xz").read_bytes()).decode(),
        secret_tiles=set(map(language.fold, lists["secrets"])),
    )


def tiles(code, words):
    return set(language_named(code).fold(words).split())


def test_the_lists_are_in_tiles_and_fit_together(code):
    lists = shipped(code)
    valid = lists.valid.split()
    assert valid == sorted(sorted(valid), key=len)
    every = lists.valid + "".join(lists.blocked)
    assert set(every) <= {"\n", *lists.language.letters}
    assert not any(keys in lists.valid for keys, _tile in lists.language.digraphs)
    assert len(lists.secret_tiles) == len(lists.secrets)
    assert set() < set(lists.everyday) < lists.secret_tiles <= set(lists.familiar)
    assert set(lists.familiar).difference(valid) == set()
    assert set(lists.blocked).intersection(valid) == set()


def test_there_are_enough_secrets_of_each_length(code):
    lengths = Counter(map(len, shipped(code).secret_tiles))
    assert lengths[5] >= 800
    assert min(lengths[length] for length in range(4, 11)) >= 300


def test_everyday_words_are_valid_even_when_they_resemble_a_blocked_one(code):
    valid = shipped(code).valid
    assert [word for word in tiles(code, EVERYDAY[code]) if f"\n{word}\n" not in valid] == []


def test_secrets_are_plain_words_in_their_true_spelling(code):
    lists = shipped(code)
    assert set(SECRETS[code].split()) <= set(lists.secrets)
    assert tiles(code, NEVER_SECRET[code]) & lists.secret_tiles == set()


def test_the_lists_follow_their_labels(code):
    lists = shipped(code)
    unfit = labelled(code, "never_pick") | labelled(code, "function_words")
    assert tiles(code, " ".join(unfit)) & lists.secret_tiles == set()
    assert labelled(code, "pick") <= set(lists.secrets)
    assert tiles(code, " ".join(labelled(code, "rude"))) & set(lists.familiar) == set()
    assert tiles(code, BLOCKED[code]) <= set(lists.blocked)


def test_the_licence_is_beside_the_lists_and_in_the_metadata(code):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    folder = ROOT / "assets" / "languages" / code
    (licence,) = folder.glob("LICENSE-*")
    listed = {path for pattern in project["license-files"] for path in ROOT.glob(pattern)}
    assert {licence, folder / "README.md"} <= listed
    assert licence.name.removeprefix("LICENSE-") in project["license"]
    assert licence.name in (folder / "README.md").read_text("utf-8")
