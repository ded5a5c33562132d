import gc
import subprocess
import sys
import weakref
from dataclasses import replace

import numpy as np

from tests.engine.guessers.lists import SMALL
from wordbot.engine.guessers.cache import Cache
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.words.word_set import WordSet


def test_the_least_recently_used_value_makes_room():
    cache = Cache(limit=250_000)
    computed = []

    def get(key):
        return cache.fetch(key, lambda: computed.append(key) or np.zeros(100_000, dtype=np.uint8))

    for key in "abacab":
        get(key)
        assert cache.currsize <= 250_000
    assert computed == ["a", "b", "c", "b"]


def test_a_value_over_the_limit_stays_until_the_next():
    cache, large = Cache(limit=10_000), np.zeros(100_000, dtype=np.uint8)
    assert cache.fetch("large", lambda: large) is cache.fetch("large", list) is large
    cache.fetch("small", lambda: "small")
    assert list(cache) == ["small"]


def test_a_discarded_pack_is_not_kept_alive():
    pack = replace(SMALL, secrets=WordSet("quirk"))
    Opponent(pack).possible(LingoPosition("_____"))
    reference = weakref.ref(pack)
    del pack
    gc.collect()
    assert reference() is None


def test_what_the_bots_own_process_needs_loads_without_numpy():
    code = (
        "import sys, wordbot.play.thinking, wordbot.content.bundled;"
        "from wordbot.engine.guessers import Contradiction;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
