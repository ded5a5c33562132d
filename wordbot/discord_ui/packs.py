"""`/wordbot-admin pack`, and the `pack` option of the start commands."""

import discord
from discord import app_commands

from wordbot.discord_ui.permissions import require_admin
from wordbot.discord_ui.reply import Interaction, Reply, answer
from wordbot.discord_ui.screen import Screen
from wordbot.engine.refusals import Illegal
from wordbot.render.markdown import bold, plain, small
from wordbot.render.narration import counted
from wordbot.service.flood import Limit
from wordbot.service.packs import MAX_MEGABYTES, MAX_PACKS, tidy
from wordbot.storage.packs import PackContents, PackEntry

_EXAMPLE_LENGTH = 30
UPLOADS = Limit(burst=MAX_PACKS + 10, seconds_each=30)
"""Enough to fill a server in one sitting."""

pack_commands = app_commands.Group(name="pack", description="This server's own words and phrases")


async def complete_pack(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    packs = await interaction.client.services.packs.store.of(interaction.guild_id)
    return [
        app_commands.Choice(name=pack.name, value=pack.name)
        for pack in packs
        if tidy(typed).casefold() in pack.name.casefold()
    ]


async def named_pack(reply: Reply, name: str) -> PackEntry:
    if pack := await reply.services.packs.find(reply.place.guild_id, name):
        return pack
    raise Illegal(
        f"There's no pack called {bold(plain(name[:100]))} here. Pick one of those that appear as "
        "you type. Admins add them with `/wordbot-admin pack add`."
    )


@pack_commands.command(name="add", description="Add a word list, a book or a CSV of phrases")
@app_commands.describe(
    name="What players will call it. An existing name replaces that pack",
    file=f"A text file of up to {MAX_MEGABYTES} MB. For the Wheel show: phrase,category rows",
)
async def _add_command(interaction: Interaction, name: str, file: discord.Attachment) -> None:
    await answer(interaction, _add, name, file)


@pack_commands.command(name="list", description="List this server's packs")
async def _list_command(interaction: Interaction) -> None:
    await answer(interaction, _list)


@pack_commands.command(name="remove", description="Remove a pack. Games under way carry on")
@app_commands.describe(name="The pack to remove")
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
    verb = "Replaced" if replaced else "Added"
    lines = [f"{verb} {bold(plain(tidy(name)))}, with {_size(upload.contents)}."]
    for reason, skipped in upload.skipped.items():
        examples = ", ".join(plain(example[:_EXAMPLE_LENGTH]) for example in skipped.examples)
        lines.append(f"- Skipped {skipped.count:,}: {reason}{f' ({examples})' if examples else ''}")
    tip = "To play it, choose it as `pack` in `/lingo start` or `/wheel start`."
    if not upload.contents.puzzle_count:
        tip += " I read it as words. For Wheel show phrases, start with the row `phrase,category`."
    await reply.private(Screen(["\n".join(lines), small(tip)]))


async def _list(reply: Reply) -> None:
    packs = await reply.services.packs.store.of(require_admin(reply))
    lines = [f"- {bold(plain(pack.name))}: {_size(pack)}" for pack in packs]
    limits = small(f"Up to {MAX_PACKS} packs, from files of up to {MAX_MEGABYTES} MB.")
    empty = "No packs yet. Add one with `/wordbot-admin pack add`."
    await reply.private(Screen(["\n".join(lines) or empty, limits]))


async def _remove(reply: Reply, name: str) -> None:
    require_admin(reply)
    pack = await named_pack(reply, name)
    await reply.services.packs.remove(pack)
    await reply.private(f"Removed {bold(plain(pack.name))}. Games under way keep its words.")


def _size(pack: PackEntry | PackContents) -> str:
    words = counted(pack.word_count, "word")
    return f"{counted(pack.puzzle_count, 'phrase')}, {words}" if pack.puzzle_count else words
