"""Settling a new game's options against its server's settings and packs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordbot.engine.options import LANGUAGE, PACK, Kind, Options, Picker
from wordbot.engine.refusals import Illegal
from wordbot.engine.setup import choose_options, settle_options
from wordbot.engine.words.languages import language_named
from wordbot.features.games.settings import GameSettings
from wordbot.features.members.languages import Languages
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.settings import PackSettings
from wordbot.features.settings.servers import Servers
from wordbot.play.library import Library
from wordbot.runtime.app import App


class Starting:
    def __init__(self, app: App) -> None:
        self._languages = app[Languages]
        self._servers = app[Servers]
        self._packs = app[Packs]
        self._library = app[Library]

    async def options(
        self,
        guild_id: int | None,
        kind: Kind,
        chosen: Mapping[str, Any],
        player: int | None = None,
        on_discord: str | None = None,
    ) -> Options:
        """`chosen` has what the starter gave, with a pack by its id or None for ordinary words."""
        settings = await self._servers.settings(GameSettings, guild_id)
        defaults = settings.options(kind)
        given = {name: value for name, value in chosen.items() if value is not None}
        wanted = given.pop(LANGUAGE.name, None)
        if pack := await self._packs.get(guild_id, given.get(PACK.name)):
            if wanted not in (None, pack.language):
                name = language_named(pack.language).name
                raise Illegal(
                    "That pack's language is {language}. Leave out `language`.", language=name
                )
            wanted = pack.language
        wanted = wanted or await self._languages.chosen(guild_id, player)
        language = wanted or self._languages.fallback(on_discord)
        options = choose_options(defaults, given | {LANGUAGE.name: language})
        if PACK.name in chosen or PACK.name not in options.declared or options.picker is Picker.ME:
            return options
        default = (await self._servers.settings(PackSettings, guild_id)).default_pack
        pack = await self._packs.get(guild_id, default)
        if pack and wanted in (None, pack.language):
            themed = choose_options(
                defaults, given | {PACK.name: pack.id, LANGUAGE.name: pack.language}
            )
            # Nobody asked for the pack, so it must not be the reason for a refusal.
            if await self._library.pool(settle_options(themed)):
                return themed
        return options

    async def confirm(self, guild_id: int | None, options: Options) -> Options:
        """The options as they stand now, which may be long after they were chosen."""
        settle_options(options)  # refuses options that cannot go together
        if options.pack and not await self._packs.get(guild_id, options.pack):
            raise Illegal(
                "That pack is gone or has been replaced. Use `/{kind} start`.", kind=options.kind
            )
        settings = await self._servers.settings(GameSettings, guild_id)
        return replace(options, turn_seconds=settings.turn_seconds)
