"""Others' data, which is not in the repository. docs/engineers/testing.md gives its sources."""

from pathlib import Path

import pytest

REFERENCE = Path(__file__).parents[3] / "shared" / "data"


def needs(path):
    return pytest.mark.skipif(not path.exists(), reason=f"needs {path}")
