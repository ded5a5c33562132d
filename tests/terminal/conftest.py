import os

import pytest
from typer.testing import CliRunner

from wordbot.cli import app


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """No `.env` or setting of the developer's reaches a test."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith("WORDBOT_") or name.endswith(("_COLOR", "TTY_COMPATIBLE")):
            monkeypatch.delenv(name)


@pytest.fixture
def wordbot(tmp_path):
    """`wordbot("play lingo", "spray", "QUIT", secrets="guava")`. Keywords become word files."""

    def run(command, *typed, **files):
        arguments = command.split() if isinstance(command, str) else list(command)
        for option, words in files.items():
            (tmp_path / option).write_text("\n".join(words.split()))
            arguments += [f"--{option}", option]
        lines = "".join(f"{line}\n" for line in typed)
        return CliRunner().invoke(app, arguments, input=lines, catch_exceptions=False)

    return run
