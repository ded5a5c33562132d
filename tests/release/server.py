"""The server that a release was played in, whose members, channels and messages go by name.

scripts/freeze_release.py plays the release in it. The tests put it back with the same ids.
The release's own code runs it too, so it imports nothing from wordbot. Only `newest_game` and
`state` know how games are stored.
"""

import json
import re
from contextlib import nullcontext
from datetime import datetime, timedelta
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Interaction, Message
from simcord.backend.serializers import user_payload

from tests.harness.stored import stored_game
from tests.release.frozen import read, restored
from wordbot.play.states import dump_game

DM = "dm"
"""In place of a channel's name: the member's own DM with the bot."""

ROW, BUTTON, SELECT, TEXT_INPUT, CHANNEL_SELECT, TEXT, LABEL = 1, 2, 3, 4, 8, 10, 18
EPHEMERAL, LAID_OUT = 1 << 6, 1 << 15


class Server:
    def __init__(self, world, installs, frozen):
        """`frozen` maps names to ids. SimCord chooses any id that is None."""
        self.world, self.env, self.backend = world, world.env, world.env.backend
        self.frozen = frozen
        self.members, self.channels, self.dms = {}, {}, {}
        self.kinds_sent = set()
        self.guild = self._add_guild("released", frozen)
        if abroad := frozen.get("abroad"):
            self.abroad = self._add_guild("abroad", abroad)
            with self._next_id(abroad["role"]):
                self.pack_role = self.abroad.create_role("packers")
            self._add_guest_places(installs)
        for name, channel_id in frozen["dms"].items():
            with self._next_id(channel_id):
                self.dms[name] = self.members[name].user.dm_channel

    @classmethod
    async def reopen(cls, world, installs, release, restore=restored):
        """Restart the world's bot on the release's database, a second after the release stopped."""
        frozen = read(release, "server")
        stopped = datetime.fromisoformat(frozen["stopped"])
        await world.wait((stopped + timedelta(seconds=1) - world.env.now()).total_seconds())
        server = cls(world, installs, frozen)
        for name in frozen["messages"]:
            server.restore(name)
        for token, facts in frozen.get("interactions", {}).items():
            server.backend.interactions[facts["id"]] = Interaction(token=token, **facts)
            server.backend.interaction_tokens[token] = facts["id"]
        await world.move_to(await restore(release, world.storage, world.settings.database.parent))
        return server

    def _next_id(self, wanted):
        return patch.object(self.backend, "snowflake", lambda: wanted) if wanted else nullcontext()

    def _add_guild(self, title, ids):
        guild = self.env.create_guild(title, id=ids["guild"])
        for name, user_id in ids["members"].items():
            self.add_member(name, user_id, admin=name.startswith("admin"), guild=guild)
        for name, channel_id in ids["channels"].items():
            with self._next_id(channel_id):
                self.channels[name] = guild.create_text_channel(name)
        return guild

    def _add_guest_places(self, installs):
        installs.members.update(map(self.id_of, ("gus", "hal", "ivy")))
        installs.muted.add(self.id_of("ivy"))
        installs.group_dm(self.channels["group"])
        installs.without_bot(self.channels["elsewhere"])

    def add_member(self, name, user_id=None, *, admin=False, guild=None):
        guild = guild or self.guild
        with self._next_id(user_id):
            user = self.env.create_user(name)
        manage = discord.Permissions(manage_guild=True)
        roles = [guild.create_role(name, permissions=manage)] if admin else []
        self.members[name] = guild.add_member(user, roles=roles)

    def id_of(self, member):
        return self.members[member].id

    def is_named(self, member, message):
        """By a mention, or by name alone."""
        return bool(re.search(rf"\b({member}|{self.id_of(member)})\b", message.text))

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
        """A stored game as JSON, by its id or by the name that it was frozen under."""
        game_id = self.frozen["games"][game] if isinstance(game, str) else game
        return json.loads(dump_game(stored_game(self.world.sql, "WHERE id = ?", game_id)))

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
            ping_user_ids=posted.get("pings", []),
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
        actor = self.actor(member, self.frozen["messages"][name]["channel"])
        result = await actor.select(self.restore(name, member), values, custom_id=target)
        return self.world.answer(result)

    async def submit(self, name, *texts):
        """Send in a form that the release had opened."""
        form = self.frozen["forms"][name]
        self.kinds_sent.add(kind_of(form["custom_id"], form["boxes"]))
        member = self.members[form["for"]]
        channel = self.backend.get_channel(self.channels[form["channel"]].id)
        opened = self.backend.new_interaction(2, channel.id, member.id, channel.guild_id)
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
