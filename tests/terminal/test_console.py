"""The real command in a process of its own, on a real pseudo-terminal."""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

pty = pytest.importorskip("pty")

ROOT = Path(__file__).parents[2]
WORDBOT = [sys.executable, "-c", "from wordbot.cli import main; main()"]


def environment(**extra):
    return os.environ | {"PYTHONPATH": str(ROOT), "TERM": "xterm"} | extra


@contextmanager
def on_terminal(*arguments, **extra):
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen(
        [*WORDBOT, *arguments],
        env=environment(**extra),
        start_new_session=True,
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **streams,
    )

    def exchange(keys, until):
        os.write(ours, keys.encode())
        screen = b""
        while until.encode() not in screen:
            assert select.select([ours], [], [], 60)[0], screen
            screen += os.read(ours, 4096)
        return screen.decode()

    try:
        yield process, exchange
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def test_a_hidden_word_colour_and_ctrl_c():
    with on_terminal("play", "lingo", "--picker", "Pat") as (process, exchange):
        exchange("", until="show): ")
        assert "guava" not in exchange("guava\n", until="letters: ")
        assert "\x1b[30;42mG" in exchange("gulag\n", until="letters: ")
        time.sleep(0.2)  # Readline can miss a signal that comes between its prompt and its wait.
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in exchange("", until="GUAVA")
        assert process.wait(60) == 130


def test_no_color_and_ctrl_d():
    with on_terminal("play", "wheel", NO_COLOR="1") as (process, exchange):
        screen = exchange("", until="letter: ") + exchange("\x04", until="The word was")
        assert "\x1b[0m" not in screen
        assert process.wait(60) == 0


def test_an_ascii_locale_and_undecodable_input_are_survived():
    result = subprocess.run(
        [*WORDBOT, "play", "lingo"],
        input=b"\xff\xfe\nhelpm\r\nQUIT\r\n",
        env=environment(PYTHONIOENCODING="ascii"),
        capture_output=True,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"not in the dictionary" in result.stdout
    assert b"Better luck" in result.stdout


def test_the_commands_load_no_heavy_library():
    code = "import sys, wordbot.terminal.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True)
    assert {"numpy", "PIL", "discord"}.isdisjoint(loaded.split())
