"""What scripts/freeze_release.py recorded of each release, in a folder named for its commit."""

import json
from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/python.json"))

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))
