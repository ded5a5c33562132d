"""What a cell would mean as a heading, in any of the languages."""

from collections.abc import Sequence
from functools import cache

from wordbot.content.sheets import Row, cleaned, share, word_count
from wordbot.engine.words.languages import languages
from wordbot.engine.words.spelling import fold, tiles_of

OF_A_LIST = ("words", "phrases")
OF_ENTRIES = (*OF_A_LIST, "answers")
"""The last are ordinary words too, so they head only a table, and give way to the others."""
TOP_ROWS = 10


def role(cell: str) -> str:
    """Its key in `Language.headings`, or nothing."""
    return _roles(tuple(languages())).get(tiles_of(fold(cleaned(cell[:60]))), "")


@cache
def _roles(codes: tuple[str, ...]) -> dict[str, str]:
    tables = (languages()[code].headings for code in reversed(codes))
    return {fold(name): key for table in tables for key, names in table for name in names.split()}


def find_heading(rows: Sequence[Row]) -> int | None:
    """The row that is known by its names to be a heading."""
    for at, row in enumerate(rows[:TOP_ROWS]):
        roles, below = list(map(role, row.cells)), rows[at + 1 :]
        known = [each for each in roles if each]
        is_widest_yet = all(len(above.filled) < len(row.filled) for above in rows[:at])
        is_list = share(len(each.filled) > 1 for each in below) < 0.5
        if len(row.filled) == 1:
            gap = at == 1 and below and row.line - rows[0].line > below[0].line - row.line
            is_apart = not row.is_section_heading and (
                gap or all(above.is_section_heading for above in rows[:at])
            )
            found = roles[-1] in OF_A_LIST and is_list and is_apart
        elif is_list and at:
            found = False
        elif known == ["phrases"]:  # "Phrase" is also the commonest category, beside longer cells.
            sizes = [sum(word_count(r.cell(n)) for r in rows) for n in range(len(roles))]
            found = is_widest_yet and not is_list and sizes[roles.index("phrases")] == max(sizes)
        elif set(known) & set(OF_ENTRIES) and set(known) - set(OF_ENTRIES):
            found = bool(below) or len(roles) <= 4
        else:
            found = bool(known) and is_widest_yet and not is_list
        if found:
            return at
    return None
