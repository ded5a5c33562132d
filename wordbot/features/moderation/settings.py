"""A server's choices about words, and about who may pick them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cached_property

from wordbot.features.settings.servers import Servers
from wordbot.play.word_filters import WordFilters, WordPolicy

_ELSEWHERE_FOR = timedelta(minutes=1)
"""A guess by DM may be for another process's server, whose changes this one never hears of."""


@dataclass(frozen=True)
class ModerationSettings:
    blocked_words: Mapping[str, bool] = field(default_factory=dict)
    """A mapping, so that two moderators' changes merge."""
    allows_explicit: bool = False
    picker_role: int | None = None

    @cached_property
    def policy(self) -> WordPolicy:
        return WordPolicy(frozenset(self.blocked_words), self.allows_explicit)


class ServerFilters(WordFilters):
    async def policy(self, guild_id: int) -> WordPolicy:
        settings = await self._app[Servers].settings(ModerationSettings, guild_id, _ELSEWHERE_FOR)
        return settings.policy
