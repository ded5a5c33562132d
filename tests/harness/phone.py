"""Messages as Chromium lays them out on a phone, many to a page."""

from itertools import islice

from playwright.async_api import async_playwright
from simcord.preview import Preview

from tests.harness.visitor import find_chromium

WIDTH = 390
COLUMN = 302
HEADER = 58
"""The bot's name, under the line that says who used the command."""
_PAGE = 50
_MEASURE = """async count => {
    const boards = () => [...document.querySelectorAll(".components-v2")];
    const pictures = () => [...document.querySelectorAll(".components-v2 img")];
    while (!window.simcordPreview?.ready || boards().length < count
        || !pictures().every(picture => picture.naturalWidth))
        await new Promise(resume => setTimeout(resume, 20));
    await document.fonts.ready;
    return boards().map(board => [board.offsetWidth, board.offsetHeight]);
}"""


class _Preview(Preview):
    async def _prepare_asset(self, context_id, asset_id, **_):
        """SimCord would start a process to re-encode each picture."""
        return await super()._prepare_asset(context_id, asset_id, download=True)


async def heights(world, screens):
    """Each screen's height in pixels, with its controls and the header above it."""
    measured, screens = [], iter(screens)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        page = await browser.new_page(viewport={"width": WIDTH, "height": 844})
        while batch := list(islice(screens, _PAGE)):
            channel = world.guild.create_text_channel("phone")
            await world.env.settle()
            for screen in batch:
                await world.env.bot.get_channel(channel.id).send(**screen.to_send())
            async with _open(world, channel) as preview:
                await page.goto(preview.url)
                measured += await page.evaluate(_MEASURE, len(batch))
                await page.goto("about:blank")
        await browser.close()
    assert {width for width, _ in measured} == {COLUMN}
    return [HEADER + height for _, height in measured]


def _open(world, channel):
    return _Preview(
        *(world.env, channel, (world.ann,)),
        layout="channel",
        display="responsive",
        width=WIDTH,
        height=844,
        locale="en-US",
        timezone="UTC",
        presentation_time=None,
        assets=None,
        port=0,
    )
