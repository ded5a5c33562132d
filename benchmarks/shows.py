"""How long the two shows last, and how a casual person fares against the computer.

    python -m benchmarks.shows [wheel] [lingo] [--games N]

benchmarks/guessers_casual.py describes the person, who is a model. Computers take their pauses.
"""

import argparse
from collections.abc import Callable
from statistics import mean, quantiles

from benchmarks.guessers_casual import Match, matches
from wordbot.engine.events import EventKind
from wordbot.engine.game import Game
from wordbot.engine.lingo.show import LingoShow
from wordbot.engine.options import Kind, Options, Rules
from wordbot.engine.skill import Skill

Column = Callable[[list[Match]], str]


def share(test: Callable[[Match], object]) -> Column:
    return lambda played: f"{mean(bool(test(match)) for match in played):.0%}"


def spread(measure: Callable[[Match], float]) -> Column:
    """The mean, and in brackets the 95th percentile."""

    def column(played: list[Match]) -> str:
        values = list(map(measure, played))
        return f"{mean(values):.1f} ({quantiles(values, n=20)[-1]:.0f})"

    return column


_SHARED = {
    "person wins": share(lambda match: match.person_won),
    "minutes": spread(lambda match: match.minutes),
    "longest wait, s": spread(lambda match: match.longest_wait),
}
COLUMNS = {
    Kind.WHEEL: {
        **_SHARED,
        "moves": spread(lambda match: len(match.states) - 1),
        "computers' wrong solutions": spread(
            lambda match: match.count(EventKind.WRONG_SOLUTION, by_computer=True)
        ),
        "a puzzle unsolved": share(lambda match: match.count(EventKind.ROUND_LOST)),
    },
    Kind.LINGO: {
        **_SHARED,
        "words": spread(lambda m: m.count(EventKind.ROUND_WON) + m.count(EventKind.ROUND_LOST)),
        "ends in a Lingo": share(lambda match: _has_line(match.states[-1])),
        "a team never plays": share(lambda match: match.shut_out),
    },
}


def _has_line(game: Game) -> bool:
    assert isinstance(game.contest, LingoShow)
    return any(card.balls_needed == 0 for card in game.contest.cards)


def report(kind: Kind, games: int) -> None:
    bots, columns = 2 if kind is Kind.WHEEL else 1, COLUMNS[kind]
    print(f"\n{kind.title()} show, {games} games a row: mean (95th percentile)\n")
    print(f"| computers | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for skill in Skill:
        played = list(matches(Options(kind, Rules.SHOW, bots=bots, skill=skill), games))
        cells = " | ".join(column(played) for column in columns.values())
        print(f"| {bots} {skill} | {cells} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Simulate the two shows.")
    parser.add_argument("kinds", nargs="*", type=Kind, metavar="wheel|lingo")
    parser.add_argument("--games", type=int, default=300)
    arguments = parser.parse_args()
    for kind in arguments.kinds or COLUMNS:
        report(kind, arguments.games)
