"""How storage fails."""

from wordbot.errors import Explained


class StorageError(Exception):
    """A read or write failed and changed nothing: the server is down, say, or the disk is full."""


class InDoubt(StorageError):
    """The exception to that: the connection was lost in mid-commit, so the write may have held."""


class WriteRefused(StorageError):
    """The database is there, but locked or out of space, so other writes will fail too."""


class UnusableDatabase(Explained):
    """The database cannot be opened. The message tells the host why, and what to do."""


class DatabaseOutOfReach(UnusableDatabase):
    """It is locked, down, on a full disk or not yet mounted, so it may come right by itself."""


class Conflict(Exception):
    """The database's own constraints refused a write."""
