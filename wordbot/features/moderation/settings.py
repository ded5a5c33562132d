"""A server's choices about words, and about who may pick them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from wordbot.features.settings.servers import Servers
from wordbot.messaging.reply import Client
from wordbot.play.word_filters import WordFilters, WordPolicy
from wordbot.runtime.app import App
from wordbot.runtime.places import is_guest

_ELSEWHERE_FOR = timedelta(minutes=1)
"""A guess by DM may be for another process's server, whose changes this one never hears of."""


@dataclass(frozen=True)
class ModerationSettings:
    blocked_words: Mapping[str, bool] = field(default_factory=dict)
    """A mapping, so that two moderators' changes merge."""
    allows_explicit: bool = False
    picker_role: int | None = None


class ServerFilters(WordFilters):
    """Each server's policy is kept in memory, so that it costs a move no query."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._kept: dict[int, tuple[WordPolicy, datetime | None]] = {}
        self._changes = 0

    async def policy(self, guild_id: int) -> WordPolicy:
        if is_guest(guild_id):  # which has no settings
            return WordPolicy()
        now = self._app.clock.now()
        policy, read_at = self._kept.get(guild_id, (None, None))
        if policy and (read_at is None or abs(now - read_at) < _ELSEWHERE_FOR):
            return policy
        changes = self._changes
        settings = await self._app[Servers].settings(ModerationSettings, guild_id)
        policy = WordPolicy(frozenset(settings.blocked_words), settings.allows_explicit)
        if changes == self._changes:
            is_ours = self._app[Client].get_guild(guild_id)
            self._kept[guild_id] = policy, None if is_ours else now
        return policy

    async def forget(self, guild_id: int) -> None:
        """After any try at a change, since one that seemed to fail may have been stored."""
        self._changes += 1
        self._kept.pop(guild_id, None)
