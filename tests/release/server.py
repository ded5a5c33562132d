"""The server that a release was played in, whose members, channels and messages go by name.

scripts/freeze_release.py plays the release in it. The tests put it back with the same ids.
Since the release's own code runs it too, it imports nothing from wordbot or tests/harness/.
"""

import json
import sqlite3
from contextlib import closing, nullcontext
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Message
from simcord.backend.serializers import user_payload

DUMPS = Path(__file__).parent.parent / "storage"
DM = "dm"
"""In place of a channel's name: the member's own DM with the bot."""

ROW, BUTTON, SELECT, TEXT_INPUT, CHANNEL_SELECT, TEXT, LABEL = 1, 2, 3, 4, 8, 10, 18
EPHEMERAL, LAID_OUT = 1 << 6, 1 << 15


class Server:
    def __init__(self, world, guild_id, members, channels, dms):
        """The last three map names to ids. SimCord chooses any id that is None."""
        self.world, self.env, self.backend = world, world.env, world.env.backend
        self.guild = self.env.create_guild("released", id=guild_id)
        self.members, self.channels, self.dms = {}, {}, {}
        self.frozen = {}
        self.kinds_sent = set()
        for name, user_id in members.items():
            self.add_member(name, user_id, admin=name == "admin")
        for name, channel_id in channels.items():
            with self._next_id(channel_id):
                self.channels[name] = self.guild.create_text_channel(name)
        for name, channel_id in dms.items():
            with self._next_id(channel_id):
                self.dms[name] = self.members[name].user.dm_channel

    @classmethod
    async def reopen(cls, world, frozen):
        """Restart the world's bot on the release's database, a second after the release stopped."""
        stopped = datetime.fromisoformat(frozen["stopped"])
        await world.wait((stopped + timedelta(seconds=1) - world.env.now()).total_seconds())
        server = cls(world, *(frozen[key] for key in ("guild", "members", "channels", "dms")))
        server.frozen = frozen
        for name in frozen["messages"]:
            server.restore(name)
        path = world.settings.database.with_name("released.db")
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript((DUMPS / frozen["dump"]).read_text(encoding="utf-8"))
        if hasattr(world, "storage"):
            await world.move_to(await world.storage.another(path))
        else:  # release 0255d71's own world, as it is being frozen, knows only files
            world.settings = world.settings.model_copy(update={"database": path})
            await world.restart()
        return server

    def _next_id(self, wanted):
        return patch.object(self.backend, "snowflake", lambda: wanted) if wanted else nullcontext()

    def add_member(self, name, user_id=None, *, admin=False):
        with self._next_id(user_id):
            user = self.env.create_user(name)
        manage = discord.Permissions(manage_guild=True)
        roles = [self.guild.create_role(name, permissions=manage)] if admin else []
        self.members[name] = self.guild.add_member(user, roles=roles)

    def id_of(self, member):
        return self.members[member].id

    def name_of(self, player):
        return next(name for name, member in self.members.items() if member.id == player)

    def channel(self, name, member="ann"):
        return self.dms[member] if name == DM else self.channels[name]

    def actor(self, member, channel):
        return self.members[member].user if channel == DM else self.members[member]

    # Commands, and what they lead to.

    async def send(self, member, channel, command, /, **options):
        place = [] if channel == DM else [self.channels[channel]]
        return await self.actor(member, channel).slash(*place, command, **options)

    async def slash(self, member, channel, command, /, **options):
        return self.world.answer(await self.send(member, channel, command, **options))

    def board(self, channel, member="ann"):
        return self.world.board(self.channel(channel, member))

    def newest_game(self, channel, member="ann"):
        query = "SELECT max(id) FROM games WHERE channel_id = ?"
        return self.world.sql(query, self.channel(channel, member).id)[0][0]

    def state(self, game):
        """A game's stored JSON, by its id or by the name that it was frozen under."""
        game_id = self.frozen["games"][game] if isinstance(game, str) else game
        return json.loads(self.world.sql("SELECT state FROM games WHERE id = ?", game_id)[0][0])

    def state_in(self, channel, member="ann"):
        return self.state(self.newest_game(channel, member))

    # What the release posted.

    def restore(self, name, reader=None):
        """Put a message back as it was, less its pictures. A private one may go to `reader`."""
        posted = self.frozen["messages"][name]
        owner = reader if reader and posted["private"] else posted["for"]
        message = Message(
            posted["id"],
            self.channel(posted["channel"], owner).id,
            self.backend.bot_user.id,
            timestamp=discord.utils.snowflake_time(posted["id"]).isoformat(),
            flags=LAID_OUT | (EPHEMERAL if posted["private"] else 0),
            components=_components(posted),
        )
        if owner:
            user = user_payload(self.backend.get_user(self.id_of(owner)))
            message.interaction_metadata = {"id": str(message.id), "type": 2, "user": user}
        self.backend.messages[message.channel_id][message.id] = message
        return simcord.ResponseMessage(self.env, message)

    async def press(self, member, name, label):
        """Tap a button on one of the release's messages, and give the interaction."""
        posted = self.frozen["messages"][name]
        self.kinds_sent.add(kind_of(target := posted["buttons"][label]))
        actor = self.actor(member, posted["channel"])
        return await actor.click(self.restore(name, member), custom_id=target)

    async def tap(self, member, name, label):
        return self.world.answer(await self.press(member, name, label))

    def offered(self, name, handler):
        """The custom_id and the values of the select whose id begins with `wb:{handler}`."""
        selects = self.frozen["messages"][name]["selects"]
        (target,) = [key for key in selects if f"{key}:".startswith(f"wb:{handler}:")]
        return target, selects[target]

    async def choose(self, member, name, handler, *values):
        target, _ = self.offered(name, handler)
        self.kinds_sent.add(kind_of(target))
        result = await self.members[member].select(
            self.restore(name, member), values, custom_id=target
        )
        return self.world.answer(result)

    async def submit(self, name, *texts):
        """Send in a form that the release had opened."""
        form = self.frozen["forms"][name]
        self.kinds_sent.add(kind_of(form["custom_id"], form["boxes"]))
        member = self.members[form["for"]]
        opened = self.backend.new_interaction(
            2, self.channels[form["channel"]].id, member.id, self.guild.id
        )
        opened.source_message_id = form["from"] and self.restore(form["from"]).id
        boxes = [{"type": TEXT_INPUT, "custom_id": box, "style": 1} for box in form["boxes"]]
        labels = [{"type": LABEL, "label": box["custom_id"], "component": box} for box in boxes]
        opened.show_modal({"custom_id": form["custom_id"], "title": name, "components": labels})
        return await self.world.submit(member, simcord.InteractionResult(self.env, opened), *texts)


def kind_of(custom_id, boxes=()):
    """A control's handler, with a `_` for each argument and a `?` for each box of a form."""
    _, handler, *arguments = custom_id.split(":")
    return ":".join([handler, *"_" * len(arguments), *"?" * len(boxes)])


def kinds_posted(frozen):
    kinds = {kind_of(form["custom_id"], form["boxes"]) for form in frozen["forms"].values()}
    for posted in frozen["messages"].values():
        kinds.update(map(kind_of, [*posted["buttons"].values(), *posted["selects"]]))
    return kinds


def _components(posted):
    buttons = [
        {"type": BUTTON, "style": 2, "label": label, "custom_id": target}
        for label, target in posted["buttons"].items()
    ]
    rows = [buttons[start : start + 5] for start in range(0, len(buttons), 5)]
    for target, values in posted["selects"].items():
        if isinstance(values, list):
            menu = {"type": SELECT, "options": [{"label": v, "value": v} for v in values]}
        else:
            menu = {"type": CHANNEL_SELECT, **values}
        rows.append([{"custom_id": target, **menu}])
    text = {"type": TEXT, "content": posted["heading"]}
    return [text, *({"type": ROW, "components": row} for row in rows)]
