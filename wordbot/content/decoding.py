"""From the bytes of a file that someone saved to its text."""

import codecs
import re
import unicodedata
from contextlib import suppress

from wordbot.content.errors import ContentError

# Files are known by their first bytes, since a name can lie.
_NOT_TEXT = {
    rb"\s*%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
    rb"|....ftyp(?:hei|mif|avif)": "an image",
    rb"PK\x03\x04.*word/document": "a Word document",
    rb"PK\x03\x04.*xl/workbook": "an Excel workbook",
    rb"PK\x03\x04.{26,60}application/epub": "an EPUB book",
    rb"PK\x03\x04.{26,60}application/vnd.oasis": "an OpenDocument file",
    rb"\xd0\xcf\x11\xe0": "a Word or Excel file",
    rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a zip or other archive",
    rb"\{\\rtf": "a rich text (RTF) document",
    rb"(?i)(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml|svg)": "a web page or XML",
}
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_SAMPLE = 8192
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")


def decode(data: bytes, filename: str) -> str:
    """The text of a file in any usual encoding, with \\n for every line end."""
    for signature, kind in _NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise _not_text(filename, kind)
    text = data.decode(_encoding(data), errors="replace")
    sample = text.rstrip("\0")[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 1 + len(sample) / 50:
        raise _not_text(filename, "a binary file")
    # UTF-8 that a spreadsheet once opened as Windows-1252 and saved again: "cafÃ©".
    with suppress(UnicodeError):
        text = text.encode("cp1252").decode("utf-8")
    # Files joined end to end have marks in the middle, and DOS ended a file with Ctrl-Z.
    text = re.sub("[\ufeff\x1a\0]", "", text)
    return unicodedata.normalize("NFC", "\n".join(text.splitlines()))


def _encoding(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return encoding
    # English in UTF-16 has a zero for every other byte.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    # A damaged byte or two should not turn every accent of a UTF-8 book into nonsense.
    text = data.decode("utf-8", errors="ignore")
    damaged = len(data) - len(text.encode())
    accented = len(text) - len(text.encode("ascii", errors="ignore"))
    return "utf-8" if accented >= damaged else "cp1252"


def _not_text(filename: str, kind: str) -> ContentError:
    return ContentError(
        f"{filename} is {kind}, not plain text. Save the words as a .txt or .csv file."
    )
