"""Processes that can take over from each other, and players who carry on through that.

Shared by the tests and benchmarks/failover.py.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import cycle

from tests.harness.crashes import LINGO
from tests.harness.loopback import until
from tests.harness.payloads import Channel, guild_on
from tests.harness.process import SECRET, WORDBOT
from wordbot.play.states import dump_game, load_game

_PATIENCE_SECONDS = 3.5
"""By when Discord has told a player that the bot did not respond."""
_CONFIRMATIONS = ("That counted, but", "I've checked: that counted.")
"""Not the bare words, which are in "I'm checking whether that counted" too."""


class Fleet:
    def __init__(self, host):
        self._host = host

    async def start(self, shard, command=(WORDBOT, "run"), **variables):
        return await self._launch(shard, command, "Ready as", variables)

    async def stand_by(self, shard, **variables):
        return await self._launch(shard, (WORDBOT, "run"), "Standing by", variables)

    async def _launch(self, shard, command, awaited, variables):
        shards = self._host.discord.gateway.shards
        variables |= {"WORDBOT_SHARD_COUNT": shards, "WORDBOT_SHARD_IDS": shard}
        process = self._host.launch(command, **variables)
        await process.logs(awaited)
        return process


class Players:
    """One in each channel plays flat out, and goes on to the next line whatever the answer."""

    def __init__(self, host, channels):
        self._host = host
        shards = host.discord.gateway.shards
        self._sent = {Channel(100 + n, guild_on(n % shards)): [] for n in range(channels)}

    async def __aenter__(self):
        self._playing = [asyncio.create_task(self._play(channel)) for channel in self._sent]
        return self

    async def __aexit__(self, *_):
        for task in self._playing:
            if not task.cancel():
                task.result()
        # A verdict is promised only if the process in doubt gets its shards back.
        await until(lambda: self._all_checked() or self._was_one_ousted())

    async def all_move(self):
        await self._all(_was_shown)

    async def all_hear(self, text):
        await self._all(lambda sent: text in self._told(sent))

    def audit(self):
        """Every move that a player saw is stored once, in order, and none that was denied."""
        seen = 0
        for channel, sent in self._sent.items():
            query = (
                "SELECT cause_id FROM moves JOIN games ON id = game_id"
                " WHERE channel_id = ? AND cause_id IS NOT NULL ORDER BY id, moves.version"
            )
            stored = [cause for (cause,) in self._host.query(query, channel.id)]
            assert stored == sorted(set(stored)), "a move was doubled"
            for each in sent:
                told = self._told(each)
                if _was_shown(each) or any(text in told for text in _CONFIRMATIONS):
                    assert each.id in stored, f"a move was lost, whose player read: {told}"
                    seen += 1
                assert "did not count" not in told or each.id not in stored, "a move was denied"
        return seen

    async def _play(self, channel):
        player = channel.id * 10**6
        for command, options in cycle(LINGO):
            sent = await self._host.discord.slash(channel, player, command, **options)
            self._sent[channel].append(sent)
            with suppress(TimeoutError, AssertionError):  # the second is for a late answer
                await asyncio.wait_for(sent.finished(), _PATIENCE_SECONDS)
            if options.get("word") == SECRET and _was_shown(sent):
                player += 1  # a new one for each game, so as not to count as a flood
            await asyncio.sleep(0.05)

    async def _all(self, has_happened):
        """Wait for it to happen afresh in every channel."""
        marks = [(sent, len(sent)) for sent in self._sent.values()]
        await until(lambda: all(any(map(has_happened, sent[mark:])) for sent, mark in marks))

    def _all_checked(self):
        told = (self._told(each) for sent in self._sent.values() for each in sent)
        return all("I've checked" in text for text in told if "I'm checking" in text)

    def _was_one_ousted(self):
        return any("has taken over these shards" in each.output for each in self._host.processes)

    def _told(self, sent):
        return " ".join(message.get("content") or "" for message in sent.messages.values())


def _was_shown(sent):
    """In public, in a private copy of the board, or by an edit of it with nothing more to say."""
    if not sent.answer:
        return bool(sent.deletion)
    return not sent.answer.private or sent.answer.text.startswith(("Done.", "**Lingo"))


def run_out_the_turn(host, channel):
    ((state,),) = host.query("SELECT state FROM games WHERE channel_id = ?", channel.id)
    game = replace(load_game(state), turn_deadline=datetime.now(UTC))
    update = "UPDATE games SET state = ?, due_at = ? WHERE channel_id = ?"
    host.query(update, dump_game(game), game.due.timestamp(), channel.id)
