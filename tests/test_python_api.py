"""The examples in the manual's python-api.md."""

import doctest
from pathlib import Path

(PAGE,) = (Path(__file__).parents[1] / "docs").rglob("python-api.md")


def test_the_examples_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # away from the developer's .env
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8", verbose=False)
    assert results.attempted > 0
    assert results.failed == 0
