"""Naming a server's pack in a command."""

from discord import app_commands

from wordbot.engine.refusals import Illegal
from wordbot.features.members.locales import Locales
from wordbot.features.packs.packs import PackEntry, Packs, tidy
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.i18n import N_, _, using_locale
from wordbot.messaging.controls import MOST_CHOICES
from wordbot.messaging.reply import Interaction, Reply
from wordbot.render.markdown import bold, plain

_NO_PACK = "none"
_ORDINARY_WORDS = N_("none (the ordinary words, and not the default pack)")
"""Longer than a pack's name can be, so that no pack can hide it."""


async def complete_pack(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    packs = await interaction.client.app[Packs].of(interaction.guild_id)
    return [
        app_commands.Choice(name=pack.name, value=pack.name)
        for pack in packs
        if tidy(typed).casefold() in pack.name.casefold()
    ]


async def complete_pack_to_play(
    interaction: Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Where a pack is the default, the ordinary words are on offer too."""
    choices = await complete_pack(interaction, typed)
    settings = await interaction.client.app[Servers].settings(PackSettings, interaction.guild_id)
    locales = interaction.client.app[Locales]
    with using_locale(await locales.resolve(interaction.user.id, interaction.locale.value)):
        label = _(_ORDINARY_WORDS)
    if settings.default_pack and tidy(typed).casefold() in label.casefold():
        choices.insert(0, app_commands.Choice(name=label, value=_ORDINARY_WORDS))
    return choices[:MOST_CHOICES]


async def pack_to_play(reply: Reply, name: str) -> int | None:
    """The pack's id, or None for the ordinary words."""
    asks_for_none = tidy(name).casefold() in (_NO_PACK, _ORDINARY_WORDS)
    if asks_for_none and not await reply.app[Packs].find(reply.place.guild_id, name):
        return None
    return (await named_pack(reply, name)).id


async def named_pack(reply: Reply, name: str) -> PackEntry:
    if pack := await reply.app[Packs].find(reply.place.guild_id, name):
        return pack
    raise Illegal(
        "There's no pack called {name} here. Pick one of those that appear as you type. "
        "Admins add them with `/wordbot-admin pack add`.",
        name=bold(plain(name[:100])),
    )
