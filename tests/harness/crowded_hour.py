"""Nights in many servers at one hour, for the real process on the stand-in.

Shared by the tests and benchmarks/nights.py.
"""

import asyncio
from datetime import UTC, datetime, timedelta

from tests.harness import payloads
from tests.harness.payloads import ANN, Channel, guild_on, text_of

SIGNED_UP = 3


class CrowdedHour:
    def __init__(self, host, servers):
        self._host, self._discord = host, host.discord
        self.channels = [Channel(100 + number, guild_on(0, number)) for number in range(servers)]
        self._discord.servers.add(*self.channels)
        tomorrow = datetime.now(UTC) + timedelta(days=1)
        self._hour = tomorrow.replace(hour=20, minute=0, second=0, microsecond=0)

    async def schedule(self, channel):
        discord, manager = self._discord, channel.id * 10**6
        discord.moderators.add(manager)
        options = {"day": f"{self._hour:%A}".lower(), "time": "20:00"}
        await (await discord.slash(channel, manager, "night schedule", **options)).answered()
        while "Coming" not in discord.board(channel):
            await asyncio.sleep(0.05)
        for member in range(manager + 1, manager + 1 + SIGNED_UP):
            await (await discord.click(channel, member, "Sign up")).answered()

    async def skip_to(self, minutes_before):
        """The bot goes by Discord's clock, which an interaction tells it."""
        self._discord.skip(self._hour.timestamp() - 60 * minutes_before - payloads.now())
        await self._discord.slash(self.channels[0], ANN, "night list")

    def saying(self, text):
        """For each channel, how many of its messages say that."""
        messages = (self._discord.messages[channel.id].values() for channel in self.channels)
        return [sum(text in text_of(message) for message in its) for its in messages]

    def started_once(self):
        """How many have one notice, one ping, one party and one event."""
        games = dict(self._host.query("SELECT channel_id, count(*) FROM games GROUP BY channel_id"))
        counts = zip(
            *map(self.saying, ("**Game night**", "Game night starts", "**Party**", "has begun!")),
            (games.get(channel.id) for channel in self.channels),
            (len(self._discord.events[channel.guild_id]) for channel in self.channels),
            strict=True,
        )
        return sum(set(its) == {1} for its in counts)
