"""The computer in play, on the bundled words: strength by skill, time per move and memory.

    python -m benchmarks.guessers_play [lingo] [wheel] [phrases] [memory]

Every move of the timed games starts from an empty cache, with no openings file.
"""

import resource
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from random import Random
from statistics import mean, quantiles
from time import perf_counter, process_time

from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.players.opponent import Opponent
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.lingo.scoring import score
from wordbot.engine.skill import Skill
from wordbot.engine.wheel.board import masked
from wordbot.engine.wheel.position import WheelPosition
from wordbot.engine.words.puzzles import letters_of
from wordbot.engine.words.word_set import WordSet

LENGTHS = range(3, 13)
GAMES = 100
TIMED_GAMES = 12

LEXICON = load_lexicon()
OPPONENT = Opponent(LEXICON)

# A game yields once for each move: the seat that made it, and whether it went wrong.
Game = Iterator[tuple[int, bool]]


def lingo(secret: str, seats: list[Skill], rng: Random, variant: int = 0) -> Game:
    """The variants are plain, hard mode, and the show's first letter with five attempts."""
    given = secret[: variant == 2].ljust(len(secret), "_")
    attempts = 5 if variant == 2 else None
    position = LingoPosition(given, (), variant == 1, attempts, rivals=len(seats) - 1)
    for turn in count():
        seat = turn % len(seats)
        guess = OPPONENT.lingo_guess(position, seats[seat], rng)
        yield seat, guess != secret
        if guess == secret:
            return
        position = position.after(guess, score(secret, guess))


def wheel_moves(
    secret: str, seats: list[Skill], rng: Random
) -> Iterator[tuple[int, bool, WheelPosition]]:
    position, seat = WheelPosition(masked(secret, "")), 0
    while "_" in position.pattern:
        before = position
        if answer := OPPONENT.wheel_solution(position, seats[seat], rng):
            position = replace(position, wrong=(*position.wrong, letters_of(answer)))
            if answer == secret:
                position = WheelPosition(secret)
        else:
            guessed = position.guessed + OPPONENT.wheel_letter(position, seats[seat], rng)
            position = replace(position, pattern=masked(secret, guessed), guessed=guessed)
        missed = position.pattern == before.pattern
        yield seat, missed, before
        seat = (seat + missed) % len(seats)


def wheel(secret: str, seats: list[Skill], rng: Random, variant: int = 0) -> Game:
    return ((seat, missed) for seat, missed, _ in wheel_moves(secret, seats, rng))


def cold_times(game: Game) -> Iterator[tuple[float, float]]:
    while True:
        CACHE.clear()
        wall, cpu = perf_counter(), process_time()
        if next(game, None) is None:
            return
        yield perf_counter() - wall, process_time() - cpu


def wins_against_normal(play: Callable[..., Game], secrets: list[str], skill: Skill) -> float:
    """On one board, taking turns to go first."""
    wins, rng = 0, Random(0)
    for number, secret in enumerate(secrets):
        seats = [skill, Skill.NORMAL] if number % 2 == 0 else [Skill.NORMAL, skill]
        *_, (winner, _) = play(secret, seats, rng)
        wins += winner == number % 2
    return wins / len(secrets)


def spread(times: list[float]) -> str:
    return f"{quantiles(times, n=100, method='inclusive')[-1]:.2f} / {max(times):.2f}"


def report_words(play: Callable[..., Game]) -> None:
    extra = play is lingo  # Lingo counts every guess, and Wheel only the misses.
    print(f"{play.__name__}: length, skill, mean, wins, wall p99 / max, CPU p99 / max, cold moves")
    for length in LENGTHS:
        rng = Random(length)
        secrets = rng.sample(LEXICON.secrets.of_length(length), GAMES)
        timed = secrets[: TIMED_GAMES // 2] + rng.sample(
            LEXICON.of_length(length), TIMED_GAMES // 2
        )
        for skill in Skill:
            cost = mean(extra + sum(wrong for _, wrong in play(s, [skill], rng)) for s in secrets)
            wins = wins_against_normal(play, secrets, skill)
            games = (play(secret, [skill], rng, n % 3) for n, secret in enumerate(timed))
            wall, cpu = map(
                list, zip(*(t for game in games for t in cold_times(game)), strict=True)
            )
            print(
                f"{length:2} {skill:6} {cost:5.2f} {wins:4.0%}  {spread(wall)}  {spread(cpu)}",
                len(wall),
                flush=True,
            )


def report_phrases() -> None:
    phrases = [puzzle.phrase for puzzle in load_puzzles()]
    print(f"{len(phrases)} phrases: skill, shown at the last move, misses, wins, cold wall, CPU")
    for skill in Skill:
        rng = Random(0)
        games = [list(wheel_moves(phrase, [skill], rng)) for phrase in phrases]
        shown = mean(
            len(letters_of(game[-1][2].pattern)) / len(letters_of(phrase))
            for game, phrase in zip(games, phrases, strict=True)
        )
        misses = mean(sum(missed for _, missed, _ in game) for game in games)
        wrong = mean(len(game[-1][2].wrong) for game in games)
        wins = wins_against_normal(wheel, phrases, skill)
        timed = (wheel(phrase, [skill], rng) for phrase in rng.sample(phrases, TIMED_GAMES))
        wall, cpu = map(list, zip(*(t for game in timed for t in cold_times(game)), strict=True))
        print(
            f"{skill:6} {shown:.0%} {misses:.2f} ({wrong:.2f} wrong solutions) {wins:.0%}",
            f" {spread(wall)}  {spread(cpu)}",
            flush=True,
        )


def report_memory() -> None:
    """Fill the cache past its limit, from several packs at once, and see what stays allocated."""
    CACHE.clear()
    LEXICON.of_length(5), LEXICON.familiar.of_length(5)
    rng = Random(0)
    packs = [WordSet(rng.sample(LEXICON.secrets.words(), 500)) for _ in range(4)]
    opponents = [OPPONENT, *(Opponent(replace(LEXICON, secrets=pack)) for pack in packs)]
    tracemalloc.start()
    for opponent in opponents:
        for length in LENGTHS:
            opponent.lingo_guess(LingoPosition("_" * length), Skill.BEST, rng)
            opponent.wheel_letter(WheelPosition("_" * length + " qz_"), Skill.BEST, rng)
    held, peak = tracemalloc.get_traced_memory()
    print(f"counted {CACHE.currsize / 1e6:.0f} MB, held {held / 1e6:.0f}, peak {peak / 1e6:.0f}")


REPORTS = {
    "lingo": lambda: report_words(lingo),
    "wheel": lambda: report_words(wheel),
    "phrases": report_phrases,
    "memory": report_memory,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or REPORTS:
        REPORTS[name]()
    print(f"process peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
