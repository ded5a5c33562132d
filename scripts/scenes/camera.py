"""Photographs a message or a form at phone width, and keeps the list of scenes."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.async_api import Page

from tests.harness.world import Seen, World

PHONE_WIDTH = 390
_READY = """async () => {
    while (!window.simcordPreview?.ready) await new Promise(resume => setTimeout(resume, 20));
}"""


@dataclass
class Camera:
    page: Page
    world: World
    folder: Path

    async def __call__(self, name: str, subject: Any = None, viewer: Any = None) -> Path:
        """Save a message or an opened modal (by default the board) as `viewer` (Ann) sees it."""
        world, page = self.world, self.page
        subject, viewer = subject or world.board(), viewer or world.ann
        is_message = isinstance(subject, Seen)
        channel = world.channel
        if is_message and subject.stored.channel_id != channel.id:
            channel, viewer = viewer.user.dm_channel, viewer.user
        await page.set_viewport_size({"width": PHONE_WIDTH, "height": 1600 if is_message else 844})
        path = self.folder / f"{name}.png"
        async with world.env.preview(channel, viewers=[viewer]) as preview:
            await preview.show(subject.message if is_message else subject)
            await page.goto(preview.url)
            await asyncio.wait_for(page.evaluate(_READY), 60)
            await page.locator("#messages-sidebar").evaluate("bar => bar.style.boxShadow = 'none'")
            crop = "#focused-content" if is_message else ".modal-dialog"
            await page.locator(crop).screenshot(path=path)
            await page.goto("about:blank")
        print(path, flush=True)
        return path


Scene = Callable[[World, Camera], Awaitable[None]]
SCENES: dict[str, tuple[Scene, str | None]] = {}


def scene(secrets: str | None = "guava") -> Callable[[Scene], Scene]:
    """Each scene gets a world of its own, whose bot picks from `secrets`."""

    def register(play: Scene) -> Scene:
        SCENES[play.__name__] = (play, secrets)
        return play

    return register
