"""A simulated server with the real bot in it, and a few members."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory
from typing import Any, cast

import discord
import simcord

from wordbot.config import Settings
from wordbot.discord_ui import WordBot
from wordbot.engine.calendar import DAY
from wordbot.features.daily.daily import Daily
from wordbot.features.members.locales import Locales
from wordbot.features.settings.servers import Servers
from wordbot.runtime.places import Place

_TOPIC = "Change player, or open a player's DMs, under “Viewing as”."
_WELCOME = """\
**Welcome to the wordbot demo.** Type `/` in the box below to start a game, and then **just type \
your guesses** there, such as `crane`. A typo gets a reaction, and other chat is left alone. Try:
- `/wordbot-admin always-on`, as Ann: there is then always a word here, for anyone to guess.
- `/party start` with `bots` set, then Begin: a game night of races against computers. \
Set `format` for teams or a knockout. Racers tap Guess, or type in their DMs. \
My board sells a letter, and whoever has finished can watch.
- `/night schedule`, as Ann. **Add member** and sign up, then **Skip ahead** to the night.
- `/lingo start` or `/wheel start`. Set `bots` for computer players, or `rules` for the TV show.
- **Hint**, in either game, for a letter or the word's meaning.
- `/challenge`, and watch me guess your word. Or send me one by DM, such as `jazz`, and if it \
beats me, bring it here with `replay`.
- `/daily`. Today's card appears here and follows everyone's grids. Remind me sets up a DM.
- `/wordbot-admin pack paste`, as Ann, with lines such as `dog, chien`: I ask which column has \
the words. `pack list` edits and downloads a pack.
- `/wordbot-mod`, as Ann: `void` Bob's daily of yesterday, `kick` or `ban` him, or `block` a word.
- `/wordbot-admin check`, as Ann: the test to run first on the real Discord.
- `/leaderboard` with `game` set to Ratings, once two members have raced.
- `/wordbot help` for the rest.

**Viewing as**, at the top, switches between Ann, Bob and Cat, and opens their DMs with me. \
**Language**, beside it, sets that member's Discord to another, for their private replies and the \
games that they start. Ann manages the server. Nothing is kept when the demo stops."""
_DM_WELCOME = "Send me **one word** and I'll try to guess it."
_FIRST_GUESSES = (("stare",), ("crane", "moist", "build"))
"""Bob's and Cat's, before they solve yesterday's daily."""


@dataclass(frozen=True)
class World:
    env: simcord.Env
    guild_id: int
    channel: simcord.ChannelHandle
    members: tuple[simcord.MemberActor, ...]
    locales: dict[int, str] = field(default_factory=dict)
    """The language of each member's Discord, by their id. SimCord says `en-US` for everyone."""

    async def set_locale(self, member: int, tag: str) -> None:
        self.locales[member] = tag
        # A DM carries no locale, and the visitor may send one before they tap anything.
        await cast(WordBot, self.env.bot).app[Locales].resolve(member, tag)

    def add_locale(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            member = int(payload.get("member", payload)["user"]["id"])
            payload["locale"] = self.locales.get(member, payload["locale"])


class _Bot(WordBot):
    async def setup_hook(self) -> None:
        await super().setup_hook()
        self.ask_for_message_content(True)  # SimCord allows it, though its flags never say so


@asynccontextmanager
async def open_world(*, with_yesterday: bool = False) -> AsyncIterator[World]:
    """It uses the host's word lists, but never their database or shards.

    `with_yesterday` has the daily played a day earlier, so that its card and results are on show.
    """
    with TemporaryDirectory(prefix="wordbot-demo-") as folder:
        settings = Settings(database=Path(folder, "demo.db"), shard_count=None, shard_ids=None)
        bot = _Bot(settings, SystemRandom())
        env = simcord.Env(bot, settle_timeout=120)
        env.backend.bot_user.name = "wordbot"
        start = datetime.now(UTC) - DAY * with_yesterday
        env.backend.advance_clock(max(0, (start - env.now()).total_seconds()))
        await env.start()
        try:
            world = _populate(env)
            env.backend.subscribers.insert(0, world.add_locale)  # before the bot hears of it
            await env.settle()
            await bot.app[Servers].change(world.guild_id, daily_channel=world.channel.id)
            if with_yesterday:
                await _play_yesterday(world, bot)
            _welcome(world)
            await env.settle()
            yield world
        finally:
            await env.shutdown()


def _populate(env: simcord.Env) -> World:
    guild = env.create_guild("Demo")
    channel = guild.create_text_channel("games", topic=_TOPIC)
    managing = discord.Permissions(manage_guild=True, manage_messages=True, manage_roles=True)
    roles = {"Ann": [guild.create_role("Manager", permissions=managing)], "Bob": [], "Cat": []}
    members = tuple(guild.add_member(env.create_user(name), roles=roles[name]) for name in roles)
    return World(env, guild.id, channel, members)


async def _play_yesterday(world: World, bot: WordBot) -> None:
    for member, guesses in zip(world.members[1:], _FIRST_GUESSES, strict=True):
        await member.slash(world.channel, "daily")
        for record in await bot.app[Daily].unfinished(member.id, Place(None)):
            for word in (*guesses, record.game.contest.secrets[0].text):
                await member.slash(world.channel, "lingo guess", word=word)
    await world.env.advance_time(DAY.total_seconds())


def _welcome(world: World) -> None:
    backend = world.env.backend
    backend.create_message(world.channel.id, backend.bot_user.id, _WELCOME)
    for member in world.members:
        backend.create_message(member.user.dm_channel.id, backend.bot_user.id, _DM_WELCOME)
