"""Rebuild assets/words/par.tsv, by playing challenges against the computer at its best.

    python -m scripts.build_par [--game GAME] [--words N] [LENGTH ...]

Run it after changing the word lists or the searches, and after build_openings. It saves each row as
it goes and keeps those not asked for, so it can be run in pieces.
"""

import argparse
import time
import zlib
from collections import Counter
from datetime import UTC, datetime
from random import Random
from typing import Any

from wordbot.content import load_lexicon
from wordbot.content.bundled import PAR_FILE, load_openings, load_par
from wordbot.engine.contest import Context
from wordbot.engine.definition import Definition
from wordbot.engine.guessers.players.moves import choose_move
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.options import Mode
from wordbot.engine.play import play
from wordbot.engine.registry import definitions, kinds
from wordbot.engine.setup import new_game
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.par import ParSample, ParTable

SAMPLE = 300
FEWEST_WORDS = 100
"""A length with fewer has no par, since a percentage of them would mean little."""
HEADER = (
    "# Made by scripts/build_par.py: game, length, words that cost 0, 1, 2... misses or guesses"
)


def sample(lexicon: Lexicon, length: int, size: int) -> list[str]:
    """Familiar words, and others only if those run out.

    They are taken in order of checksum, so a small change to the lists changes few of them.
    """
    words = lexicon.of_length(length)
    return sorted(words, key=lambda w: (w not in lexicon.familiar, zlib.crc32(w.encode())))[:size]


def effort(definition: Definition[Any], word: str, opponent: Opponent) -> int:
    context = Context(opponent.vocabulary.lexicon, datetime.now(UTC), Random(0))
    game = new_game(definition.defaults, 1, context, word=word)
    while not game.outcome:
        game = play(game, choose_move(opponent, game.prompt(), context.rng), context)
    return definition.effort(game.contest) or 0


def measure(definition: Definition[Any], words: list[str], opponent: Opponent) -> ParSample:
    efforts = Counter(effort(definition, word, opponent) for word in words)
    return ParSample(tuple(efforts[n] for n in range(max(efforts) + 1)))


def save(table: ParTable) -> None:
    rows = [
        f"{kind}\t{length}\t{' '.join(map(str, difficulty.words))}"
        for (kind, length), difficulty in sorted(table.items())
    ]
    PAR_FILE.write_text("\n".join([HEADER, *rows, ""]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the challenge's par table.")
    parser.add_argument("lengths", nargs="*", type=int, metavar="LENGTH", help="default: all")
    parser.add_argument("--game", choices=list(map(str, kinds(Mode.CHALLENGE))))
    parser.add_argument("--words", type=int, default=SAMPLE, help="to play at each length")
    asked = parser.parse_args()
    lexicon = load_lexicon()
    opponent = Opponent(lexicon, load_openings())
    for definition in definitions(mode=Mode.CHALLENGE):
        for length in definition.word_lengths(definition.defaults):
            is_asked = asked.game in (None, definition.kind) and length in (
                asked.lengths or [length]
            )
            if is_asked and len(lexicon.of_length(length)) >= FEWEST_WORDS:
                began = time.process_time()
                row = measure(definition, sample(lexicon, length, asked.words), opponent)
                save({**load_par(), (definition.kind, length): row})
                seconds = time.process_time() - began
                print(f"{definition.kind} {length}: par {row.par}, {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
