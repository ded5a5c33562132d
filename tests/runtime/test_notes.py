from tests.harness.parts import app_on
from wordbot.runtime.notes import Notes


async def test_a_note_is_replaced_only_by_whoever_saw_its_latest_value(database):
    notes = app_on(database)[Notes]
    assert await notes.replace("turn", None, "first")
    assert not await notes.replace("turn", None, "late")
    assert await notes.replace("turn", "first", "second")
    assert not await notes.replace("turn", "first", "late")
    assert await notes.read("turn") == "second"
