"""Small named values that the bot keeps for itself."""

from secrets import token_hex

from sqlalchemy import Connection, Text, delete, insert, select

from wordbot.database.schema import key, required, table
from wordbot.runtime.app import App

_TRIAL_BYTES = 200_000
"""More than any move writes. A full disk may still have room for a small write."""

notes = table("notes", key("name", Text), required("value", Text))


class Notes:
    def __init__(self, app: App) -> None:
        self._database = app.database

    async def read(self, name: str) -> str | None:
        value: str | None = await self._database.value(
            select(notes.c.value).where(notes.c.name == name)
        )
        return value

    async def time(self) -> float:
        """For dating a note that a process on another machine will read."""
        return await self._database.time()

    async def write(self, name: str, value: str) -> None:
        await self._database.save(notes, {"name": name, "value": value})

    async def replace(self, name: str, old: str | None, new: str) -> bool:
        """False if another process has changed it from `old`."""
        statement = (
            self._database.insert(notes)
            .values(name=name, value=new)
            .on_conflict_do_update(
                index_elements=["name"], set_={"value": new}, where=notes.c.value == old
            )
        )
        return bool(await self._database.write(statement.returning(notes.c.name)))

    async def try_writing(self) -> None:
        """Raises `StorageError` unless the database takes writes. It leaves nothing behind."""

        def write(connection: Connection) -> None:
            connection.execute(
                insert(notes), {"name": "trial", "value": token_hex(_TRIAL_BYTES // 2)}
            )
            connection.execute(delete(notes).where(notes.c.name == "trial"))

        await self._database.transact(write, brief=False)
