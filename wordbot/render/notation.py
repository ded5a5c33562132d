"""Statuses and patterns as boards write them, a space between places."""


def spaced(marks: str) -> str:
    """`GU-a-` as `G U - a -`."""
    return " ".join(marks)


def letters(pattern: str) -> str:
    """`__at` as `_ _ A T`."""
    return spaced(pattern.upper())
