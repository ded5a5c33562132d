"""Small named values that the bot keeps for itself."""

from wordbot.storage.database import Database
from wordbot.storage.notes import read_note, write_note


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, name: str) -> str | None:
        return await read_note(self._database, name)

    async def write(self, name: str, value: str) -> None:
        await write_note(self._database, name, value)
