"""The `move` rows of `against`: a checkout's real `wordbot run`, played by tapping. Needs Linux.

The players read only the board, so any release will do.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random

from benchmarks.unthrottled import unthrottled
from tests.harness.loopback import Loopback
from tests.harness.payloads import ANN, Channel, controls_in, guild_on
from tests.harness.process import Process
from wordbot.content import load_lexicon

TABLES = 60
"""Lingo at the even ones and Wheel at the odd. Half of each have one player, and half three."""
_WARM_UP_ROUNDS = 4
_QUIET_SECONDS = 0.3
_TURN = re.compile(r"👉 <@(\d+)>")


class Tables:
    def __init__(self, discord: Loopback, process: Process) -> None:
        self._discord, self._process = discord, process
        self._rng = Random(1)
        words = load_lexicon().secrets.of_length(5)
        self._words = cycle(self._rng.sample(words, len(words)))
        self._channels = [Channel(ANN + number, guild_on(0)) for number in range(TABLES)]

    async def cpu_of_a_move(self) -> float:
        """The mean of one at each table, with its form, its ping and any end of its game."""
        for number, channel in enumerate(self._channels):
            if not _TURN.search(self._discord.board(channel)):
                await self._start(number, channel)
        before = await self._cpu_once_quiet()
        for number, channel in enumerate(self._channels):
            await self._move(number, channel)
        return (await self._cpu_once_quiet() - before) / TABLES

    async def _start(self, number: int, channel: Channel) -> None:
        discord, first = self._discord, ANN + 3 * number
        kind, limit = ("wheel", "misses") if number % 2 else ("lingo", "attempts")
        await (await discord.slash(channel, first, f"{kind} start", **{limit: 8})).answered()
        for player in (first + 1, first + 2) if number % 4 > 1 else ():
            await (await discord.click(channel, player, "Join")).answered()
        if kind == "wheel":
            await (await discord.click(channel, first, "Begin")).answered()

    async def _move(self, number: int, channel: Channel) -> None:
        discord = self._discord
        player = int(_TURN.findall(discord.board(channel))[0])
        if number % 2:
            board = next(m for m in reversed(discord.history(channel)) if m["components"])
            labels = [key["label"] for key in controls_in(board) if not key.get("disabled")]
            letter = self._rng.choice([label for label in labels if len(label) == 1])
            sent = await discord.click(channel, player, letter)
        else:
            word = next(self._words)
            sent = await discord.submit(await discord.click(channel, player, "Guess"), word)
        answer = await sent.answered()
        assert not answer.private, answer.text
        await asyncio.sleep(0.01)  # so that its ping does not share a turn of the loop

    async def _cpu_once_quiet(self) -> float:
        seen = None
        while seen != (seen := len(self._discord.requests)):
            await asyncio.sleep(_QUIET_SECONDS)
        return self._process.cpu_seconds()


@asynccontextmanager
async def tables_of(variables: Mapping[str, str], *, postgres: bool) -> AsyncIterator[Tables]:
    """On the bot that these variables lead Python to."""
    async with unthrottled(postgres=postgres, **variables) as (host, process):
        tables = Tables(host.discord, process)
        for _ in range(_WARM_UP_ROUNDS):
            await tables.cpu_of_a_move()
        yield tables
