"""What the replies about packs have in common."""

from collections.abc import Iterable

from discord import TextStyle, ui

from wordbot.content import Skipped
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import language_named
from wordbot.features.packs.packs import PackEntry
from wordbot.features.packs.uploads import Upload
from wordbot.i18n import N_, _, ngettext
from wordbot.play.pack_contents import PackContents
from wordbot.render.markdown import plain

_EXAMPLE_LENGTH = 30
_BOX_LENGTH = 4000
"""The most that Discord allows in a text box."""


def pack_size(pack: PackEntry | PackContents) -> str:
    words = ngettext("{n} word", "{n} words", pack.word_count)
    phrases = ngettext("{n} phrase", "{n} phrases", pack.puzzle_count)
    sizes = [(phrases, pack.puzzle_count), (words, pack.word_count)]
    size = ", ".join(size for size, count in sizes if count)
    language = language_named(pack.language)
    return size if language == ENGLISH else f"{size} ({language.name})"


def in_a_row(texts: Iterable[str]) -> str:
    return " · ".join(map(plain, texts))


def skipped_lines(upload: Upload) -> list[str]:
    return list(map(_skipped_line, upload.skipped.values()))


def entries_box(hint: str) -> ui.Label[ui.Modal]:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="entries", style=TextStyle.paragraph, max_length=_BOX_LENGTH
    )
    return ui.Label(text=_("Words and phrases"), description=hint, component=box)


def _skipped_line(skipped: Skipped) -> str:
    examples = [plain(str(example)[:_EXAMPLE_LENGTH]) for example in skipped.translatable_examples]
    line = (
        N_("- Skipped {count}: {reason} ({examples})")
        if examples
        else N_("- Skipped {count}: {reason}")
    )
    return _(line, count=skipped.count, reason=skipped.reason, examples=", ".join(examples))
