"""Two facts that Discord sends and discord.py drops. It has no public way to get at them."""

from typing import Any

from discord.state import AutoShardedConnectionState


class State(AutoShardedConnectionState[Any]):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._unconfirmed: set[int] = set()
        """Servers known from an earlier session, which the new one has yet to mention."""

    def parse_interaction_create(self, data: Any) -> None:
        # discord.py drops this for a DM, and its cached channel of a server has a stale one.
        newest = data.get("channel", {}).get("last_message_id")
        data = data | {"data": data.get("data", {}) | {"last_message_id": newest}}
        if "message" in data:  # nothing reads a tapped board's buttons, which are slow to parse
            data = data | {"message": data["message"] | {"components": []}}
        super().parse_interaction_create(data)

    def parse_ready(self, data: Any) -> None:
        known = {guild.id for guild in self.guilds if guild.shard_id == data["shard"][0]}
        self._unconfirmed |= known - {int(guild["id"]) for guild in data["guilds"]}
        super().parse_ready(data)

    def parse_guild_create(self, data: Any) -> None:
        self._unconfirmed.discard(int(data["id"]))
        super().parse_guild_create(data)

    def remove_unconfirmed(self, shard: int) -> None:
        """A server that removed the bot while it was disconnected is just never mentioned again."""
        for guild in self.guilds:
            if guild.id in self._unconfirmed and guild.shard_id == shard:
                self._unconfirmed.discard(guild.id)
                self.parse_guild_delete({"id": guild.id})
