"""Ways to make things go wrong that SimCord's actors, who take polite turns, do not offer."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from datetime import timedelta
from unittest.mock import AsyncMock, patch

from simcord.backend.errors import BackendError
from simcord.http import router
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from wordbot.discord_ui.clock import DiscordClock

TURN = 120
INTERLUDE = 5
DAY = 24 * 60 * 60


async def without_waiting(world, *actions):
    """Emit each actor's event, and give the results before the bot has seen any of them."""
    with patch.object(world.env, "_settle_internal", AsyncMock()):
        return [await action for action in actions]


async def at_once(world, *actions):
    results = await without_waiting(world, *actions)
    await world.env.settle()
    return results


async def submit_late(world, member, form, board, text):
    """Submit the form of a board that has since been deleted, as Discord allows."""
    with patch.dict(world.env.backend.messages[world.channel.id], {board.id: board.stored}):
        (result,) = await without_waiting(world, member.submit_modal(form, {"your_guess": text}))
    await world.env.settle()
    return world.answer(result)


def last_payload(world, event):
    transcript = reversed(world.env.backend.transcript)
    return next(body for _, name, body in transcript if name == event and not _is_own(body))


def repeat_last(world, event):
    """Deliver it a second time, as a gateway can after a reconnection."""
    world.env.backend.emit(event, last_payload(world, event))


def answers_in_flight():
    """Other tasks run while an interaction is being answered. SimCord's requests never wait."""
    request = FakeWebhookAdapter.request

    async def over_a_network(*arguments, **options):
        await asyncio.sleep(0)
        return await request(*arguments, **options)

    return patch.object(FakeWebhookAdapter, "request", over_a_network)


def _is_own(payload):
    return payload.get("author", {}).get("bot")


def skip(world, seconds):
    """Like `world.wait`, for a bot that cannot settle."""
    world.env.backend.advance_clock(seconds)
    world.env.bot.app.clock.wake()


@contextmanager
def system_clock_off_by(world, seconds):
    def now(clock):
        return world.env.now() + timedelta(seconds=seconds)

    with patch.object(DiscordClock, "now", now):
        yield


@contextmanager
def refusing(choose):
    """Discord refuses each request for which `choose(method, path)` gives a status and a code."""

    def check(backend, method, path):
        if refusal := choose(method, path):
            raise BackendError(*refusal, "Refused by the test")

    with patch.object(router, "_check_faults", check):
        yield


def broken(channel, status, code=0):
    return refusing(lambda _, path: f"/channels/{channel.id}/" in path and (status, code))


@contextmanager
def hanging(*channels):
    """Requests to the channels get no answer until the block ends. Gives a list of them."""
    released, request, stuck = asyncio.Event(), FakeHTTPClient.request, []

    async def hang(client, route, **options):
        if route.channel_id in [channel.id for channel in channels]:
            stuck.append(route)
            await released.wait()
        return await request(client, route, **options)

    try:
        with patch.object(FakeHTTPClient, "request", hang):
            yield stuck
    finally:
        released.set()


@contextmanager
def requests_made(world):
    """A list that holds, once the block ends, the requests made in it."""
    log, made = world.env.backend.http_requests, []
    start = len(log)
    yield made
    made += log[start:]


@contextmanager
def locked(path):
    """Another program holds the database's write lock."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def start_pair(world, channel=None):
    """A Lingo game in which Ann's clock is running, and Bob is next."""
    await world.slash(world.ann, "lingo start", channel)
    await world.slash(world.bob, "lingo join", channel)


def guesses(world, channel=None):
    return [attempt.word for attempt in world.game(channel).contest.attempts]


def live_boards(world, channel=None):
    """The public boards that still offer a way to play."""
    boards = (m for m in world.public(channel) if m.text.startswith(("**Lingo", "**Wheel")))
    return [board for board in boards if "Play again" not in board.buttons]
