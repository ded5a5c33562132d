"""`pack list`: reading a pack, downloading it, and adding or removing a few entries."""

import re
from collections.abc import Sequence
from hashlib import sha256

from discord import ui

from wordbot.engine.refusals import Illegal
from wordbot.engine.words.puzzles import MAX_CATEGORY_LENGTH
from wordbot.features.packs import entries
from wordbot.features.packs.access import begin_upload, require_pack_manager
from wordbot.features.packs.packs import MAX_MEGABYTES, MAX_PACKS, PackEntry, Packs
from wordbot.features.packs.text import entries_box, in_a_row, pack_size, skipped_lines
from wordbot.features.packs.uploads import Source
from wordbot.i18n import _
from wordbot.messaging.controls import button, handles, modal, select
from wordbot.messaging.flood import HEAVY_WORK, FloodGate
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Download, Part, Screen
from wordbot.play.library import Library
from wordbot.render.markdown import bold, bullets, plain, small

_MOST_NAMED = 10
_MOST_TEXT = 3700
"""Of the 4,000 characters in a message. Only the longest entries, after an edit, need more."""


@handles("pack-list")
async def show_packs(reply: Reply) -> None:
    packs = await reply.app[Packs].of(await require_pack_manager(reply))
    lines = bullets(f"{bold(plain(pack.name))}: {pack_size(pack)}" for pack in packs)
    limits = _("Up to {n} packs, from files of up to {size} MB.", n=MAX_PACKS, size=MAX_MEGABYTES)
    empty = _("No packs yet. Add one with `/wordbot-admin pack add` or `pack paste`.")
    names = {_key(pack): pack.name for pack in packs}
    menu = [select(_("Read, download or edit a pack"), names, "pack-page", 0)] if packs else []
    await reply.update(Screen([lines or empty, menu, small(limits)]))


@handles("pack-page")
async def _page(reply: Reply, number: int, key: str) -> None:
    await _show(reply, await require_pack_manager(reply), key, number)


@handles("pack-download")
async def _download(reply: Reply, key: str) -> None:
    guild_id = await require_pack_manager(reply)
    reply.app[FloodGate].admit(reply.player, HEAVY_WORK)
    pack = await _pack(reply, guild_id, key)
    await reply.defer(thinking=True)
    data = await reply.app[Packs].work_on(guild_id, pack, entries.as_csv)
    # Discord drops the other characters from a file's name, and then cannot match it.
    name = "-".join(re.findall("[A-Za-z0-9]+", pack.name)) or "pack"
    tip = _("Edit it in a spreadsheet, and upload it with `/wordbot-admin pack add`.")
    await reply.private(Screen([Download(f"{name}.csv", data), small(tip)]))


@handles("pack-ask")
async def _ask(reply: Reply, key: str, is_adding: bool) -> None:
    await require_pack_manager(reply)
    box = entries_box(_("One a line"))
    if not is_adding:
        return await reply.ask(modal(_("Remove entries"), [box], "pack-take-out", key))
    category: ui.Label[ui.Modal] = ui.Label(
        text=_("Category"),
        component=ui.TextInput(
            custom_id="category", max_length=MAX_CATEGORY_LENGTH, required=False
        ),
    )
    await reply.ask(modal(_("Add entries"), [box, category], "pack-put-in", key))


@handles("pack-put-in")
async def _put_in(reply: Reply, key: str, text: str, category: str = "") -> None:
    guild_id = await begin_upload(reply)
    pack = await _pack(reply, guild_id, key)
    typed = [(line, category.strip()) for line in _lines(text)]
    blocked = (await reply.app[Library].words_in(pack.language)).blocked
    source = Source(_("Your list"), pasted=True)
    upload = await reply.app[Packs].edit(
        guild_id, pack, entries.with_entries, typed, source, blocked
    )
    added = _("Added: {entries}", entries=_some(upload.sample, len(typed) > _MOST_NAMED))
    await _show(reply, guild_id, key, news=[added, *skipped_lines(upload)])


@handles("pack-take-out")
async def _take_out(reply: Reply, key: str, text: str) -> None:
    guild_id = await begin_upload(reply)
    pack, typed = await _pack(reply, guild_id, key), _lines(text)
    missing = await reply.app[Packs].edit(guild_id, pack, entries.without_entries, typed)
    news = []
    if removed := [line for line in typed if line not in missing]:
        news.append(_("Removed: {entries}", entries=_some(removed)))
    if missing:
        news.append(_("Not in the pack: {entries}", entries=_some(missing)))
    await _show(reply, guild_id, key, news=news)


async def _show(
    reply: Reply, guild_id: int, key: str, number: int = 0, news: Sequence[str] = ()
) -> None:
    pack = await _pack(reply, guild_id, key)
    page = await reply.app[Packs].work_on(guild_id, pack, entries.page_of, number)
    title = f"{bold(plain(pack.name))}: {pack_size(pack)}"
    lines = [f"{plain(phrase)} ({plain(category)})" for phrase, category in page.puzzles]
    listed = "\n".join(f"> {line}" for line in [*lines, in_a_row(page.words)] if line)
    said = "\n".join(news)
    if len(listed + said) > _MOST_TEXT:
        listed = ""
    turning = [
        button(_("Previous"), "pack-page", page.number - 1, key),
        button(_("Next"), "pack-page", page.number + 1, key),
    ]
    place = small(_("Page {page} of {last}", page=page.number + 1, last=page.count))
    editing = [
        button(_("Add entries"), "pack-ask", key, True),
        button(_("Remove entries"), "pack-ask", key, False),
    ]
    others = [button(_("Download"), "pack-download", key), button(_("Back"), "pack-list")]
    paging: list[Part] = [place, turning] if page.count > 1 else []
    await reply.update(Screen([title, said, listed, *paging, editing, others]))


def _key(pack: PackEntry) -> str:
    """It outlasts an edit, which makes a new pack with a new id."""
    return sha256(pack.name.casefold().encode()).hexdigest()[:16]


async def _pack(reply: Reply, guild_id: int, key: str) -> PackEntry:
    for pack in await reply.app[Packs].of(guild_id):
        if _key(pack) == key:
            return pack
    raise Illegal("That pack has been removed.")


def _lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.splitlines()) if line]


def _some(texts: Sequence[str], has_more: bool = False) -> str:
    more = ["…"] if has_more or len(texts) > _MOST_NAMED else []
    return in_a_row([*(text[:60] for text in texts[:_MOST_NAMED]), *more])
