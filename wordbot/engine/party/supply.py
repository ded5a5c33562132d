"""The secrets for one party: none twice, and those that its server has not seen first."""

from collections import Counter
from collections.abc import Sequence

from wordbot.engine.contest import Context
from wordbot.engine.lingo.length import LINGO_LENGTH
from wordbot.engine.options import Kind, Options
from wordbot.engine.party.difficulty import Difficulty
from wordbot.engine.words.picking import choose_length
from wordbot.engine.words.puzzles import Puzzle

LINGO_LENGTHS = range(4, 8)
_FEWEST_TO_PREFER = 20
"""A host's own list may have few of the bundled everyday words, or hardly any others."""


class Supply:
    def __init__(self, context: Context, difficulty: Difficulty, phrases: Sequence[Puzzle]) -> None:
        self.lexicon, self.rng, self.seen = context.lexicon, context.rng, context.seen
        self.difficulty = difficulty
        self.is_opening = True
        self._phrases = phrases
        self._dealt, self._categories, self._sizes = Counter[str](), Counter[str](), Counter[str]()

    def phrase(self) -> Puzzle:
        """Of a category that has come up least."""

        def wear(puzzle: Puzzle) -> tuple[int, bool, int]:
            is_stale = not self.seen.is_fresh(puzzle.phrase)
            return self._dealt[puzzle.phrase], is_stale, self._categories[puzzle.category]

        puzzle = min(self._phrases, key=wear)
        self._dealt[puzzle.phrase] += 1
        self._categories[puzzle.category] += 1
        return puzzle

    def size(self, what: str, sizes: Sequence[int]) -> int:
        """One of those that the party has had least."""
        size = min(self.rng.sample(sizes, len(sizes)), key=lambda n: self._sizes[f"{n} {what}"])
        self._sizes[f"{size} {what}"] += 1
        return size

    def words(self, length: int, count: int = 1) -> list[str]:
        """Of that length, or one letter off if the server has seen those and not these."""
        secrets = self.lexicon.secrets
        every = range(LINGO_LENGTH.least, LINGO_LENGTH.most + 1)
        lengths = sorted(filter(secrets.of_length, every), key=lambda n: (abs(n - length), -n))
        lengths = lengths or [choose_length(Options(Kind.LINGO), self.lexicon, self.rng)]  # refuses
        near = [n for n in lengths if abs(n - length) <= 1 and n in LINGO_LENGTHS] or lengths[:1]
        return self.take([secrets.of_length(n) for n in near], count, gently=self.is_opening)

    def take(self, lists: Sequence[Sequence[str]], count: int = 1, *, gently: bool) -> list[str]:
        """From the first list that has enough unseen, or else up to `count` from the first.

        A round that is dealt `gently` has words a step more familiar than the party's others.
        """
        pools = (pool for words in lists for pool in self._suited(words, gently))
        draws = (self.seen.draw(pool, count, self.rng, besides=self._dealt) for pool in pools)

        def are_fresh(words: list[str]) -> bool:
            return sum(self.seen.is_fresh(w) and not self._dealt[w] for w in words) == count

        found = next(draws)
        if not are_fresh(found):
            found = next(filter(are_fresh, draws), found)
        self._dealt.update(found)
        return found

    def _suited(self, words: Sequence[str], gently: bool) -> list[Sequence[str]]:
        """Those that are as familiar as the round should be, and then any that will also do."""
        if self.difficulty is (Difficulty.HARD if gently else Difficulty.NORMAL):
            return [words]
        wants_everyday = gently or self.difficulty is Difficulty.EASY
        everyday = {w for n in set(map(len, words)) for w in self.lexicon.everyday.of_length(n)}
        suited = [word for word in words if (word in everyday) == wants_everyday]
        if len(suited) < _FEWEST_TO_PREFER:
            return [words]
        return [suited] if self.difficulty is Difficulty.EASY else [suited, words]
