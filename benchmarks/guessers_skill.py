"""How often the modelled casual player beats each skill, in every game.

    python -m benchmarks.guessers_skill [GAME ...] [--games N] [--skill SKILL]

benchmarks/guessers_casual.py describes the model. The exit status is 1 if a step of skill moves the
win rate by less than 15 points.
"""

import argparse
import sys
from dataclasses import replace
from itertools import pairwise

from benchmarks.guessers_casual import matches
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.skill import Skill

LEAST_STEP = 15
GAMES = {
    "lingo": Options(Kind.LINGO, bots=1),
    "lingo-show": Options(Kind.LINGO, Rules.SHOW, bots=1),
    "lingo-race": Options(Kind.LINGO, Rules.RACE, bots=1),
    "lingo-boards": Options(Kind.LINGO, boards=4, bots=1),
    "lingo-boards-race": Options(Kind.LINGO, Rules.RACE, boards=4, bots=1),
    "wheel": Options(Kind.WHEEL, bots=1),
    "wheel-show": Options(Kind.WHEEL, Rules.SHOW, bots=2),
    "wheel-race": Options(Kind.WHEEL, Rules.RACE, bots=1),
    "puzzle-word": Options(Kind.LINGO, Rules.PUZZLE, bots=1),
}


def win_rate(options: Options, games: int) -> float:
    """In points. A shared win counts."""
    return 100 * sum(match.person_won for match in matches(options, games)) / games


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the casual model against each skill.")
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--skill", type=Skill, action="append", choices=list(Skill))
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")

    too_close = []
    for name in arguments.names or GAMES:
        rates = []
        for skill in filter((arguments.skill or list(Skill)).__contains__, Skill):
            rates.append(win_rate(replace(GAMES[name], skill=skill), arguments.games))
            print(f"{name:11} {skill:6} {rates[-1]:.1f}%", flush=True)
        if any(round(weaker - stronger, 6) < LEAST_STEP for weaker, stronger in pairwise(rates)):
            too_close.append(name)
    sys.exit(f"Skills are too close at: {', '.join(too_close)}" if too_close else 0)


if __name__ == "__main__":
    main()
