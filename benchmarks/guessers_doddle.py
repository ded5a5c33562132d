"""Times the peer solver doddle on the Wordle lists.

    pip install doddle==1.6.0 "numpy<2"
    python -m benchmarks.guessers_doddle DATA

Use a virtual environment of its own, as wordbot needs NumPy 2. DATA is the folder with the lists
that docs/engineers/guessers.md names.
"""

import os
import sys
from pathlib import Path

from doddle import Doddle


def main(data: Path) -> None:
    doddle = Doddle(solver_type="entropy")
    for name, words in (
        ("wordle-answers.txt", doddle.dictionary.common_words),
        ("wordle-guesses.txt", doddle.dictionary.all_words),
    ):
        different = {str(word).lower() for word in words} ^ set((data / name).read_text().split())
        print(f"{name}: doddle's own list differs by {len(different)} words")

    for method in (doddle.benchmark, doddle.tree_search):
        started = os.times()
        result = method("salet")
        ended = os.times()
        cpu = sum(ended[:4]) - sum(started[:4])  # It works in child processes.
        print(
            f"{method.__name__}: {result.num_guesses()} guesses, {result.histogram}, "
            f"{ended.elapsed - started.elapsed:.0f} s, CPU {cpu:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
