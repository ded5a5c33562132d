"""Plays games against the real process while killing it, and checks what survives.

Shared by the tests and benchmarks/kill.py.
"""

import asyncio
from collections import Counter

from tests.harness.loopback import until
from tests.harness.payloads import Channel, guild_on
from tests.harness.process import SECRET
from wordbot.engine.analysis.history import histories
from wordbot.play.states import load_game

LINGO = (
    ("lingo start", {}),
    *(("lingo guess", {"word": word}) for word in ("crane", "gulag", "moist", "lucky", SECRET)),
)
WHEEL = (
    ("wheel start", {}),
    ("wheel begin", {}),
    *(("wheel guess", {"letter": letter}) for letter in "eatug"),
    ("wheel solve", {"answer": SECRET}),
)
_LONGEST_PLAY_SECONDS = 0.2


class Table:
    """Plays one script over and over in a channel, and remembers what it was told had counted."""

    def __init__(self, discord, number, script):
        self.channel = Channel(100 + number, guild_on(0))
        self.acknowledged = []
        self.in_doubt = None
        """The interaction that has been sent and not answered."""
        self._discord = discord
        self._script = script

    @property
    def between_games(self):
        return not self.in_doubt and len(self.acknowledged) % len(self._script) == 0

    async def move(self):
        """The script's next step. One that a crash cut off uncommitted is typed again."""
        game, step = divmod(len(self.acknowledged), len(self._script))
        command, options = self._script[step]
        player = self.channel.id * 10**6 + game  # a new one, so as not to count as a flood
        self.in_doubt = await self._discord.slash(self.channel, player, command, **options)
        answer = await self.in_doubt.finished()
        # The board is copied privately if the answer to a repeated move has come below it.
        counted = answer.text == "Done." or answer.text.startswith(("**Lingo**", "**Wheel**"))
        assert counted or not answer.private, f"refused: {answer.text}"
        self._count()

    async def play_for_ever(self):
        while True:
            await self.move()

    async def finish_game(self):
        while not self.between_games:
            await self.move()

    def audit(self, database):
        """Check the stored games against this table's record, and say how its last move fared."""
        stored = database.sql(
            "SELECT cause_id FROM moves JOIN games ON id = game_id WHERE channel_id = ?"
            " ORDER BY id, moves.version",
            self.channel.id,
        )
        causes, fate = [cause for (cause,) in stored], "not committed"
        if self.in_doubt and (self.in_doubt.answer or self.in_doubt.id in causes):
            fate = "answered" if self.in_doubt.answer else "committed but not shown"
            self._count()
        assert causes == [sent.id for sent in self.acknowledged], "a move was lost or doubled"

        games = database.sql(
            "SELECT state, (SELECT count(*) FROM results WHERE game_id = id) FROM games"
            " WHERE channel_id = ? ORDER BY id",
            self.channel.id,
        )
        for number, (state, results) in enumerate(games):
            steps = self._script[: len(causes) - number * len(self._script)]
            game = load_game(state)
            guesses = [text for _, options in steps for text in options.values()]
            (history,) = histories(game.contest, game)
            assert [turn.text for turn in history.turns] == guesses
            assert bool(game.outcome) == results == (steps == self._script)
        return fate

    async def repeat_last(self):
        """Discord may deliver an event again, and it must not count again."""
        if self.acknowledged:
            await self._discord.repeat(self.acknowledged[-1])

    def _count(self):
        self.acknowledged.append(self.in_doubt)
        self.in_doubt = None


def lift_rate_limits(discord):
    """Flat-out play in one channel would spend its time waiting, and not moving."""
    limits = discord.conditions
    limits.channel_limit = limits.global_limit = limits.webhook_limit = None


async def kill_during_play(host, kills, rng, channels=4):
    """Gives a count of the moves made, and of how each table's last one fared at each kill."""
    lift_rate_limits(host.discord)
    tables = [Table(host.discord, n, (LINGO, WHEEL)[n % 2]) for n in range(channels)]
    tally = Counter()
    for _ in range(kills):
        process = await _restart(host, tables)
        await asyncio.gather(*(table.move() for table in tables))  # every game continues
        playing = [asyncio.create_task(table.play_for_ever()) for table in tables]
        await asyncio.sleep(
            rng.uniform(0, _LONGEST_PLAY_SECONDS + 2 * host.discord.conditions.delay)
        )
        await process.kill()
        for task in playing:
            if not task.cancel():
                task.result()
        await until(lambda: not host.discord.gateway.sockets)
        await until(lambda: all(request.at for request in host.discord.requests))  # those under way
        host.discord.requests.clear()
        assert "ERROR" not in process.output, process.output
        with host.storage.wreckage() as database:
            tally.update(table.audit(database) for table in tables)

    process = await _restart(host, tables)
    await until(
        lambda: (
            not host.query(
                "SELECT id FROM games JOIN boards ON game_id = id WHERE shown_version < version"
            )
        )
    )
    await asyncio.gather(*(table.finish_game() for table in tables))
    await process.stop()
    with host.storage.wreckage() as database:
        for table in tables:
            table.audit(database)
    assert host.query("SELECT id FROM games WHERE due_at IS NOT NULL") == []
    tally["moves"] = sum(len(table.acknowledged) for table in tables)
    return tally


async def _restart(host, tables):
    process = await host.start()
    for table in tables:
        await table.repeat_last()
    return process
