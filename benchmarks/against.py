"""CPU of whole processes, in this checkout and in another by turns.

    python -m benchmarks.against OTHER DATA [ROW...] [--rounds N]

OTHER is the other checkout, which runs on this one's interpreter and libraries. DATA is the folder
with the lists that docs/engineers/guessers.md names. CPU counts every thread and child process.
The exit status is 1 if a row misses its target, which is a share of the first release's CPU.
"""

import argparse
import os
import resource
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parents[1]
WORDBOT = "-c 'from wordbot.cli import main; main()'"
SALET = (
    f"{WORDBOT} bench lingo --strategy search --opener salet --json "
    "--secrets {data}/wordle-answers.txt --dictionary {data}/wordle-guesses.txt"
)


@dataclass(frozen=True)
class Row:
    arguments: str
    """Python's. `{data}` is DATA, and `{here}` this checkout, for a script that the other lacks."""
    prints: str = ""
    """Both must print this, so that a wrong answer is never timed."""
    target: float | None = None
    rounds: int = 7
    times_itself: bool = False
    """Its last line is the seconds of CPU to compare, in place of the whole process's."""


ROWS = {
    "help": Row(f"{WORDBOT} --help", "solve"),
    "solve": Row(f"{WORDBOT} solve crane -----", "Best guess", target=0.5),
    "salet": Row(SALET, '"total": 7920', target=0.55, rounds=5),
    "salet-hard": Row(f"{SALET} --hard", '"total": 8122', target=1, rounds=3),
    "wheel": Row(
        f"{WORDBOT} bench wheel --strategy search --json --dictionary {{data}}/american-4-12.txt",
        '"games": 59875',
        target=0.5,
        rounds=1,
    ),
}


def cpu_of(arguments: str, row: Row, checkout: Path) -> float:
    # Bytecode is kept, as an installed package's is, but in neither checkout.
    environment = os.environ | {
        "PYTHONPATH": str(checkout),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(Path(tempfile.gettempdir(), "wordbot-bytecode")),
    }
    before = _childrens_cpu()
    done = subprocess.run(
        [sys.executable, *shlex.split(arguments)],
        cwd=checkout,
        env=environment,
        input="",
        capture_output=True,
        text=True,
    )
    if done.returncode or row.prints not in done.stdout:
        sys.exit(f"In {checkout}, {arguments} gave:\n{done.stdout}{done.stderr}")
    return float(done.stdout.split()[-1]) if row.times_itself else _childrens_cpu() - before


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(name: str, other: Path, data: Path, rounds: int | None) -> bool:
    """Print the medians, and return whether the target is met."""
    row = ROWS[name]
    arguments = row.arguments.format(data=shlex.quote(str(data)), here=shlex.quote(str(HERE)))
    pairs = [
        (cpu_of(arguments, row, other), cpu_of(arguments, row, HERE))
        for _ in range(rounds or row.rounds)
    ]
    theirs, ours = map(median, zip(*pairs, strict=True))
    ratio = median(ours / theirs for theirs, ours in pairs)
    target = f"{row.target:.2f}" if row.target else ""
    print(f"{name:14}{theirs:9.3f}{ours:9.3f}{ratio:8.2f}{target:>8}", flush=True)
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
