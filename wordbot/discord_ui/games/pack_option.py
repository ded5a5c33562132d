"""Naming a server's pack in a command."""

from discord import app_commands

from wordbot.discord_ui.interaction.reply import Interaction, Reply
from wordbot.engine.refusals import Illegal
from wordbot.render.markdown import bold, plain
from wordbot.service.packs import tidy
from wordbot.storage.packs import PackEntry


async def complete_pack(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    packs = await interaction.client.services.packs.of(interaction.guild_id)
    return [
        app_commands.Choice(name=pack.name, value=pack.name)
        for pack in packs
        if tidy(typed).casefold() in pack.name.casefold()
    ]


async def named_pack(reply: Reply, name: str) -> PackEntry:
    if pack := await reply.services.packs.find(reply.place.guild_id, name):
        return pack
    raise Illegal(
        "There's no pack called {name} here. Pick one of those that appear as you type. "
        "Admins add them with `/wordbot-admin pack add`.",
        name=bold(plain(name[:100])),
    )
