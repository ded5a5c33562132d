"""The stick figure that misses draw, a part at a time."""

PARTS = 6
"""Head, body, two arms and two legs."""
MAX_BALLOONS = 5

# Each part's row, column and character, in the order that they appear.
_STROKES = ((0, 1, "O"), (1, 1, "|"), (1, 0, "/"), (1, 2, "\\"), (2, 0, "/"), (2, 2, "\\"))


def stage(misses: int, max_misses: int | None = None) -> int:
    """How many parts show. With a limit, the last one comes with the last miss and no sooner.

    With none, the stages past `PARTS` each hand the finished figure a balloon.
    """
    if max_misses is None:
        return min(misses, PARTS + MAX_BALLOONS)
    if misses >= max_misses:
        return PARTS
    return max(misses * PARTS // max_misses, min(misses, 1))


def stick_figure(misses: int, max_misses: int | None = None) -> str:
    """Three lines of ASCII for a fixed-width font. Dots stand for the parts still to come."""
    reached = stage(misses, max_misses)
    rows = [[" "] * 3 for _ in range(3)]
    for part, (row, column, character) in enumerate(_STROKES):
        rows[row][column] = character if part < reached else "."
    if reached > PARTS:
        rows[0][2] = "  " + "o" * (reached - PARTS)
        rows[1][2] = "\\_/"
    return "\n".join("".join(row).rstrip() for row in rows)
