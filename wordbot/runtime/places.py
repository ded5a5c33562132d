"""Where a game is played, who may see it, and which process looks after it."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Audience(StrEnum):
    CHANNEL = "channel"
    """Everyone in a server's channel or thread."""
    GROUP = "group"
    """Everyone in a group DM."""
    MEMBER = "member"
    """The starter alone: in their DM with the bot, or on a private board."""


def guest_id(snowflake: int) -> int:
    """The `guild_id` of a group DM, given its channel's id, or of a server that lacks the bot.

    The bot is a guest there, brought by a member's own install. Each such place is stored as a
    server of its own, so it has its own daily, stats and names, and is erased as one.
    """
    return -snowflake


def is_guest(guild_id: int | None) -> bool:
    return guild_id is not None and guild_id < 0


@dataclass(frozen=True)
class Place:
    channel_id: int | None
    """The channel whose one live game this is. None if it takes no channel's slot."""
    guild_id: int | None = None
    """A server's id, a `guest_id`, or None in a DM with the bot."""
    audience: Audience = Audience.CHANNEL

    @property
    def is_guest(self) -> bool:
        """Whether the bot has only interactions' tokens here, and cannot use the channel."""
        return is_guest(self.guild_id) or self.is_private_slot

    @property
    def is_private_slot(self) -> bool:
        return self.channel_id is not None and self.channel_id < 0

    @property
    def scope(self) -> int:
        """For a transaction on its games, which also touches its server's results and daily."""
        return self.guild_id or 0

    def private_slot(self, player: int) -> "Place":
        """One member's private view of this channel, which has a slot for a game of its own."""
        assert self.channel_id is not None
        return replace(self, channel_id=-(self.channel_id ^ player), audience=Audience.MEMBER)

    def shard(self, count: int) -> int:
        """The one to which Discord sends its taps: its server's, or for any DM shard 0.

        Without a channel, a guest's id does not tell a server from a group DM. What is kept under
        that id alone needs no token, and is left to shard 0.
        """
        guild_id = self.guild_id or 0
        if is_guest(guild_id) and (self.channel_id is None or self.audience is Audience.GROUP):
            return 0
        return (abs(guild_id) >> 22) % count
