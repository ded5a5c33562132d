"""The computer's side of a game, as it runs in a worker process.

The guessers are imported within functions, so that the bot's own process never loads them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Self

from wordbot.content.bundled import load_openings
from wordbot.content.decoding import read_file
from wordbot.content.lexicon import load_packed_lexicon
from wordbot.engine.actions import GiveUp, Move
from wordbot.engine.analysis.analysis import Analysis
from wordbot.engine.analysis.history import History
from wordbot.engine.guessers.cache import Cache
from wordbot.engine.guessers.possible import Possible
from wordbot.engine.prompt import Prompt
from wordbot.engine.words.language import ENGLISH, Language
from wordbot.engine.words.lexicon import Lexicon
from wordbot.engine.words.packed import PackedList, PackedWords
from wordbot.runtime.memory import give_back_free_memory

if TYPE_CHECKING:
    from wordbot.engine.guessers.players.opponent import Opponent

_PACK_WORDS = Cache(limit=4_000_000)
"""By pack and word length, as a game needs few lengths. What is dropped is soon sent again."""


@dataclass(frozen=True)
class LexiconSource:
    """Enough for another process to load the host's lexicon, which is too big to send."""

    dictionary: Path | None = field(compare=False)
    secrets: Path | None = field(compare=False)
    edition: tuple[tuple[str, bytes] | None, ...]
    """Each file's name and digest, which are all that its words depend on."""
    language: Language = ENGLISH

    @classmethod
    def of(
        cls, dictionary: Path | None, secrets: Path | None, language: Language = ENGLISH
    ) -> Self:
        files = (dictionary, secrets)
        edition = ((f.name, sha256(read_file(f)).digest()) if f else None for f in files)
        return cls(dictionary, secrets, tuple(edition), language)


class PackNeeded(Exception):
    """This process lacks words of the pack. Ask again, with the pack enclosed."""


@dataclass(frozen=True)
class Words:
    """What a game is played with. A pack goes by its digest, and is enclosed only on request."""

    source: LexiconSource
    pack: bytes | None = None
    for_phrases: bool = False
    enclosed: PackedWords | None = None

    def of_length(self, length: int) -> PackedList:
        def from_enclosed() -> PackedList:
            if self.enclosed is None:
                raise PackNeeded
            return self.enclosed.of_length(length)

        return _PACK_WORDS.fetch((self.pack, length), from_enclosed)


@lru_cache(maxsize=12)
def _lexicon(source: LexiconSource) -> Lexicon:
    return load_packed_lexicon(source.dictionary, source.secrets, source.language)


_openings = cache(load_openings)


def opponent_for(words: Words) -> "Opponent":
    from wordbot.engine.guessers.players.opponent import Opponent
    from wordbot.engine.guessers.words.vocabulary import PackVocabulary

    lexicon = _lexicon(words.source)
    if words.pack is None:
        return Opponent(lexicon, _openings())
    return Opponent(
        PackVocabulary(lexicon, words.pack, words.of_length, for_phrases=words.for_phrases)
    )


@contextmanager
def _thinking(words: Words) -> Iterator["Opponent"]:
    yield opponent_for(words)
    if words.pack or words.source.language != ENGLISH:
        give_back_free_memory()


def move(
    words: Words, prompt: Prompt, seed: int, avoided: frozenset[str] = frozenset()
) -> Move | GiveUp:
    from wordbot.engine.guessers.players.moves import choose_move
    from wordbot.engine.guessers.players.opponent import Opponent
    from wordbot.engine.guessers.words.vocabulary import NarrowedVocabulary

    with _thinking(words) as opponent:
        if avoided:
            opponent = Opponent(NarrowedVocabulary(opponent.vocabulary, avoided))
        return choose_move(opponent, prompt, Random(seed))


def warm_up(words: Words) -> None:
    opponent_for(words)


def possible(words: Words, prompt: Prompt) -> Possible:
    with _thinking(words) as opponent:
        return opponent.possible(prompt.position)


def analyse(words: Words, history: History[Any]) -> Analysis:
    from wordbot.engine.analysis import analyser

    with _thinking(words) as opponent:
        return analyser.analyse(history, opponent)
