"""Which game, language and pack a channel's next word is from."""

from dataclasses import replace

from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.party.rules import Games
from wordbot.engine.setup import settle_options
from wordbot.features.always_on.channels import Channel
from wordbot.features.members.languages import Languages
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.play.library import Library
from wordbot.runtime.app import App


def kind_after(channel: Channel, last: Kind | None) -> Kind:
    kinds = Games(channel.games).kinds
    return next((kind for kind in kinds if kind is not last), kinds[0])


async def options_for(app: App, channel: Channel, kind: Kind) -> Options:
    """Ordinary words, unless the server's default pack has something for that game."""
    guild_id = channel.guild_id
    chosen = await app[Languages].chosen(guild_id)
    language = chosen or app[Languages].fallback(channel.language)
    options = settle_options(Options(kind, mode=Mode.ALWAYS_ON, language=language))
    default = (await app[Servers].settings(PackSettings, guild_id)).default_pack
    if (pack := await app[Packs].get(guild_id, default)) and chosen in (None, pack.language):
        themed = replace(options, pack=pack.id, language=pack.language)
        if await app[Library].pool(themed):
            return themed
    return options
