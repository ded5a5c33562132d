"""Lines out and lines in: coloured on a terminal, and a plain transcript when piped."""

import getpass
import io
import os
import sys
import time
from contextlib import suppress

from rich.console import Console
from rich.text import Text


def open_console(*, stderr: bool = False) -> Console:
    return Console(
        stderr=stderr,
        # Rich by itself keeps bold and reverse under NO_COLOR.
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
    )


class Terminal:
    """`ask` raises `EOFError` at the end of input."""

    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self.console = open_console()
        self._has_keyboard = sys.stdin is not None and sys.stdin.isatty()
        if self._has_keyboard:
            with suppress(ImportError):  # Windows edits lines without it.
                import readline  # noqa: F401  (gives `input` its arrow keys)

    def say(self, *lines: str | Text, style: str | None = None) -> None:
        for line in lines or ("",):
            self.console.print(line, style=style, soft_wrap=not self.console.is_terminal)

    def refuse(self, reason: object) -> None:
        self.say(str(reason), style="red")

    def ask(self, prompt: str, *, hidden: bool = False) -> str:
        try:
            if self._has_keyboard:
                return (getpass.getpass if hidden else input)(f"{prompt} ").strip()
            return self._read_piped(prompt, hidden)
        except (EOFError, KeyboardInterrupt):
            self.say()  # The cursor is still beside the prompt.
            raise

    def _read_piped(self, prompt: str, hidden: bool) -> str:
        print(prompt, end=" ", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise EOFError
        answer = line.lstrip("\ufeff").strip()
        # No terminal echoes a pipe, and without its answers a transcript makes little sense.
        self.say("" if hidden else "".join(filter(str.isprintable, answer)))
        return answer

    def pause(self, seconds: float) -> None:
        """Give a person time to read. Piped output does not pause."""
        if self.console.is_terminal:
            time.sleep(seconds)
