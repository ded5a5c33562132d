"""Every game, played to its end in a group DM, with a gap that outlasts every token."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import partialmethod
from random import Random

import pytest
from discord import AutoShardedClient

from tests.harness.any_game import start_command, winning_try
from tests.harness.loopback import TOKEN, until
from tests.harness.payloads import ANN, BOB, Channel, controls_in, text_of
from tests.harness.racing import BREAK, CARD_PAUSE
from wordbot.config import Settings
from wordbot.discord_ui import create_bot
from wordbot.discord_ui.clock import DiscordClock
from wordbot.engine.options import Mode
from wordbot.engine.registry import definitions
from wordbot.features.daily.cards.display import PAUSE_SECONDS
from wordbot.features.packs.packs import Packs
from wordbot.messaging import reply
from wordbot.play.states import load_game
from wordbot.runtime.scheduler import Scheduler

GAP = 20 * 60
BUSY = ("CommandTree-invoker", "discord.py: on_")
SETTLING = "settling"


class Group:
    """Ann has added the app. Bob has not, and so only ever taps."""

    def __init__(self, discord, bot):
        self.discord, self.bot = discord, bot
        self.channel = None
        self.skipped = 0
        self.jobs = []

    @property
    def game(self):
        with closing(sqlite3.connect(self.bot.settings.database)) as database:
            (state,) = database.execute("SELECT state FROM games ORDER BY id DESC").fetchone()
        return load_game(state)

    def board(self, player):
        """A race is played from its card."""
        seen = self.discord.history(self.channel, None if self.game.flow.has_own_boards else player)
        return [message for message in seen if message["components"]][-1]

    def labels(self, player):
        controls = controls_in(self.board(player))
        return [part.get("label") for part in controls if not part.get("disabled")]

    async def settle(self):
        """Until nothing is running, and a timer set after all that are due finds it still so."""

        def is_idle():
            handling = any(task.get_name().startswith(BUSY) for task in asyncio.all_tasks())
            return not (handling or self.jobs)

        async def look():
            found.put_nowait(is_idle())

        found = asyncio.Queue()
        while True:
            await until(is_idle)
            self.bot.app.scheduler.after(0, SETTLING, look)
            if await found.get():
                return

    def follow_jobs(self, start):
        """A `Scheduler.start` that lists each job for as long as it runs."""

        def start_and_follow(scheduler, name, job):
            async def followed():
                try:
                    await job()
                finally:
                    self.jobs.remove(name)

            if name == SETTLING:
                return start(scheduler, name, job)
            self.jobs.append(name)
            start(scheduler, name, followed)

        return start_and_follow

    async def skip(self, seconds):
        self.skipped += seconds
        self.discord.skip(seconds)
        self.bot.app.clock.wake()
        await self.settle()

    async def do(self, doing):
        await (sent := await doing).acknowledged()
        await self.settle()
        return sent

    async def tap(self, player, label):
        board = self.board(player)
        sent = await self.do(self.discord.click(self.channel, player, label, message=board))
        if sent.modal:
            await self.do(self.discord.submit(sent, winning_try(self.game, player)))

    async def start(self, definition):
        name, options = start_command(definition)
        options |= {"rounds": 2} if name == "party start" else {}
        sent = await self.do(self.discord.slash(self.channel, ANN, name, **options))
        if sent.modal:
            await self.do(self.discord.submit(sent, "guava"))
        if definition.mode is Mode.REGULAR:
            await self.tap(BOB, [x for x in self.labels(BOB) if x and x.startswith("Join")][-1])
        if not self.game.begun:
            await self.tap(ANN, "Begin")
        if self.game.flow.has_own_boards:
            await self.skip(CARD_PAUSE)

    async def play_on(self):
        game = self.game
        if game.computer_to_move or (game.flow.has_own_boards and not game.is_running):
            return await self.skip(BREAK)
        for player in (ANN, BOB) if game.flow.has_own_boards else [game.current or BOB]:
            labels = self.labels(player)
            await self.tap(player, next((x for x in ("Guess", "Solve") if x in labels), labels[0]))
        if game.flow.has_own_boards:
            await self.skip(CARD_PAUSE)


@pytest.fixture
async def group(discord, tmp_path, monkeypatch):
    (secrets := tmp_path / "secrets.txt").write_text("guava\nchide")
    settings = Settings(database=tmp_path / "wordbot.db", secrets=secrets, _env_file=None)
    discord.user_installs.add(ANN)
    discord.conditions.webhook_limit = None  # which goes by real time
    ready_soon = partialmethod(AutoShardedClient.__init__, guild_ready_timeout=0.02)
    monkeypatch.setattr(AutoShardedClient, "__init__", ready_soon)
    async with create_bot(settings, rng=Random(1)) as bot:
        group, now, monotonic = Group(discord, bot), DiscordClock.now, DiscordClock.monotonic
        monkeypatch.setattr(DiscordClock, "now", lambda c: now(c) + timedelta(0, group.skipped))
        monkeypatch.setattr(DiscordClock, "monotonic", lambda c: monotonic(c) + group.skipped)
        monkeypatch.setattr(Scheduler, "start", group.follow_jobs(Scheduler.start))
        running = asyncio.create_task(bot.start(TOKEN))
        await until(bot.is_ready)
        await group.settle()
        yield group
        running.cancel()


async def test_a_start_that_was_deferred_in_private_still_posts_its_board(
    discord, group, monkeypatch
):
    packs, group.channel = group.bot.app[Packs], Channel(100, group=True)
    get = packs.get

    async def get_slowly(*arguments):
        await until(lambda: discord.ephemeral(group.channel, ANN))
        return await get(*arguments)

    monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 0.01)
    monkeypatch.setattr(packs, "get", get_slowly)
    await group.do(discord.slash(group.channel, ANN, "lingo start"))
    (board,) = discord.history(group.channel, ANN)
    assert discord.history(group.channel) == [board] and "Guess" in group.labels(BOB)


async def test_a_private_answer_follows_a_public_deferral(discord, group, monkeypatch):
    group.channel = Channel(100, group=True)
    await group.do(discord.slash(group.channel, ANN, "daily"))
    await group.tap(ANN, "Guess")
    for _pause in range(2):
        await group.skip(PAUSE_SECONDS)
    (card,) = discord.history(group.channel)

    monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 0.2)
    discord.conditions.hang = lambda request: request.method == "PATCH"
    await (await discord.click(group.channel, ANN, "Share")).acknowledged()
    discord.conditions.hang = None
    await group.settle()
    assert "You're on [the card]" in text_of(discord.ephemeral(group.channel, ANN)[-1])
    assert [message["id"] for message in discord.history(group.channel)] == [card["id"]]


async def test_each_game_is_played_to_its_end_across_a_gap(discord, group, caplog):
    caplog.set_level(logging.DEBUG, "wordbot")
    playable = (each for each in definitions() if each.mode is not Mode.ALWAYS_ON)  # servers only
    for number, definition in enumerate(playable):
        group.channel = Channel(100 + number, group=True)
        await group.start(definition)
        before = group.game
        await group.skip(GAP)
        assert group.game == before, definition.name
        if before.computer_to_move or before.flow.has_own_boards:
            await group.tap(BOB, "Standings" if before.flow.has_own_boards else "How to play")
        for _step in range(200):
            if group.game.outcome:
                break
            await group.play_on()
        await group.skip(CARD_PAUSE)
        shown = map(
            text_of, discord.history(group.channel, None if before.flow.has_own_boards else ANN)
        )
        answer = group.game.contest.secrets[0].text.upper()
        assert group.game.outcome and any(answer in text for text in shown), definition.name

    assert [r.path for r in discord.requests if r.path.startswith("/channels/")] == []
    assert [(r.method, r.code) for r in discord.requests if (r.status or 200) >= 400] == []
    assert "interaction-token" not in caplog.text
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR] == []
