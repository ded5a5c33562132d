"""`/wordbot-admin pack`."""

import discord
from discord import app_commands

from wordbot.content import Format
from wordbot.engine.refusals import Illegal
from wordbot.features.feature import takes_reply
from wordbot.features.members.language_options import offer_languages, usual_language
from wordbot.features.packs.access import begin_upload, require_pack_manager
from wordbot.features.packs.browsing import show_packs
from wordbot.features.packs.download import declared_language
from wordbot.features.packs.option import complete_pack, named_pack
from wordbot.features.packs.packs import MAX_MEGABYTES, Packs, tidy
from wordbot.features.packs.preview import outcome
from wordbot.features.packs.text import entries_box
from wordbot.features.packs.uploads import Source
from wordbot.i18n import N_, Message, _
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.command_translations import localised
from wordbot.messaging.controls import handles, modal
from wordbot.messaging.reply import Reply
from wordbot.render.markdown import bold, plain

_NAME = N_("What players will call it. An existing name replaces that pack")

pack_commands = app_commands.Group(
    name="pack", description=N_("This server's own words and phrases")
)


@pack_commands.command(name="add", description=N_("Add words or phrases from a file"))
@app_commands.describe(
    name=_NAME,
    file=localised(
        Message(
            "A list, table or book of up to {most} MB: text, CSV, JSON or .xlsx", most=MAX_MEGABYTES
        )
    ),
    format=N_("How to read the file. Left out, I go by what it looks like"),
    column=N_("The table's column of words or phrases: its name, number or letter"),
)
@offer_choices(format=Format)
@offer_languages()
@takes_reply
async def _add(
    reply: Reply,
    name: str,
    file: discord.Attachment,
    format: str | None = None,
    column: str | None = None,
    language: str | None = None,
) -> None:
    guild_id, packs = await begin_upload(reply), reply.app[Packs]
    if file.size > MAX_MEGABYTES * 2**20:
        raise Illegal("That file is too large: the limit is {most} MB.", most=MAX_MEGABYTES)
    await packs.check_name(guild_id, name)  # Every limit is checked before the download.
    data = await file.read()
    language = language or declared_language(data) or await usual_language(reply)
    source = Source(file.filename, Format(format) if format else None, column)
    added = await packs.add(guild_id, reply.interaction.id, name, language, source, data)
    await reply.private(await outcome(reply, added))


@pack_commands.command(
    name="paste", description=N_("Type or paste words and phrases, with no file")
)
@app_commands.describe(name=_NAME)
@offer_languages()
@takes_reply
async def _ask_for_entries(reply: Reply, name: str, language: str | None = None) -> None:
    # Checked now as well as later, so that nobody types a list only to have its name refused.
    old = await reply.app[Packs].check_name(await require_pack_manager(reply), name)
    label = entries_box(
        _("One a line, or with commas between. For categories, start with: phrase,category")
    )
    warning = _("This will replace {pack}.", pack=bold(plain(old.name))) if old else ""
    language = language or await usual_language(reply)
    await reply.ask(modal(_("Paste a pack"), [warning, label], "paste-pack", language, tidy(name)))


@handles("paste-pack")
async def _paste(reply: Reply, language: str, *arguments: str) -> None:
    *name_parts, text = arguments  # A colon in the name splits it.
    name, data = ":".join(name_parts), text.encode("utf-8-sig", "replace")
    guild_id = await begin_upload(reply)
    # Translators: stands for a file's name, as in "Your list has no usable word".
    source = Source(_("Your list"), pasted=True)
    added = await reply.app[Packs].add(guild_id, reply.interaction.id, name, language, source, data)
    await reply.private(await outcome(reply, added))


@pack_commands.command(name="list", description=N_("Read, download or edit this server's packs"))
@takes_reply
async def _list(reply: Reply) -> None:
    await show_packs(reply)


@pack_commands.command(name="remove", description=N_("Remove a pack. Games under way carry on"))
@app_commands.describe(name=N_("The pack to remove"))
@app_commands.autocomplete(name=complete_pack)
@takes_reply
async def _remove(reply: Reply, name: str) -> None:
    guild_id = await require_pack_manager(reply)
    pack = await named_pack(reply, name)
    await reply.app[Packs].remove(guild_id, pack)
    removed = bold(plain(pack.name))
    await reply.private(_("Removed {pack}. Games under way keep its words.", pack=removed))
