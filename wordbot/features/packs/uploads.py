"""Reading an uploaded file. A worker imports this, so it must not need the database or Discord."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from wordbot.content import Format, Skipped, read_pack
from wordbot.content.sheets import Choice, Sheet
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.features.packs.samples import Preview, previews
from wordbot.i18n import Message
from wordbot.play.pack_contents import PackContents, stored_form

MAX_WORDS = 250_000
MAX_PUZZLES = 5_000


@dataclass(frozen=True)
class Source:
    """What came with a file."""

    filename: str
    format: Format | None = None
    column: str | None = None
    pasted: bool = False


@dataclass(frozen=True)
class Upload:
    contents: PackContents | None
    """None if it is for the uploader to say how the file is read."""
    reading: Sequence[Message]
    """How it was read, or else why it was not."""
    previews: Sequence[Preview] = ()
    skipped: Mapping[str, Skipped] = field(default_factory=dict)
    sample: Sequence[str] = ()


class _Unclear(Exception):
    """Its argument says why."""


def read_upload(
    data: bytes,
    source: Source,
    blocked: frozenset[str],
    language: Language = ENGLISH,
    chosen: tuple[int, Choice] | None = None,
) -> Upload:
    """Runs in a worker, and returns a few long strings, which are cheap to send back."""
    ways: list[Preview] = []

    def ask(sheets: Sequence[Sheet], choice: Choice, doubt: Message | None) -> tuple[Sheet, Choice]:
        if chosen:
            return sheets[chosen[0]], chosen[1]
        ways.extend(previews(sheets, choice, blocked, language))
        if doubt:
            raise _Unclear(doubt)
        return sheets[0], choice

    try:
        pack = read_pack(
            data,
            blocked=blocked,
            most_words=MAX_WORDS,
            most_puzzles=MAX_PUZZLES,
            language=language,
            ask=ask,
            **vars(source),
        )
    except _Unclear as error:
        return Upload(None, error.args, ways)
    contents = stored_form(pack, language)
    return Upload(contents, pack.reading, ways, pack.skipped, pack.sample)
