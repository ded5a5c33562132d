"""What has changed in a frozen value, as a patch to its JSON.

A patch is `[value]`, which replaces what was there, or an object with a patch for each field, key
or index that is different or new.
"""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

Patch = list[Any] | dict[Any, "Patch"]


def difference(old: object, new: object) -> Patch:
    """Empty if there is none. Parts that the two share are not looked into."""
    if type(old) is not type(new):
        return [new]
    before, after = _parts(old), _parts(new)
    if before is None or after is None:
        return {} if old == new else [new]
    if list(before) != list(after)[: len(before)]:  # a patch cannot remove or reorder
        return [new]
    changes = {
        key: difference(before[key], part) if key in before else [part]
        for key, part in after.items()
        if key not in before or before[key] is not part
    }
    return {key: patch for key, patch in changes.items() if patch}


def patched(value: Any, patch: Patch) -> Any:
    """Both are parsed JSON. It may change `value` itself."""
    if isinstance(patch, list):
        return patch[0]
    for key, inner in patch.items():
        if isinstance(value, dict):
            value[key] = patched(value.get(key), inner)
        elif int(key) < len(value):
            value[int(key)] = patched(value[int(key)], inner)
        else:
            value.append(patched(None, inner))
    return value


def _parts(value: object) -> Mapping[Any, object] | None:
    if isinstance(value, dict):
        return value
    if isinstance(value, tuple):
        return dict(enumerate(value))
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return None
