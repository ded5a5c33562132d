"""Measure everything that users call, worst first. Needs Linux.

python -m benchmarks.surface                                  # all of it, on both databases
python -m benchmarks.surface --only sqlite usual /stats --profile
python -m benchmarks.surface --only postgres usual history erasing --seed 7

`--only` takes databases (sqlite, postgres), sizes (small, usual, tenfold; or members, history,
packs or neighbours, for ten times that alone), and parts of the names of items or of the scenes in
their brackets. A scene's name is the quicker, since otherwise every scene is searched for the item.

The first columns are the CPU of the bot's process at each size, and on its first use. Then come the
longest that it held the event loop, its workers' CPU, and the counts of `tests.harness.meter.Cost`.

The exit status is 1 if anything that the bot declares was never reached.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from pstats import Stats

from benchmarks.surface import programs
from benchmarks.surface.figures import Results, table
from benchmarks.surface.history import SIZES
from benchmarks.surface.scenes import all_scenes
from benchmarks.surface.stopwatch import Profiles
from benchmarks.surface.walk import add_history, measure, open_walker
from tests.harness.postgres import PostgresServer
from tests.harness.storage import OnPostgres, OnSqlite, keep_temporary_files_in_memory

DATABASES = ("sqlite", "postgres")


class Run:
    def __init__(self, only: list[str], seed: int, repeats: int, profile: bool) -> None:
        self.seed, self.repeats = seed, repeats
        self.databases = [name for name in DATABASES if name in only] or DATABASES
        self.sizes = [name for name in SIZES if name in only] or list(SIZES)[:3]
        self.names = [name for name in only if name not in (*DATABASES, *SIZES)]
        self.profile = Profiles() if profile else None
        self.missed = programs.unreached()
        self._scenes: list[str] | None = None

    def wants(self, *labels: str) -> bool:
        return not self.names or any(name in label for name in self.names for label in labels)

    async def on_server(self, folder: Path, storage: OnSqlite | OnPostgres, size: str) -> Results:
        results: Results = {}
        async with open_walker(folder, storage, self.seed) as walker:
            await add_history(walker, SIZES[size])
            scenes = all_scenes(walker)
            if self._scenes is None:
                self._scenes = [name for name in scenes if self.wants(name)] or list(scenes)
            for name in list(self._scenes):
                _progress(f"{size}: {name}")
                gc.freeze()  # or each collection would visit all that SimCord has logged
                walker.profiles = lambda item, name=name: (
                    self.profile if self.wants(item, name) else None
                )
                found = await measure(walker, name, scenes[name], self.repeats, self.wants)
                results |= found
                if not found:
                    self._scenes.remove(name)
            if not self.names and size != "small":  # whose lists have no second page
                self.missed |= walker.unreached()
        has_file = isinstance(storage, OnSqlite)
        commands = [c for c in programs.ON_A_DATABASE if has_file or c not in ("backup", "restore")]
        return results | await self.of_commands(commands, storage, repeats=1)

    async def of_commands(
        self, names: Iterable[str], storage: OnSqlite | OnPostgres | None, repeats: int
    ) -> Results:
        results: Results = {}
        for name in names:
            if self.wants(f"wordbot {name}", "command line"):
                _progress(f"wordbot {name}")
                results |= await programs.measure_command(name, storage, self.seed, repeats)
        return results

    def report(self, title: str, by_size: dict[str, Results]) -> None:
        _progress("")
        if any(by_size.values()):
            print(
                f"## {title}",
                *table(by_size, every_scene=bool(self.names)),
                "",
                sep="\n",
                flush=True,
            )

    def main(self) -> None:
        gc.set_threshold(20_000)
        keep_temporary_files_in_memory()
        if self.wants("Python API"):
            self.report("Python API", {"usual": programs.measure_api(self.repeats)})
        alone = asyncio.run(self.of_commands(programs.ON_WORDS, None, self.repeats))
        self.report("Command line", {"usual": alone})
        for database in self.databases:
            with ExitStack() as stack:
                server = database == "postgres" and stack.enter_context(PostgresServer())
                by_size = {}
                for size in self.sizes:
                    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                    storage = OnPostgres(server) if server else OnSqlite(folder / "wordbot.db")
                    by_size[size] = asyncio.run(self.on_server(folder, storage, size))
                    gc.unfreeze()
            self.report(database, by_size)
        if self.profile:
            print("## The warm rounds, without the workers. Profiling slows the times above.")
            stats = Stats(*self.profile.values())
            stats.sort_stats("cumulative").print_stats("wordbot/", 40)
            stats.sort_stats("tottime").print_stats(20)


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--only", nargs="+", default=[], metavar="NAME")
    parser.add_argument("--seed", type=int, default=1, help="chooses the words, options and data")
    parser.add_argument("--repeats", type=int, choices=(1, 2, 3), default=2, help="warm rounds")
    parser.add_argument("--profile", action="store_true", help="show where the bot's CPU went")
    run = Run(**vars(parser.parse_args()))
    run.main()
    sys.exit(f"Never reached: {', '.join(sorted(run.missed))}" if run.missed else 0)
