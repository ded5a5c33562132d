"""Gather every translatable message into the gettext template.

make messages
"""

import ast
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from wordbot.i18n.catalogues import FOLDER

SOURCE = Path(__file__).parents[1] / "wordbot"
TEMPLATE = FOLDER / "wordbot.pot"

ERRORS = ("Malformed", "Illegal", "NotAllowed", "BadPuzzle", "ContentError", "Unreadable")
ERRORS += ("BadGuesser", "Contradiction", "NoWordFits")
KEYWORDS = dict.fromkeys(("_", "N_", "Message", *ERRORS)) | dict.fromkeys(
    ("ngettext", "Plural"), (1, 2)
)
LIMITS: dict[str, dict[int | str, int]] = {
    "button": {0: 80},
    "link": {0: 80},
    "select": {0: 150},
    "text_box": {1: 45, "hint": 100},
    "modal": {0: 45},
    "Form": {0: 45},
    "Label": {"text": 45, "description": 100},
}
"""Discord's, for the arguments of each function that makes a control."""


def template(source: Path = SOURCE) -> bytes:
    """Sorted, and without dates or line numbers, so that it changes only when a message does.

    It stops at a message that it would miss, since no catalogue could then translate that.
    """
    limits: dict[str, int] = {}
    written: dict[object, str] = {}
    for file in source.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if _hides_a_message(node):
                raise SystemExit(
                    f"{file}:{node.lineno}: write the message as one plain string, with "
                    "placeholders, and outside any f-string."
                )
            for first in _texts(node)[:1]:
                if isinstance(first, ast.Constant):
                    written[first.value] = f"{file}:{first.lineno}"
            for text, most in _labels(node):
                limits[text] = min(most, limits.get(text, most))
    catalog, output = Catalog(charset="utf-8"), BytesIO()
    for _file, _line, message, comments, _context in extract_from_dir(
        source, keywords=KEYWORDS, comment_tags=("Translators:",)
    ):
        limit = [f"At most {limits[message]} characters."] if message in limits else []
        catalog.add(message, auto_comments=[*comments, *limit])
    for missed, where in written.items():
        if missed not in catalog:
            raise SystemExit(f"{where}: Babel cannot see a message this deep in calls, so name it.")
    write_po(output, catalog, width=None, no_location=True, omit_header=True, sort_output=True)
    return output.getvalue()


def _hides_a_message(node: ast.AST) -> bool:
    if isinstance(node, ast.JoinedStr):
        texts = (text for inner in ast.walk(node) for text in _texts(inner))
        return any(isinstance(text, ast.Constant) for text in texts)
    return any(map(_is_built, _texts(node)))


def _texts(node: ast.AST) -> list[ast.expr]:
    """What it gives to be translated, if it is such a call."""
    match node:
        case ast.Call(func=ast.Name(id=name), args=arguments) if name in KEYWORDS:
            return arguments[: 2 if KEYWORDS[name] else 1]
    return []


def _is_built(text: ast.expr) -> bool:
    """Whether a string is put together at run time."""
    if isinstance(text, ast.IfExp):
        return _is_built(text.body) or _is_built(text.orelse)
    formatted = isinstance(text, ast.Call) and getattr(text.func, "attr", "") == "format"
    return formatted or isinstance(text, ast.JoinedStr | ast.BinOp)


def _labels(node: ast.AST) -> Iterator[tuple[str, int]]:
    """The messages that it writes straight into a control, each with its limit."""
    if isinstance(node, ast.Call):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        given = dict(enumerate(node.args)) | {k.arg: k.value for k in node.keywords}
        for place, most in LIMITS.get(name, {}).items():
            match given.get(place):
                case ast.Call(func=ast.Name(id="_"), args=[ast.Constant(value=text)]):
                    yield text, most


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
