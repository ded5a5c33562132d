"""Whatever could be typed at a release can still be typed. Additions must be optional."""

from math import inf

import pytest

from tests.release import interfaces
from tests.release.frozen import RELEASES, read

STILL_ALLOWS = {
    "required": lambda old, new: old or not new,
    "autocomplete": lambda old, new: new or not old,
    "repeats": lambda old, new: new or not old,
    "choices": lambda old, new: new is None or (old is not None and set(old) <= set(new)),
    "contexts": lambda old, new: set(old) <= set(new),
    "integration_types": lambda old, new: set(old) <= set(new),
    **dict.fromkeys(
        ("min_value", "min_length"),
        lambda old, new: new is None or new <= (-inf if old is None else old),
    ),
    **dict.fromkeys(
        ("max_value", "max_length"),
        lambda old, new: new is None or new >= (inf if old is None else old),
    ),
}
"""Any other fact, such as a type or a permission, must stay as it was."""


def losses(released, current):
    for command, parts in released.items():
        if command not in current:
            yield f"{command} is gone"
            continue
        for name in parts | current[command]:
            old, new = parts.get(name), current[command].get(name)
            if new is None:
                yield f"{command} {name} is gone"
            elif old is None and new["required"]:
                yield f"{command} {name} is new and required"
            elif old is not None:
                for fact in old | new:
                    was, now = old.get(fact), new.get(fact)
                    if was != now and not STILL_ALLOWS.get(fact, lambda *_: False)(was, now):
                        yield f"{command} {name} {fact} was {was} and is {now}"


async def test_slash_commands_take_all_that_they_took(release, world):
    assert list(losses(read(release, "commands"), interfaces.slash_commands(world))) == []


def test_the_command_line_takes_all_that_it_took(release):
    assert list(losses(read(release, "command-line"), interfaces.command_line())) == []


def test_settings_keep_their_variables_and_fields(release):
    assert read(release, "settings").items() <= interfaces.settings().items()


async def test_metrics_keep_their_names_types_and_labels(tmp_path):
    served = await interfaces.metrics(tmp_path)
    recorded = [release for release in RELEASES if (release / "metrics.json").exists()]
    assert recorded
    for release in recorded:
        metrics = read(release, "metrics")
        assert {name: served.get(name) for name in metrics} == metrics


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        ({"min_value": -1, "max_value": None, "choices": [1, 2, 3]}, False),
        ({"min_value": 1}, True),
        ({"max_value": 8}, True),
        ({"max_length": 100}, True),
        ({"choices": [1]}, True),
        ({"required": True}, True),
        ({"type": 3}, True),
    ],
)
def test_only_a_narrower_option_counts_as_a_loss(change, lost):
    old = {"type": 4, "required": False, "min_value": 0, "max_value": 9, "choices": [1, 2]}
    assert any(losses({"/go": {"far:": old}}, {"/go": {"far:": old | change}})) is lost
