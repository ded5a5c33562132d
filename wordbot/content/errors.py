from wordbot.i18n import TranslatableError


class ContentError(TranslatableError):
    """A file cannot be used. The message names the file and the cause, in words fit for a user."""
