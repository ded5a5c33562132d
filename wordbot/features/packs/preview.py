"""The reply to an upload, and the screen on which a manager says how it is to be read."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from discord import ButtonStyle

from wordbot.content.cells import word_count
from wordbot.content.sheets import (
    BY_HEADING,
    EVERY_CELL,
    NO_CATEGORY,
    Choice,
    Sheet,
    take,
)
from wordbot.content.skipped import Rejected
from wordbot.features.packs.access import begin_upload, require_pack_manager
from wordbot.features.packs.files import PackFile, PackFiles
from wordbot.features.packs.packs import Added, Packs
from wordbot.features.packs.samples import MOST_COLUMNS, Preview
from wordbot.features.packs.text import in_a_row, pack_size, skipped_lines
from wordbot.i18n import N_, Message, _, one_of
from wordbot.messaging.controls import OutdatedControl, button, handles, select
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.render.commands import start_commands
from wordbot.render.markdown import bold, plain, small

_ROWS = 5
_CELLS = 6
_CELL_WIDTH = 18


async def outcome(reply: Reply, added: Added) -> Screen:
    """What was saved, or else the question."""
    file, upload = added.file, added.upload
    if upload.contents is None:
        return await _screen(reply, file, file.previews[0], file.previews[0].choice, upload.reading)
    done = (
        N_("Replaced {pack}, with {size}.") if added.replaced else N_("Added {pack}, with {size}.")
    )
    taken = _("It includes: {entries}", entries=in_a_row(upload.sample))
    paragraphs = [
        _(done, pack=bold(plain(file.name)), size=pack_size(upload.contents)),
        " ".join(map(str, upload.reading)),
        "\n".join([taken, *skipped_lines(upload)]),
    ]
    tip = _("To play it, choose it as `pack` in {commands}.", commands=one_of(start_commands()))
    if not upload.contents.word_count:
        tip = _("It has only phrases, so it is for Wheel. Choose it as `pack` in `/wheel start`.")
    sheet, choice = added.chosen or (0, upload.previews[0].choice)
    change = button(_("Read it another way"), "pack-preview", file.id, sheet, *choice)
    return Screen(["\n\n".join(paragraphs), small(tip), [change]])


@handles("pack-preview")
async def _preview(
    reply: Reply,
    file_id: int,
    sheet: int,
    words: int,
    category: int,
    has_heading: bool,
    start: int,
    menu: str = "",
    value: int = 0,
) -> None:
    """A control carries the whole choice. A menu adds its own name, and its value."""
    file = await reply.app[PackFiles].get(await require_pack_manager(reply), file_id)
    preview = _preview_of(file, value if menu == "sheet" else sheet)
    choice = Choice(words, category, has_heading, start)
    if menu == "sheet":
        choice = preview.choice
    elif menu == "words":
        # Choosing the categories' column swaps the two.
        choice = choice._replace(
            words=value, category=words if value == category >= 0 else category
        )
    elif menu == "category":
        choice = choice._replace(category=value, has_heading=has_heading or value == BY_HEADING)
    if choice.category == BY_HEADING and not choice.has_heading:
        choice = choice._replace(category=NO_CATEGORY)
    await reply.update(await _screen(reply, file, preview, choice))


@handles("pack-save")
async def _save(
    reply: Reply, file_id: int, sheet: int, words: int, category: int, has_heading: bool, start: int
) -> None:
    guild_id = await begin_upload(reply)
    file = await reply.app[PackFiles].get(guild_id, file_id)
    chosen = _preview_of(file, sheet).sheet, Choice(words, category, has_heading, start)
    await reply.update(await outcome(reply, await reply.app[Packs].reread(guild_id, file, chosen)))


def _preview_of(file: PackFile, sheet: int) -> Preview:
    for preview in file.previews:
        if preview.sheet == sheet:
            return preview
    raise OutdatedControl


async def _screen(
    reply: Reply, file: PackFile, preview: Preview, choice: Choice, why: Sequence[Message] = ()
) -> Screen:
    title = _("How should I read {pack}?", pack=bold(plain(file.name)))
    note = _("Nothing is saved until you tap Save.")
    if old := await reply.app[Packs].find(reply.place.guild_id, file.name):
        note += " " + _("This will replace {pack}.", pack=bold(plain(old.name)))
    state = file.id, preview.sheet
    parts: list[Part] = [" ".join([title, *map(str, why)]), _rows(preview, choice)]
    if len(file.previews) > 1:
        names = {
            each.sheet: _(each.name) if each.is_translated else each.name for each in file.previews
        }
        labels = {at: _("Read as: {way}", way=name) for at, name in names.items()}
        parts.append([_menu("sheet", labels, preview.sheet, state, choice)])
    if len(columns := _columns(preview, choice)) > 1:
        every = columns | {EVERY_CELL: _("every cell")}
        words = {at: _("Words: {column}", column=name) for at, name in every.items()}
        others = {at: name for at, name in columns.items() if at != choice.words}
        others[BY_HEADING] = _("each column's heading")
        categories = {NO_CATEGORY: _("No categories")}
        categories |= {at: _("Categories: {column}", column=name) for at, name in others.items()}
        parts.append([_menu("words", words, choice.words, state, choice)])
        parts.append([_menu("category", categories, choice.category, state, choice)])
    sample = _sample(preview, choice)
    controls = [button(_("Save"), "pack-save", *state, *choice, style=ButtonStyle.success)]
    if not preview.has_keys:
        label = (
            _("First row is a heading: yes")
            if choice.has_heading
            else _("First row is a heading: no")
        )
        flipped = choice._replace(has_heading=not choice.has_heading)
        controls.insert(0, button(label, "pack-preview", *state, *flipped))
    return Screen([*parts, f"{sample}\n{small(note)}", controls])


def _menu(
    name: str, labels: dict[int, str], chosen: int, state: tuple[int, int], choice: Choice
) -> Control:
    choices = {str(value): label[:100] for value, label in labels.items()}
    placeholder = next(iter(choices.values()))
    return select(placeholder, choices, "pack-preview", *state, *choice, name, chosen=str(chosen))


def _rows(preview: Preview, choice: Choice) -> str:
    """The chosen column is bold, and a heading is small."""
    lines = []
    for index, row in enumerate(preview.rows[choice.start :][:_ROWS] or preview.rows[:_ROWS]):
        is_heading = choice.has_heading and not index
        cells = [
            bold(text) if at == choice.words and not is_heading else text
            for at, cell in enumerate(row.cells)
            if (at < _CELLS or at == choice.words) and (text := plain(_short(cell, len(row.cells))))
        ]
        line = " · ".join(cells + ["…"] * (len(row.cells) > _CELLS)) or "…"
        lines.append(f"> {small(line) if is_heading else line}")
    return "\n".join(lines)


def _short(cell: str, among: int = _CELLS) -> str:
    return cell if len(cell) <= _CELL_WIDTH or among < 3 else f"{cell[: _CELL_WIDTH - 1]}…"


def _columns(preview: Preview, choice: Choice) -> dict[int, str]:
    """Each goes by its number, and its heading or else its first cells."""
    rows = preview.rows[choice.start :]
    width = max((len(row.cells) for row in rows), default=0)
    filled = [at for at in range(width) if any(row.cell(at) for row in rows)]
    columns = {}
    for at in sorted(sorted(filled, key=lambda at: at not in choice[:2])[:MOST_COLUMNS]):
        cells = [_short(cell) for row in rows if (cell := row.cell(at))]
        name = cells[0] if choice.has_heading and rows[0].cell(at) else f"{', '.join(cells[:2])}…"
        columns[at] = _("column {number} ({cells})", number=at + 1, cells=name)
    return columns


def _sample(preview: Preview, choice: Choice) -> str:
    entries = take(Sheet("", preview.rows.__iter__), choice, defaultdict(Rejected))
    shown = [
        f"{bold(plain(each.text))} ({plain(each.category)})"
        if each.category
        else bold(plain(each.text))
        for each in islice((entry for entry in entries if word_count(entry.text)), _ROWS)
    ]
    if not shown:
        return _("That takes no words from these rows.")
    return _("I'd take: {entries}", entries=" · ".join(shown) + "…")
