"""Thousands of three-player games on the real service, for the other benchmarks to play."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from random import Random

from tests.harness.parts import app_on
from wordbot.database.database import Database
from wordbot.database.location import Location
from wordbot.engine.actions import Begin, Guess, Join
from wordbot.engine.options import Kind, Options, Pace
from wordbot.engine.refusals import AlreadyGuessed
from wordbot.engine.wheel.classic import Wheel
from wordbot.engine.words.spelling import ALPHABET
from wordbot.play.games import GameService
from wordbot.play.hooks import Hooks
from wordbot.play.library import Library
from wordbot.play.record import Record
from wordbot.runtime.app import App
from wordbot.runtime.places import Place

FIRST_ID = 10**18
CHANNELS_A_SERVER = 5
# Slow, so that no clock runs out in a long run. Limits give games a realistic length.
OPTIONS = (
    Options(Kind.LINGO, attempts=8, pace=Pace.SLOW),
    Options(Kind.WHEEL, misses=8, pace=Pace.SLOW),
)


@dataclass(slots=True)
class Table:
    """The little that a player needs to remember in order to move."""

    game_id: int
    player: int
    letters_left: str | None


class Crowd:
    def __init__(self, app: App, seed: int = 0) -> None:
        """Crowds that share a database each need a `seed` of their own."""
        self.app = app
        self.tables: list[Table] = []
        self.commits = 0
        self._rng = Random(1 + seed)
        self._causes = count(FIRST_ID // 10 + seed * 10**9)
        self._words = app[Library].base.secrets.of_length(5)
        app[Hooks].after_move.append(self._count)

    async def seat(self, channels: int) -> None:
        self.tables = [_table(await self._start(channel)) for channel in range(channels)]

    async def move(self, channel: int) -> Record:
        """One guess there. If it ends the game, another starts, which takes more commits."""
        table = self.tables[channel]
        guess = Guess(table.player, self._rng.choice(table.letters_left or self._words))
        try:
            record = await self.app[GameService].act(
                table.game_id, guess, cause_id=next(self._causes)
            )
        except AlreadyGuessed:
            return await self.move(channel)
        self.tables[channel] = _table(await self._start(channel) if record.game.outcome else record)
        return record

    async def _start(self, channel: int) -> Record:
        games, first = self.app[GameService], FIRST_ID + 3 * channel
        record = await games.start(
            place_of(channel), OPTIONS[channel % 2], first, cause_id=next(self._causes)
        )
        lobby = [] if record.game.begun else [Begin(first)]
        for action in [Join(first + 1), Join(first + 2), *lobby]:
            record = await games.act(record.id, action, cause_id=next(self._causes))
        return record

    def _count(self, record: Record) -> None:
        self.commits += 1


def place_of(channel: int) -> Place:
    return Place(FIRST_ID + channel, FIRST_ID + (channel // CHANNELS_A_SERVER << 22))


def _table(record: Record) -> Table:
    contest, player = record.game.contest, record.game.current
    assert player is not None
    if not isinstance(contest, Wheel):
        return Table(record.id, player, None)
    return Table(record.id, player, "".join(c for c in ALPHABET if c not in contest.board.guesses))


@asynccontextmanager
async def open_crowd(location: Location, channels: int, seed: int = 0) -> AsyncIterator[Crowd]:
    database = await Database.open(location)
    try:
        crowd = Crowd(app_on(database, datetime.now(UTC), 1 + seed), seed)
        await crowd.seat(channels)
        yield crowd
    finally:
        await database.close()
