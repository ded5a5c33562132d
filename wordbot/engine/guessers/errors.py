"""Why a guesser has no move. Each message is fit to show to a player."""

from wordbot.i18n import TranslatableError


class BadGuesser(TranslatableError, ValueError):
    """No guesser can be made from that strategy, opener or word list."""


class Contradiction(TranslatableError, ValueError):
    """The clues are malformed, or no string of letters could satisfy them all."""


class NoWordFits(TranslatableError, ValueError):
    """The clues are sound, but no listed word satisfies them."""
