"""An outdated control changes nothing, says so, and brings up any game's current board."""

from functools import partial

from tests.harness.stored import stored_games
from tests.release.outdated import OUTDATED, is_outdated
from tests.release.server import kind_of, kinds_posted


def outdated_controls(server):
    """One of each kind, with the message or form that has it, and a way to use it."""
    found = {}
    for name, posted in server.frozen["messages"].items():
        for label, target in posted["buttons"].items():
            member = posted["for"] or "ann"
            found[kind_of(target)] = target, posted, partial(server.tap, member, name, label)
    for name, form in server.frozen["forms"].items():
        submit = partial(server.submit, name, *["lemon"] * len(form["boxes"]))
        found[kind_of(form["custom_id"], form["boxes"])] = form["custom_id"], form, submit
    assert OUTDATED & kinds_posted(server.frozen) <= found.keys()
    return [control for kind, control in found.items() if kind in OUTDATED]


async def test_an_outdated_control_changes_nothing_and_brings_up_any_board(server):
    states = partial(stored_games, server.world.sql)
    for target, posted, use in outdated_controls(server):
        before, channel = states(), server.channel(posted["channel"], posted["for"] or "ann")
        old = {message.id for message in server.world.public(channel)}
        answer = await use()
        assert is_outdated(answer) and states() == before, target
        boards = [message for message in server.world.public(channel) if message.id not in old]
        first_argument = [*target.split(":"), ""][2]
        has_game = first_argument in map(str, before)
        assert len(boards) == has_game and ("new board" in answer) == has_game, target
        for board in boards:
            targets = [part["custom_id"] for part in board.components if "custom_id" in part]
            assert any(each.split(":")[2:3] == [first_argument] for each in targets)
            assert not OUTDATED & set(map(kind_of, targets))
