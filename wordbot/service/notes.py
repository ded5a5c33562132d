"""Small named values that the bot keeps for itself."""

from wordbot.storage.application import Traces, read_traces
from wordbot.storage.database import Database
from wordbot.storage.notes import read_note, read_time, replace_note, write_note


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, name: str) -> str | None:
        return await read_note(self._database, name)

    async def time(self) -> float:
        """For dating a note that a process on another machine will read."""
        return await read_time(self._database)

    async def traces(self) -> Traces:
        """In place of the note of its application, which an early release's database lacks."""
        return await read_traces(self._database)

    async def write(self, name: str, value: str) -> None:
        await write_note(self._database, name, value)

    async def replace(self, name: str, old: str | None, new: str) -> bool:
        """False if another process has changed it from `old`."""
        return await replace_note(self._database, name, old, new)
