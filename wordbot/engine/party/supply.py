"""The secrets for one party: none twice, and those that its server has not seen first."""

from collections import Counter
from collections.abc import Sequence

from wordbot.engine.contest import Context
from wordbot.engine.dealing import LastSeen, PuzzlePool, draw
from wordbot.engine.lingo.classic import LINGO_LENGTH
from wordbot.engine.options import Kind, Options
from wordbot.engine.party.difficulty import Difficulty
from wordbot.engine.words.picking import choose_length
from wordbot.engine.words.puzzles import Puzzle

_FEWEST_TO_PREFER = 20
"""A host's own list may have few of the bundled everyday words, or hardly any others."""


class Supply:
    def __init__(self, context: Context, difficulty: Difficulty, phrases: Sequence[Puzzle]) -> None:
        self.lexicon, self.rng, self.difficulty = context.lexicon, context.rng, difficulty
        self.seen: LastSeen = lambda _secret: None
        self.is_opening = True
        self._phrases = phrases
        self._used, self._categories = Counter[str](), Counter[str]()
        self._lengths = Counter[int]()

    def phrase(self) -> Puzzle:
        """Of a category that has come up least."""
        puzzle = min(
            self._phrases, key=lambda p: (self._used[p.phrase], self._categories[p.category])
        )
        self._used[puzzle.phrase] += 1
        self._categories[puzzle.category] += 1
        return puzzle

    def length(self, lengths: Sequence[int]) -> int:
        """One of those that the party has had least."""
        length = min(self.rng.sample(lengths, len(lengths)), key=self._lengths.__getitem__)
        self._lengths[length] += 1
        return length

    def words(self, length: int, count: int = 1) -> list[str]:
        """Of that length, or of the nearest that has enough which are still unseen."""
        secrets = self.lexicon.secrets
        every = range(LINGO_LENGTH.least, LINGO_LENGTH.most + 1)
        lengths = sorted(filter(secrets.of_length, every), key=lambda n: abs(n - length))
        lengths = lengths or [choose_length(Options(Kind.LINGO), self.lexicon, self.rng)]  # refuses
        near = [n for n in lengths if abs(n - length) <= 1] or lengths[:1]
        return self.take([secrets.of_length(n) for n in near], count)

    def take(self, lists: Sequence[Sequence[str]], count: int = 1) -> list[str]:
        """From the first list that has enough unseen, or else the first list's longest unseen.

        A word comes twice in one party only if that list is too short to avoid it.
        """
        draws = (self._drawn(pool, count) for words in lists for pool in self._suited(words))
        first = found = next(draws)
        while len(found) < count or any(self._used[w] or self.seen(w) for w in found):
            if not (found := next(draws, [])):
                found = first
                break
        self._used.update(found)
        return found

    def _drawn(self, words: Sequence[str], count: int) -> list[str]:
        drawn = draw(PuzzlePool((), [words]), count + len(self._used), self.seen, self.rng)
        return sorted((entry.phrase for entry in drawn), key=self._used.__getitem__)[:count]

    def _suited(self, words: Sequence[str]) -> list[Sequence[str]]:
        """Those that are as familiar as the round should be, and then any that will also do."""
        is_normal, is_hard = (
            self.difficulty is Difficulty.NORMAL,
            self.difficulty is Difficulty.HARD,
        )
        if is_normal and not self.is_opening:
            return [words]
        wants_everyday = self.is_opening or not is_hard
        suited = [word for word in words if (word in self.lexicon.everyday) == wants_everyday]
        if len(suited) < _FEWEST_TO_PREFER:
            return [words]
        return [suited] if self.difficulty is Difficulty.EASY else [suited, words]
