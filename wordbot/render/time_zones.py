"""Time zones as people write them."""

import re


def zone_label(name: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])(\d+)", name):
        # These names have the sign reversed, as POSIX does.
        return "UTC" if offset[2] == "0" else f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return re.sub("^(UTC[+-])0", r"\1", name).removeprefix("Etc/")
