"""What each language costs: the time and memory to load it, and the computer's time for a move.

    python -m benchmarks.languages [CODE ...]

Memory is how much the bot and its two workers grow, from games in English to the same games in
the language as well. Each language gets a process of its own. It needs Linux.
"""

import asyncio
import os
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.memory import megabytes
from tests.harness.parts import app_on
from wordbot.content.puzzles import puzzles_in
from wordbot.database.database import Database
from wordbot.engine.actions import Begin
from wordbot.engine.contest import Context
from wordbot.engine.options import Kind, Mode, Options, Picker, Rules
from wordbot.engine.play import play
from wordbot.engine.setup import new_game, puzzles_needed
from wordbot.engine.skill import Skill
from wordbot.engine.words.languages import languages
from wordbot.play.computer import Computer
from wordbot.play.library import Library
from wordbot.runtime.app import App

GAMES = [
    *(
        Options(kind, mode=Mode.CHALLENGE, length=n, skill=Skill.BEST)
        for kind in (Kind.LINGO, Kind.WHEEL)
        for n in (4, 5, 5, 5, 6, 7, 8, 9, 10)
    ),
    *(
        Options(Kind.WHEEL, Rules.SHOW, rounds=1, bots=2, skill=skill, picker=Picker.ME)
        for skill in Skill
    ),
]


def resident() -> float:
    """Of this process and its workers."""
    tasks = Path("/proc/self/task").glob("*/children")
    children = [int(pid) for task in tasks for pid in task.read_text().split()]
    return sum(map(megabytes, [os.getpid(), *children]))


async def play_all(app: App, code: str) -> list[float]:
    """The seconds that each of the computer's moves took."""
    rng, seconds = Random(1), []
    computer, lexicon = app[Computer], await app[Library].words_in(code)
    context = Context(lexicon, datetime.now(UTC), rng)
    for options in GAMES:
        word = rng.choice(lexicon.secrets.of_length(options.length)) if options.length else None
        puzzles = rng.sample(puzzles_in(lexicon.language), puzzles_needed(options))
        game = new_game(replace(options, language=code), 1, context, word=word, puzzles=puzzles)
        game = game if game.begun else play(game, Begin(1), context)
        while not game.outcome:
            start = perf_counter()
            move = await computer.move(game)
            seconds.append(perf_counter() - start)
            game = play(game, move, context)
        if options.length in (5, None):
            await computer.analyse(game)
    return seconds


async def measure(code: str) -> None:
    with TemporaryDirectory() as folder:
        database = await Database.open(Path(folder) / "wordbot.db")
        try:
            app = app_on(database)
            await play_all(app, "en")
            before, start = resident(), perf_counter()
            await app[Library].words_in(code)
            load, seconds = perf_counter() - start, await play_all(app, code)
            print(
                f"{code}: loads in {load:.2f} s, adds {resident() - before:.0f} MB; of "
                f"{len(seconds)} moves, 99% within {quantiles(seconds, n=100)[-1]:.2f} s, "
                f"the slowest {max(seconds):.2f} s"
            )
        finally:
            await database.close()


if __name__ == "__main__":
    codes = sys.argv[1:] or list(languages())[1:]
    if len(codes) == 1:
        asyncio.run(measure(codes[0]))
    else:
        for each in codes:
            subprocess.run([sys.executable, "-m", "benchmarks.languages", each], check=True)
