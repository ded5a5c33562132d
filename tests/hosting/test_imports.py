"""The large libraries are loaded only where they are needed, since they cost time and memory."""

import subprocess
import sys

import pytest


def loaded_by(code, *arguments, typed=""):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    command = [sys.executable, "-c", f"{report}\n{code}", *arguments]
    ran = subprocess.run(command, input=typed, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return set(ran.stderr.split())


def test_a_worker_needs_no_database():
    work = "wordbot.runtime.workers, wordbot.play.thinking, wordbot.features.packs.uploads"
    assert not loaded_by(f"import wordbot.cli, {work}") & {"sqlalchemy", "discord"}


@pytest.mark.parametrize("arguments", [("solve", "lingo"), ("play", "lingo")], ids=" ".join)
def test_nor_does_the_terminal(arguments):
    loaded = loaded_by("from wordbot.cli import main; main()", *arguments, typed="quit\n")
    assert not loaded & {"sqlalchemy", "discord"}


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        ("--help", "numpy pydantic rich wordbot.content wordbot.engine.games"),
        ("play lingo --help", "numpy rich wordbot.content"),
        ("solve crane -----", "PIL filetype wordbot.content.packs wordbot.engine.contest"),
    ],
)
def test_a_command_loads_only_what_it_uses(command, unwanted):
    loaded = loaded_by("from wordbot.cli import main; main()", *command.split())
    assert not loaded & set(unwanted.split())


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import wordbot.engine.lingo.scoring", "numpy wordbot.engine.options"),
        ("from wordbot.content import load_lexicon; load_lexicon()", "wordbot.content.packs"),
        ("from wordbot.engine.guessers import LingoGuesser", "wordbot.engine.games"),
        ("import wordbot.runtime.child, wordbot.play.thinking", "asyncio wordbot.engine.games"),
    ],
)
def test_so_do_the_python_api_and_a_worker(code, unwanted):
    assert not loaded_by(code) & set(unwanted.split())


async def test_a_start_with_nothing_to_migrate_needs_no_alembic(storage):
    await storage.migrate()
    code = (
        "import asyncio, wordbot.hosting.run\n"
        "from pathlib import Path\n"
        "from wordbot.database.database import Database, DatabaseUrl\n"
        "async def start(where):\n"
        "    location = DatabaseUrl(where) if '://' in where else Path(where)\n"
        "    await (await Database.open(location)).close()\n"
        "asyncio.run(start(sys.argv[1]))"
    )
    assert "alembic" not in loaded_by(code, storage.settings["database_url"] or storage.location)


def test_the_bundled_games_load_when_one_is_first_asked_for():
    code = "from wordbot.engine.options import Kind, Options; options = Options(Kind.LINGO)"
    assert "wordbot.engine.games" not in loaded_by(code)
    assert "wordbot.engine.games" in loaded_by(f"{code}; assert options.hard is False")
