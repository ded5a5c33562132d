"""`/wordbot-admin pack`."""

import discord
from discord import app_commands

from wordbot.content import Skipped
from wordbot.discord_ui.games.pack_option import complete_pack, named_pack
from wordbot.discord_ui.games.presenters import start_commands
from wordbot.discord_ui.interaction.permissions import require_admin
from wordbot.discord_ui.interaction.reply import Interaction, Reply, answer
from wordbot.discord_ui.interaction.screen import Screen
from wordbot.i18n import N_, Message, _, ngettext, one_of
from wordbot.render.markdown import bold, plain, small
from wordbot.service.flood import Limit
from wordbot.service.packs import MAX_MEGABYTES, MAX_PACKS, tidy
from wordbot.storage.packs import PackContents, PackEntry

_EXAMPLE_LENGTH = 30
UPLOADS = Limit(burst=MAX_PACKS + 10, seconds_each=30)
"""Enough to fill a server in one sitting."""

pack_commands = app_commands.Group(
    name="pack", description=N_("This server's own words and phrases")
)


@pack_commands.command(name="add", description=N_("Add a word list, a book or a CSV of phrases"))
@app_commands.describe(
    name=N_("What players will call it. An existing name replaces that pack"),
    file=Message(
        "A text file of up to {most} MB. For the Wheel show: phrase,category rows",
        most=MAX_MEGABYTES,
    ).english,
)
async def _add_command(interaction: Interaction, name: str, file: discord.Attachment) -> None:
    await answer(interaction, _add, name, file)


@pack_commands.command(name="list", description=N_("List this server's packs"))
async def _list_command(interaction: Interaction) -> None:
    await answer(interaction, _list)


@pack_commands.command(name="remove", description=N_("Remove a pack. Games under way carry on"))
@app_commands.describe(name=N_("The pack to remove"))
@app_commands.autocomplete(name=complete_pack)
async def _remove_command(interaction: Interaction, name: str) -> None:
    await answer(interaction, _remove, name)


async def _add(reply: Reply, name: str, file: discord.Attachment) -> None:
    guild_id = require_admin(reply)
    reply.services.flood.admit(reply.player, UPLOADS)
    await reply.defer()
    upload, replaced = await reply.services.packs.add(
        guild_id, name, filename=file.filename, size=file.size, download=file.read
    )
    done = N_("Replaced {pack}, with {size}.") if replaced else N_("Added {pack}, with {size}.")
    lines = [_(done, pack=bold(plain(tidy(name))), size=_size(upload.contents))]
    lines += map(_skipped_line, upload.skipped.values())
    tips = [_("To play it, choose it as `pack` in {commands}.", commands=one_of(start_commands()))]
    if not upload.contents.puzzle_count:
        tips.append(
            _("I read it as words. For Wheel show phrases, start with the row `phrase,category`.")
        )
    await reply.private(Screen(["\n".join(lines), small(" ".join(tips))]))


async def _list(reply: Reply) -> None:
    packs = await reply.services.packs.of(require_admin(reply))
    lines = [f"- {bold(plain(pack.name))}: {_size(pack)}" for pack in packs]
    limits = _("Up to {n} packs, from files of up to {size} MB.", n=MAX_PACKS, size=MAX_MEGABYTES)
    empty = _("No packs yet. Add one with `/wordbot-admin pack add`.")
    await reply.private(Screen(["\n".join(lines) or empty, small(limits)]))


async def _remove(reply: Reply, name: str) -> None:
    require_admin(reply)
    pack = await named_pack(reply, name)
    await reply.services.packs.remove(pack)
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
    return f"{phrases}, {words}" if pack.puzzle_count else words
