"""Small named values that the bot keeps for itself."""

from secrets import token_hex

from wordbot.storage.database import Database, or_replace

_TRIAL_BYTES = 200_000
"""More than any move writes. A full disk may still have room for a small write."""


async def read_note(database: Database, name: str) -> str | None:
    rows = await database.read("SELECT value FROM notes WHERE name = ?", (name,))
    return rows[0]["value"] if rows else None


async def write_note(database: Database, name: str, value: str) -> None:
    statement = "INSERT INTO notes VALUES (?, ?)" + or_replace("name", "value")
    await database.write(statement, (name, value))


async def replace_note(database: Database, name: str, old: str | None, new: str) -> bool:
    """False if another process has changed it from `old`."""
    statement = (
        "INSERT INTO notes VALUES (?, ?) ON CONFLICT (name)"
        " DO UPDATE SET value = excluded.value WHERE notes.value = ? RETURNING name"
    )
    return bool(await database.write(statement, (name, new, old)))


async def try_writing(database: Database) -> None:
    """Raises `StorageError` unless the database takes writes. It leaves nothing behind."""
    async with database.transaction() as transaction:
        await transaction.execute(
            "INSERT INTO notes VALUES ('trial', ?)", (token_hex(_TRIAL_BYTES // 2),)
        )
        await transaction.execute("DELETE FROM notes WHERE name = 'trial'")


async def read_time(database: Database) -> float:
    """By the one clock that processes on different machines share."""
    return float((await database.read(database.dialect.now))[0][0])
