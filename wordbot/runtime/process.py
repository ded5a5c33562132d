"""Interpreter settings for a process that is wordbot's own, and never for one that imports it."""

import atexit
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""More than are in flight at 100 moves a second, which would be visited again and again."""


def tune_process() -> None:
    """Call this before the large imports, which make many objects and no garbage."""
    # No array here is large enough to gain by threads, and OpenBLAS starts one a core, spinning.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or the exit would collect every module, only to hand it all back


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For imports. No collection visits what they make, either meanwhile or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
