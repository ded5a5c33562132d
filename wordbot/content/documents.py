"""Refusing by name a file that is of no use for words, such as a PDF."""

import re

import filetype

from wordbot.content.errors import ContentError
from wordbot.i18n import N_, Message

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


def refuse_documents(data: bytes, filename: str) -> None:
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
