"""CPU of commands and moves, in this checkout and in another by turns.

    python -m benchmarks.against OTHER DATA [ROW...] [--rounds N]

OTHER is the other checkout, which runs on this one's interpreter and libraries. DATA is the folder
with the lists that docs/engineers/guessers.md names. A command's CPU is that of its whole process,
with every thread and child. A move's is that of the bot's process.
The exit status is 1 if a row misses its target, which is a share of the first release's CPU.
"""

import argparse
import asyncio
import os
import resource
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.taps import tables_of

HERE = Path(__file__).resolve().parents[1]
WORDBOT = "-c 'from wordbot.cli import main; main()'"
SALET = (
    f"{WORDBOT} bench lingo --strategy search --opener salet --json "
    "--secrets {data}/wordle-answers.txt --dictionary {data}/wordle-guesses.txt"
)


@dataclass(frozen=True)
class Row:
    arguments: str
    """Python's. `{data}` is DATA."""
    prints: str = ""
    """Both must print this, so that a wrong answer is never timed."""
    target: float | None = None
    rounds: int = 7

    @contextmanager
    def measuring(self, checkout: Path, data: Path) -> Iterator[Callable[[], float]]:
        arguments = self.arguments.format(data=shlex.quote(str(data)))
        yield lambda: cpu_of(arguments, self, checkout)


@dataclass(frozen=True)
class Moves:
    """Each checkout's bot stays up, and a round is a batch of moves."""

    postgres: bool = False
    target: float | None = None
    rounds: int = 15

    @contextmanager
    def measuring(self, checkout: Path, data: Path) -> Iterator[Callable[[], float]]:
        with asyncio.Runner() as runner:
            stack, bot = AsyncExitStack(), tables_of(_variables(checkout), postgres=self.postgres)
            tables = runner.run(stack.enter_async_context(bot))
            try:
                yield lambda: runner.run(tables.cpu_of_a_move())
            finally:
                runner.run(stack.aclose())


ROWS: dict[str, Row | Moves] = {
    "move": Moves(target=0.8),
    "move-postgres": Moves(postgres=True),
    "help": Row(f"{WORDBOT} --help", "solve"),
    "solve": Row(f"{WORDBOT} solve crane -----", "Best guess", target=0.5),
    "salet": Row(SALET, '"total": 7920', target=0.55, rounds=5),
    "salet-hard": Row(f"{SALET} --hard", '"total": 8122', target=1, rounds=3),
    "wheel": Row(
        f"{WORDBOT} bench wheel --strategy search --json --dictionary {{data}}/american-4-12.txt",
        '"total": 120205',
        target=0.5,
        rounds=1,
    ),
}


def _variables(checkout: Path) -> dict[str, str]:
    # Bytecode is kept, as an installed package's is, but in neither checkout.
    return {
        "PYTHONPATH": str(checkout),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(Path(tempfile.gettempdir(), "wordbot-bytecode")),
    }


def cpu_of(arguments: str, row: Row, checkout: Path) -> float:
    before = _childrens_cpu()
    done = subprocess.run(
        [sys.executable, *shlex.split(arguments)],
        cwd=checkout,
        env=os.environ | _variables(checkout),
        input="",
        capture_output=True,
        text=True,
    )
    if done.returncode or row.prints not in done.stdout:
        sys.exit(f"In {checkout}, {arguments} gave:\n{done.stdout}{done.stderr}")
    return _childrens_cpu() - before


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(name: str, other: Path, data: Path, rounds: int | None) -> bool:
    """Print the medians, and return whether the target is met."""
    row = ROWS[name]
    with row.measuring(other, data) as in_theirs, row.measuring(HERE, data) as in_ours:
        pairs = [(in_theirs(), in_ours()) for _ in range(rounds or row.rounds)]
    theirs, ours = map(median, zip(*pairs, strict=True))
    ratio = median(ours / theirs for theirs, ours in pairs)
    target = f"{row.target:.2f}" if row.target else ""
    print(f"{name:14}{theirs:9.4g}{ours:9.4g}{ratio:8.2f}{target:>8}", flush=True)
    return not row.target or ratio <= row.target


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("rows", nargs="*", help=", ".join(ROWS))
    parser.add_argument("--rounds", type=int)
    asked = parser.parse_args()
    if unknown := set(asked.rows) - set(ROWS):
        parser.error(f"no row is named {unknown.pop()}; choose from {', '.join(ROWS)}")
    other, data = asked.other.resolve(), asked.data.resolve()
    for checkout in (other, HERE):
        cpu_of("-m compileall -q wordbot", Row(""), checkout)
    print(f"{'CPU seconds':14}{'Other':>9}{'This':>9}{'Ratio':>8}{'Target':>8}")
    missed = [name for name in asked.rows or ROWS if not compare(name, other, data, asked.rounds)]
    sys.exit(f"Off target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
