"""Failures that are explained to the host, with no traceback."""

from wordbot.errors import Explained


class HostError(Explained):
    """A command cannot go on. The message is one sentence that tells the host what to fix."""


class TransientError(HostError):
    """Trying again later may work, with nothing fixed."""
