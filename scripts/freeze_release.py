"""Records what a release offers, for the tests in tests/release/ to hold later versions to.

    CHECKOUT/.venv/bin/python scripts/freeze_release.py CHECKOUT

CHECKOUT is a clone at the release's commit, with its `dev` extra installed. Its code is what runs,
and nothing in it is changed. The records go to tests/release/COMMIT/ beside this script's folder.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout.resolve()
    git = ["git", "-C", checkout, "rev-parse", "--short=7", "HEAD"]
    commit = subprocess.check_output(git, text=True).strip()

    # `wordbot` comes from the checkout, and whatever the checkout lacks from this project.
    sys.path[:0] = [str(checkout), str(PROJECT)]
    sys.dont_write_bytecode = True
    from scripts.freezing.names import used_names

    records = {"python": used_names(checkout)}
    folder = PROJECT / "tests" / "release" / commit
    folder.mkdir(exist_ok=True)
    for name, record in records.items():
        (folder / f"{name}.json").write_text(as_json(record) + "\n", encoding="utf-8")


def as_json(value: object, depth: int = 0) -> str:
    """Two levels are spread out, and anything deeper keeps to its line."""
    if depth == 2 or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {as_json(item, depth + 1)}" for key, item in value.items()]
    else:
        items = [as_json(item, depth + 1) for item in value]
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    lines = ",\n".join("  " * (depth + 1) + item for item in items)
    return f"{opening}\n{lines}\n{'  ' * depth}{closing}"


if __name__ == "__main__":
    main()
