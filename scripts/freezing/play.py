"""Plays a month in one server, and stops with a game of every kind under way."""

import sqlite3
from contextlib import closing

from tests.release.sequels import COMPUTER_MOVE, answer_of, play_to_the_end
from tests.release.server import BUTTON, CHANNEL_SELECT, DM, SELECT, Server

PLAYERS = ["ann", "bob", "cat", "dan"]
CROWD = ["eve", "fay", "gus", "hal", "ivy", "jon", "kim"]
"""Enough for a leaderboard to have a second page."""
LIVE = [
    *("lingo", "wheel", "lingo-show", "wheel-show", "lobby", "team-lobby", "picked", "passing"),
    *("pack", "against-bot", "lingo-challenge", "wheel-challenge"),
]
GAME_CHANNELS = [*LIVE, "finished", "spare"]
PACK = b"phrase,category\nZorblat Pie,Snack\nGrand Zorblat,Place\nFirst Zorblat,Event\n"


class Recording(Server):
    def __init__(self, world):
        members = dict.fromkeys([*PLAYERS, "admin", *CROWD])
        channels = dict.fromkeys([*GAME_CHANNELS, "results", "no-games"])
        super().__init__(world, None, members, channels, dict.fromkeys(["ann", "bob", "dan"]))
        self.frozen = {
            "guild": self.guild.id,
            "members": {name: member.id for name, member in self.members.items()},
            "channels": {name: channel.id for name, channel in self.channels.items()},
            "dms": {name: channel.id for name, channel in self.dms.items()},
            "games": {},
            "messages": {},
            "forms": {},
        }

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
                assert part["type"] == CHANNEL_SELECT, part
                selects[part["custom_id"]] = {k: part[k] for k in ("min_values", "max_values")}
        self.frozen["messages"][name] = {
            "id": seen.id,
            "channel": self._channel_name(seen.stored.channel_id),
            "for": member,
            "private": seen.private,
            "heading": seen.text.splitlines()[0],
            "buttons": buttons,
            "selects": selects,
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

    async def open_from(self, name, member, label):
        """Tap a kept message's button, leaving the message as the bot has it."""
        posted = self.frozen["messages"][name]
        messages = self.world.messages(self.channels[posted["channel"]])
        (seen,) = [message for message in messages if message.id == posted["id"]]
        return await self.members[member].click(seen.message, label=label)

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
        return await self.world.fill(self.members[member], "Type it here", word, on=invitation)

    async def daily(self, member, *guesses):
        """None stands for the right answer."""
        board = await self.slash(member, "finished", "daily")
        for word in guesses:
            game_id = int(board.buttons["Guess"]["custom_id"].split(":")[2])
            word = word or answer_of(self.state(game_id))
            board = await self.world.fill(self.members[member], "Guess", word, on=board)
        return board


async def play(world):
    """Gives all that the tests need besides the database."""
    await world.wait_until("2026-01-05 15:00")
    server = Recording(world)
    await world.env.settle()
    await _set_up(server)
    await _play_last_month(server)
    await world.wait_until("2026-02-01 15:00")
    await _play_last_week(server)
    await world.wait_until("2026-02-03 20:00")
    await _play_yesterday(server)
    await world.wait_until("2026-02-04 15:00")
    await _play_today(server)
    await _leave_games_going(server)
    await _leave_screens_open(server)
    games = server.frozen["games"]
    live = [name for name in games if not server.state(name)["outcome"]]
    # Time passes only for the computer's games, so they go last and no clock runs out on the rest.
    live.sort(key=lambda name: "challenge" in name)
    return {"stopped": world.env.now().isoformat(), "live": live, **server.frozen}


def dump(database, commit):
    """The file name and the text of a dump for tests/storage/."""
    with closing(sqlite3.connect(database)) as connection:
        pragmas = {
            name: connection.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        }
        lines = [
            f"-- A database as release {commit} left it, from freeze_release.py. Never edit it.",
            *(f"PRAGMA {name} = {value};" for name, value in pragmas.items()),
            *connection.iterdump(),
        ]
    return f"format-{pragmas['user_version']}.sql", "\n".join(lines) + "\n"


async def _set_up(server):
    world, admin = server.world, server.members["admin"]
    panel = await server.slash("admin", "spare", "wordbot-admin settings")
    await world.fill(admin, "Change time zone", "America/New_York", on=panel)
    await world.choose(admin, "300", on=panel)
    for handler, names in {"daily-channel": ["results"], "game-channels": GAME_CHANNELS}.items():
        chosen = [server.channels[name] for name in names]
        await admin.select(panel.message, chosen, custom_id=f"wb:{handler}")
    defaults = {"lingo": {"attempts": "9", "first_letter": "on"}, "wheel": {"misses": "8"}}
    for kind, values in defaults.items():
        panel = await server.slash("admin", "spare", "wordbot-admin settings")
        page = await world.tap(admin, f"{kind.title()} defaults", on=panel)
        for name, value in values.items():
            await admin.select(page.message, [value], custom_id=f"wb:default:{kind}:{name}")
    for name, data in {"words": b"zorbl\n", "phrases": PACK}.items():
        file = (f"{name}.txt", data)
        await server.slash("admin", "spare", "wordbot-admin pack add", name=name, file=file)
    for member, label in [("ann", "Text only"), ("bob", "Text only"), ("cat", "High contrast")]:
        panel = await server.slash(member, "spare", "wordbot preferences")
        await world.tap(server.members[member], f"{label}: off", on=panel)


async def _play_last_month(server):
    await server.seat("finished", "lingo", "ann", "bob", "cat", "dan", *CROWD)
    await play_to_the_end(server, "finished")
    await server.seat("finished", "wheel", "bob", "ann", rules="show", rounds=1)
    await play_to_the_end(server, "finished")
    # Bob's is hidden behind Ann's, which came first, for as long as she is remembered.
    for member in ("ann", "bob"):
        await server.challenge(member, "finished", "wheel", "jazz")
        await play_to_the_end(server, "finished")


async def _play_last_week(server):
    await server.seat("finished", "lingo", "cat", "dan", rules="show")
    await play_to_the_end(server, "finished")
    await server.seat("finished", "wheel", "dan", "ann", bots=1)
    await play_to_the_end(server, "finished")
    await server.challenge("cat", "finished", "lingo", "fuzzy")
    await play_to_the_end(server, "finished")
    await server.daily("dan", "fjord", "nymph", "waltz", "gawky", "vixen", "crumb")


async def _play_yesterday(server):
    await server.daily("ann", "crane", "sloth", None)
    await server.daily("cat", None)
    server.keep_game("yesterday's daily", await server.daily("bob", "crane"), "bob")
    await server.seat(DM, "lingo", "ann")
    await play_to_the_end(server, DM)
    await server.seat("finished", "lingo", "cat", pack="words")
    await play_to_the_end(server, "finished")


async def _play_today(server):
    server.keep("daily results", server.board("results"))
    server.keep_game("finished daily", board := await server.daily("ann", "crane", None), "ann")
    server.keep("shared daily", await server.world.tap(server.members["ann"], "Share", on=board))
    server.keep_game("daily", await server.daily("bob", "sloth"), "bob")

    await server.seat("finished", "lingo", "ann", "bob", attempts=7, first_letter=False)
    await server.move("finished", "lingo guess", word="crane")
    await play_to_the_end(server, "finished")
    server.keep_game("finished lingo", server.board("finished"))
    for member, kind, word in [("dan", "wheel", "quiz"), ("bob", "lingo", "mummy")]:
        await server.challenge(member, "finished", kind, word)
        await play_to_the_end(server, "finished")
        server.keep_game(f"finished {kind} challenge", server.board("finished"))


async def _leave_games_going(server):
    await server.challenge("cat", "lingo-challenge", "lingo", "tiger")
    await server.challenge("ann", "wheel-challenge", "wheel", "morning")
    await server.world.wait(COMPUTER_MOVE)

    await server.seat("lingo", "lingo", "ann", "bob")
    await server.move("lingo", "lingo guess", word="crane")
    await server.seat("wheel", "wheel", "ann", "bob", length=8)
    await server.move("wheel", "wheel guess", letter=answer_of(server.state_in("wheel"))[0])
    await server.seat("lingo-show", "lingo", "ann", "bob", rules="show")
    await server.move("lingo-show", "lingo guess", word="crane")
    await server.seat("wheel-show", "wheel", "bob", "ann", rules="show", rounds=3)
    await server.move("wheel-show", "wheel solve", answer=answer_of(server.state_in("wheel-show")))
    await server.seat("lobby", "wheel", "ann", begin=False, bots=1, skill="easy")
    await server.seat("team-lobby", "lingo", "bob", "ann", begin=False, rules="show")
    await server.pick("cat", "picked", "lingo", "guava")
    await server.slash("dan", "picked", "lingo guess", word="gulag")
    await server.seat("pack", "lingo", "cat", pack="words")
    await server.seat("against-bot", "lingo", "dan", bots=1, skill="best")
    await server.seat(DM, "wheel", "ann")

    await server.pick("cat", "passing", "wheel", "Banana", "Fruit", rules="show")
    await server.slash("ann", "passing", "wheel join")
    await server.slash("cat", "passing", "wheel begin")
    for letter in "bn":
        while server.state_in("passing")["contest"]["stage"] != "call":
            await server.move("passing", "wheel spin")
        await server.move("passing", "wheel guess", letter=letter)

    for channel in LIVE:
        server.keep_game(channel, server.board(channel))
    server.keep_game(DM, server.board(DM), "ann")


async def _leave_screens_open(server):
    world, members = server.world, server.members

    async def keep(name, member, channel, command, /, **options):
        return server.keep(name, await server.slash(member, channel, command, **options), member)

    async def keep_form(name, member, source, label):
        channel = server.frozen["messages"][source]["channel"]
        opened = await server.open_from(source, member, label)
        server.keep_form(name, opened, member, channel, source)

    await keep("reopened daily", "bob", "spare", "daily")
    await keep("help", "ann", "spare", "wordbot help")
    await keep("preferences", "cat", "spare", "wordbot preferences")
    await keep("forget-me", "ann", "spare", "wordbot forget-me")
    await keep("leaderboard", "dan", "spare", "leaderboard")
    for kind in ("lingo", "wheel"):
        panel = await server.slash("admin", "spare", "wordbot-admin settings")
        page = await world.tap(members["admin"], f"{kind.title()} defaults", on=panel)
        server.keep(f"{kind} defaults", page, "admin")
    await keep("settings", "admin", "spare", "wordbot-admin settings")
    await keep_form("zone", "admin", "settings", "Change time zone")
    await keep_form("guess", "bob", "lingo", "Guess")
    await keep_form("solve", "ann", "wheel", "Solve")

    shared = {"bots": 2, "skill": "easy", "pace": "slow"}
    options = {"length": 6, "turns": "open", "attempts": 11, "hard": True, "first_letter": False}
    await keep("busy for lingo", "ann", "lingo", "lingo start", **options, pace="slow")
    options = {"rules": "show", "rounds": 1, "pack": "phrases"}
    await keep("busy for wheel", "ann", "wheel", "wheel start", **options, **shared)
    await keep("busy for a challenge", "ann", "lobby", "challenge", game="lingo", skill="easy")

    opened = await server.send("cat", "spare", "lingo start", picker="me", length=6)
    server.keep_form("picked word", opened, "cat", "spare")
    server.keep("bad pick", await world.submit(members["cat"], opened, "zzzzzz"), "cat")
    opened = await server.send("cat", "spare", "wheel start", picker="me", rules="show")
    server.keep_form("picked phrase", opened, "cat", "spare")

    await keep("invitation", "bob", "spare", "challenge", game="lingo", skill="normal")
    server.keep("request for a word", server.board(DM, "bob"), "bob")
    await keep_form("word", "bob", "invitation", "Type it here")
    server.keep("unlisted word", await server.challenge("dan", "spare", "wheel", "zorblat"), "dan")
