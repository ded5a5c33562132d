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
