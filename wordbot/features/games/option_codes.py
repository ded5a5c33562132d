"""A game's options, squeezed into a custom_id while it waits on a modal or a button."""

from dataclasses import astuple, fields

from pydantic import TypeAdapter

from wordbot.engine.options import Options

_OPTIONS = TypeAdapter(Options)


def encode(options: Options) -> str:
    """Values in field order, so a new option must go last for old buttons to keep working.

    One that is at its default is left blank, since an id has little room. So defaults must stay.
    """
    pairs = zip(fields(Options), astuple(options), strict=True)
    values = ("" if value == field.default else value for field, value in pairs)
    return ",".join(str(int(v) if isinstance(v, bool) else v) for v in values).rstrip(",")


def decode(code: str) -> Options:
    pairs = zip(fields(Options), code.split(","), strict=False)
    return _OPTIONS.validate_python({field.name: value for field, value in pairs if value})
