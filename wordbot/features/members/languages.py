"""Which language a game is in, when its starter names none."""

from sqlalchemy import bindparam, delete, select

from wordbot.engine.words.language import ENGLISH
from wordbot.engine.words.languages import languages
from wordbot.features.members.tables import member_languages
from wordbot.features.settings.servers import Servers
from wordbot.runtime.app import App
from wordbot.runtime.places import is_guest

_PREFERRED = select(member_languages.c.language).filter_by(player_id=bindparam("player"))


class Languages:
    def __init__(self, app: App) -> None:
        self._database = app.database
        self._servers = app[Servers]
        self.host = app.settings.language if "language" in app.settings.model_fields_set else None
        """None unless the host has set one."""

    async def chosen(self, guild_id: int | None, player: int | None = None) -> str | None:
        """The server's setting, or where no admin can make one, the member's preference."""
        if guild_id and not is_guest(guild_id):
            code = (await self._servers.get(guild_id)).language
        else:
            code = await self._database.value(_PREFERRED, {"player": player}) if player else None
        return code if code in languages() else None

    async def usual(
        self, guild_id: int | None, player: int | None = None, on_discord: str | None = None
    ) -> str:
        return await self.chosen(guild_id, player) or self.fallback(on_discord)

    def fallback(self, on_discord: str | None) -> str:
        """Where neither member nor server has chosen. `on_discord` is what Discord has them use."""
        return self.host or (on_discord if on_discord in languages() else None) or ENGLISH.code

    async def prefer(self, player: int, code: str | None) -> None:
        if code:
            await self._database.save(member_languages, {"player_id": player, "language": code})
        else:
            own = member_languages.c.player_id == player
            await self._database.write(delete(member_languages).where(own))
