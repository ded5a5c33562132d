"""Which language a game is in, when its starter names none."""

from dataclasses import dataclass

from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import languages
from wordbot.service.servers import Servers
from wordbot.storage.places import is_guest
from wordbot.storage.preferences import PreferenceStore


@dataclass
class Languages:
    _servers: Servers
    _preferences: PreferenceStore
    host: str | None
    """None unless the host has set one."""

    async def chosen(self, guild_id: int | None, player: int | None = None) -> str | None:
        """The server's setting, or where no admin can make one, the member's preference."""
        if guild_id and not is_guest(guild_id):
            code = (await self._servers.get(guild_id)).language
        else:
            code = await self._preferences.language(player) if player else None
        return code if code in languages() else None

    async def usual(
        self, guild_id: int | None, player: int | None = None, on_discord: str | None = None
    ) -> str:
        return await self.chosen(guild_id, player) or self.fallback(on_discord)

    def fallback(self, on_discord: str | None) -> str:
        """Where neither member nor server has chosen. `on_discord` is what Discord has them use."""
        return self.host or (on_discord if on_discord in languages() else None) or ENGLISH.code

    async def prefer(self, player: int, code: str | None) -> None:
        await self._preferences.save_language(player, code)
