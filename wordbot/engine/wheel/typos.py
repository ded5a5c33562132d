"""Which wrong solutions are only typos, and so cost nothing.

It must not depend on whether the secret is in the dictionary, or a player could find that out for
free. Nor can every unlisted word be free where the secret may be a name, or names could be tried
without end.
"""

from collections.abc import Iterator

from wordbot.engine.refusals import UnknownWord
from wordbot.engine.seats.seating import is_computer
from wordbot.engine.wheel.board import Board, masked
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.puzzles import PUNCTUATION
from wordbot.engine.words.secret import HIDDEN

_LONG_WORD = 6
"""Most shorter names are one letter away from some word."""
_BETWEEN_WORDS = str.maketrans(dict.fromkeys(PUNCTUATION.replace("'", ""), " "))


def refuse_typo(
    board: Board, player: int, solution: str, lexicon: Lexicon, *, always_listed: bool = False
) -> None:
    """For a solution that fits the board. `always_listed` means that any secret would be a word."""
    if is_computer(player) or board.secret.is_spelt(solution):
        return
    for right, typed in _words(board, solution):
        if typed == right or typed in lexicon:
            continue
        if always_listed and right in lexicon:  # the word list may have changed under the game
            raise UnknownWord(typed)
        shown = masked(right, board.guesses)
        meant = (word for word in _corrections(typed, lexicon) if word in lexicon.valid)
        if HIDDEN in shown and any(masked(word, board.guesses) == shown for word in meant):
            raise UnknownWord(typed)  # with no suggestions, which would solve it for them


def _words(board: Board, solution: str) -> Iterator[tuple[str, str]]:
    """Each word of the secret and the solution's letters for it, however those were spaced."""
    letters = board.on_tiles(solution)
    for word in board.secret.text.translate(_BETWEEN_WORDS).split():
        length = sum(map(str.isalpha, word))
        typed, letters = letters[:length], letters[length:]
        if word.isalpha():  # the dictionary has no apostrophes
            yield word, typed


def _corrections(word: str, lexicon: Lexicon) -> Iterator[str]:
    """With two neighbours swapped, or in a long word with one letter changed."""
    for at in range(len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    if len(word) >= _LONG_WORD:
        for at in range(len(word)):
            yield from (word[:at] + letter + word[at + 1 :] for letter in lexicon.language.letters)
