"""A Lingo guesser for plain word lists, where every answer is equally likely."""

from collections.abc import Iterable
from dataclasses import replace

from wordbot.engine.guessers.cache import CACHE
from wordbot.engine.guessers.errors import BadGuesser
from wordbot.engine.guessers.lingo.search import Effort, best_guess, candidates, some_candidates
from wordbot.engine.guessers.parsing import read_lingo, read_words
from wordbot.engine.guessers.words.pool import Pool
from wordbot.engine.lingo.position import LingoPosition
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.secret import HIDDEN
from wordbot.i18n import Plural

LINGO_STRATEGIES = {
    "first": "The first word, alphabetically, that fits every clue",
    "greedy": "The word that leaves least to find out after one guess",
    "search": "Looks ahead for the fewest guesses on average",
}

# Hard mode has traps, such as _IGHT, that are cheap on average but long for a few words.
HARD_ATTEMPTS = 6

_EFFORTS = {
    "greedy": Effort(table_bytes=64_000_000, work=0, passes=()),
    "search": Effort(table_bytes=64_000_000, work=15_000_000, passes=((8, 1), (40, 20))),
}
# Hard mode leaves few guesses to weigh at later turns, and the best often ranks low by its bound.
_HARD_SEARCH = replace(_EFFORTS["search"], passes=(*_EFFORTS["search"].passes, (200, 100)))


class LingoGuesser:
    """Finds one of `answers`, guessing from those and `guesses`."""

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str],
        hard: bool = False,
        opener: str | None = None,
        strategy: str = "search",
        language: Language = ENGLISH,
    ) -> None:
        if strategy not in LINGO_STRATEGIES:
            raise BadGuesser(
                "The strategy must be one of: {strategies}.", strategies=", ".join(LINGO_STRATEGIES)
            )
        secrets = read_words(answers, language)
        lengths = set(map(len, secrets))
        if len(lengths) != 1:
            raise BadGuesser("Lingo needs at least one answer, and all of the same length.")
        (length,) = lengths
        weights = {word: 0 for word in read_words(guesses, language) if len(word) == length}
        weights |= dict.fromkeys(secrets, 1)
        self._opener = None if opener is None else language.fold(opener)
        if self._opener is not None and self._opener not in weights:
            raise BadGuesser(
                Plural(
                    "The opener must be a listed word of {n} letter.",
                    "The opener must be a listed word of {n} letters.",
                    length,
                )
            )
        self._pool = Pool(length, weights, language)
        self._hard = hard
        self._strategy = strategy

    def guess(self, clues: Iterable[tuple[str, str]] = ()) -> str:
        """The next word, given each guess so far and its status."""
        position = self._position(clues)
        if self._opener and not position.clues:
            return self._opener
        key = (self._pool.fingerprint, self._strategy, self._hard, position.clues)
        return CACHE.fetch(key, lambda: self._think(position))

    def candidates(self, clues: Iterable[tuple[str, str]] = ()) -> list[str]:
        """The answers that fit the clues, sorted."""
        return self._pool.spell(candidates(self._pool, self._position(clues)))

    def _position(self, clues: Iterable[tuple[str, str]]) -> LingoPosition:
        played = tuple(clues)
        in_time = self._hard and len(played) < HARD_ATTEMPTS
        attempts = HARD_ATTEMPTS - len(played) if in_time else None
        position = LingoPosition(HIDDEN * self._pool.length, played, self._hard, attempts)
        return read_lingo(position, self._pool.language)

    def _think(self, position: LingoPosition) -> str:
        if self._strategy == "first":
            return self._pool.spell(some_candidates(self._pool, position))[0]
        widely = self._hard and self._strategy == "search"
        return best_guess(
            self._pool, position, _HARD_SEARCH if widely else _EFFORTS[self._strategy]
        )
