"""A Python name's shape as one line of text, such as `async def (game_id, *, cause_id=...)`."""

import dis
import inspect
from enum import Enum


def shape(thing):
    if inspect.ismodule(thing):
        return "module"
    if inspect.isclass(thing):
        return "enum" if issubclass(thing, Enum) else f"class {_parameters(thing)}".strip()
    if inspect.isroutine(thing):
        is_async = any(map(inspect.iscoroutinefunction, (thing, inspect.unwrap(thing))))
        return f"{'async def' if is_async else 'def'} {_parameters(thing)}"
    return "value"


def member_shape(owner, name):
    """None if there is no such member. To a caller, fields and properties are all values."""
    if not hasattr(owner, name):
        return "value" if name in fields(owner) else None
    member = getattr(owner, name)
    if type(member) is owner and isinstance(member, Enum) and type(member.value) in (int, str):
        return f"= {member.value!r}"
    if inspect.isfunction(inspect.getattr_static(owner, name, None)):
        member = member.__get__(object())  # bound, so as to leave out `self`
    return shape(member) if inspect.isfunction(member) or inspect.ismethod(member) else "value"


def fields(owner):
    """The attributes that a class declares, or that its `__init__` sets."""
    names = set()
    for base in owner.__mro__:
        names.update(inspect.get_annotations(base))
        if inspect.isfunction(init := vars(base).get("__init__")):
            steps = dis.get_instructions(inspect.unwrap(init))
            names.update(step.argval for step in steps if step.opname == "STORE_ATTR")
    return names


def _parameters(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # a constructor inherited from a built-in, as most exceptions have
        return ""
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in parameters
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")
