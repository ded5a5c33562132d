"""A new game's options: what its starter chose, over their own and the server's defaults."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordbot.engine.options import LANGUAGE, PACK, Kind, Options, Picker
from wordbot.engine.refusals import Illegal, Refusal
from wordbot.engine.setup import (
    choose_options,
    settle_options,
)
from wordbot.engine.words.languages import language_named
from wordbot.features.games.settings import GameSettings
from wordbot.features.members.languages import Languages
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.play.library import Library
from wordbot.runtime.app import App


async def options_in(
    app: App,
    guild_id: int | None,
    kind: Kind,
    chosen: Mapping[str, Any],
    player: int | None,
    on_discord: str | None,
) -> Options:
    """`chosen` has what the starter gave, with a pack by its id or None for ordinary words.

    `on_discord` is the language that Discord has them use.
    """
    defaults = (await app[Servers].settings(GameSettings, guild_id)).options(kind)
    given = {name: value for name, value in chosen.items() if value is not None}
    wanted = given.pop(LANGUAGE.name, None)
    if pack := await app[Packs].get(guild_id, given.get(PACK.name)):
        if wanted not in (None, pack.language):
            name = language_named(pack.language).name
            raise Illegal(
                "That pack's language is {language}. Leave out `language`.", language=name
            )
        wanted = pack.language
    wanted = wanted or await app[Languages].chosen(guild_id, player)
    language = wanted or app[Languages].fallback(on_discord)
    options = choose_options(defaults, given | {LANGUAGE.name: language})
    if PACK.name in chosen or PACK.name not in options.declared or options.picker is Picker.ME:
        return options
    default = (await app[Servers].settings(PackSettings, guild_id)).default_pack
    pack = await app[Packs].get(guild_id, default)
    if pack and wanted in (None, pack.language):
        themed = choose_options(
            defaults, given | {PACK.name: pack.id, LANGUAGE.name: pack.language}
        )
        # Nobody asked for the pack, so it must not be the reason for a refusal.
        with suppress(Refusal):
            if await app[Library].pool(settle_options(themed)):
                return themed
    return options


async def confirmed(app: App, guild_id: int | None, options: Options) -> Options:
    """The options as they stand now, which may be long after they were chosen."""
    settle_options(options)  # refuses options that cannot go together
    if options.pack and not await app[Packs].get(guild_id, options.pack):
        raise Illegal(
            "That pack is gone or has been replaced. Use `/{kind} start`.", kind=options.kind
        )
    settings = await app[Servers].settings(GameSettings, guild_id)
    return replace(options, turn_seconds=settings.turn_seconds)
