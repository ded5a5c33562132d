"""`/wordbot-admin pack`."""

import discord
from discord import app_commands, ui

from wordbot.content import Format, Skipped
from wordbot.engine.refusals import NotAllowed
from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import language_named
from wordbot.features.feature import takes_reply
from wordbot.features.members.language_options import offer_languages, usual_language
from wordbot.features.packs.option import complete_pack, named_pack
from wordbot.features.packs.packs import MAX_MEGABYTES, MAX_PACKS, PackEntry, Packs, tidy
from wordbot.features.packs.settings import PackSettings
from wordbot.features.packs.uploads import Upload
from wordbot.features.settings.servers import Servers
from wordbot.i18n import N_, Message, _, ngettext, one_of
from wordbot.messaging.choices import offer_choices
from wordbot.messaging.command_translations import localised
from wordbot.messaging.controls import handles, modal
from wordbot.messaging.flood import FloodGate, Limit
from wordbot.messaging.permissions import existing_role, require_admin
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Screen
from wordbot.play.pack_contents import PackContents
from wordbot.render.commands import start_commands
from wordbot.render.markdown import bold, plain, small

_EXAMPLE_LENGTH = 30
_PASTE_LENGTH = 4000
"""The most that Discord allows in a text box."""
_NAME = N_("What players will call it. An existing name replaces that pack")
UPLOADS = Limit(burst=MAX_PACKS + 10, seconds_each=30)
"""Enough to fill a server in one sitting."""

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
    upload, replaced = await reply.app[Packs].add(
        await _begin_upload(reply),
        name,
        filename=file.filename,
        size=file.size,
        download=file.read,
        format=Format(format) if format else None,
        column=column,
        language=language or await usual_language(reply),
    )
    await reply.private(_report(name, upload, replaced))


@pack_commands.command(
    name="paste", description=N_("Type or paste words and phrases, with no file")
)
@app_commands.describe(name=_NAME)
@offer_languages()
@takes_reply
async def _ask_for_entries(reply: Reply, name: str, language: str | None = None) -> None:
    # Checked now as well as later, so that nobody types a list only to have its name refused.
    old = await reply.app[Packs].check_name(await _require_pack_manager(reply), name)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="entries", style=discord.TextStyle.paragraph, max_length=_PASTE_LENGTH
    )
    hint = _("One a line, or with commas between. For categories, start with: phrase,category")
    label: ui.Label[ui.Modal] = ui.Label(
        text=_("Words and phrases"), description=hint, component=box
    )
    warning = _("This will replace {pack}.", pack=bold(plain(old.name))) if old else ""
    language = language or await usual_language(reply)
    await reply.ask(modal(_("Paste a pack"), [warning, label], "paste-pack", language, tidy(name)))


@handles("paste-pack")
async def _paste(reply: Reply, language: str, *arguments: str) -> None:
    *name_parts, text = arguments  # A colon in the name splits it.
    name, data = ":".join(name_parts), text.encode("utf-8-sig", "replace")

    async def download() -> bytes:
        return data

    upload, replaced = await reply.app[Packs].add(
        await _begin_upload(reply),
        name,
        # Translators: stands for a file's name, as in "Your list has no usable word".
        filename=_("Your list"),
        size=len(data),
        download=download,
        pasted=True,
        language=language,
    )
    await reply.private(_report(name, upload, replaced))


async def _require_pack_manager(reply: Reply) -> int:
    """The server's id, for an admin or a member of the role that an admin has chosen."""
    guild_id, member = reply.place.guild_id, reply.interaction.user
    settings = await reply.app[Servers].settings(PackSettings, guild_id)
    role = existing_role(reply, settings.pack_role)
    if role is None or reply.interaction.permissions.manage_guild:
        return require_admin(reply)
    if not isinstance(member, discord.Member) or role not in member.roles:
        raise NotAllowed(
            "That needs the **Manage Server** permission or the role {role}.", role=role.mention
        )
    return role.guild.id


async def _begin_upload(reply: Reply) -> int:
    guild_id = await _require_pack_manager(reply)
    reply.app[FloodGate].admit(reply.player, UPLOADS)
    await reply.defer()
    return guild_id


def _report(name: str, upload: Upload, replaced: bool) -> Screen:
    done = N_("Replaced {pack}, with {size}.") if replaced else N_("Added {pack}, with {size}.")
    taken = _("It includes: {entries}", entries=" · ".join(map(plain, upload.sample)))
    paragraphs = [
        _(done, pack=bold(plain(tidy(name))), size=_size(upload.contents)),
        " ".join(map(str, [*upload.reading, *filter(None, [upload.doubt])])),
        "\n".join([taken, *map(_skipped_line, upload.skipped.values())]),
    ]
    tip = _("To play it, choose it as `pack` in {commands}.", commands=one_of(start_commands()))
    if not upload.contents.word_count:
        tip = _("It has only phrases, so it is for Wheel. Choose it as `pack` in `/wheel start`.")
    return Screen(["\n\n".join(paragraphs), small(tip)])


@pack_commands.command(name="list", description=N_("List this server's packs"))
@takes_reply
async def _list(reply: Reply) -> None:
    packs = await reply.app[Packs].of(await _require_pack_manager(reply))
    lines = [f"- {bold(plain(pack.name))}: {_size(pack)}" for pack in packs]
    limits = _("Up to {n} packs, from files of up to {size} MB.", n=MAX_PACKS, size=MAX_MEGABYTES)
    empty = _("No packs yet. Add one with `/wordbot-admin pack add` or `pack paste`.")
    await reply.private(Screen(["\n".join(lines) or empty, small(limits)]))


@pack_commands.command(name="remove", description=N_("Remove a pack. Games under way carry on"))
@app_commands.describe(name=N_("The pack to remove"))
@app_commands.autocomplete(name=complete_pack)
@takes_reply
async def _remove(reply: Reply, name: str) -> None:
    guild_id = await _require_pack_manager(reply)
    pack = await named_pack(reply, name)
    await reply.app[Packs].remove(guild_id, pack)
    removed = bold(plain(pack.name))
    await reply.private(_("Removed {pack}. Games under way keep its words.", pack=removed))


def _skipped_line(skipped: Skipped) -> str:
    examples = [plain(str(example)[:_EXAMPLE_LENGTH]) for example in skipped.translatable_examples]
    line = (
        N_("- Skipped {count}: {reason} ({examples})")
        if examples
        else N_("- Skipped {count}: {reason}")
    )
    return _(line, count=skipped.count, reason=skipped.reason, examples=", ".join(examples))


def _size(pack: PackEntry | PackContents) -> str:
    words = ngettext("{n} word", "{n} words", pack.word_count)
    phrases = ngettext("{n} phrase", "{n} phrases", pack.puzzle_count)
    sizes = [(phrases, pack.puzzle_count), (words, pack.word_count)]
    size = ", ".join(size for size, count in sizes if count)
    language = language_named(pack.language)
    return size if language == ENGLISH else f"{size} ({language.name})"
