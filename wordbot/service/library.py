"""The words and puzzles that games are made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from uuid import uuid4

from wordbot.config import Settings
from wordbot.content import load_lexicon
from wordbot.content.puzzles import load_puzzles
from wordbot.engine.lexicon import Lexicon
from wordbot.engine.options import Options
from wordbot.engine.puzzles import Puzzle
from wordbot.engine.setup import puzzles_needed
from wordbot.engine.words import WordSet
from wordbot.storage.database import Database
from wordbot.storage.places import Place
from wordbot.storage.puzzles import freshest_first


@dataclass(frozen=True)
class Recipe:
    """Enough for another process to load the same lexicon, which is too big to send each time."""

    dictionary: Path | None
    secrets: Path | None
    edition: str
    """Tells apart readings of a host's files, which may change from one start to the next."""
    pack_words: str = field(default="", repr=False)

    def load(self) -> Lexicon:
        lexicon = load_lexicon(self.dictionary, self.secrets)
        pack = self.pack_words.split()
        return lexicon.with_secrets(WordSet.of_clean(pack)) if pack else lexicon


class Library:
    def __init__(self, settings: Settings, database: Database) -> None:
        """Raises `ContentError` if a word list cannot be used."""
        self._database = database
        dictionary, secrets = (
            path and path.absolute() for path in (settings.dictionary, settings.secrets)
        )
        self._recipe = Recipe(dictionary, secrets, uuid4().hex if dictionary or secrets else "")
        self.base = self._recipe.load()

    async def lexicon(self, options: Options) -> Lexicon:
        return self.base

    async def recipe(self, options: Options) -> Recipe:
        return self._recipe

    async def puzzles(self, options: Options, place: Place, rng: Random) -> Sequence[Puzzle]:
        """Enough for one show. A channel sees no repeat until it has seen them all."""
        pool = list(load_puzzles())
        rng.shuffle(pool)
        return (await freshest_first(self._database, place, pool))[: puzzles_needed(options)]
