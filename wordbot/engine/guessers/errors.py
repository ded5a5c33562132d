"""Why a guesser has no move. Each message is fit to show to a player."""


class Contradiction(ValueError):
    """The clues are malformed, or no string of letters could satisfy them all."""


class NoWordFits(ValueError):
    """The clues are sound, but no listed word satisfies them."""
