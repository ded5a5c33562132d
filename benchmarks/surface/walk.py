"""A walk through every scene, on one server."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from benchmarks.surface.figures import Results
from benchmarks.surface.history import History, Size
from benchmarks.surface.scenes import Scene, samples, tidy_up
from benchmarks.surface.walker import Walker, handler_of
from tests.harness.storage import OnPostgres, OnSqlite
from tests.harness.user_installs import user_installs
from tests.harness.world import open_world

LEFT_TO_SCENES = {"forget", "void"}
"""These would erase the history on which other steps are measured."""


@asynccontextmanager
async def open_walker(
    folder: Path, storage: OnSqlite | OnPostgres, seed: int
) -> AsyncIterator[Walker]:
    with user_installs() as installs:
        async with open_world(folder, storage, seed=seed, message_content=True) as world:
            walker = Walker(world, installs, seed)
            # A Tuesday, so that the week and the month both outlast the first scenes.
            await world.wait_until("2026-01-13 01:00")
            with walker.watching():
                yield walker


async def add_history(walker: Walker, size: Size) -> None:
    regulars = [member.id for member in walker.regulars]
    walker.history = History(walker.world, size, regulars, Random(walker.seed))
    await samples(walker)
    await walker.history.take_samples()
    await walker.wait(days=1)
    await walker.history.fill()
    if isinstance(walker.world.storage, OnPostgres):
        walker.world.sql("VACUUM ANALYZE")  # as autovacuum would within a minute
    walker.reached.clear()
    walker.pressed.clear()


async def explore(walker: Walker, scene: Scene) -> None:
    """Presses each control that the scene shows, and any that those bring up for the first time.

    One control may put an end to others, so the scene is set again until none is left.
    """
    earlier, walker.pressed = walker.pressed, set()
    wanted, walker.is_first_visit = set(), True
    while True:
        walker.enter_new_channel()
        await scene(walker)
        if walker.is_first_visit:
            wanted = {handler_of(control) for _, control in walker.controls(walker.ann)}
        walker.is_first_visit, before = False, len(walker.pressed)
        while True:
            shown = walker.controls(walker.ann)
            wanted |= {handler_of(control) for _, control in shown} - earlier
            wanted -= walker.pressed | LEFT_TO_SCENES
            if not (found := [each for each in shown if handler_of(each[1]) in wanted]):
                break
            await walker.press(walker.ann, *found[0])
        await tidy_up(walker)
        if not wanted or len(walker.pressed) == before:
            walker.pressed |= earlier
            return


async def measure(
    walker: Walker, name: str, scene: Scene, repeats: int, wants: Callable[[str, str], bool]
) -> Results:
    """A round to warm up, some that are timed, and one that is counted.

    Of the steps that share a name, such as a game's guesses, it gives the dearest.
    """
    walker.figures.clear()
    pressed = walker.pressed
    for number in range(repeats + 2):
        walker.pressed = set(pressed)
        walker.begin_round(number, name, is_counting=number > repeats)
        await explore(walker, scene)
        if not any(wants(item, name) for item, _visit in walker.figures):
            break
    steps = sorted(walker.figures.items(), key=lambda step: step[1].prominence)
    return {(item, name): figures for (item, _visit), figures in steps if wants(item, name)}
