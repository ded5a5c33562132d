"""Writing a file so that it appears whole or not at all, even if the process is killed."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from wordbot.database.sqlite.locks import is_locked, try_lock

_PREFIX = ".wordbot-"


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty, hidden file, which is deleted unless it is published."""
    folder.mkdir(parents=True, exist_ok=True)
    clear_drafts(folder)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=folder) as hidden, ExitStack() as held:
        try_lock(Path(hidden, "draft.lock"), held)
        draft = Path(hidden, "draft")
        draft.touch(mode=0o600)  # it holds the secrets of live games
        yield draft


def publish(draft: Path, destination: Path) -> None:
    """It is on disk when this returns."""
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    draft.replace(destination)
    with suppress(OSError), ExitStack() as opened:  # Windows cannot open a folder
        opened.callback(os.close, folder := os.open(destination.parent, os.O_RDONLY))
        os.fsync(folder)


def clear_drafts(folder: Path) -> None:
    """Delete those of processes that were killed."""
    for hidden in folder.glob(_PREFIX + "?" * 8):
        with suppress(OSError):
            is_ours = all(file.name.startswith("draft") for file in hidden.iterdir())
            if is_ours and not is_locked(hidden / "draft.lock"):
                shutil.rmtree(hidden)
