"""Lets a package offer names whose modules are slow to import, at no cost until one is used."""

from collections.abc import Callable
from importlib import import_module


def lazy_names(package: str, **modules: str) -> Callable[[str], object]:
    """The package's `__getattr__`. Each keyword is a name, with the submodule that has it."""

    def look_up(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{modules[name]}"), name)

    return look_up
