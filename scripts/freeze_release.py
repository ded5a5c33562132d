"""Records what a release offers, for the tests in tests/release/ to hold later versions to.

    CHECKOUT/.venv/bin/python scripts/freeze_release.py CHECKOUT

CHECKOUT is a clone at the release's commit, with its `dev` extra installed. Its code is what runs,
and nothing in it is changed. The records go to this project's tests/release/COMMIT/. It needs
PostgreSQL's programs. First add any new game, table or control to freezing/.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout.resolve()
    git = ["git", "-C", checkout, "rev-parse", "--short=7", "HEAD"]
    release = PROJECT / "tests" / "release" / subprocess.check_output(git, text=True).strip()
    release.mkdir(exist_ok=True)

    # `wordbot` and the harness come from the checkout, and the script to play from this project.
    sys.path.insert(0, str(checkout))
    sys.dont_write_bytecode = True
    os.environ["PYTHONPATH"] = str(checkout)
    for package in ("tests.release", "scripts.freezing"):
        import_module(package).__path__ = [str(PROJECT.joinpath(*package.split(".")))]
    asyncio.run(freeze(release))


async def freeze(release: Path) -> None:
    from scripts.freezing import dumps, gaps
    from scripts.freezing.play import play
    from tests.harness.postgres import PostgresServer
    from tests.harness.storage import OnPostgres
    from tests.harness.user_installs import user_installs
    from tests.harness.world import open_world
    from tests.release import interfaces, sequels
    from tests.release.server import Server

    def write(name: str, record: object, levels: int = 2) -> None:
        (release / f"{name}.json").write_text(as_json(record, levels) + "\n", encoding="utf-8")

    @asynccontextmanager
    async def new_world():
        with TemporaryDirectory() as folder, user_installs() as installs:
            async with open_world(Path(folder)) as world:
                yield world, installs

    @asynccontextmanager
    async def reopened():
        async with new_world() as (world, installs):
            yield await Server.reopen(world, installs, release)

    write("command-line", interfaces.command_line())
    write("settings", interfaces.settings())
    with TemporaryDirectory() as folder:
        write("metrics", await interfaces.metrics(Path(folder)))
    with TemporaryDirectory() as folder:
        async with open_world(Path(folder)) as world:
            write("commands", interfaces.slash_commands(world))

    async with new_world() as (world, installs):
        server = await play(world, installs)
        if missing := gaps.find(server):
            sys.exit(f"Nothing in scripts/freezing/ leaves {', '.join(missing)}.")
        write("server", server.frozen, levels=3)
        dumps.write_sqlite(world.storage, release)
        # By the release's own transfer, so that one record of the messages serves for both.
        with PostgresServer() as postgres:
            copy = await OnPostgres(postgres).another(world.storage.location)
            dumps.write_postgres(copy, release)

    answers = {}
    async with reopened() as server:
        answers["at first"] = await sequels.read_figures(server, release)
        answers["skills"] = await sequels.read_skills(server)
        answers["export"] = await sequels.read_export(server, "ann")
    async with reopened() as server:
        # Its results are out, so later releases count it for nothing: read the figures without it.
        late = "yesterday's daily"
        server.frozen["live"].remove(late)
        answers["winners"] = await sequels.finish_everything(server, by_controls=True)
        answers["once finished"] = await sequels.read_figures(server, release)
        server.frozen["live"] = [late]
        answers["winners"] |= await sequels.finish_everything(server)
    async with reopened() as server:
        await sequels.forget_ann(server)
        answers["without ann"] = await sequels.read_figures(server, release)
    write("sequels", answers, levels=3)


def as_json(value: object, levels: int, depth: int = 0) -> str:
    """Objects are spread out for that many `levels`. Anything else keeps to its line."""
    if depth == levels or not value or not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    indent = "  " * depth
    lines = (
        f"{indent}  {json.dumps(k)}: {as_json(v, levels, depth + 1)}" for k, v in value.items()
    )
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


if __name__ == "__main__":
    main()
