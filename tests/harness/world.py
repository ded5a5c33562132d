"""The real bot and a real database on a simulated Discord, with three members to play it."""

from contextlib import ExitStack, asynccontextmanager
from datetime import datetime
from functools import cached_property
from random import Random
from types import SimpleNamespace

import discord
import simcord

from tests.harness.portal import switch_message_content
from tests.harness.simulator import Env
from tests.harness.storage import OnSqlite
from tests.harness.stored import stored_game
from wordbot.config import Settings
from wordbot.discord_ui import create_bot

BUTTON, SELECT, TEXT_INPUT, TEXT, GALLERY = 2, 3, 4, 10, 12


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk([component[key] for key in ("component", "accessory") if key in component])


class Seen:
    """A message as a member sees it now."""

    def __init__(self, env, stored):
        self._cdn = env.backend.cdn
        self.stored = stored
        self.id = stored.id
        self.private = stored.is_ephemeral
        self.message = simcord.ResponseMessage(env, stored)
        self.components = list(walk(stored.components))
        paragraphs = [part["content"] for part in self.components if part["type"] == TEXT]
        self.text = "\n".join(filter(None, [stored.content, *paragraphs]))
        shown = (i for part in self.components if part["type"] == GALLERY for i in part["items"])
        self.alt = "\n".join(item.get("description") or "" for item in shown)
        self.pings = list(stored.ping_user_ids)
        self.pictures = [attachment["filename"] for attachment in stored.attachments]

    @property
    def reactions(self):
        """Its emoji at this moment."""
        return [reaction.emoji for reaction in self.stored.reactions]

    def file(self, filename):
        (attachment,) = [a for a in self.stored.attachments if a["filename"] == filename]
        return self._cdn.get(attachment["url"])

    @property
    def buttons(self):
        """The enabled buttons, by label."""
        buttons = (part for part in self.components if part["type"] == BUTTON)
        return {button["label"]: button for button in buttons if not button.get("disabled")}

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.buttons)}>"


class World:
    def __init__(self, env, settings, rng, storage):
        self.storage = storage
        self.env = env
        self.settings = settings
        self.rng = rng
        self.connection = ExitStack()
        """The test's own to the database. It closes with each bot, so that the file does too."""
        self.connection.enter_context(storage.connected())
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.ann, self.bob, self.cat = map(self.member, ("ann", "bob", "cat"))
        self.members = {member.id: member for member in (self.ann, self.bob, self.cat)}

    def member(self, name, guild=None, **permissions):
        guild = guild or self.guild
        roles = [guild.create_role(name, permissions=discord.Permissions(**permissions))]
        return guild.add_member(self.env.create_user(name), roles=roles if permissions else [])

    @cached_property
    def admin(self):
        return self.member("admin", manage_guild=True)

    async def restart(self, down_for=0):
        """Replace the bot with a new one, after `down_for` seconds with none running."""
        bot = create_bot(self.settings, rng=self.rng)
        log_in = bot.login

        async def log_in_late(token):
            self.env.backend.advance_clock(down_for)
            await log_in(token)

        bot.login = log_in_late
        self.connection.close()
        await self.env.restart_bot(bot)
        self.connection.enter_context(self.storage.connected())

    async def move_to(self, storage):
        """Restart on another database."""
        self.storage = storage
        self.settings = Settings(**dict(self.settings) | storage.settings, _env_file=None)
        await self.restart()

    async def switch_message_content(self, is_on):
        """In the Developer Portal, and restart so that the bot notices."""
        switch_message_content(self.env.backend, is_on)
        await self.restart()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def wait_until(self, when):
        """`when` is an ISO date and time in UTC. The simulation starts at 2026-01-01 00:00."""
        await self.wait((datetime.fromisoformat(f"{when}Z") - self.env.now()).total_seconds())

    # What members see.

    def messages(self, channel=None):
        """The bot's messages there, public and private, oldest first."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        own = (m for m in stored if m.author_id == self.env.backend.bot_user.id)
        return [Seen(self.env, message) for message in sorted(own, key=lambda m: m.id)]

    def public(self, channel=None):
        """All but turn pings."""
        return [m for m in self.messages(channel) if not m.private and not m.pings]

    def pinged(self, channel=None):
        """Whom the pings that still stand in the channel are for."""
        return [player for message in self.messages(channel) for player in message.pings]

    def board(self, channel=None):
        """The newest public message, which in a server is always a board."""
        return self.public(channel)[-1]

    def answer(self, result):
        """The last message that an interaction brought, or None if it brought none.

        A command that only changed the board where it stands has brought that board.
        """
        assert result.acknowledged
        record, stored = result._interaction, self.env.backend.messages
        ids = [record.message_id, *record.followup_ids]
        standing = [stored[record.channel_id][i] for i in ids if i in stored[record.channel_id]]
        if brought := [message for message in standing if not message.ping_user_ids]:
            return Seen(self.env, brought[-1])
        is_command = record.message_id and not record.source_message_id
        boards = self.public(SimpleNamespace(id=record.channel_id))
        return boards[-1] if is_command and boards else None

    # What members do. Each gives the bot's answer.

    async def slash(self, member, command, /, channel=None, **options):
        return self.answer(await member.slash(channel or self.channel, command, **options))

    async def tap(self, member, label, on=None):
        return self.answer(await member.click((on or self.board()).message, label=label))

    async def choose(self, member, value, on=None):
        on = on or self.board()
        selects = (part for part in on.components if part["type"] == SELECT)
        (menu,) = [s for s in selects if value in [option["value"] for option in s["options"]]]
        return self.answer(await member.select(on.message, [value], custom_id=menu["custom_id"]))

    async def configure(self, handler, *values):
        """As an admin, use one of the selects on the settings panel."""
        panel = await self.slash(self.admin, "wordbot-admin settings")
        return self.answer(
            await self.admin.select(panel.message, values, custom_id=f"wb:{handler}")
        )

    async def set_time_zone(self, text):
        panel = await self.slash(self.admin, "wordbot-admin settings")
        return await self.fill(self.admin, "Change time zone", text, on=panel)

    async def submit(self, member, opened, *texts):
        """Type into each box of the modal that the interaction `opened`."""
        assert opened.modal, self.answer(opened)
        parts = walk(opened.modal["components"])
        boxes = [part["custom_id"] for part in parts if part["type"] == TEXT_INPUT]
        values = dict(zip(boxes, texts, strict=True))
        return self.answer(await member.submit_modal(opened, values))

    async def fill(self, member, label, *texts, on=None):
        """Tap a button, and type into the modal that it opens."""
        opened = await member.click((on or self.board()).message, label=label)
        return await self.submit(member, opened, *texts)

    async def hint(self, member, choice="letter", on=None):
        """Tap Hint, and choose `letter` or `meaning`."""
        opened = await member.click((on or self.board()).message, label="Hint")
        assert opened.modal, self.answer(opened)
        return self.answer(await member.submit_modal(opened, {"hint": choice}))

    async def say(self, member, text, channel=None):
        """Type in a channel. Gives the member's own message, which has its `reactions`."""
        channel = channel or self.channel
        message = await member.send(channel, text)
        return Seen(self.env, self.env.backend.get_message(channel.id, message.id))

    async def mention(self, member, text, channel=None):
        """Type `@wordbot text`."""
        return await self.say(member, f"<@{self.env.backend.bot_user.id}> {text}", channel)

    async def form(self, member, label, on=None):
        """The text of the form that a button opens."""
        opened = await member.click((on or self.board()).message, label=label)
        assert opened.modal, self.answer(opened)
        parts = walk(opened.modal["components"])
        return "\n".join(part["content"] for part in parts if part["type"] == TEXT)

    async def go_text_only(self, *members):
        """Their boards then have in words all that the pictures would show."""
        for member in members or self.members.values():
            await self.tap(
                member, "Text only: off", await self.slash(member, "wordbot preferences")
            )

    async def chat(self, channel=None):
        """Bury the board."""
        await self.cat.send(channel or self.channel, "good luck, all")

    async def dm(self, member, text):
        await member.send_dm(text)
        return self.board(member.user.dm_channel)

    async def seat_everyone(self, kind, **options):
        """Ann starts a game, Bob and Cat join, and any lobby is closed."""
        await self.slash(self.ann, f"{kind} start", **options)
        for member in (self.bob, self.cat):
            await self.slash(member, f"{kind} join")
        if not self.game().begun:
            await self.slash(self.ann, f"{kind} begin")

    # What is stored.

    def sql(self, query, *parameters):
        return self.storage.sql(query, *parameters)

    def tables_mentioning(self, number):
        everything = {table: self.sql(f"SELECT * FROM {table}") for table in self.storage.tables()}
        return [table for table, rows in everything.items() if str(number) in str(rows)]

    def game(self, channel=None):
        """The channel's newest game, secret and all."""
        return stored_game(self.sql, "WHERE channel_id = ?", (channel or self.channel).id)

    @property
    def current(self):
        return self.members[self.game().current]


@asynccontextmanager
async def open_world(
    folder, storage=None, *, secrets=None, seed=1, message_content=False, **settings
):
    """`secrets` is the text of the only words that the bot may pick.

    Without `message_content`, a server's message reaches it empty unless it mentions the bot.
    """
    if secrets:
        settings["secrets"] = folder / "secrets.txt"
        settings["secrets"].write_text(secrets)
    storage = storage or OnSqlite(folder / "wordbot.db")
    settings |= {"database": folder / "wordbot.db"} | storage.settings
    settings = Settings(_env_file=None, **{"backups": 0} | settings)
    await storage.migrate()
    rng = Random(seed)
    # Not simcord.run, which must be entered and left in one task, as a fixture is not.
    env = Env(create_bot(settings, rng=rng), settle_timeout=60)
    switch_message_content(env.backend, message_content)
    await env.start()
    try:
        world = World(env, settings, rng, storage)
        with world.connection:
            await env.settle()
            yield world
    finally:
        await env.shutdown()
    env.raise_errors()
