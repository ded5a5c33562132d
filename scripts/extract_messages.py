"""Gather every translatable message into the gettext template.

make messages
"""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from wordbot.i18n.catalogues import FOLDER

SOURCE = Path(__file__).parents[1] / "wordbot"
TEMPLATE = FOLDER / "wordbot.pot"

ERRORS = ("Malformed", "Illegal", "NotAllowed", "BadPuzzle", "ContentError")
ERRORS += ("BadGuesser", "Contradiction", "NoWordFits")
KEYWORDS = dict.fromkeys(("_", "N_", "Message", *ERRORS)) | dict.fromkeys(
    ("ngettext", "Plural"), (1, 2)
)


def template() -> bytes:
    """Sorted, and without dates or line numbers, so that it changes only when a message does."""
    catalog, output = Catalog(charset="utf-8"), BytesIO()
    for _file, _line, message, comments, _context in extract_from_dir(
        SOURCE, keywords=KEYWORDS, comment_tags=("Translators:",)
    ):
        catalog.add(message, auto_comments=comments)
    write_po(output, catalog, width=None, no_location=True, omit_header=True, sort_output=True)
    return output.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
