"""Rebuild assets/openings.json, the computer's first moves.

    python -m scripts.build_openings

Run it after changing the word lists or the searches.
"""

import json
from collections.abc import Iterator
from random import Random

from wordbot.content import load_lexicon
from wordbot.content.bundled import OPENINGS_FILE
from wordbot.engine.guessers.players.opponent import Opponent, opening_name
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.secret import HIDDEN
from wordbot.engine.words.spelling import ALPHABET

LENGTHS = range(3, 13)
USUAL_LENGTH = 5


def first_moves(opponent: Opponent, length: int) -> Iterator[tuple[str, str]]:
    rng = Random(0)
    board = WheelPosition(HIDDEN * length)
    yield opening_name(board), opponent.wheel_letter(board, Skill.BEST, rng)
    for first_letter in HIDDEN + (ALPHABET if length == USUAL_LENGTH else ""):
        for hard in (False, True):
            position = LingoPosition(first_letter.ljust(length, HIDDEN), hard=hard)
            if opponent.possible(position).count:
                yield opening_name(position), opponent.lingo_guess(position, Skill.BEST, rng)


def main() -> None:
    opponent = Opponent(load_lexicon())
    openings = {
        opponent.vocabulary.pool(length).fingerprint: dict(first_moves(opponent, length))
        for length in LENGTHS
    }
    OPENINGS_FILE.write_text(json.dumps(openings, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
