"""After work on a long word list, glibc would keep tens of megabytes that are no longer in use."""

import os
from ctypes import CDLL


def give_back_free_memory() -> None:
    if os.name == "posix" and (trim := getattr(CDLL(None), "malloc_trim", None)):
        trim(0)
