"""The controls that releases posted, and that no longer work."""

OUTDATED = {
    *("letter:_:_", "cancel-challenge", "replace:_:_", "replace-challenge:_:_", "start:_"),
    *("picked:_:?", "picked:_:?:?", "repick:_:_:?", "swap:_:_:?"),
}
"""The kinds that no handler takes any more."""


def is_outdated(answer):
    return answer.private and "from another version" in answer
