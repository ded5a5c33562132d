"""Every name that a release's docs, tests, benchmarks or scripts use is still there for them."""

import importlib
import inspect

import pytest

from tests.release.frozen import RELEASES, read
from tests.release.signatures import member_shape, shape

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")

MODULES = [
    pytest.param(module, names, id=f"{release.name}-{module}")
    for release in RELEASES
    for module, names in read(release, "python").items()
]


def parameters(text):
    scope = {}
    exec(f"def function{text[text.index('(') :]}: pass", scope)
    return list(inspect.signature(scope["function"]).parameters.values())


def is_optional(parameter):
    takes_the_rest = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    return takes_the_rest or parameter.default is ...


def keeps(old, new):
    """Whether code written for the shape `old` works with the shape `new`."""
    if old == "class" and new and new.startswith("class ("):
        # An exception has gained a constructor of its own, which must take a message alone.
        first, *rest = parameters(new) or [None]
        return bool(first) and first.kind <= first.VAR_POSITIONAL and all(map(is_optional, rest))
    if new is None or "(" not in old or "(" not in new:
        return new == old
    if old.partition("(")[0] != new.partition("(")[0]:
        return False
    before, after = parameters(old), {p.name: p for p in parameters(new)}
    in_order = [p.name for p in before if p.kind <= p.VAR_POSITIONAL]
    if list(after)[: len(in_order)] != in_order:
        return False
    for was in before:
        now = after.pop(was.name, None)
        if not now or now.kind != was.kind or (was.default is ... and now.default is not ...):
            return False
    return all(map(is_optional, after.values()))


def shape_now(module, path):
    name, _, member = path.partition(".")
    scope = {}
    try:
        exec(f"from {module} import {name}", scope)
    except ImportError:
        return None
    return member_shape(scope[name], member) if member else shape(scope[name])


@pytest.mark.parametrize(("module", "names"), MODULES)
def test_a_module_has_its_names_and_they_take_the_same_arguments(module, names):
    importlib.import_module(module)
    shapes = {path: (old, shape_now(module, path)) for path, old in names.items()}
    broken = [
        f"{path} was `{old}` and is {f'`{new}`' if new else 'gone'}"
        for path, (old, new) in shapes.items()
        if not keeps(old, new)
    ]
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("def (a, b=..., *, c)", True),
        ("def (a=..., b=..., d=..., *, e=..., c, **more)", True),
        ("def (a, d=..., b=..., *, c)", False),
        ("def (a, b=..., *, c, d)", False),
        ("def (a, b, *, c)", False),
        ("def (z, b=..., *, c)", False),
        ("def (a, *, b=..., c)", False),
        ("def (a, b=...)", False),
        ("async def (a, b=..., *, c)", False),
        ("value", False),
        (None, False),
    ],
)
def test_only_optional_additions_count_as_the_same_arguments(new, kept):
    assert keeps("def (a, b=..., *, c)", new) is kept
