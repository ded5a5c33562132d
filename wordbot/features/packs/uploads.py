"""Reading an uploaded file. A worker imports this, so it must not need the database or Discord."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wordbot.content import Format, Skipped, read_pack
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.i18n import Message
from wordbot.play.pack_contents import PackContents, stored_form

MAX_WORDS = 250_000
MAX_PUZZLES = 5_000


@dataclass(frozen=True)
class Upload:
    contents: PackContents
    skipped: Mapping[str, Skipped]
    reading: Sequence[Message] = ()
    doubt: Message | None = None
    sample: Sequence[str] = ()


def read_upload(
    data: bytes,
    filename: str,
    blocked: frozenset[str],
    format: Format | None = None,
    column: str | None = None,
    pasted: bool = False,
    language: Language = ENGLISH,
) -> Upload:
    """Runs in a worker, and returns a few long strings, which are cheap to send back."""
    pack = read_pack(
        data,
        filename,
        blocked,
        most_words=MAX_WORDS,
        most_puzzles=MAX_PUZZLES,
        format=format,
        column=column,
        pasted=pasted,
        language=language,
    )
    contents = stored_form(pack, language)
    return Upload(contents, pack.skipped, pack.reading, pack.doubt, pack.sample)
