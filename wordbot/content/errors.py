from wordbot.errors import Explained
from wordbot.i18n import TranslatableError


class ContentError(TranslatableError, Explained):
    """A file cannot be used. The message names the file and the cause, in words fit for a user."""


class Unreadable(TranslatableError):
    """From a parser, which does not know the file's name: a sentence to be put after it."""
