"""From the bytes of a file that someone saved to its text."""

import math
import re
import unicodedata
from itertools import islice

import charset_normalizer

from wordbot.content.errors import ContentError
from wordbot.i18n import N_, Message

NOT_UTF_8 = N_(
    "It is not valid UTF-8, so I read it as Windows-1252, and found {letters}. If those look "
    "wrong, save it as UTF-8 and add it again."
)
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_ASCII = re.compile(r"[^\0-\x7f\s]{1,3}")
_LINE_ENDS = ["\r\n", *"\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"]


def decode(data: bytes, filename: str) -> tuple[str, Message | None]:
    """A file's text, with \\n for every line end, and a warning if only a person can check it."""
    # A word list is not prose, so the library is given no stretch of it to judge by tidiness.
    match = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise ContentError(
            "{file} is a binary file, or text in an unusual encoding, such as UTF-16 without a "
            "byte order mark. Save the words as a .txt or .csv file in UTF-8.",
            file=filename,
        )
    warning = None
    if match.encoding == "cp1252":
        found = dict.fromkeys(each[0] for each in islice(_NOT_ASCII.finditer(text), 1000))
        warning = Message(NOT_UTF_8, letters=" ".join(islice(found, 6)))
    del match  # It keeps the text, which each step below would otherwise free.
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return unicodedata.normalize("NFC", text), warning
