"""`benchmarks.surface` finds what the bot declares, and owns up to whatever it did not reach."""

import sys

import pytest

from benchmarks.surface import programs
from benchmarks.surface.scenes import all_scenes
from benchmarks.surface.walk import measure, open_walker
from wordbot.discord_ui.features import FEATURES
from wordbot.features.feature import Feature, simple_command
from wordbot.messaging import controls
from wordbot.messaging.screen import Screen
from wordbot.runtime.jobs import Job


async def knock(reply):
    await reply.private(Screen(["Who's there?", [controls.button("Me", "knock-shown")]]))


@controls.handles("knock-shown")
@controls.handles("knock-hidden")
async def let_in(reply):
    await reply.private("Come in.")


@pytest.fixture
def _new_feature():
    feature = Feature(
        commands=lambda: [simple_command("knock", "Knock on the door", knock)],
        controls=[sys.modules[__name__]],
        jobs={Job("knock later"): None},
    )
    FEATURES.append(feature)
    yield
    FEATURES.remove(feature)


@pytest.mark.usefixtures("_new_feature")
async def test_what_a_new_feature_has_is_measured_or_else_reported(tmp_path, storage):
    async with open_walker(tmp_path, storage, seed=1) as walker:
        results = await measure(walker, "/knock", all_scenes(walker)["/knock"], 0, lambda *_: True)
    assert {item for item, _scene in results} == {"/knock", "control knock-shown"}
    unreached = {item for item in walker.unreached() if "knock" in item}
    assert unreached == {"control knock-hidden", "job knock later"}


def test_it_has_arguments_for_all_of_the_command_line():
    assert programs.unreached() == set()
