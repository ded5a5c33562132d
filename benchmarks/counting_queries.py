"""The `wordbot` command, adding a byte to the file `queries` for each statement."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.harness.meter import each_statement
from wordbot.cli import main

if __name__ == "__main__":
    tally = Path("queries").open("ab", buffering=0)  # noqa: SIM115
    with tally, each_statement(lambda *_: tally.write(b".")):
        main()
