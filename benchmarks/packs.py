"""Moves with fifty packs of the largest size in play, each in a server of its own. Needs Linux.

python -m benchmarks.packs moves    # through the service
python -m benchmarks.packs memory   # the real `wordbot run`, beside 10,000 live games
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from random import Random

from benchmarks.crowd import CHANNELS_A_SERVER, FIRST_ID, open_crowd, place_of
from benchmarks.live import CHALLENGERS, add_live_games, running
from benchmarks.memory import bot_and_workers
from benchmarks.players import GUILD
from tests.harness.loopback import Conditions, until
from tests.harness.payloads import Channel
from wordbot.content import load_lexicon
from wordbot.engine.actions import Guess
from wordbot.engine.options import Kind, Options, Pace
from wordbot.engine.skill import Skill
from wordbot.engine.words.spelling import ALPHABET
from wordbot.features.packs.packs import Packs
from wordbot.features.packs.uploads import MAX_WORDS
from wordbot.play.computer import Computer
from wordbot.play.games import GameService
from wordbot.play.library import Library
from wordbot.play.pack_contents import PackContents
from wordbot.play.record import Record
from wordbot.runtime.app import App

PACKS = 50
LENGTH = 8
ROUNDS = 10


def made_up_pack(seed: int) -> PackContents:
    """Random letters, which compress worse than any language, at the dictionary's lengths."""
    rng, words = Random(seed), set()
    lengths = [len(word) for word in load_lexicon().valid.words() if 3 <= len(word) <= 20]
    while len(words) < MAX_WORDS:
        words.add("".join(rng.choices(ALPHABET, k=rng.choice(lengths))))
    return PackContents(MAX_WORDS, 0, " ".join(sorted(words)), "[]")


async def start(app: App, server: int, pack: int | None, **options) -> Record:
    chosen = Options(Kind.LINGO, length=LENGTH, pace=Pace.SLOW, pack=pack, **options)
    place = place_of(server * CHANNELS_A_SERVER + bool(pack) + 2 * bool(options))
    return await app[GameService].start(place, chosen, FIRST_ID)


async def wrong_words(app: App, record: Record) -> list[str]:
    lexicon = await app[Library].lexicon(record.game.options)
    words = Random(record.id).sample(lexicon.secrets.of_length(LENGTH), ROUNDS + 1)
    return [word for word in words if word != record.game.contest.answer.text]


async def median_ms(
    groups: Sequence[Sequence[Record]], move: Callable[[Record], Awaitable[float]]
) -> list[float]:
    """For each group. They are taken in turn, so that other load weighs on all alike."""
    times: list[list[float]] = [[] for _ in groups]
    for _ in range(ROUNDS):
        for records in zip(*groups, strict=True):
            for taken, record in zip(times, records, strict=True):
                taken.append(1000 * await move(record))
    return [statistics.median(taken) for taken in times]


async def moves(folder: Path) -> bool:
    async with open_crowd(folder / "wordbot.db", 0) as crowd:
        app = crowd.app
        for server in range(PACKS):
            guild_id = place_of(server * CHANNELS_A_SERVER).guild_id
            await app[Packs].save(guild_id, "big", made_up_pack(server))

        async def person(record: Record) -> float:
            word = guesses[record.id].pop()
            began = time.perf_counter()
            await app[GameService].act(record.id, Guess(FIRST_ID, word))
            return time.perf_counter() - began

        async def computer(record: Record) -> float:
            began = time.perf_counter()
            await app[Computer].move(record.game)
            return time.perf_counter() - began

        async def computers_turn(server: int, pack: int | None) -> Record:
            record = await start(app, server, pack, bots=1, skill=Skill.NORMAL)
            return await app[GameService].act(record.id, Guess(FIRST_ID, "aardvark"))

        began = time.perf_counter()
        packed = [await start(app, server, server + 1) for server in range(PACKS)]
        cold = (time.perf_counter() - began) / PACKS
        plain = [await start(app, server, None) for server in range(PACKS)]
        # Chosen beforehand, since choosing a pack's word unpacks the block that holds it.
        guesses = {record.id: await wrong_words(app, record) for record in plain + packed}
        without, with_pack = await median_ms([plain, packed], person)
        print(f"Loading a pack and starting its game: {1000 * cold:.0f} ms")
        print(f"A person's move: {without:.2f} ms without a pack, {with_pack:.2f} with,", end=" ")
        print(f"{with_pack / without:.2f} times (target 2)")

        packed = [await computers_turn(server, server + 1) for server in range(PACKS)]
        plain = [await computers_turn(server, None) for server in range(PACKS)]
        (alone,) = await median_ms([packed[:1]], computer)
        no_pack, among_all = await median_ms([plain, packed], computer)
        print(f"A computer's move: {no_pack:.1f} ms without a pack,", end=" ")
        print(f"{alone:.1f} with the only pack in play, {among_all:.1f} with one of {PACKS}")

        return with_pack / without <= 2


async def memory(folder: Path) -> bool:
    lifted = Conditions(delay=0, global_limit=None, channel_limit=None, webhook_limit=None)
    others = await add_live_games(folder / "wordbot.db")
    async with open_crowd(folder / "wordbot.db", 0) as crowd:
        for number in range(PACKS):
            await crowd.app[Packs].save(GUILD, f"pack{number}", made_up_pack(number))
    async with running(folder, others, lifted) as (players, process):
        challengers = [asyncio.create_task(players.keep_challenging(p)) for p in CHALLENGERS]
        discord, samples = players.discord, []
        channels = [Channel(FIRST_ID - 100 - number, GUILD) for number in range(PACKS)]
        discord.servers.add(*channels)

        async def play(channel: Channel, command: str, **options) -> None:
            await (await discord.slash(channel, channel.id, command, **options)).answered()

        def is_thinking(channel: Channel) -> bool:
            game = players.live_game(channel.id)
            return bool(game and game.computer_to_move)

        for number, channel in enumerate(channels):
            options = {"pack": f"pack{number}", "length": LENGTH, "pace": "slow"}
            await play(channel, "lingo start", bots=1, skill="best", **options)
        for _ in range(3):
            for number in range(1000):
                await (await players.move(number % 100)).answered()
            for channel in channels:
                await play(channel, "lingo guess", word=players.word(LENGTH))
                await asyncio.sleep(0.4)
                samples.append(bot_and_workers(process))
            await until(lambda: not any(map(is_thinking, channels)))
        while players.database.execute("SELECT 1 FROM skills WHERE skill IS NULL").fetchone():
            await asyncio.sleep(0.4)  # grading begins ten minutes on, and analyses the packs' games
            samples.append(bot_and_workers(process))
        for task in challengers:
            task.cancel()
    bot, workers = max(samples, key=sum)
    print(f"At most: bot {bot:.0f} MB, workers {workers:.0f} MB (target 400 in all)")
    return bot + workers < 400


if __name__ == "__main__":
    if sys.argv[1:] not in (["moves"], ["memory"]):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run({"moves": moves, "memory": memory}[sys.argv[1]](Path(scratch))))
