"""Others' data, which is not in the repository. docs/architecture.md says where it comes from."""

from pathlib import Path

import pytest

REFERENCE = Path(__file__).parents[3] / "shared" / "data"


def needs(path):
    return pytest.mark.skipif(not path.exists(), reason=f"needs {path}")
