"""Saves every screen at phone width, by playing the real bot on SimCord.

    python -m scripts.screenshots FOLDER [SCENE ...] [--locale CODE]

Needs `chromium` on PATH. The scene `readme` also rebuilds docs/images/screenshot.png.
To add a scene, write a function in scripts/scenes/, under `@scene()`, that plays and calls `shoot`.
"""

import argparse
import asyncio
import shutil
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

# Importing these lists their scenes.
from scripts.scenes import (  # noqa: F401
    always_on,
    features,
    game_night,
    games,
    nights,
    party_formats,
    readme,
    seasons,
)
from scripts.scenes.camera import SCENES, Camera
from tests.harness.locales import all_in
from tests.harness.world import open_world
from wordbot.i18n.catalogues import translated_locales


async def run(folder: Path, names: list[str], chromium: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(device_scale_factor=2)
        for name in names:
            play, secrets = SCENES[name]
            with TemporaryDirectory() as scratch:
                async with open_world(Path(scratch), secrets=secrets) as world:
                    world.env.backend.bot_user.name = "wordbot"
                    await play(world, Camera(page, world, folder))


def main() -> None:
    parser = argparse.ArgumentParser(description="Save every screen at phone width.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", help=f"default: all of {', '.join(SCENES)}")
    parser.add_argument("--locale", choices=translated_locales(), help="default: English")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.scenes if name not in SCENES]:
        parser.error(f"no scene is called {unknown[0]}; choose from {', '.join(SCENES)}")
    if not (chromium := shutil.which("chromium")):
        parser.error("chromium is not on PATH")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with all_in(arguments.locale) if arguments.locale else nullcontext():
        asyncio.run(run(arguments.folder, arguments.scenes or list(SCENES), chromium))


if __name__ == "__main__":
    main()
