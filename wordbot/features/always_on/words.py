"""A channel's next word: its game, language and pack."""

from dataclasses import replace
from datetime import timedelta

from wordbot.engine.always_on.rules import NOBODY
from wordbot.engine.game import Game
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.party.rules import Games
from wordbot.engine.setup import new_game, settle_options
from wordbot.features.always_on.channels import Channel
from wordbot.features.members.languages import Languages
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.play.games import GameService
from wordbot.play.library import Library
from wordbot.play.seen_puzzles import last_played_at
from wordbot.runtime.app import App

_PACK_WORD_RESTS = timedelta(days=1)
"""Or a small pack would go round and round, and pay for typing its words from memory."""


async def next_word(app: App, channel: Channel, last: Kind | None) -> Game:
    """Its `chosen` options are the channel's, even where an ordinary word has to stand in."""
    kinds, library = Games(channel.games).kinds, app[Library]
    kind = next((kind for kind in kinds if kind is not last), kinds[0])
    options = chosen = await options_for(app, channel, kind)
    puzzles = await library.puzzles(options, channel.place, app.rng)
    if options.pack and puzzles:
        played_at = await last_played_at(app.database, channel.place, puzzles[0].phrase)
        if played_at and abs(app.clock.now() - played_at) < _PACK_WORD_RESTS:
            options = replace(options, pack=None)
            puzzles = await library.puzzles(options, channel.place, app.rng)
    context, pack_name = await app[GameService].context(options), await library.pack_name(options)
    game = new_game(options, NOBODY, context, puzzles=puzzles, pack_name=pack_name)
    return replace(game, chosen=chosen)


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
