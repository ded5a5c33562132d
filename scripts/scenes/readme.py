"""The README's picture: play by typing, an always-on channel and a party, at phone width."""

from pathlib import Path

from PIL import Image
from simcord import ChannelHandle

from scripts.scenes.camera import PHONE_WIDTH, Camera, scene
from scripts.scenes.game_night import finish_round, gather, race_part_way
from tests.harness.racing import BREAK
from tests.harness.visitor import Visitor
from tests.harness.world import World

README_PICTURE = Path(__file__).parents[2] / "docs/images/screenshot.png"


@scene()
async def readme(world: World, shoot: Camera) -> None:
    await world.switch_message_content(True)
    screens = [await _always_on(world, shoot), await _wheel(world, shoot)]
    crowd = await gather(world, 7, "party start", rounds=2)
    await world.tap(world.ann, "Begin")
    await race_part_way(world, crowd)
    screens.append(await shoot("readme-card"))
    await finish_round(world, crowd)
    await world.wait(BREAK + 35)
    await finish_round(world, crowd[::-1])
    screens.append(await shoot("readme-podium"))
    _side_by_side(screens, README_PICTURE)


async def _always_on(world: World, shoot: Camera) -> Path:
    channel = world.guild.create_text_channel("words")
    await world.slash(world.admin, "wordbot-admin always-on", channel, game="lingo")
    for member, text in (
        (world.ann, "stare"),
        (world.bob, "cloud"),
        (world.cat, "laugj"),
        (world.cat, "laugh"),
    ):
        await world.say(member, text, channel)
        await world.wait(10)
    return await _shoot_channel(shoot, "readme-always-on", channel, 5)


async def _wheel(world: World, shoot: Camera) -> Path:
    channel = world.guild.create_text_channel("wheel")
    await world.slash(world.ann, "wheel start", channel, rules="show")
    for member, text in ((world.bob, "join"), (world.ann, "begin")):
        await world.say(member, text, channel)
    for letter in "tnrslh":
        for text in ("spin", letter):
            await world.say(world.members[world.game(channel).current], text, channel)
            await world.wait(10)
    return await _shoot_channel(shoot, "readme-wheel", channel, 3)


async def _shoot_channel(shoot: Camera, name: str, channel: ChannelHandle, last: int) -> Path:
    """Its `last` messages, where `shoot` itself shows one."""
    page, path = shoot.page, shoot.folder / f"{name}.png"
    await page.set_viewport_size({"width": PHONE_WIDTH, "height": 3000})
    async with shoot.world.env.preview(
        channel, viewers=[shoot.world.ann], layout="channel"
    ) as shown:
        await page.goto(shown.url)
        visitor = Visitor(page)
        await visitor.ready()
        await page.locator("#messages-sidebar").evaluate("bar => bar.style.boxShadow = 'none'")
        boxes = [await each.bounding_box() for each in (await visitor.messages.all())[-last:]]
        top, foot = boxes[0]["y"], boxes[-1]["y"] + boxes[-1]["height"]
        clip = {"x": 0, "y": top, "width": PHONE_WIDTH, "height": foot - top}
        await page.screenshot(path=path, clip=clip)
        await page.goto("about:blank")
    return path


def _side_by_side(paths: list[Path], destination: Path, gap: int = 24) -> None:
    screens = [Image.open(path).convert("RGB") for path in paths]
    width, height = screens[0].width, max(screen.height for screen in screens)
    background = screens[0].getpixel((4, screens[0].height // 2))
    sheet = Image.new("RGB", ((width + gap) * len(screens) + gap, height + 2 * gap), background)
    for place, screen in enumerate(screens):
        sheet.paste(screen, (gap + place * (width + gap), gap))
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(destination, optimize=True)
