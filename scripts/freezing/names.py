"""Finds the wordbot names that a checkout's docs, tests, benchmarks and scripts use."""

import ast
import inspect
import pkgutil
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from pathlib import Path

from tests.release.signatures import fields, member_shape, shape


def used_names(checkout: Path) -> dict[str, dict[str, str]]:
    """For each module, the shapes of its names and of their members, as `Class.member`.

    Tests have no types to go by, so a member counts as used if any attribute has its name.
    """
    imported: dict[str, set[str]] = defaultdict(set)
    attributes = set()
    for tree in _programs(checkout):
        for module, name in _imports(tree):
            imported[module].update(filter(None, [name]))
        attributes.update(name for owner, name in _attributes(tree) if owner != "self")

    found: dict[str, dict[str, str]] = {}
    for module, names in sorted(imported.items()):
        shapes = found[module] = {}
        for name in sorted(names):
            thing = pkgutil.resolve_name(f"{module}:{name}")
            if _is_borrowed(thing):
                continue
            shapes[name] = shape(thing)
            for member in _members(thing, attributes) if inspect.isclass(thing) else ():
                shapes[f"{name}.{member}"] = member_shape(thing, member)
    return found


def _programs(checkout: Path) -> Iterator[ast.AST]:
    for folder in ("tests", "benchmarks", "scripts"):
        for path in (checkout / folder).rglob("*.py"):
            yield (tree := ast.parse(path.read_bytes()))
            for node in ast.walk(tree):  # programs that it hands to another Python
                if isinstance(node, ast.Constant) and "import " in str(node.value):
                    with suppress(SyntaxError):
                        yield ast.parse(node.value)
    for path in [checkout / "README.md", *(checkout / "docs").glob("*.md")]:
        page = path.read_text(encoding="utf-8")
        yield from map(ast.parse, re.findall(r"```python\n(.*?)```", page, re.DOTALL))
        for module, name in re.findall(r"`(wordbot(?:\.\w+)+)\.(\w+)`", page):
            yield ast.parse(f"from {module} import {name}")


def _imports(tree: ast.AST) -> Iterator[tuple[str, str | None]]:
    """Each module with a name taken from it, or with None where it is imported whole."""
    modules = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            ours = (alias for alias in node.names if alias.name.split(".")[0] == "wordbot")
            modules.update({alias.asname or alias.name: alias.name for alias in ours})
        elif isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[0] == "wordbot":
            for alias in node.names:
                yield node.module, alias.name
                if inspect.ismodule(pkgutil.resolve_name(path := f"{node.module}.{alias.name}")):
                    modules[alias.asname or alias.name] = path
    yield from ((module, None) for module in modules.values())
    yield from ((modules[owner], name) for owner, name in _attributes(tree) if owner in modules)


def _attributes(tree: ast.AST) -> Iterator[tuple[str, str]]:
    """Each `owner.name`, whether written so or named in a string in order to patch it."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.Attribute(value=owner, attr=name)
                | ast.Call(
                    func=ast.Attribute(attr="object" | "setattr"),
                    args=[owner, ast.Constant(str(name)), *_],
                )
            ):
                yield ast.unparse(owner), name


def _is_borrowed(thing: object) -> bool:
    """Whether it is another library's module or function, which a test patches where it is used."""
    is_code = inspect.ismodule(thing) or inspect.isfunction(thing)
    return is_code and not inspect.getmodule(thing).__name__.startswith("wordbot")


def _members(owner: type, attributes: set[str]) -> list[str]:
    ours = [base for base in owner.__mro__ if base.__module__.startswith("wordbot")]
    inherited = {name for base in owner.__mro__ if base not in ours for name in fields(base)}
    declared = {name for base in ours for name in vars(base)} | (fields(owner) - inherited)
    values = list(owner.__members__) if issubclass(owner, Enum) else []
    built_in = "_" if issubclass(owner, tuple) else "__"
    used = sorted(name for name in declared & attributes if not name.startswith(built_in))
    return list(dict.fromkeys(values + used))
