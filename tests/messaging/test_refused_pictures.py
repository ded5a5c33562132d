"""Discord refuses a message for its picture, with an error that does not say so."""

import pytest

from tests.harness.filters import filtering, has_picture, parts_of
from tests.harness.mishaps import TURN, start_pair


def refusing_pictures(refusal=(400, 50035), methods=("POST", "PATCH")):
    return filtering(lambda method, _, body: method in methods and has_picture(body) and refusal)


def warnings(caplog):
    return [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]


@pytest.mark.parametrize("refusal", [(400, 50035), (400, 0), (413, 40005), (403, 400001)])
async def test_the_board_is_text_and_the_host_is_told_once(world, caplog, refusal):
    with refusing_pictures(refusal) as refused:
        await world.slash(world.ann, "lingo start")
        await world.fill(world.ann, "Guess", "crane")
        assert len(refused) == 1
        private = world.answer(await world.bob.user.slash("lingo start"))
    assert "CRANE" in world.board() and not world.board().pictures and "Guess" in private.buttons
    (line,) = warnings(caplog)
    assert "picture" in line and str(refusal[1]) in line


async def test_an_edit_by_the_clock_drops_the_old_picture_and_later_ones_come_back(world):
    await start_pair(world)
    board = world.board()
    with refusing_pictures(methods=["PATCH"]):
        await world.wait(TURN)
    assert world.board().id == board.id and "ran out of time" in world.board()
    assert board.pictures and not world.board().pictures
    await world.wait(3600)
    assert (await world.slash(world.ann, "daily")).pictures


async def test_a_picture_is_not_blamed_for_what_text_is_refused_too(world, caplog):
    with filtering(lambda _, __, body: parts_of(body) and (400, 50035)):
        await world.slash(world.ann, "lingo start")
    assert (await world.slash(world.ann, "lingo board")).pictures
    assert not any("picture" in line for line in warnings(caplog))
