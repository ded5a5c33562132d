"""Time every picture, and a five-guess Lingo board beside the Wordle board of discord-games.

    pip install "discord-games==1.12.*"
    python -m benchmarks.render

Times are medians of CPU time. The exit status is 1 if the Lingo board takes more than a fifth of
the peer's time or makes a larger file.
"""

import random
import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from time import process_time
from typing import NamedTuple

from discord_games.wordle import Wordle

from wordbot.engine.analysis.analysis import Analysis, MoveReview
from wordbot.engine.lingo.scoring import score
from wordbot.render.analysis.chart import draw_analysis
from wordbot.render.analysis.notation import LingoNotation
from wordbot.render.lingo.picture import lingo_board
from wordbot.render.lingo.show_picture import CardFace, lingo_show_board
from wordbot.render.pictures.distribution import distribution_chart
from wordbot.render.wheel.picture import show_board, wheel_board
from wordbot.render.wheel.spin import spin_animation

GAMES = 200
REPEATS = 50


class Sample(NamedTuple):
    milliseconds: float
    kilobytes: float


def measure(draw: Callable[[], bytes]) -> Sample:
    start = process_time()
    image = draw()
    return Sample((process_time() - start) * 1000, len(image) / 1000)


def report(name: str, samples: Sequence[Sample]) -> Sample:
    typical = Sample(*map(median, zip(*samples, strict=True)))
    print(f"{name:32}{typical.milliseconds:7.2f} ms{typical.kilobytes:8.1f} KB")
    return typical


def clues(secret: str, guesses: Sequence[str]) -> list[tuple[str, str]]:
    return [(guess, score(secret, guess)) for guess in guesses]


def peer_board(game: Wordle) -> bytes:
    # Unwrapped, so that the peer is not charged for handing the work to a thread.
    return Wordle.render_image.__wrapped__(game).getvalue()


def compare(words: Sequence[str]) -> bool:
    """Both draw the same random games in turn, each once, so caches start cold."""
    rng = random.Random(0)
    ours, theirs = [], []
    for _ in range(GAMES):
        secret, *guesses = rng.sample(words, 6)
        game = Wordle(secret)
        for guess in guesses:
            game.parse_guess(guess)
        theirs.append(measure(partial(peer_board, game)))
        ours.append(measure(partial(lingo_board, clues(secret, guesses), "_____")))
    peer = report("discord-games, 5 guesses", theirs)
    board = report("Lingo, 5 guesses", ours)
    time, size = board.milliseconds / peer.milliseconds, board.kilobytes / peer.kilobytes
    print(f"{time:.0%} of the peer's time, {size:.0%} of its size\n")
    return time <= 1 / 5 and size <= 1


def other_pictures(words: Sequence[str]) -> dict[str, Callable[[], bytes]]:
    secret, *guesses = random.Random(0).sample(words, 21)
    played = clues(secret, guesses)
    card = CardFace(tuple(range(1, 50, 2)), frozenset(range(1, 50, 6)))
    moves = tuple(MoveReview(guess, 2315, 48, secret, 80, 55) for guess in guesses[:5])
    analysis = Analysis(moves, (*guesses[:2], secret), 0)
    return {
        "Lingo, 20 guesses": lambda: lingo_board(played, "_____"),
        "Lingo show": lambda: lingo_show_board(
            played[:4], "_____", [card, card], playing=0, attempts=5
        ),
        "Wheel": lambda: wheel_board("____e_rate", "eratp", misses=1),
        "Wheel show": lambda: show_board("a _enn_ _or ___r t____t_", "aenort", "Saying"),
        "Spin": lambda: spin_animation(1, 0),
        "Analysis, 5 moves": lambda: draw_analysis(analysis, LingoNotation(), secret),
        "Distribution": lambda: distribution_chart([(str(n), n) for n in range(1, 8)]),
    }


def main() -> int:
    words = Wordle()._valid_words
    met = compare(words)
    for name, draw in other_pictures(words).items():
        report(name, [measure(draw) for _ in range(REPEATS)])
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
