"""From the bytes of a file that someone saved to its text."""

import math
import re
import unicodedata
from itertools import islice
from pathlib import Path

import charset_normalizer
import filetype

from wordbot.content.errors import ContentError
from wordbot.i18n import N_, Message

NOT_UTF_8 = N_(
    "It is not valid UTF-8, so I read it as Windows-1252, and found {letters}. If those look "
    "wrong, save it as UTF-8 and add it again."
)
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_ASCII = re.compile(r"[^\0-\x7f\s]{1,3}")
_LINE_ENDS = ["\r\n", *"\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"]
_NOT_TEXT = {
    "pdf": N_("{file} is a PDF, not plain text."),
    "rtf": N_("{file} is a rich text (RTF) document, not plain text."),
    "epub": N_("{file} is an EPUB book, not plain text."),
    **dict.fromkeys(["doc", "docx"], N_("{file} is a Word document, not plain text.")),
    "xls": N_("{file} is an Excel workbook of the old kind, not .xlsx."),
    **dict.fromkeys(["odt", "ods", "odp"], N_("{file} is an OpenDocument file, not plain text.")),
    **dict.fromkeys(
        ["zip", "gz", "7z", "rar", "xz"], N_("{file} is a zip or other archive, not plain text.")
    ),
}
_MARKUP = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|svg)", re.IGNORECASE)


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        cause = (error.strerror or "").lower()
        raise ContentError("Cannot read {file}: {cause}.", file=path, cause=cause) from error


def decode(data: bytes, filename: str) -> tuple[str, list[Message]]:
    """A file's text, with \\n for every line end, and a warning if only a person can check it."""
    _refuse_documents(data, filename)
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
    warnings = []
    if match.encoding == "cp1252":
        found = dict.fromkeys(each[0] for each in islice(_NOT_ASCII.finditer(text), 1000))
        warnings = [Message(NOT_UTF_8, letters=" ".join(islice(found, 6)))]
    del match  # It keeps the text, which each step below would otherwise free.
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return unicodedata.normalize("NFC", text), warnings


def _refuse_documents(data: bytes, filename: str) -> None:
    # A list that starts with GIFT or BMW has an image's signature, but no zero byte.
    if filetype.is_image(data) and b"\0" in data:
        sentence = N_("{file} is an image, not plain text.")
    elif _MARKUP.match(data):
        sentence = N_("{file} is a web page or XML, not plain text.")
    elif not (sentence := _NOT_TEXT.get(filetype.guess_extension(data), "")):
        return
    complaint = Message(sentence, file=filename)
    # Translators: {complaint} is a sentence that says what kind of file it is.
    raise ContentError("{complaint} Save the words as a .txt or .csv file.", complaint=complaint)
