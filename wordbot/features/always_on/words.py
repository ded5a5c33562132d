"""A channel's next word: its game, language and pack."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from wordbot.engine.always_on.rules import NOBODY
from wordbot.engine.game import Game
from wordbot.engine.options import Kind, Mode, Options
from wordbot.engine.party.drawing import Games
from wordbot.engine.refusals import AllBlocked
from wordbot.engine.setup import new_game, settle_options
from wordbot.engine.words.puzzles import Puzzle
from wordbot.features.always_on.channels import Channel
from wordbot.features.members.languages import Languages
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.play.games import GameService
from wordbot.play.library import Library
from wordbot.runtime.app import App

_PACK_WORD_RESTS = timedelta(days=1)
"""Or a small pack would go round and round, and pay for typing its words from memory."""


async def next_word(app: App, channel: Channel, last: Kind | None) -> Game:
    """Its `chosen` options are the channel's, even where an ordinary word has to stand in."""
    kinds, library = Games(channel.games).kinds, app[Library]
    kind = next((kind for kind in kinds if kind is not last), kinds[0])
    options = chosen = await options_for(app, channel, kind)
    context = await app[GameService].context_to_deal(options, channel.place)
    puzzles: Sequence[Puzzle] = ()
    with suppress(AllBlocked):
        puzzles = await library.puzzles(options, context)
    shown_at = context.seen.shown_at(puzzles[0].phrase) if puzzles else None
    if not puzzles or (shown_at and abs(context.now - shown_at) < _PACK_WORD_RESTS):
        options, puzzles = replace(options, pack=None), ()
        context = replace(context, lexicon=await app[GameService].lexicon(options, channel.place))
    pack_name = await library.pack_name(options)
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
