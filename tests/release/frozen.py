"""What scripts/freeze_release.py recorded of each release, in a folder named for its commit."""

import json
from pathlib import Path

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/python.json"))


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))
