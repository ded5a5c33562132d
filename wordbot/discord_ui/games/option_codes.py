"""A game's options, squeezed into a custom_id while it waits on a modal or a button."""

from dataclasses import astuple, fields

from pydantic import TypeAdapter

from wordbot.engine.options import Options

_OPTIONS = TypeAdapter(Options)


def encode(options: Options) -> str:
    """Values in field order, so a new option must go last for old buttons to keep working."""
    values = (int(value) if isinstance(value, bool) else value for value in astuple(options))
    code = ",".join("" if value is None else str(value) for value in values)
    return code.removesuffix(f",{Options.language}")  # an id has little room to spare


def decode(code: str) -> Options:
    names = (field.name for field in fields(Options))
    values = (value or None for value in code.split(","))
    return _OPTIONS.validate_python(dict(zip(names, values, strict=False)))
