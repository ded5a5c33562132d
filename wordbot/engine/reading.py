"""What typed text means as a move, where no command or form says which sort of move it is."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wordbot.engine.actions import Action, GiveUp, Guess
from wordbot.engine.words.language import Language
from wordbot.engine.words.languages import languages
from wordbot.engine.words.parsing import QUIT
from wordbot.engine.words.secret import SecretWord
from wordbot.engine.words.spelling import fold, without_stops


class Reading(NamedTuple):
    action: Action
    """What the text does if it is meant for the game."""
    looks_like_move: bool
    """Whether it could be taken for that amid chat. This never depends on what is hidden."""


def read_as_word(
    player: int, text: str, language: Language, secrets: Iterable[SecretWord]
) -> Reading:
    lengths = set(map(len, secrets))
    # Phones capitalise by themselves, so QUIT is a guess when the word has four letters.
    if text.strip() == QUIT and len(QUIT) not in lengths:
        return Reading(GiveUp(player), False)
    word = language.fold(without_stops(text))
    # Someone who counts IJ as two letters, or ß as one, still means it as a guess.
    counts = map(len, (without_stops(text), *language.readings(word)))
    fits = language.is_word(word) and not lengths.isdisjoint(counts)
    return Reading(Guess(player, text), fits)


def is_word_for(move: str, text: str) -> bool:
    """In any language, since a board's need not be its game's, nor its player's."""
    return fold(without_stops(text)) in _words_for(move, tuple(languages()))


@cache
def _words_for(move: str, codes: tuple[str, ...]) -> set[str]:
    lists = (dict(languages()[code].typed_moves).get(move, "") for code in codes)
    return {word for words in lists for word in fold(words).split()}
