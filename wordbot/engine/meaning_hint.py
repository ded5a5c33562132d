"""The hint that tells what the secret means, which the classic games share."""

from dataclasses import dataclass, field

from wordbot.engine.refusals import Illegal
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.secret import SecretWord


@dataclass(frozen=True)
class ShownMeaning:
    """Kept in the contest, so that its board outlasts any change to the word lists."""

    player: int
    masked: str = field(repr=False)
    after: int
    """How many of the contest's guesses or calls came before it."""


def can_show_meaning(secret: SecretWord, shown: ShownMeaning | None) -> bool:
    """As far as the board tells. The word may yet turn out to have none."""
    return shown is None and not secret.is_phrase


def masked_meaning(secret: SecretWord, shown: ShownMeaning | None, lexicon: Lexicon) -> str:
    if shown:
        raise Illegal("The meaning is already showing.")
    if (meaning := lexicon.meanings.get(secret.text)) is None:
        raise Illegal("I have no meaning for this one.")
    return lexicon.filter.without_blocked(meaning.masked)
