"""What a guess in a party costs the real `wordbot run`, with 10 players and with 100. Needs Linux.

    python -m benchmarks.party_guess [OTHER]

OTHER is another checkout, to measure beside this one. Bytes are all that the bot writes to SQLite's
files, or that PostgreSQL writes to its log. CPU is that of the bot's process.
"""

import asyncio
import json
import re
import sys
from pathlib import Path

from benchmarks.unthrottled import unthrottled
from tests.harness.loopback import until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, Channel, guild_on
from tests.harness.process import Host, Process
from tests.harness.storage import OnPostgres
from wordbot.content import load_lexicon

HERE = Path(__file__).resolve().parents[1]
MISSES = 3


class Party:
    def __init__(self, host: Host, process: Process, number: int, players: int) -> None:
        self._host, self._process, self._discord = host, process, host.discord
        self._channel = Channel(ANN + number, guild_on(0))
        self._players = [ANN + 1000 * number + each for each in range(players)]

    async def cost_of_a_guess(self) -> tuple[float, float]:
        """Bytes and CPU seconds, over a second round in which all miss three times, then solve.

        They include the card's edits and the end of the round.
        """
        discord, channel, (host, *guests) = self._discord, self._channel, self._players
        await say(discord, channel, host, "party start", rounds=3, games="lingo")
        for player in guests:
            await say(discord, channel, player, "party join")
        query = "SELECT state FROM games WHERE channel_id = ?"
        party = json.loads(self._host.query(query, channel.id)[0][0])["contest"]
        first, second = (race["secret"]["text"] for race in (party["race"], party["upcoming"][0]))
        await say(discord, channel, host, "party begin")
        await self._all_guess([first])
        await until(lambda: "round 2 of" in discord.board(channel))
        misses = (word for word in load_lexicon().secrets.of_length(len(second)) if word != second)
        words = [*(next(misses) for _ in range(MISSES)), second]
        written, cpu = self._totals()
        await self._all_guess(words)
        await until(lambda: second.upper() in discord.board(channel))
        after, guesses = self._totals(), len(words) * len(self._players)
        await say(discord, channel, host, "party stop")
        return (after[0] - written) / guesses, (after[1] - cpu) / guesses

    async def _all_guess(self, words: list[str]) -> None:
        for word in words:
            for player in self._players:
                await say(self._discord, self._channel, player, "lingo guess", word=word)

    def _totals(self) -> tuple[int, float]:
        cpu = self._process.cpu_seconds()
        if isinstance(self._host.storage, OnPostgres):
            return int(self._host.query("SELECT pg_current_wal_insert_lsn() - '0/0'")[0][0]), cpu
        counters = Path(f"/proc/{self._process.child.pid}/io").read_text()
        return int(re.findall(r"wchar: (\d+)", counters)[0]), cpu


async def measure(checkout: Path, *, postgres: bool) -> None:
    async with unthrottled(postgres=postgres, PYTHONPATH=str(checkout)) as (host, process):
        _warm_up, few, many = [
            await Party(host, process, number, players).cost_of_a_guess()
            for number, players in enumerate((10, 10, 100))
        ]
    print(
        f"{checkout.name}, {'PostgreSQL' if postgres else 'SQLite'}:"
        f" {few[0]:,.0f} and {many[0]:,.0f} bytes ({many[0] / few[0]:.2f} times),"
        f" {1000 * few[1]:.1f} and {1000 * many[1]:.1f} ms ({many[1] / few[1]:.2f} times)",
        flush=True,
    )


if __name__ == "__main__":
    if len(sys.argv) > 2 or not all(Path(each, "wordbot").is_dir() for each in sys.argv[1:]):
        sys.exit(__doc__)
    for postgres in (False, True):
        for checkout in (*(Path(each).resolve() for each in sys.argv[1:]), HERE):
            asyncio.run(measure(checkout, postgres=postgres))
