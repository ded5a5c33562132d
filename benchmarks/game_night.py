"""Crowded races on the strict stand-in for Discord, at 150 ms a request. Needs Linux.

python -m benchmarks.game_night race      # 100 players in one Lingo race
python -m benchmarks.game_night boards    # the same, on four boards
python -m benchmarks.game_night parties   # 50 parties of 20 at once, for two rounds
"""

import asyncio
import gc
import statistics
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from benchmarks.live import running
from benchmarks.players import FIRST_TABLE, GUILD, Players
from tests.harness.loopback import Loopback, Sent
from tests.harness.payloads import Channel, controls_in
from tests.harness.racing import race_of

THINKING_SECONDS = (12, 30)
"""Between a player's guesses at Lingo, which is brisk for a phone."""
SOLVING_SECONDS = (20, 70)
SECONDS_TO_GATHER = 20


class Crowd:
    """Everyone in one channel. They learn of each round from the database, not from the card."""

    def __init__(self, players: Players, number: int, size: int) -> None:
        self.players, self.discord, self.rng = players, players.discord, players.rng
        self.channel = Channel(FIRST_TABLE + number, GUILD)
        self.members = range(2 * FIRST_TABLE + number * size, 2 * FIRST_TABLE + (number + 1) * size)
        self.guesses: list[Sent] = []

    async def play(self, command: str, **options: object) -> None:
        discord, channel, (starter, *others) = self.discord, self.channel, self.members
        await asyncio.sleep(self.rng.uniform(0, SECONDS_TO_GATHER))
        await (await discord.slash(channel, starter, command, **options)).answered()
        for member in others:
            await asyncio.sleep(SECONDS_TO_GATHER / len(others))
            joined = await discord.click(channel, member, "Join")
        await joined.acknowledged()
        await discord.click(channel, starter, "Begin")
        played, rounds = 0, []
        while game := self.players.live_game(channel.id):
            if game.is_running and game.contest.number > played:
                played, race = game.contest.number, race_of(game)
                rounds += [asyncio.create_task(self._race(race, m)) for m in self.members]
            await asyncio.sleep(4)
        await asyncio.gather(*rounds)

    async def _race(self, race, member: int) -> None:
        answer = race.secret.text
        if race.type == "wheel_race":
            await asyncio.sleep(self.rng.uniform(*SOLVING_SECONDS))
            return await self._try(member, "Solve", answer)
        answers = [secret.text for secret in race.secrets]
        wrong = {self.players.word(len(answer)) for _ in range(self.rng.randint(2, 5))}
        for word in [*wrong.difference(answers), *self.rng.sample(answers, len(answers))]:
            await asyncio.sleep(self.rng.uniform(*THINKING_SECONDS))
            await self._try(member, "Guess", word)

    async def _try(self, member: int, label: str, text: str) -> None:
        """On their own board if it has the button, and otherwise on the card."""
        seen = reversed(self.discord.history(self.channel, member))
        message = next(m for m in seen if any(c.get("label") == label for c in controls_in(m)))
        opened = await self.discord.click(self.channel, member, label, message=message)
        self.guesses.append(await self.discord.submit(opened, text))
        await self.guesses[-1].answered()


def shortest_gap(discord: Loopback) -> tuple[float, int]:
    """The fewest seconds between two edits of one card, and the edits in all."""
    edits = defaultdict(list)
    for request in discord.requests:
        is_card = request.text.startswith(("**Party**", "**Lingo race**", "**Several boards"))
        is_edit = request.method == "PATCH" or (is_card and request.body.get("type") == 7)
        if is_card and is_edit:
            route, first, second = request.path.strip("/").split("/")[:3]
            channel = int(first) if route == "channels" else discord.interactions[second].channel.id
            edits[channel].append(request.at)
    gaps = [later - at for times in edits.values() for at, later in pairwise(sorted(times))]
    return min(gaps), sum(map(len, edits.values()))


async def measure(folder: Path, count: int, size: int, command: str, **options: object) -> bool:
    async with running(folder, []) as (players, process):
        crowds = [Crowd(players, number, size) for number in range(count)]
        gc.disable()  # in this process, whose own pauses would count against the bot
        await asyncio.gather(*(crowd.play(command, **options) for crowd in crowds))
        await asyncio.sleep(3)
        cpu, discord = process.cpu_seconds(), players.discord
    guesses = [guess for crowd in crowds for guess in crowd.guesses]
    waits = sorted(1000 * (guess.answer.sent_at - guess.at) for guess in guesses)
    p99, (gap, edits), refused = (
        waits[len(waits) * 99 // 100],
        shortest_gap(discord),
        discord.refused(429),
    )
    print(f"{len(guesses):,} guesses, until the answer leaves the bot:", end=" ")
    print(f"median {statistics.median(waits):.1f} ms, 99% {p99:.1f} ms, slowest {waits[-1]:.0f} ms")
    print(f"{edits:,} edits of cards, at least {gap:.2f} s apart; {len(refused)} replies of 429")
    print(f"The bot's CPU in all: {cpu:.0f} s")
    return p99 < 100 and gap >= 2 and not refused


MEASURES = {
    "race": lambda folder: measure(folder, 1, 100, "lingo start", rules="race"),
    "boards": lambda folder: measure(folder, 1, 100, "lingo start", rules="race", boards=4),
    "parties": lambda folder: measure(folder, 50, 20, "party start", rounds=2),
}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in MEASURES:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(MEASURES[sys.argv[1]](Path(scratch))))
