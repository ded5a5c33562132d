"""Plays every word of the reference lists with each strategy, and redraws the docs' chart.

    python -m benchmarks.guessers DATA [lingo] [wheel] [unlisted]

DATA is the folder with the lists that docs/engineers/guessers.md names.
The exit status is 1 if a search misses its target.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from time import perf_counter, process_time

from benchmarks.guessers_chart import Panel, draw_chart
from wordbot.engine.guessers import LingoGuesser, WheelGuesser
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.lingo.guesser import LINGO_STRATEGIES
from wordbot.engine.guessers.wheel.guesser import WHEEL_STRATEGIES
from wordbot.terminal.solver.playout import play_out

CHART = Path(__file__).parents[1] / "docs" / "images" / "guessers.svg"
LINGO_TARGETS = {False: 7920, True: 8124}
WHEEL_TARGET = 120_205

failures: list[str] = []


@contextmanager
def timed() -> Iterator[None]:
    CACHE.clear()
    wall, cpu = perf_counter(), process_time()
    yield
    print(f"  {perf_counter() - wall:.1f} s, CPU {process_time() - cpu:.1f} s", flush=True)


def lingo(data: Path) -> Panel:
    answers = (data / "wordle-answers.txt").read_text().split()
    guesses = (data / "wordle-guesses.txt").read_text().split()

    def play(strategy: str, hard: bool, opener: str | None) -> float:
        with timed():
            guesser = LingoGuesser(answers, guesses, hard, opener, strategy)
            tally = play_out(guesser, answers)
            print(f"{strategy} {hard=} {opener=} opens {guesser.guess([])}:", end=" ")
            print(tally.total, tally.games_by_cost, end="")
        if strategy == "search" and (tally.total > LINGO_TARGETS[hard] or tally.worst > 6):
            failures.append(f"Lingo with {hard=} and {opener=}")
        return tally.mean

    means = {strategy: play(strategy, False, "salet") for strategy in LINGO_STRATEGIES}
    for hard, opener in ((False, None), (True, "salet"), (True, None)):
        play("search", hard, opener)
    return Panel(f"Lingo: guesses per word, over {len(answers):,} words", means)


def play_wheel(strategy: str, listed: list[str], secrets: list[str], told: bool = False) -> float:
    with timed():
        tally = play_out(WheelGuesser(listed, strategy), secrets, unlisted=told)
        print(f"{strategy} {told=}: {tally.total} misses, {tally.mean:.3f} a word", end="")
    return tally.mean


def wheel(data: Path) -> Panel:
    words = (data / "american-4-12.txt").read_text().split()
    means = {strategy: play_wheel(strategy, words, words) for strategy in WHEEL_STRATEGIES}
    if round(means["search"] * len(words)) > WHEEL_TARGET:
        failures.append("Wheel")
    return Panel(f"Wheel: misses per word, over {len(words):,} words", means)


def unlisted(data: Path) -> Panel:
    words = (data / "american-4-12.txt").read_text().split()
    Random(0).shuffle(words)
    held_out, listed = words[:2000], words[2000:]
    strategies = ("frequency", "length", "search", "combinations")
    means = {strategy: play_wheel(strategy, listed, held_out) for strategy in strategies}
    means["search, told"] = play_wheel("search", listed, held_out, told=True)
    if means["search, told"] >= means["combinations"]:
        failures.append("Wheel on unlisted words")
    return Panel(f"Wheel: misses per word, over {len(held_out):,} words left off the list", means)


REPORTS: dict[str, Callable[[Path], Panel]] = {"lingo": lingo, "wheel": wheel, "unlisted": unlisted}

if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    panels = [REPORTS[name](Path(sys.argv[1])) for name in sys.argv[2:] or REPORTS]
    if len(panels) == len(REPORTS):
        CHART.write_text(draw_chart(panels), encoding="utf-8")
    sys.exit(f"Off target: {'; '.join(failures)}" if failures else 0)
