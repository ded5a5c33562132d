"""Settling a new game's options against its server's settings and packs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordbot.engine.options import Kind, Options
from wordbot.engine.refusals import Illegal
from wordbot.engine.setup import check_options, choose_options
from wordbot.service.packs import Packs
from wordbot.service.servers import Servers


class Starting:
    def __init__(self, servers: Servers, packs: Packs) -> None:
        self._servers = servers
        self._packs = packs

    async def options(self, guild_id: int | None, kind: Kind, chosen: Mapping[str, Any]) -> Options:
        """`chosen` has what the starter gave, with a pack by its id."""
        return choose_options((await self._servers.get(guild_id)).options(kind), chosen)

    async def confirm(self, guild_id: int | None, options: Options) -> Options:
        """The options as they stand now, which may be long after they were chosen."""
        check_options(options)
        if options.pack and options.pack not in [
            pack.id for pack in await self._packs.of(guild_id)
        ]:
            raise Illegal(
                "That pack is gone or has been replaced. Use `/{kind} start`.", kind=options.kind
            )
        return replace(options, turn_seconds=(await self._servers.get(guild_id)).turn_seconds)
