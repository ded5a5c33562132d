"""The words of a game: which are accepted, which may be picked and which are banned."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.meanings import Meanings
from wordbot.engine.words.par import ParTable
from wordbot.engine.words.spelling import SLIPPING_VOWELS, common_slips, fold, slips
from wordbot.engine.words.word_filter import WordFilter
from wordbot.engine.words.word_set import WordSet

_CORRECTABLE_LENGTHS = range(2, 25)


class Spellings(Protocol):
    def get(self, tiles: str, /) -> str | None: ...


@dataclass(frozen=True, eq=False)
class Lexicon:
    """No word of `valid`, `secrets` or `familiar` is in `blocked`; the loader sees to it."""

    valid: WordSet
    secrets: WordSet
    """What the bot may pick. These count as valid too."""
    familiar: WordSet = field(default_factory=WordSet)
    """Valid words that most people know, inflections included."""
    blocked: frozenset[str] = frozenset()
    meanings: Meanings = field(default_factory=Meanings)
    par: ParTable = field(default_factory=dict)
    """Empty unless it was measured on these valid words."""
    language: Language = ENGLISH
    spellings: Spellings = field(default_factory=dict[str, str])
    """The true spelling of each secret and puzzle whose tiles do not show it."""
    short_words: Mapping[str, int] = field(default_factory=dict)
    """How often phrases have each small word or elision. The guessers know those of English."""
    everyday: WordSet = field(default_factory=WordSet)
    """The commonest of the bundled secrets."""
    filter: WordFilter = field(default_factory=WordFilter)
    """That of the place where it is being played."""

    def __contains__(self, word: object) -> bool:
        return word in self.valid or word in self.secrets

    def of_length(self, length: int) -> tuple[str, ...]:
        """Every accepted word of that length, sorted."""
        valid = self.valid.of_length(length)
        extra = [word for word in self.secrets.of_length(length) if word not in self.valid]
        return tuple(sorted([*valid, *extra])) if extra else tuple(valid)

    def near(self, word: str, limit: int = 3, only: Callable[[str], bool] = bool) -> list[str]:
        """Accepted words that someone who typed this one may have meant, the best first."""
        language = self.language
        typed, letters = language.fold(word), language.letters_of(word)
        vowels = SLIPPING_VOWELS if language == ENGLISH else language.vowels
        if len(letters) not in _CORRECTABLE_LENGTHS or letters in self.blocked:
            return []
        close = (*language.readings(letters), *slips(letters, language.letters, vowels))
        found = [slip for slip in close if slip in self and only(slip)]
        if not any(slip in self.familiar for slip in found):
            once = dict.fromkeys(common_slips(letters, vowels))
            found += [
                twice for slip in once for twice in common_slips(slip, vowels) if twice in self
            ]
        others = (slip for slip in dict.fromkeys(found) if slip != typed and only(slip))
        others = (slip for slip in others if slip not in self.filter)
        bare = fold(letters)  # A missing tilde or umlaut is the likeliest slip of all.
        ranked = sorted(others, key=lambda slip: (fold(slip) != bare, slip not in self.familiar))
        return ranked[:limit]
