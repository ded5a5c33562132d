from io import BytesIO
from itertools import pairwise, product

import numpy as np
import pytest
from PIL import Image, ImageSequence

from scripts import build_spins
from wordbot.engine.wheel.wedges import MAX_ROUNDS, wheel
from wordbot.render.wheel.spin import (
    ARCHIVE,
    REACH,
    STEPS_PER_WEDGE,
    Frame,
    spin_animation,
    spin_frames,
)

EVERY_SPIN = list(product(range(1, MAX_ROUNDS + 2), range(24)))
UNDER_THE_POINTER = (330, 52)
PLAQUE = (270, 145, 450, 200)


def opened(round_number, wedge):
    return Image.open(BytesIO(spin_animation(round_number, wedge)))


def test_each_result_has_its_own_plaque_on_the_first_frame():
    plaques = {}
    for round_number, wedge in EVERY_SPIN:
        result = wheel(round_number)[wedge]
        first = opened(round_number, wedge).convert("RGB")
        assert first.getpixel(UNDER_THE_POINTER) == build_spins.face(result)
        assert plaques.setdefault(first.crop(PLAQUE).tobytes(), result) == result
    assert len(plaques) == len({wheel(number)[wedge] for number, wedge in EVERY_SPIN})


@pytest.mark.parametrize(("round_number", "wedge"), [(1, 0), (5, 0), (2, 1), (3, 8), (4, 23)])
def test_a_spin_plays_once_and_lands_on_its_wedge(round_number, wedge):
    gif = opened(round_number, wedge)
    assert "loop" not in gif.info
    assert gif.width > 3 * gif.height
    frames = [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    assert 1800 <= sum(duration for _, duration in frames) <= 2400

    wedges = wheel(round_number)
    in_view = tuple(wedges[(wedge + place) % 24] for place in range(-REACH, REACH + 1))
    expected = np.asarray(build_spins.draw(Frame(in_view, 0, landed=True)).convert("RGB"))
    (first, _), *_, (at_rest, _), (last, _) = frames
    # Another FreeType may shade the letters' edges differently.
    assert (abs(np.asarray(last) - expected.astype(int)) > 100).mean() < 0.001
    assert first.tobytes() == last.tobytes()
    assert at_rest.getpixel(UNDER_THE_POINTER) == build_spins.face(wedges[wedge])


def test_the_wheel_turns_one_way_and_slows():
    _, *approach, _ = spin_frames(1, 5)
    speeds = []
    for (frame, delay), (following, _) in pairwise(approach):
        (passed,) = (n for n in (0, 1) if following.wedges[n:] == frame.wedges[: 7 - n])
        speeds.append((passed * STEPS_PER_WEDGE + frame.offset - following.offset) / delay)
    assert speeds == sorted(speeds, reverse=True)
    assert speeds[0] > 10 * speeds[-1] > 0


def test_the_frames_are_a_few_megabytes():
    assert ARCHIVE.stat().st_size < 4_000_000
