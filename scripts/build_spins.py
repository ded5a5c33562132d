"""Rebuild assets/wheel/frames.zip, the frames from which every spin of the wheel is spliced.

    python -m scripts.build_spins

Run it after changing the wedges or the course of a spin.
"""

from functools import cache
from math import cos, radians, sin
from zipfile import ZipFile, ZipInfo

import numpy as np
from PIL import GifImagePlugin, Image, ImageDraw

from wordbot.engine.wheel.wedges import MAX_ROUNDS, Penalty, Wedge, wheel
from wordbot.render.pictures.canvas import WIDTH
from wordbot.render.pictures.lettering import font
from wordbot.render.pictures.palette import Ink, colours
from wordbot.render.wheel.spin import (
    ARCHIVE,
    HEADER,
    REACH,
    STEPS_PER_WEDGE,
    Frame,
    spin_frames,
)

Colour = tuple[int, ...]

HEIGHT = 220
SCALE = 2  # Drawn this much larger and then reduced, for smooth edges.
RADIUS = 540
RIM = 16
HUB = (WIDTH // 2, 22 + RIM + RADIUS)
WEDGE_ANGLE = 360 / len(wheel(1))
DIMMED = 2 / 3


def ink(name: Ink) -> Colour:
    return tuple(colours(high_contrast=False)[3 * name : 3 * name + 3])


NIGHT, WHITE, GOLD, BLACK = ink(Ink.NIGHT), ink(Ink.WHITE), ink(Ink.NEAR), (0, 0, 0)
RIM_COLOUR, VIOLET, AQUA = ink(Ink.KEY), (183, 148, 255), (84, 222, 226)
CASH_COLOURS = {
    500: ink(Ink.HIT),
    550: VIOLET,
    600: ink(Ink.BLUE),
    650: ink(Ink.MISS),
    700: AQUA,
    750: AQUA,
    800: ink(Ink.ORANGE),
    900: ink(Ink.ORANGE),
    1000: ink(Ink.MISS),
}
PENALTY_COLOURS = {Penalty.BANKRUPT: BLACK, Penalty.LOSE_A_TURN: WHITE}


def face(wedge: Wedge) -> Colour:
    return PENALTY_COLOURS[wedge] if isinstance(wedge, Penalty) else CASH_COLOURS.get(wedge, GOLD)


def lettering(wedge: Wedge) -> Colour:
    return WHITE if face(wedge) == BLACK else NIGHT


def caption(wedge: Wedge) -> str:
    return wedge.upper() if isinstance(wedge, Penalty) else f"${wedge:,}"


def fade(colour: Colour, strength: float) -> Colour:
    return tuple(round(n + (c - n) * strength) for c, n in zip(colour, NIGHT, strict=True))


BRIGHT = sorted({*CASH_COLOURS.values(), *PENALTY_COLOURS.values(), GOLD, RIM_COLOUR})
PALETTE = np.array([NIGHT, *(fade(c, step / 3) for c in BRIGHT for step in (1, 2, 3))])


def point(angle: float, radius: float) -> tuple[float, float]:
    """On the enlarged picture, that far from the hub and that many degrees right of the top."""
    x, y = HUB[0] + radius * sin(radians(angle)), HUB[1] - radius * cos(radians(angle))
    return x * SCALE, y * SCALE


@cache
def label(wedge: Wedge) -> Image.Image:
    """A square mask of the wedge's text, as large as the wedge's width allows."""
    text = caption(wedge).replace("BANKRUPT", "BANK\nRUPT").replace(" A ", " A\n")
    size = 30 if "\n" in text else 44
    while max(map(font(size).getlength, text.splitlines())) > 104:
        size -= 1
    mask = Image.new("L", (160 * SCALE, 160 * SCALE))
    middle = (80 * SCALE, 80 * SCALE)
    ImageDraw.Draw(mask).text(middle, text, 255, font(size * SCALE), "mm", align="center")
    return mask


def draw_wheel(image: Image.Image, frame: Frame) -> None:
    pen = ImageDraw.Draw(image)
    pen.circle(point(0, 0), (RADIUS + RIM) * SCALE, RIM_COLOUR)
    pen.circle(point(0, 0), (RADIUS + 2) * SCALE, NIGHT)
    for place, wedge in enumerate(frame.wedges, -REACH):
        angle = (place - frame.offset / STEPS_PER_WEDGE) * WEDGE_ANGLE
        strength = DIMMED if frame.landed and place else 1
        arc = [point(angle + WEDGE_ANGLE * step / 16, RADIUS) for step in range(-8, 9)]
        pen.polygon([point(0, 0), *arc], fade(face(wedge), strength))
        for edge in (arc[0], arc[-1]):
            pen.line([point(0, 0), edge], NIGHT, 3 * SCALE)
        mask = label(wedge).rotate(-angle, Image.Resampling.BICUBIC)
        x, y = point(angle, RADIUS - 56)
        corner = (round(x - mask.width / 2), round(y - mask.height / 2))
        image.paste(fade(lettering(wedge), strength), corner, mask)
        pen.circle(point(angle + WEDGE_ANGLE / 2, RADIUS + RIM / 2 + 1), 5 * SCALE, GOLD)


def draw_pointer(pen: ImageDraw.ImageDraw, frame: Frame) -> None:
    """A flapper that each peg pushes aside as it passes."""
    push = 16 * (frame.offset == STEPS_PER_WEDGE // 2)
    corners = [(-21, 6), (21, 6), (push, 58 - push // 3)]
    outline = [((HUB[0] + x) * SCALE, y * SCALE) for x, y in corners]
    pen.line([*outline, *outline[:2]], NIGHT, 8 * SCALE, joint="curve")
    pen.polygon(outline, WHITE)


def draw_result(pen: ImageDraw.ImageDraw, wedge: Wedge) -> None:
    text, large = caption(wedge), font(60 * SCALE)
    x, y = HUB[0] * SCALE, 172 * SCALE
    across, down = max(large.getlength(text) / 2 + 30 * SCALE, 120 * SCALE), 36 * SCALE
    for grown, colour in ((9, NIGHT), (4, WHITE), (0, face(wedge))):
        more = grown * SCALE
        box = (x - across - more, y - down - more, x + across + more, y + down + more)
        pen.rounded_rectangle(box, 22 * SCALE + more, colour)
    pen.text((x, y), text, lettering(wedge), large, "mm")


def draw(frame: Frame) -> Image.Image:
    image = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), NIGHT)
    draw_wheel(image, frame)
    pen = ImageDraw.Draw(image)
    draw_pointer(pen, frame)
    if frame.landed:
        draw_result(pen, frame.wedges[REACH])
    return indexed(image.reduce(SCALE))


def indexed(image: Image.Image) -> Image.Image:
    """The image in `PALETTE`. Pillow's own mapping rounds first, which shifts flat colours."""
    packed = np.asarray(image) @ np.array([1 << 16, 1 << 8, 1])
    used, places = np.unique(packed, return_inverse=True)
    channels = used[:, None] >> np.array([16, 8, 0]) & 255
    nearest = ((channels[:, None] - PALETTE) ** 2).sum(axis=2).argmin(axis=1)
    result = Image.fromarray(nearest[places].reshape(packed.shape).astype(np.uint8))
    result.putpalette(PALETTE.astype(np.uint8).tobytes())
    return result


def main() -> None:
    frames = {
        frame.name: frame
        for round_number in range(1, MAX_ROUNDS + 1)
        for wedge in range(len(wheel(round_number)))
        for frame, _ in spin_frames(round_number, wedge)
    }
    blank = indexed(Image.new("RGB", (WIDTH, HEIGHT), NIGHT))
    blank.info["version"] = b"89a"  # The version that has delays.
    entries = {HEADER: GifImagePlugin.getheader(blank)[0]}
    entries |= {name: GifImagePlugin.getdata(draw(frames[name])) for name in sorted(frames)}
    ARCHIVE.parent.mkdir(exist_ok=True)
    with ZipFile(ARCHIVE, "w") as archive:
        for name, blocks in entries.items():
            # A bare ZipInfo has a fixed date, so the same frames make the same file.
            archive.writestr(ZipInfo(name), b"".join(blocks))
    print(f"{len(frames)} frames, {ARCHIVE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
