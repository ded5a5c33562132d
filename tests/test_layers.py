"""What the import contracts cannot see."""

import re
from pathlib import Path

import wordbot

ROOT = Path(wordbot.__file__).parent


def test_front_ends_call_services_and_never_stores():
    reaches_storage = re.compile(r"\w+Store\b|\._?store\b|app\.database|\bread_(page|stats|note)")
    files = [*(ROOT / "discord_ui").rglob("*.py"), *(ROOT / "terminal").rglob("*.py")]
    assert len(files) > 40
    assert [file.name for file in files if reaches_storage.search(file.read_text())] == []
