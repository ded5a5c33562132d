"""A server that notes what is posted in it, as tests/release/server.py needs to put it back."""

from dataclasses import asdict
from datetime import timedelta

from discord.utils import time_snowflake

from tests.release.sequels import answer_of
from tests.release.server import BUTTON, DM, SELECT, Server


class Recording(Server):
    def __init__(self, world, installs, home, abroad, dms):
        """`home` and `abroad` are each a server's members and channels."""

        def unnumbered(members, channels):
            ids = {"members": dict.fromkeys(members), "channels": dict.fromkeys(channels)}
            return {"guild": None, **ids}

        def numbered(guild, members, channels):
            return {
                "guild": guild.id,
                "members": {name: self.id_of(name) for name in members},
                "channels": {name: self.channels[name].id for name in channels},
            }

        second = unnumbered(*abroad) | {"role": None}
        super().__init__(
            world, installs, unnumbered(*home) | {"abroad": second, "dms": dict.fromkeys(dms)}
        )
        self.frozen = {
            **numbered(self.guild, *home),
            "abroad": numbered(self.abroad, *abroad) | {"role": self.pack_role.id},
            "dms": {name: channel.id for name, channel in self.dms.items()},
            "games": {},
            "messages": {},
            "forms": {},
        }

    def stop(self):
        """Note the time, the live games, and the other recent messages and tokens stored."""
        frozen, world = self.frozen, self.world
        stored = str([world.sql(f"SELECT * FROM {table}") for table in world.storage.tables()])
        reachable = [i for i in self.backend.interactions.values() if i.token in stored]
        answers = {message: i for i in reachable for message in (i.message_id, *i.followup_ids)}
        kept = {posted["id"] for posted in frozen["messages"].values()}
        today = time_snowflake(world.env.now() - timedelta(days=1))
        for channel in self.channels.values():
            for seen in world.messages(channel):
                is_stored = seen.id in answers or str(seen.id) in stored
                if is_stored and seen.id > today and seen.id not in kept:
                    asker = self.name_of(answers[seen.id].user_id) if seen.id in answers else None
                    self.keep(str(seen.id), seen, asker)
        frozen["interactions"] = {
            record.token: {
                k: v for k, v in asdict(record).items() if k != "token" and (v or k == "guild_id")
            }
            for record in reachable
        }
        frozen["live"] = [name for name in frozen["games"] if not self.state(name)["outcome"]]
        frozen["stopped"] = world.env.now().isoformat()

    def _channel_name(self, channel_id):
        return next((name for name, c in self.channels.items() if c.id == channel_id), DM)

    def keep(self, name, seen, member=None):
        """Record a message. `member` is whoever asked for it, or whose DM it is in."""
        buttons, selects = {}, {}
        for part in seen.components:
            if part.get("disabled") or "custom_id" not in part:
                continue
            if part["type"] == BUTTON:
                buttons[part["label"]] = part["custom_id"]
            elif part["type"] == SELECT:
                selects[part["custom_id"]] = [option["value"] for option in part["options"]]
            else:
                facts = ("type", "min_values", "max_values")
                selects[part["custom_id"]] = {fact: part[fact] for fact in facts}
        self.frozen["messages"][name] = {
            "id": seen.id,
            "channel": self._channel_name(seen.stored.channel_id),
            "for": member,
            "private": seen.private,
            "heading": seen.text.splitlines()[0],
            "buttons": buttons,
            "selects": selects,
            **({"pings": seen.pings} if seen.pings else {}),
        }
        return seen

    def keep_game(self, name, seen, member=None):
        self.keep(name, seen, member)
        target = next(iter(self.frozen["messages"][name]["buttons"].values()))
        self.frozen["games"][name] = int(target.split(":")[2])

    def keep_form(self, name, opened, member, channel, source=None):
        parts = opened.modal["components"]
        self.frozen["forms"][name] = {
            "custom_id": opened.modal["custom_id"],
            "boxes": [part["component"]["custom_id"] for part in parts if "component" in part],
            "channel": channel,
            "for": member,
            "from": source,
        }

    def standing(self, name):
        """A kept message, as the bot has it now."""
        posted = self.frozen["messages"][name]
        messages = self.world.messages(self.channels[posted["channel"]])
        return next(message for message in messages if message.id == posted["id"])

    async def open_from(self, name, member, label):
        return await self.members[member].click(self.standing(name).message, label=label)

    async def keep_answer(self, name, member, channel, command, /, **options):
        return self.keep(name, await self.slash(member, channel, command, **options), member)

    async def keep_tap(self, name, member, source, label):
        return self.keep(
            name, self.world.answer(await self.open_from(source, member, label)), member
        )

    async def keep_form_from(self, name, member, source, label):
        channel = self.frozen["messages"][source]["channel"]
        self.keep_form(name, await self.open_from(source, member, label), member, channel, source)

    async def seat(self, channel, kind, starter, *others, begin=True, **options):
        await self.slash(starter, channel, f"{kind} start", **options)
        for member in others:
            await self.slash(member, channel, f"{kind} join")
        if begin and not self.state_in(channel)["begun"]:
            await self.slash(starter, channel, f"{kind} begin")

    async def move(self, channel, command, **options):
        """For whoever has the turn."""
        before = self.state_in(channel)
        await self.slash(self.name_of(before["seating"]["current"]), channel, command, **options)
        assert self.state_in(channel)["moves"] > before["moves"], (channel, command, options)

    async def pick(self, member, channel, kind, *texts, **options):
        opened = await self.send(member, channel, f"{kind} start", picker="me", **options)
        return await self.world.submit(self.members[member], opened, *texts)

    async def challenge(self, member, channel, kind, word, **options):
        invitation = await self.slash(member, channel, "challenge", game=kind, **options)
        return await self.world.fill(
            self.actor(member, channel), "Type it here", word, on=invitation
        )

    async def daily(self, member, *guesses, channel="finished", **options):
        """None stands for the right answer."""
        board = await self.slash(member, channel, "daily", **options)
        for word in guesses:
            game_id = int(board.buttons["Guess"]["custom_id"].split(":")[2])
            word = word or answer_of(self.state(game_id))
            board = await self.world.fill(self.members[member], "Guess", word, on=board)
        return board
