"""Records what a release offers, for the tests in tests/release/ to hold later versions to.

    CHECKOUT/.venv/bin/python scripts/freeze_release.py CHECKOUT

CHECKOUT is a clone at the release's commit, with its `dev` extra installed. Its code is what runs,
and nothing in it is changed. The records go to this project's tests/release/COMMIT/, and a dump of
the database to tests/storage/. First add any new game or control to freezing/play.py.
"""

import argparse
import asyncio
import json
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
    commit = subprocess.check_output(git, text=True).strip()

    # `wordbot` comes from the checkout, and whatever the checkout lacks from this project.
    sys.path[:0] = [str(checkout), str(PROJECT)]
    sys.dont_write_bytecode = True
    from scripts.freezing.names import used_names
    from tests.release import interfaces

    # Release 0255d71 has its simulated world directly under tests/.
    harness = "tests.harness" if (checkout / "tests" / "harness").is_dir() else "tests"
    open_world = import_module(f"{harness}.world").open_world
    records = {
        "python": used_names(checkout),
        "command-line": interfaces.command_line(),
        "settings": interfaces.settings(),
        **asyncio.run(play_on_discord(open_world, commit)),
    }
    folder = PROJECT / "tests" / "release" / commit
    folder.mkdir(exist_ok=True)
    for name, record in records.items():
        text = as_json(record, levels=3 if name in ("server", "sequels") else 2)
        (folder / f"{name}.json").write_text(text + "\n", encoding="utf-8")


async def play_on_discord(open_world, commit: str) -> dict[str, object]:
    """Also writes the database's dump, which takes the place of any other in the same format."""
    from scripts.freezing.play import dump, play
    from tests.release import interfaces, sequels
    from tests.release.server import DUMPS, Server, kinds_posted
    from wordbot.discord_ui import controls  # by the path that every release has

    @asynccontextmanager
    async def new_world():
        with TemporaryDirectory() as folder:
            async with open_world(Path(folder)) as world:
                yield world

    async with new_world() as world:
        commands = interfaces.slash_commands(world)
        frozen = await play(world)
        name, text = dump(world.settings.database, commit)
    posted = {kind.split(":")[0] for kind in kinds_posted(frozen)}
    if missing := sorted(set(controls._handlers) - posted):
        sys.exit(f"Nothing in scripts/freezing/play.py posts a control for {', '.join(missing)}.")
    frozen = {"dump": name, **frozen}
    (DUMPS / name).write_text(text, encoding="utf-8")

    answers = {}
    async with new_world() as world:
        server = await Server.reopen(world, frozen)
        answers["at first"] = await sequels.read_figures(server)
        answers["export"] = await sequels.read_export(server, "ann")
    async with new_world() as world:
        server = await Server.reopen(world, frozen)
        answers["winners"] = await sequels.finish_everything(server)
        answers["once finished"] = await sequels.read_figures(server)
    async with new_world() as world:
        server = await Server.reopen(world, frozen)
        await sequels.forget_ann(server)
        answers["without ann"] = await sequels.read_figures(server)
    return {"commands": commands, "server": frozen, "sequels": answers}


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
