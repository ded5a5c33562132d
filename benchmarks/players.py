"""People at their phones, on the stand-in for Discord. They read the database, not the board."""

import asyncio
import math
import sqlite3
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from benchmarks.crowd import FIRST_ID
from tests.harness.loopback import Loopback, Sent
from tests.harness.payloads import Channel, dm_with, guild_on
from tests.harness.stored import stored_game
from wordbot.content import load_lexicon
from wordbot.engine.words.spelling import ALPHABET

GUILD = guild_on(0)
FIRST_TABLE = 2 * FIRST_ID
SEATS = 3


@dataclass
class Players:
    discord: Loopback
    database: sqlite3.Connection
    tap_share: float = 1
    """Of moves, those made by tapping and not by command."""
    chat_share: float = 0
    """Of moves, those that come after some chat."""
    rng: Random = field(default_factory=lambda: Random(1))

    def live_game(self, channel_id: int):
        return stored_game(self._sql, "WHERE channel_id = ? AND due_at IS NOT NULL", channel_id)

    def _sql(self, query: str, *parameters: object) -> list[tuple]:
        return self.database.execute(query, parameters).fetchall()

    def word(self, length: int) -> str:
        return self.rng.choice(load_lexicon().secrets.of_length(length))

    async def seat(self, number: int) -> None:
        """Get a game going at that table: Lingo at the even ones and Wheel at the odd."""
        while not (game := self.live_game(FIRST_TABLE + number)) or not (
            game.begun and len(game.seating.seats) == SEATS
        ):
            await (await self.move(number)).answered()

    async def move(self, number: int) -> Sent:
        """The next thing that someone would do at that table."""
        channel, first = Channel(FIRST_TABLE + number, GUILD), FIRST_TABLE + SEATS * number
        kind, discord = ("lingo", "wheel")[number % 2], self.discord
        game = self.live_game(channel.id)
        if not game:
            limit = {"attempts": 8} if kind == "lingo" else {"misses": 8}
            return await discord.slash(channel, first, f"{kind} start", **limit)
        if self.rng.random() < self.chat_share:
            await discord.chat(channel, first)
        if len(game.seating.seats) < SEATS:
            return await discord.click(channel, first + len(game.seating.seats), "Join")
        if not game.begun:
            return await discord.click(channel, first, "Begin")
        player, taps = game.current, self.rng.random() < self.tap_share
        if kind == "wheel":
            letter = self.rng.choice([c for c in ALPHABET if c not in game.contest.board.guesses])
            if taps:
                return await discord.click(channel, player, letter.upper())
            return await discord.slash(channel, player, "wheel guess", letter=letter)
        tried = [attempt.word for attempt in game.contest.attempts]
        word = next(word for word in iter(lambda: self.word(5), None) if word not in tried)
        if taps:
            return await discord.submit(await discord.click(channel, player, "Guess"), word)
        return await discord.slash(channel, player, "lingo guess", word=word)

    async def keep_challenging(self, player: int) -> None:
        channel = dm_with(player)
        for kind in cycle(("lingo", "wheel")):
            await (await self.discord.slash(channel, player, "challenge", game=kind)).answered()
            await self.discord.direct_message(player, self.word(self.rng.randint(4, 10)))
            await asyncio.sleep(1)
            while self.live_game(channel.id):
                await asyncio.sleep(0.25)

    def boards_shown(self) -> dict[int, list]:
        """By channel, the requests that put a board there."""
        boards = defaultdict(list)
        for request in self.discord.requests:
            is_public = request.status == 200 and not request.private
            if is_public and request.text.startswith(("**Lingo", "**Wheel")):
                route, first, second = request.path.strip("/").split("/")[:3]
                is_direct = route == "channels"
                channel = int(first) if is_direct else self.discord.interactions[second].channel.id
                boards[channel].append(request)
        return boards

    def board_waits(self, moves: list[Sent]) -> list[float]:
        """For each move, the milliseconds until its board left the bot, in order of size.

        One that a backlog still holds counts as infinite.
        """
        boards = self.boards_shown()

        def wait(move: Sent) -> float:
            later = (r.sent_at for r in boards[move.channel.id] if r.sent_at > move.at)
            return 1000 * (next(later, math.inf) - move.at)

        return sorted(map(wait, moves))
