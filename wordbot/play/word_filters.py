"""Which words each place keeps out of its games."""

from dataclasses import dataclass
from functools import lru_cache

from wordbot.content.bundled import explicit_words
from wordbot.engine.words.language import Language
from wordbot.engine.words.languages import language_named
from wordbot.engine.words.word_filter import WordFilter, as_tiles
from wordbot.runtime.app import App
from wordbot.runtime.places import Audience, Place


@dataclass(frozen=True)
class WordPolicy:
    """What a server has chosen, for every language."""

    blocked: frozenset[str] = frozenset()
    """As they were typed."""
    allows_explicit: bool = False


class WordFilters:
    """A feature may provide one that lets servers choose."""

    def __init__(self, app: App) -> None:
        self._app = app

    async def policy(self, guild_id: int) -> WordPolicy:
        """Asked at every move."""
        return WordPolicy()

    async def at(self, place: Place, language: str) -> WordFilter:
        """A member's own DM has nothing filtered."""
        if place.guild_id is None:
            return WordFilter()
        is_public = place.audience is not Audience.MEMBER
        return _filter(await self.policy(place.guild_id), language_named(language), is_public)


@lru_cache(maxsize=1024)
def _filter(policy: WordPolicy, language: Language, is_public: bool) -> WordFilter:
    explicit = frozenset() if policy.allows_explicit else explicit_words(language)
    return WordFilter(language, as_tiles(policy.blocked, language), explicit, is_public)
