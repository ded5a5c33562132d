"""A server's past, made in bulk by copying the rows of a few games that the bot has played."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial
from itertools import count
from random import Random
from typing import Any

from sqlalchemy import Connection, Table, insert, select

from tests.harness.seeding import carry_streaks
from tests.harness.world import World
from wordbot.content import load_lexicon
from wordbot.database.database import save
from wordbot.database.ids import last_id, set_last_id
from wordbot.database.schema import metadata
from wordbot.engine.game import Game
from wordbot.engine.scores.results import results
from wordbot.engine.scores.season import Month
from wordbot.features.daily.jobs import POST_RESULTS
from wordbot.features.packs.packs import Packs
from wordbot.features.seasons.booking import _recount
from wordbot.features.stats.results import FinishedGame, add_results
from wordbot.play.pack_contents import PackContents
from wordbot.play.store import GameStore

Row = dict[str, Any]
TABLES = metadata.tables
BATCH = 500
"""Games in one transaction."""
WORDS_IN_A_PACK = 5_000
STUMPERS = ("jazz", "fuzz", "buzz", "jinx", "fizz")
"""Kept out of the past, since a word that has been played in the server cannot be replayed."""


@dataclass(frozen=True)
class Size:
    members: int
    """Besides the regulars. Each has played this week, and one in five plays the daily."""
    days: int
    """On each, all regulars but one did the daily, and some played each other kind of game."""
    packs: int
    neighbours: int


USUAL = Size(members=200, days=100, packs=2, neighbours=100)
SIZES = {
    "small": Size(members=24, days=2, packs=1, neighbours=1),
    "usual": USUAL,
    "tenfold": Size(*(10 * figure for figure in vars(USUAL).values())),
} | {name: replace(USUAL, **{name: 10 * figure}) for name, figure in vars(USUAL).items()}


@dataclass
class Sample:
    game: Game
    players: list[int]
    played_at: datetime
    rows: dict[Table, list[Row]]


class History:
    def __init__(self, world: World, size: Size, regulars: Sequence[int], rng: Random) -> None:
        self._world, self._size, self._regulars, self._rng = world, size, regulars, rng
        self._database = world.env.bot.app.database
        self._members = [world.env.create_user(f"member{n}").id for n in range(size.members)]
        self._samples: dict[str, Sample] = {}
        self._words = [word for word in load_lexicon().secrets.words() if word not in STUMPERS]

    async def take_samples(self) -> None:
        """The last game of each kind that has been played so far."""
        games = TABLES["games"]
        keys = [games.c.id] + [
            key.parent
            for table in metadata.sorted_tables
            for key in table.foreign_keys
            if key.references(games) and table.name not in ("results", "leftovers")
        ]
        for (game_id,) in await self._database.read(select(games.c.id).order_by(games.c.id)):
            game = (await self._world.env.bot.app[GameStore].require(game_id)).game
            rows = {}
            for key in keys:
                found = await self._database.read(select(key.table).where(key == game_id))
                rows[key.table] = [row._asdict() for row in found]
            players = [result.player for result in results(game)]
            played_at = rows[TABLES["moves"]][-1]["made_at"]
            self._samples[game.definition.name] = Sample(game, players, played_at, rows)

    async def fill(self) -> None:
        world, now, plays = self._world, self._world.env.now(), []
        for ago in range(self._size.days, 0, -1):
            when = now - timedelta(days=ago)
            present = [
                self._regulars[0],
                *self._rng.sample(self._regulars[1:], len(self._regulars) - 2),
            ]
            plays += [("daily", [player], when) for player in present]
            plays += [
                (name, self._rng.sample(self._regulars, len(sample.players)), when)
                for name, sample in self._samples.items()
                if name != "daily"
            ]
        await self._add(world.guild.id, plays)
        await self._database.transact(partial(carry_streaks, now.date()))
        await self.add_parties()
        await self.add_dailies()
        names = [
            {"guild_id": world.guild.id, "player_id": player, "name": self._rng.choice(self._words)}
            for player in self._members
        ]
        await self._database.transact(lambda connection: save(connection, TABLES["names"], names))
        valid = list(load_lexicon().valid.words())
        for number in range(self._size.packs):
            words = sorted({*self._rng.sample(valid, WORDS_IN_A_PACK), *self._words[::50]})
            contents = PackContents(len(words), 0, " ".join(words), "[]")
            await world.env.bot.app[Packs].save(world.guild.id, f"pack{number}", contents)
        for _ in range(self._size.neighbours):
            await self.add_neighbour()

    async def add_parties(self) -> None:
        """One for every member, just now."""
        seats, now = len(self._samples["party"].players), self._world.env.now()
        everyone = [*self._members, *self._regulars]
        tables = zip(*[iter(self._rng.sample(everyone, len(everyone)))] * seats, strict=False)
        await self._add(self._world.guild.id, [("party", table, now) for table in tables])

    async def add_dailies(self) -> None:
        """Today's."""
        now = self._world.env.now()
        await self._add(self._world.guild.id, [("daily", [p], now) for p in self._members[::5]])

    async def add_neighbour(self) -> int:
        """A server with settings, a few games, and a job that is never due."""
        guild, now = self._world.env.create_guild().id, self._world.env.now()
        await self._world.env.settle()

        def add(connection: Connection) -> None:
            settings = json.dumps({"daily_channel": guild + 1})
            save(connection, TABLES["servers"], [{"guild_id": guild, "settings": settings}])
            far = now + timedelta(days=3650)
            POST_RESULTS.schedule(connection, far, guild_id=guild, key=str(far.date()))

        await self._database.transact(add, durable=False)
        await self._add(guild, [("daily", [guild + 2 + n], now) for n in range(3)])
        return guild

    async def _add(self, guild: int, plays: Sequence[tuple[str, Sequence[int], datetime]]) -> None:
        for first in range(0, len(plays), BATCH):
            ids = count(await last_id(self._database, TABLES["games"]) + 1)
            batch = [(next(ids), *play) for play in plays[first : first + BATCH]]
            await self._database.transact(
                partial(self._write, guild, batch), durable=False, brief=False
            )
        await self._database.empty_log()  # or the next answer to commit would copy all this out

    def _write(self, guild: int, batch: Sequence[tuple[Any, ...]], connection: Connection) -> None:
        rows, finished = defaultdict[Table, list[Row]](list), []
        for game_id, name, players, when in batch:
            sample = self._samples[name]
            ids = dict(zip(sample.players, players, strict=True)) | {self._world.guild.id: guild}
            for table, originals in sample.rows.items():
                own = {"id" if table.name == "games" else "game_id": game_id}
                rows[table] += [_copy(row, ids, sample.played_at, when) | own for row in originals]
            theirs = [replace(each, player=ids[each.player]) for each in results(sample.game)]
            if sample.game.definition.computer_only:
                word, effort = self._rng.choice(self._words), self._rng.randint(1, 9)
                theirs = [replace(each, stumper=word, effort=effort) for each in theirs]
            finished.append(
                FinishedGame(game_id, sample.game.definition, theirs, when, when.date())
            )
        for table in metadata.sorted_tables:
            if rows[table]:
                connection.execute(insert(table), rows[table])
        set_last_id(connection, self._database.driver, TABLES["games"], batch[-1][0])
        add_results(connection, guild, finished)
        self._write_totals(connection, guild, rows)

    def _write_totals(
        self, connection: Connection, guild: int, rows: dict[Table, list[Row]]
    ) -> None:
        """What the bot keeps for each member, month or day, and not for each game."""
        server, months = {"guild_id": guild}, defaultdict(set)
        for row in rows[TABLES["season_scores"]]:
            months[row["month"]].add(row["player_id"])
        for month, players in months.items():
            _recount(connection, guild, month, players)
            is_over = month != str(Month.of(self._world.env.now().date()))
            season = server | {"month": month, "closed": is_over, "posted": is_over}
            save(connection, TABLES["seasons"], [season])
        ratings = [
            server
            | {"player_id": player, "score": self._rng.randint(800, 1600), "trend": 0, "games": 20}
            for player in {row["player_id"] for row in rows[TABLES["finishes"]]}
        ]
        save(connection, TABLES["ratings"], ratings)
        today, word = self._world.env.now().date(), self._samples["daily"].game.contest.answer.text
        past = {row["day"] for row in rows[TABLES["daily_plays"]]} - {today}
        days = [server | {"day": day, "language": "en"} for day in sorted(past)]
        save(connection, TABLES["daily_days"], [day | {"solved": True} for day in days])
        save(
            connection,
            TABLES["daily_words"],
            [day | {"word": word, "posted": True} for day in days],
        )


def _copy(row: Row, ids: dict[int, int], played_at: datetime, when: datetime) -> Row:
    """As if those players had played it then."""
    copy = {}
    for name, value in row.items():
        match value:
            case _ if name == "id":
                continue
            case _ if name == "cause_id":
                value = None
            case _ if name == "month":
                value = str(Month.of(when.date()))
            case int():
                value = ids.get(value, value)
            case str() if value.startswith(("{", "[")):
                for old, new in ids.items():
                    value = value.replace(str(old), str(new))
            case datetime():
                value += when - played_at
            case date():
                value = when.date()
        copy[name] = value
    return copy
