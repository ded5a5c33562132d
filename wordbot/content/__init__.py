"""Reads word lists, puzzles and uploads into engine values.

The reader of files loads on first use, since the bundled words do not need it.
"""

from typing import TYPE_CHECKING

from wordbot.content.errors import ContentError
from wordbot.content.lexicon import load_lexicon
from wordbot.lazy import lazy_names

__all__ = ["ContentError", "Format", "Pack", "Skipped", "load_lexicon", "read_pack"]

if TYPE_CHECKING:
    from wordbot.content.packs import Pack, read_pack
    from wordbot.content.sheets import Format
    from wordbot.content.skipped import Skipped
else:
    __getattr__ = lazy_names(
        __name__, Format="sheets", Pack="packs", Skipped="skipped", read_pack="packs"
    )
