"""How storage fails."""


class StorageError(Exception):
    """A read or write failed and changed nothing: the file is locked, say, or the disk is full."""


class UnusableDatabase(Exception):
    """The file cannot be opened. The message tells the host why, and what to do."""


class Conflict(Exception):
    """The database's own constraints refused a write."""
