"""Servers and channels: which exist, and what the bot may do in them."""

from dataclasses import dataclass, field

from discord import Permissions

from tests.harness import payloads
from tests.harness.loopback.refusals import Refused
from tests.harness.payloads import Channel

_GRANTED = Permissions.all().value & ~Permissions.elevated().value
_VIEW = Permissions.view_channel.flag


@dataclass(slots=True)
class _Server:
    has_bot: bool = True
    available: bool = True
    channels: dict[int, Channel] = field(default_factory=dict)


class Servers:
    """Each change is announced to the bot, if the server's shard is connected."""

    def __init__(self, gateway):
        self.channels = {}
        self.last_message_ids = {}
        """By channel. Like Discord's, one may name a message that has since been deleted."""
        self._gateway = gateway
        self._servers = {}
        self._denied = {}
        self._threads_joined = set()
        gateway.guilds = self._guilds

    def add(self, *channels):
        """Create them, and their servers. Whatever a member does in a channel creates it too."""
        for channel in channels:
            if channel.id in self.channels:
                continue
            if channel.parent_id:
                self.add(Channel(channel.parent_id, channel.guild_id))
            self.channels[channel.id] = channel
            if channel.guild_id:
                if channel.guild_id not in self._servers:
                    self.invite_bot(channel.guild_id)
                self._servers[channel.guild_id].channels[channel.id] = channel
                self._announce(channel, "CREATE")

    def delete(self, channel):
        self._announce(channel, "DELETE")
        del self.channels[channel.id], self._servers[channel.guild_id].channels[channel.id]

    def deny(self, channel, **permissions):
        """Such as `attach_files=True`, in place of what was denied before. Threads inherit it."""
        self.add(channel)
        self._denied[channel.id] = Permissions(**permissions).value
        self._announce(channel, "UPDATE")

    def add_bot_to_thread(self, thread):
        self._threads_joined.add(thread.id)
        self._announce(thread, "CREATE")

    def invite_bot(self, guild_id):
        self._servers.setdefault(guild_id, _Server()).has_bot = True
        self._gateway.dispatch(guild_id, "GUILD_CREATE", self._guild(guild_id))

    def remove_bot(self, guild_id, *, unnoticed=False):
        """Commands still arrive, as they do where the `bot` scope was never granted.

        With `unnoticed` the event is lost, so the server is just missing from the next READY.
        """
        self._servers.setdefault(guild_id, _Server()).has_bot = False
        if not unnoticed:
            self._gateway.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id)})

    def make_unavailable(self, guild_id):
        self._servers[guild_id].available = False
        self._gateway.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id), "unavailable": True})

    def make_available(self, guild_id):
        self._servers[guild_id].available = True
        guild = self._guild(guild_id) | {"unavailable": False}
        self._gateway.dispatch(guild_id, "GUILD_CREATE", guild)

    def has_bot(self, guild_id):
        return self._servers[guild_id].has_bot

    def with_bot(self):
        return [guild_id for guild_id, server in self._servers.items() if server.has_bot]

    def permissions(self, channel):
        return _GRANTED & ~self._denied.get(channel.parent_id or channel.id, 0)

    def describe(self, channel):
        last = self.last_message_ids.get(channel.id)
        return payloads.channel(channel, last, self._denied.get(channel.id, 0))

    def can_see(self, channel):
        return self._is_told_of(channel) and bool(self.permissions(channel) & _VIEW)

    def reach(self, channel_id):
        """The channel, if the bot's own token gives access to it."""
        if not (channel := self.channels.get(int(channel_id))):
            raise Refused.with_code(10003)
        if channel.guild_id and not self._servers[channel.guild_id].available:
            raise Refused(503, "Service Unavailable")
        if not self.can_see(channel):
            raise Refused.with_code(50001)
        return channel

    def fetch(self, guild_id):
        if int(guild_id) not in self.with_bot():
            raise Refused.with_code(10004)
        return payloads.guild(guild_id, _GRANTED)

    def _is_told_of(self, channel):
        if channel.group or (channel.private and channel.id not in self._threads_joined):
            return False
        return not channel.guild_id or self.has_bot(channel.guild_id)

    def _announce(self, channel, change):
        if self._gateway.sockets and self._is_told_of(channel):
            kind = "THREAD" if channel.parent_id else "CHANNEL"
            self._gateway.dispatch(channel.guild_id, f"{kind}_{change}", self.describe(channel))

    def _guild(self, guild_id):
        known = list(filter(self._is_told_of, self._servers[guild_id].channels.values()))
        return payloads.guild(guild_id, _GRANTED) | {
            "members": [payloads.member(payloads.BOT_ID)],
            "channels": [self.describe(channel) for channel in known if not channel.parent_id],
            "threads": [self.describe(channel) for channel in known if channel.parent_id],
        }

    def _guilds(self):
        """The bot's servers by id, with None for one that is unavailable."""
        return {
            guild_id: self._guild(guild_id) if self._servers[guild_id].available else None
            for guild_id in self.with_bot()
        }
