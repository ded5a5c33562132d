"""From the bytes of a file that someone saved to its text."""

import re
import unicodedata

import charset_normalizer
import filetype

from wordbot.content.errors import ContentError

# Left to choose among every encoding, the library misreads short lists.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]
_FORMAT_NAMES = {
    "pdf": "a PDF",
    "rtf": "a rich text (RTF) document",
    "epub": "an EPUB book",
    **dict.fromkeys(["doc", "docx"], "a Word document"),
    **dict.fromkeys(["xls", "xlsx"], "an Excel workbook"),
    **dict.fromkeys(["odt", "ods", "odp"], "an OpenDocument file"),
    **dict.fromkeys(["zip", "gz", "7z", "rar", "xz"], "a zip or other archive"),
}
_MARKUP = re.compile(r"\s*<(?:!doctype|html|\?xml|svg)", re.IGNORECASE)


def decode(data: bytes, filename: str) -> str:
    """The text of a file in any usual encoding, with \\n for every line end."""
    if name := _format_name(data):
        raise _not_text(filename, name)
    # A word list is not prose, so it must not be judged by how tidy it is or by its language.
    match = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1.0, language_threshold=1.0
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise ContentError(
            f"{filename} is a binary file, or text in an unusual encoding. Save the words as a "
            ".txt or .csv file in UTF-8."
        )
    if _MARKUP.match(text):
        raise _not_text(filename, "a web page or XML")
    return unicodedata.normalize("NFC", "\n".join(text.splitlines()))


def _format_name(data: bytes) -> str | None:
    # A list that starts with GIFT or BMW has an image's signature, but no zero byte.
    if filetype.is_image(data) and b"\0" in data:
        return "an image"
    return _FORMAT_NAMES.get(filetype.guess_extension(data))


def _not_text(filename: str, kind: str) -> ContentError:
    return ContentError(
        f"{filename} is {kind}, not plain text. Save the words as a .txt or .csv file."
    )
