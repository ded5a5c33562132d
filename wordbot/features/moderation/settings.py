"""A server's choices about words, and about who may pick them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from wordbot.features.settings.servers import Servers
from wordbot.play.word_filters import WordFilters, WordPolicy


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
        settings = await self._app[Servers].settings(ModerationSettings, guild_id)
        return settings.policy
