"""Messages as Chromium lays them out on a phone, many to a page."""

from itertools import islice
from unittest.mock import patch

from simcord.preview import Preview, _snapshot

from tests.harness.chromium import open_browser, open_page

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
    do {
        await document.fonts.ready;
        document.body.getBoundingClientRect();  // a layout, which may find that it needs more fonts
    } while (document.fonts.status === "loading");
    return boards().map(board => [board.offsetWidth, board.offsetHeight]);
}"""


class _Preview(Preview):
    def _publish(self, page, **options):
        """The workbench's index of messages would have each one parsed again."""
        index = _snapshot._message_navigation
        with patch.object(_snapshot, "_message_navigation", lambda *of: index(*of[:2], [])):
            super()._publish(page, **options)

    async def _prepare_asset(self, context_id, asset_id, **_):
        """SimCord would start a process to re-encode each picture."""
        return await super()._prepare_asset(context_id, asset_id, download=True)


async def heights(world, screens):
    """Each screen's height in pixels, with its controls and the header above it."""
    measured, screens = [], iter(screens)
    async with open_browser() as browser, open_page(browser, WIDTH, 844) as page:
        while batch := list(islice(screens, _PAGE)):
            channel = world.guild.create_text_channel("phone")
            await world.env.settle()
            for screen in batch:
                await world.env.bot.get_channel(channel.id).send(**screen.to_send())
            async with _open(world, channel) as preview:
                await page.goto(preview.url)
                measured += await page.evaluate(_MEASURE, len(batch))
                await page.goto("about:blank")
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
