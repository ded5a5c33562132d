"""The driver for an SQLite file, through aiosqlite."""
