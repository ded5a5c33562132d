"""An Excel workbook (.xlsx), which is a zip of XML parts."""

import warnings
from contextlib import closing
from dataclasses import replace
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from wordbot.content.cells import cleaned
from wordbot.content.columns import BY_COLUMN, find_heading
from wordbot.content.errors import Unreadable
from wordbot.content.formats.text import LONGEST_ROW
from wordbot.content.sheets import Row, Sheet, make_rows
from wordbot.i18n import Message

MOST_UNPACKED = 24 * 2**20
MOST_CELLS = 100_000
_TAGS_A_CELL = 5
_MOST_TAGS_A_PART = 4 * MOST_CELLS
"""A sheet may be all one row, which is built whole."""
_STREAMED = ("xl/worksheets/", "xl/sharedStrings")
_LAST_ROW = 2**20
_WORKBOOK = Message("It is an Excel workbook.")
_SEVERAL = Message("It has several sheets, and none has a heading that I know.")


def read_workbook(data: bytes) -> list[Sheet]:
    """Those with a heading come first."""
    try:
        _check_size(data)
        grids = _sheets(data)
    except (Unreadable, MemoryError):
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl share no base class.
        raise Unreadable("It is a damaged Excel workbook. Save it again.") from error

    def sheet(name: str) -> Sheet:
        others = ((Message("another sheet"), each) for each in grids if each != name)
        found = Sheet(name, grids[name].__iter__, [_WORKBOOK], left_out=lambda: others)
        is_clear = len(grids) == 1 or find_heading(found.top()) is not None
        return found if is_clear else replace(found, doubt=(_SEVERAL, BY_COLUMN))

    return sorted(map(sheet, grids), key=lambda each: bool(each.doubt))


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
            # Styles and the like are loaded whole, at several times the cost of a sheet's tags.
            is_loaded = part.filename.endswith(".xml") and not part.filename.startswith(_STREAMED)
            cells += tags if is_loaded else tags / _TAGS_A_CELL
            if tags > _MOST_TAGS_A_PART or cells > MOST_CELLS:
                raise _too_large()


def _too_large() -> Unreadable:
    return Unreadable(
        "A workbook may have about {cells} cells and unpack to {size} MB. "
        "Save the sheet as a .csv file.",
        cells=MOST_CELLS,
        size=MOST_UNPACKED // 2**20,
    )


def _sheets(data: bytes) -> dict[str, list[Row]]:
    """Those that are neither hidden nor empty."""
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    sheets: dict[str, list[Row]] = {}
    size = 0
    load = partial(load_workbook, read_only=True, data_only=True, keep_links=False)
    with warnings.catch_warnings(action="ignore"), closing(load(BytesIO(data))) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # Some programs write them wrong.
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                texts = ["" if value is None else str(value) for value in values]
                # Cells may share one long text, and a far-off cell brings all the blanks before it.
                size += sum(map(len, texts)) + 8 * len(texts)
                too_long = any(len(text) > LONGEST_ROW for text in texts)
                if size > MOST_UNPACKED or number > _LAST_ROW or too_long:
                    raise _too_large()
                for row in make_rows([(number, map(cleaned, texts))]):
                    sheets.setdefault(sheet.title, []).append(row)
    return sheets
