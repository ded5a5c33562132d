"""What needs no simulated server: the command line, and the documented Python API."""

import ast
import doctest
import io
import os
import resource
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

from benchmarks.surface.figures import Figures, Results
from benchmarks.surface.stopwatch import Times
from tests.harness.loopback import Loopback
from tests.harness.process import ROOT, WORDBOT, Host
from tests.harness.storage import OnPostgres, OnSqlite
from wordbot.cli import app
from wordbot.content import load_lexicon
from wordbot.engine.lingo.scoring import score

API_PAGE = ROOT / "docs/engineers/python-api.md"

ON_A_DATABASE = {"doctor": "", "transfer": "{new}", "backup": "{new}", "restore": "{last}"}
ON_WORDS = {
    "solve": "{guess} {status}",
    "bench": "wheel --length 6 --sample 20 --seed {seed}",
    "play lingo": "--seed {seed}",
    "play wheel": "--seed {seed}",
    "play party": "--seed {seed}",
    "play challenge": "{guess}",
    "demo": "",
    "run": "",
}
"""Each command's arguments. Games are left at their first prompt, and servers once they are up."""


def unreached() -> set[str]:
    declared = set(_commands_of(typer.main.get_command(app)))
    return {f"wordbot {name}" for name in declared - {*ON_WORDS, *ON_A_DATABASE}}


def _commands_of(group: object, path: str = "") -> Iterator[str]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _commands_of(command, f"{path}{name} ")
        else:
            yield path + name


async def measure_command(
    name: str, storage: OnSqlite | OnPostgres | None, seed: int, repeats: int
) -> Results:
    """As a whole process, with its children."""
    figures, rng = Figures(), Random(seed)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        variables = {"WORDBOT_DATABASE": str(storage.location)} if storage else {}
        if isinstance(storage, OnPostgres):
            variables = storage.variables
        if name == "restore":
            _run(["backup", "last.db"], folder, variables)
        for number in range(repeats):
            guess, secret = rng.sample(load_lexicon().secrets.of_length(5), 2)
            arguments = (ON_A_DATABASE | ON_WORDS)[name].format(
                new=f"{number}.db",
                last="last.db",
                guess=guess,
                status=score(secret, guess),
                seed=seed,
            )
            before = _children_cpu()
            if name == "run":
                async with Loopback() as discord:
                    with Host(discord, folder) as host:
                        await (await host.start(WORDBOT_SECRETS=None)).stop()
            else:
                _run(f"{name} {arguments}".split(), folder, variables)
            figures.warm.append(Times(_children_cpu() - before))
    return {(f"wordbot {name}", "command line"): figures}


def _run(arguments: list[str], folder: Path, variables: dict[str, str]) -> None:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("WORDBOT_", "DISCORD_"))}
    with subprocess.Popen(
        [sys.executable, WORDBOT, *arguments],
        cwd=folder,
        env=inherited | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        output = ""
        for line in process.stdout:
            output += line
            if line.startswith("The demo is at"):
                process.terminate()
    # With no token, the doctor finds a fault.
    assert process.returncode == 0 or arguments == ["doctor"], output


def _children_cpu() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (used.ru_utime + used.ru_stime)


def measure_api(repeats: int) -> Results:
    """Each of the page's examples."""
    results = defaultdict(Figures)
    examples = doctest.DocTestParser().get_examples(API_PAGE.read_text())
    for number in range(1 + repeats):
        names = {"__name__": __name__}
        for example in examples:
            tree = ast.parse(example.source)
            code = compile(tree, API_PAGE.name, "exec")
            with redirect_stdout(io.StringIO()):
                start = time.process_time()
                exec(code, names)
                taken = Times(1000 * (time.process_time() - start))
            if not isinstance(tree.body[0], ast.Import | ast.ImportFrom | ast.ClassDef):
                line = " ".join(example.source.split())[:80]
                results[line, "Python API"].add(taken, is_first=not number)
    return dict(results)
