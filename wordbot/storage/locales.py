"""The locale in which each player reads Discord, unless that is English."""

from wordbot.i18n import ENGLISH
from wordbot.storage.database import Database, or_replace


class LocaleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, player: int) -> str:
        query = "SELECT locale FROM locales WHERE player_id = ?"
        rows = await self._database.look_up(query, (player,))
        return str(rows[0]["locale"]) if rows else ENGLISH

    async def save(self, player: int, locale: str) -> None:
        """Writes nothing if it is unchanged, or if the member has been erased in the meantime."""
        if locale == await self.get(player):
            return
        statement = (
            "DELETE FROM locales WHERE player_id = :player"
            if locale == ENGLISH
            else "INSERT INTO locales SELECT :player, :locale"
            " WHERE EXISTS (SELECT 1 FROM moves WHERE player_id = :player AND player_id > 0)"
            " OR EXISTS (SELECT 1 FROM waiting_challenges WHERE player_id = :player)"
            " OR EXISTS (SELECT 1 FROM daily_reminders WHERE player_id = :player)"
            + or_replace("player_id", "locale")
        )
        await self._database.write(statement, {"player": player, "locale": locale}, durable=False)
