"""An Excel workbook (.xlsx), which is a zip of XML parts."""

import warnings
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

from wordbot.content.entries import Contents, ReadOptions, Unreadable, cleaned
from wordbot.content.layout import SAMPLE_ROWS, find_header, read_grid
from wordbot.content.rows import LONGEST_ROW, Row, make_row
from wordbot.i18n import Message

MOST_UNPACKED = 24 * 2**20
MOST_CELLS = 100_000
_TAGS_A_CELL = 5
_MOST_TAGS_A_PART = 4 * MOST_CELLS
"""A sheet may be all one row, which is built whole."""
_STREAMED = ("xl/worksheets/", "xl/sharedStrings")
_LAST_ROW = 2**20


def read_workbook(data: bytes, options: ReadOptions) -> Contents | None:
    if not data.startswith(b"PK\3\4") or b"xl/workbook.xml" not in data:
        return None
    try:
        _check_size(data)
        sheets = _sheets(data)
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl share no base class.
        raise Unreadable(Message("It is a damaged Excel workbook. Save it again.")) from error
    with_header = (name for name, rows in sheets.items() if find_header(rows[:SAMPLE_ROWS]))
    chosen = next(with_header, next(iter(sheets), ""))
    contents = read_grid(sheets.get(chosen, []), options)
    others = [(Message("another sheet"), name) for name in sheets if name != chosen]
    return contents.within(Message("It is an Excel workbook."), others)


def _check_size(data: bytes) -> None:
    """A small file can unpack to gigabytes, and each tag in it can become an object."""
    with ZipFile(BytesIO(data)) as archive:
        # zipfile gives no more of a part than its declared size.
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise _too_large()
        cells = 0.0
        for part in archive.infolist():
            with archive.open(part) as file:
                content = file.read(part.file_size)
            tags = content.count(b"<") - content.count(b"</")
            if tags > _MOST_TAGS_A_PART:
                raise _too_large()
            # Styles and the like are loaded whole, at several times the cost of a sheet's tags.
            is_loaded = part.filename.endswith(".xml") and not part.filename.startswith(_STREAMED)
            cells += tags if is_loaded else tags / _TAGS_A_CELL
    if cells > MOST_CELLS:
        raise _too_large()


def _too_large() -> Unreadable:
    return Unreadable(
        Message(
            "A workbook may have about {cells} cells and unpack to {size} MB. "
            "Save the sheet as a .csv file.",
            cells=MOST_CELLS,
            size=MOST_UNPACKED // 2**20,
        )
    )


def _sheets(data: bytes) -> dict[str, list[Row]]:
    """Those that are neither hidden nor empty."""
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    sheets: dict[str, list[Row]] = {}
    size = 0
    with (
        warnings.catch_warnings(action="ignore"),
        closing(
            load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        ) as book,
    ):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # Some programs write them wrong.
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                texts = [_text(value) for value in values]
                # Cells may share one long text, and a far-off cell brings all the blanks before it.
                size += sum(map(len, texts)) + 8 * len(texts)
                too_long = any(len(text) > LONGEST_ROW for text in texts)
                if size > MOST_UNPACKED or number > _LAST_ROW or too_long:
                    raise _too_large()
                if row := make_row(number, map(cleaned, texts)):
                    sheets.setdefault(sheet.title, []).append(row)
    return sheets


def _text(value: object) -> str:
    """Excel stores the word `true` as a truth value, so those are words again here."""
    return "" if value is None else str(value)
