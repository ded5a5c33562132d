import gc
import subprocess
import sys
import weakref

import numpy as np

from tests.engine.guessers.lists import SMALL
from wordbot.engine.guessers import LingoPosition, Opponent
from wordbot.engine.guessers.cache import Cache
from wordbot.engine.words.word_set import WordSet


def test_the_least_recently_used_value_makes_room():
    cache = Cache(limit=250_000)
    computed = []

    def get(key):
        return cache.get(key, lambda: computed.append(key) or np.zeros(100_000, dtype=np.uint8))

    for key in "abacab":
        get(key)
        assert cache.nbytes <= cache.limit
    assert computed == ["a", "b", "c", "b"]


def test_a_discarded_pack_is_not_kept_alive():
    pack = SMALL.with_secrets(WordSet("quirk"))
    Opponent(pack).possible(LingoPosition("_____"))
    reference = weakref.ref(pack)
    del pack
    gc.collect()
    assert reference() is None


def test_positions_and_skills_load_without_numpy():
    code = (
        "import sys, wordbot.engine.review, wordbot.content.openings;"
        "from wordbot.engine.guessers import Contradiction, LingoPosition, Skill;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
