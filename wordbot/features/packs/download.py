"""A pack as a CSV file, which is read back as the same pack."""

import csv
import io
import re
from collections.abc import Iterable

from wordbot.engine.words.languages import languages

# Where semicolons are the custom, a spreadsheet starts a new cell at each.
_FORMULA = re.compile(r"""(^|;)(?=[\s"']*[=+@-])""")
_LANGUAGE = re.compile(rb"\W*word\W+category\W+language: (\w+)")


def write_pack(entries: Iterable[tuple[str, str]], language: str) -> bytes:
    """Each entry is a word or phrase and its category. None can be run as a formula."""
    writer = csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL)
    writer.writerow(["word", "category", f"language: {language}"])
    writer.writerows([_FORMULA.sub(r"\1'", cell) for cell in entry] for entry in entries)
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark.


def declared_language(data: bytes) -> str | None:
    """The code in a downloaded pack's heading."""
    found = _LANGUAGE.match(data[:100])
    return code if found and (code := found[1].decode()) in languages() else None
