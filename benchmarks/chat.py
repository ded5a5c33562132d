"""Playing by typing, on the strict stand-in for Discord, at 150 ms a request. Needs Linux.

python -m benchmarks.chat latency    # from a typed guess to its board, for 60 s
python -m benchmarks.chat requests   # the limited requests that those guesses take
python -m benchmarks.chat crowd      # 30 people in one channel, 5 guesses a second for 60 s
python -m benchmarks.chat talk       # 10,000 messages in channels that have no game
python -m benchmarks.chat idle       # 5,000 always-on channels with nobody there

A number after any of them replaces its 60, 10,000 or 5,000.
"""

import asyncio
import gc
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from itertools import cycle, pairwise
from pathlib import Path
from typing import NamedTuple

from benchmarks.crowd import CHANNELS_A_SERVER, FIRST_ID
from benchmarks.live import seat
from benchmarks.players import FIRST_TABLE, GUILD, SEATS, Players
from tests.harness.loopback import REALISTIC, Loopback, Request, until
from tests.harness.payloads import Channel, controls_in, guild_on
from tests.harness.process import WORDBOT, Host
from wordbot.content import load_lexicon
from wordbot.engine.words.spelling import ALPHABET

SECONDS = 60
TABLES = 40
"""With turns. As many channels again are always on."""
MOVES_A_SECOND = 8
"""So each channel has one every ten seconds, and its limit has room."""
CROWD, GUESSES_A_SECOND, GUESSES_A_WORD = 30, 5, 40
MESSAGES, MESSAGES_A_SECOND = 10_000, 500
IDLE_CHANNELS, IDLE_SECONDS = 5_000, 15
TALK = ("crane", "e", "spin", "has anyone seen the film yet? it was better than I expected", "lol")
COUNTING_QUERIES = Path(__file__).with_name("counting_queries.py")


class Typed(NamedTuple):
    channel: Channel
    text: str
    id: int
    at: float


@asynccontextmanager
async def running(
    folder: Path, channels: Sequence[Channel], script: Path = WORDBOT
) -> AsyncIterator[tuple[Players, Host]]:
    async with Loopback(REALISTIC) as discord:
        discord.switch_message_content(True)
        discord.servers.add(*channels)
        with Host(discord, folder) as host:
            await host.start((script, "run"), WORDBOT_SECRETS=None)
            with closing(sqlite3.connect(host.database)) as database:
                yield Players(discord, database), host
            for process in host.processes:
                assert "ERROR" not in process.output, process.output


def spread(count: int, first: int = FIRST_ID) -> list[Channel]:
    return [Channel(first + n, guild_on(0, n // CHANNELS_A_SERVER)) for n in range(count)]


async def switch_on(discord: Loopback, channels: Sequence[Channel]) -> None:
    """Each has a manager of its own, with the channel's id."""

    async def lane(first: int) -> None:
        for channel in channels[first::32]:
            discord.moderators.add(channel.id)
            await discord.slash(channel, channel.id, "wordbot-admin always-on", game="lingo")
            await until(lambda there=channel: discord.messages[there.id])

    await asyncio.gather(*map(lane, range(32)))


async def type_in(discord: Loopback, channel: Channel, player: int, text: str) -> Typed:
    message = await discord.chat(channel, player, text)
    return Typed(channel, text, int(message["id"]), time.perf_counter())


async def paced(count: int, rate: float) -> AsyncIterator[int]:
    start = time.perf_counter()
    for number in range(count):
        await asyncio.sleep(start + number / rate - time.perf_counter())
        yield number


def by_channel(discord: Loopback) -> dict[int, list[Request]]:
    requests = defaultdict(list)
    for request in discord.requests:
        match request.path.strip("/").split("/"):
            case "channels", channel_id, *_:
                requests[int(channel_id)].append(request)
            case "interactions" | "webhooks", _, token, *_:
                requests[discord.interactions[token].channel.id].append(request)
    return requests


def shows_a_board(request: Request) -> bool:
    has_board = request.files or any(controls_in(request.fields))
    return bool(has_board) and request.status == 200 and not request.private


def unused_words(players: Players):
    """Gives a word of any length, and never the same twice, so that a board tells which it has."""
    lists = {}

    def draw(length: int) -> str:
        if length not in lists:
            words = list(load_lexicon().secrets.of_length(length))
            lists[length] = cycle(players.rng.sample(words, len(words)))
        return next(lists[length])

    return draw


async def play_at_leisure(folder: Path, seconds: int) -> tuple[Loopback, list[Typed], float]:
    """Lingo and Wheel with turns, and always-on Lingo. Also gives the bot's CPU a move, in ms."""
    always_on = spread(TABLES)
    tables = [Channel(FIRST_TABLE + number, GUILD) for number in range(TABLES)]
    async with running(folder, always_on + tables) as (players, host):
        discord, draw, moves = players.discord, unused_words(players), []
        await asyncio.gather(seat(players, TABLES), switch_on(discord, always_on))
        await asyncio.sleep(discord.conditions.channel_seconds)
        channels = [channel for pair in zip(always_on, tables, strict=True) for channel in pair]
        gc.disable()  # in this process, whose own pauses would count against the bot
        cpu = host.processes[0].cpu_seconds()
        async for number in paced(seconds * MOVES_A_SECOND, MOVES_A_SECOND):
            lap, at = divmod(number, len(channels))
            channel = channels[at]
            if not (game := players.live_game(channel.id)):
                continue
            if board := getattr(game.contest, "board", None):
                text = players.rng.choice([c for c in ALPHABET if c not in board.guesses])
            else:
                text = draw(len(game.contest.answer))
            player = game.current or 3 * FIRST_ID + SEATS * at + lap % SEATS
            moves.append(await type_in(discord, channel, player, text))
        await asyncio.sleep(2 * discord.conditions.channel_seconds)  # for the clearing up
        cpu = (host.processes[0].cpu_seconds() - cpu) / len(moves) * 1000
        assert len(played(players, moves)) == len(moves), "some guesses were not played"
    return discord, moves, cpu


def played(players: Players, moves: list[Typed]) -> list[Typed]:
    """Those that the database has, in the order in which they were stored."""
    by_id = {move.id: move for move in moves}
    causes = players.database.execute(
        "SELECT cause_id FROM moves ORDER BY made_at, game_id, version"
    )
    return [by_id[cause_id] for (cause_id,) in causes if cause_id in by_id]


async def latency(folder: Path, seconds: int = SECONDS) -> bool:
    discord, moves, cpu = await play_at_leisure(folder, seconds)
    sent = by_channel(discord)

    def wait(move: Typed) -> float:
        later = (request for request in sent[move.channel.id] if request.sent_at > move.at)
        return 1000 * (next(filter(shows_a_board, later)).sent_at - move.at)

    waits = sorted(map(wait, moves))
    p99 = waits[len(waits) * 99 // 100]
    print(f"{len(moves):,} typed moves, until the board leaves the bot:", end=" ")
    print(f"median {statistics.median(waits):.1f} ms, 99% {p99:.1f} ms, slowest {waits[-1]:.0f} ms")
    print(f"The bot's CPU a move: {cpu:.1f} ms")
    return p99 < 50


async def requests(folder: Path, seconds: int = SECONDS) -> bool:
    discord, moves, _ = await play_at_leisure(folder, seconds)
    sent, means = by_channel(discord), []
    with_turns = [move for move in moves if move.channel.id >= FIRST_TABLE]
    always_on = [move for move in moves if move.channel.id < FIRST_TABLE]
    for name, some in (("with turns", with_turns), ("always on", always_on), ("all", moves)):
        there = (
            request for channel in {move.channel for move in some} for request in sent[channel.id]
        )
        means.append(sum(r.counts and r.sent_at > moves[0].at for r in there) / len(some))
        print(f"Limited requests a typed move, {name}: {means[-1]:.2f} over {len(some):,}")
    print(f"Replies of 429: {len(discord.refused(429))}")
    return means[-1] < 2.5


async def crowd(folder: Path, seconds: int = SECONDS) -> bool:
    (channel,) = spread(1)
    async with running(folder, [channel]) as (players, _):
        discord, draw, moves = players.discord, unused_words(players), []
        await switch_on(discord, [channel])
        answer = players.live_game(channel.id).contest.answer.text
        async for number in paced(seconds * GUESSES_A_SECOND, GUESSES_A_SECOND):
            if game := players.live_game(channel.id):
                answer = game.contest.answer.text
            text = answer if (number + 1) % GUESSES_A_WORD == 0 else draw(len(answer))
            while text != answer and text in (move.text for move in moves):
                text = draw(len(answer))  # the last word's answer would be taken as late
            moves.append(await type_in(discord, channel, 3 * FIRST_ID + number % CROWD, text))
        await asyncio.sleep(2 * discord.conditions.channel_seconds)
        stored = played(players, moves)
        (games,) = players.database.execute("SELECT count(*) FROM games").fetchone()

    shown_at = []  # for each guess, when Discord first had a board with it or a later one
    for request in filter(shows_a_board, by_channel(discord)[channel.id]):
        words = set(re.findall("[A-Z]+", str(request.body)))
        earlier = [move.text.upper() for move in stored if move.at < request.sent_at]
        newest = max((n for n, word in enumerate(earlier, 1) if word in words), default=0)
        shown_at += [request.at] * (newest - len(shown_at))
    lags = [at - move.at for at, move in zip(shown_at, stored, strict=False)]
    limited = sum(request.counts and request.sent_at > moves[0].at for request in discord.requests)
    is_in_order = all(move.at < later.at for move, later in pairwise(stored))
    refused = len(discord.refused(429))
    print(f"{len(stored)} of {len(moves)} guesses played, over {games} words;", end=" ")
    print(f"{'each once and' if is_in_order else 'NOT'} in order; {len(lags)} shown")
    print(f"The board behind by: median {statistics.median(lags):.2f} s, most {max(lags):.2f} s")
    print(f"{limited} limited requests; {refused} replies of 429")
    return stored == moves and len(lags) == len(moves) and max(lags) <= 3 and not refused


async def talk(folder: Path, count: int = MESSAGES) -> bool:
    """Each server has a game in one of its other channels."""
    channels = spread(100)
    busy = channels[::CHANNELS_A_SERVER]
    quiet = [channel for channel in channels if channel not in busy]
    async with running(folder, channels, COUNTING_QUERIES) as (players, host):
        discord, (process,), tally = players.discord, host.processes, folder / "queries"
        await switch_on(discord, busy)
        await asyncio.sleep(10)
        cpu, queries, sent = process.cpu_seconds(), tally.stat().st_size, len(discord.requests)
        assert queries, "they are not being counted"
        async for number in paced(count, MESSAGES_A_SECOND):
            channel, text = players.rng.choice(quiet), players.rng.choice(TALK)
            await discord.chat(channel, 3 * FIRST_ID + number % 1000, text)
        await asyncio.sleep(2)
        cpu = (process.cpu_seconds() - cpu) / count * 1000
        queries, sent = tally.stat().st_size - queries, len(discord.requests) - sent
    print(f"{count:,} messages: {cpu:.3f} ms of CPU each, {queries} queries, {sent} requests")
    return cpu < 0.3 and not queries and not sent


async def idle(folder: Path, count: int = IDLE_CHANNELS) -> bool:
    channels, counts = spread(count), []
    async with running(folder, channels) as (players, host):
        discord = players.discord
        await switch_on(discord, channels)
        await asyncio.sleep(2)
        for when in ("switching on", "a restart"):
            discord.requests.clear()
            if when == "a restart":
                await host.processes[0].stop()
                await host.start(WORDBOT_SECRETS=None)
            cpu = host.processes[-1].cpu_seconds()
            await asyncio.sleep(IDLE_SECONDS)
            cpu = host.processes[-1].cpu_seconds() - cpu
            counts.append(sum(map(len, by_channel(discord).values())))
            print(f"{count:,} channels, in {IDLE_SECONDS} s after {when}:", end=" ")
            print(f"{counts[-1]} requests, {cpu:.2f} s of CPU")
    return not any(counts)


MEASURES = {measure.__name__: measure for measure in (latency, requests, crowd, talk, idle)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in MEASURES:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(MEASURES[sys.argv[1]](Path(scratch), *map(int, sys.argv[2:]))))
