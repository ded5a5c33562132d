"""A simulated server with the real bot in it, and a few members."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from wordbot.config import Settings
from wordbot.discord_ui import create_bot

_TOPIC = "Change player, or open a player's DMs, under “Viewing as”."
_WELCOME = """\
**Welcome to the wordbot demo.** Type `/` in the box below, and try:
- `/party start` with `bots` set, then Begin: a game night of races against computers.
- `/lingo start` or `/wheel start`. Set `bots` for computer players, or `rules` for the TV show.
- **Hint**, in either game, for a letter or the word's meaning.
- `/challenge`, and watch me guess your word. Or send me one by DM, such as `jazz`, and if it \
beats me, bring it here with `replay`.
- `/wordbot help` for the rest.

**Viewing as**, at the top, switches between Ann, Bob and Cat, and opens their DMs with me. \
Ann manages the server. Nothing is kept when the demo stops."""
_DM_WELCOME = "Send me **one word** and I'll try to guess it."


@dataclass(frozen=True)
class World:
    env: simcord.Env
    channel: simcord.ChannelHandle
    members: tuple[simcord.MemberActor, ...]


@asynccontextmanager
async def open_world() -> AsyncIterator[World]:
    """It uses the host's word lists, but never their database or shards."""
    with TemporaryDirectory(prefix="wordbot-demo-") as folder:
        settings = Settings(database=Path(folder, "demo.db"), shard_count=None, shard_ids=None)
        env = simcord.Env(create_bot(settings), settle_timeout=120)
        env.backend.bot_user.name = "wordbot"
        env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
        await env.start()
        try:
            world = _populate(env)
            await env.settle()
            yield world
        finally:
            await env.shutdown()


def _populate(env: simcord.Env) -> World:
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("games", topic=_TOPIC)
    managing = discord.Permissions(manage_guild=True, manage_messages=True)
    roles = {"Ann": [guild.create_role("Manager", permissions=managing)], "Bob": [], "Cat": []}
    members = tuple(guild.add_member(env.create_user(name), roles=roles[name]) for name in roles)

    bot_id = env.backend.bot_user.id
    env.backend.create_message(channel.id, bot_id, _WELCOME)
    for member in members:
        env.backend.create_message(member.user.dm_channel.id, bot_id, _DM_WELCOME)
    return World(env, channel, members)
