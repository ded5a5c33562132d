"""Two months of weekly nights, with every table checked against a scorer's own notebook."""

import csv
import io
import re
from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from math import log2
from zoneinfo import ZoneInfo

import discord
from openskill.models import BradleyTerryPart

from tests.harness.league import party
from tests.harness.moderating import do, forget, moderator, void
from tests.harness.racing import BREAK, CARD_PAUSE
from tests.harness.waiting import until

ZONE = ZoneInfo("Europe/Amsterdam")
MARCH, APRIL = "2026-03", "2026-04"
MEDALS = "🥇🥈🥉"


class Notebook:
    """The league as docs/players/ describes it, worked out with none of the bot's code."""

    def __init__(self):
        self.nights = {}
        """By date: the names in the order that they finished, and how many played."""
        self.forgotten = set()

    def void(self, name):
        for order, _size in self.nights.values():
            order[:] = [other for other in order if other != name]

    def finishes(self, month=""):
        return [
            (name, place, size)
            for day, (order, size) in self.nights.items()
            for place, name in enumerate(order, start=1)
            if str(day).startswith(month) and name not in self.forgotten
        ]

    def season(self, month):
        earned = defaultdict(list)
        for name, place, size in self.finishes(month):
            earned[name].append(10 + round(20 * log2(size / place)))
        points = {name: sum(sorted(each)[-6:]) for name, each in earned.items()}
        return {name: (n, points[name], len(earned[name])) for name, n in ranks(points).items()}

    def champion(self, month):
        (name,) = [name for name, (rank, *_rest) in self.season(month).items() if rank == 1]
        return name

    def wins(self, month=""):
        found = self.finishes(month)
        won = Counter(name for name, place, _size in found if place == 1)
        return {name: (won[name], n) for name, n in Counter(name for name, *_ in found).items()}

    def medals(self, member):
        places = Counter(place for name, place, _size in self.finishes() if name == member)
        return {medal: places[at] for at, medal in enumerate(MEDALS, start=1) if places[at]}

    def ratings(self):
        model = BradleyTerryPart(window_size=10)
        rated = defaultdict(model.rating)
        for order, _size in self.nights.values():
            after = model.rate([[rated[name]] for name in order])
            rated.update((name, new) for name, (new,) in zip(order, after, strict=True))
        scores = {name: round(1000 + 20 * (each.mu - 25)) for name, each in rated.items()}
        return {name: score for name, score in scores.items() if name not in self.forgotten}


def ranks(scores):
    return {name: 1 + sum(s > score for s in scores.values()) for name, score in scores.items()}


def figures(seen, pattern):
    """By name, the numbers in each line that fits."""
    found = re.finditer(pattern, seen.text.replace(",", ""), re.MULTILINE)
    return {row["name"]: tuple(map(int, row.groups()[1:])) for row in found}


class League:
    def __init__(self, world):
        self.world, self.notebook = world, Notebook()
        self.members = {member.name: member for member in world.members.values()}
        self.members |= {name: world.member(name) for name in ("dev", "eve")}
        self.manager = world.member("boss", manage_guild=True, manage_roles=True)
        self.role = world.guild.create_role("Champion")

    async def set_up(self):
        """The steps of docs/hosts/league.md."""
        world, backend = self.world, self.world.env.backend
        own = world.env.bot.get_guild(world.guild.id).me.top_role
        granted = own.permissions | discord.Permissions(manage_roles=True)
        backend.edit_role(world.guild.id, own.id, {"permissions": granted.value})
        await world.set_time_zone(ZONE.key)
        night = {"day": "sunday", "time": "8pm", "rounds": 2, "games": "lingo"}
        await world.slash(self.manager, "night schedule", **night)
        panel = await world.slash(self.manager, "wordbot-admin settings")
        await self.manager.select(panel.message, [self.role], custom_id="wb:champion-role")
        await world.go_text_only(*self.members.values())  # which spares drawing their boards

    async def until(self, moment):
        await self.world.wait((moment - self.world.env.now()).total_seconds())

    def notice(self):
        return [m for m in self.world.messages() if "Sign off" in m.buttons][-1]

    async def night(self, day, names, *, restart=False):
        """They sign up, and then finish each round in that order."""
        world, order = self.world, [self.members[name] for name in names.split()]
        hour = datetime.combine(day, time(20), ZONE).astimezone(UTC)
        assert f"<t:{int(hour.timestamp())}:F>" in self.notice()
        for member in order:
            await world.tap(member, "Sign up", on=self.notice())
        await self.until(hour - timedelta(seconds=5))
        assert not world.game().begun
        if restart:
            await world.restart(down_for=20)
        await world.wait(10)
        assert world.game().begun
        assert set(world.game().seating.people) == {member.id for member in order}
        for _round in range(2):
            secret = world.game().contest.answer.text
            for member in order:
                await world.slash(member, "lingo guess", word=secret)
                await world.wait(6)
            await world.wait(BREAK + CARD_PAUSE)
        assert world.game().outcome
        self.notebook.nights[day] = names.split(), len(order)
        await self.until(hour + timedelta(hours=1))

    async def own_party(self, day, names):
        """One that members start themselves."""
        await self.until(datetime.combine(day, time(12), ZONE))
        await party(self.world, [self.members[name] for name in names.split()])
        self.notebook.nights[day] = names.split(), len(names.split())

    def posts(self):
        return [message for message in self.world.public() if "is the champion" in message]

    def holders(self):
        roles = self.world.env.backend.get_guild(self.world.guild.id).members
        return [name for name, m in self.members.items() if self.role.id in roles[m.id].role_ids]

    async def ask(self, command, **options):
        await self.world.wait(30)  # as nobody could ask so much at once
        return await self.world.slash(self.manager, command, **options)

    async def check(self, *, closed, now):
        """`closed` has the months that are over, and `now` is the one in hand."""
        notebook = self.notebook
        for month in (*closed, now):
            table = await self.ask("season", month=month)
            shown = re.findall(
                r"^(?:👑|\*\*#(\d+)\*\*) (\w+) · \*\*(\d+)\*\* · (\d+)", table.text, re.M
            )
            rows = {name: (int(rank or 1), int(points), int(n)) for rank, name, points, n in shown}
            assert rows == notebook.season(month), month

        for month, post in zip(closed, self.posts(), strict=True):
            name = notebook.champion(month)
            assert f"👑 {name} is the champion, with **{notebook.season(month)[name][1]} " in post
            file = (await self.ask("wordbot-admin export", month=month)).file(f"season-{month}.csv")
            rows = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
            exported = [(row["name"], int(row["place"]), int(row["people"])) for row in rows]
            assert sorted(exported) == sorted(notebook.finishes(month))
        assert self.holders() == [notebook.champion(closed[-1])]

        for period, month in {"last-month": closed[-1], "month": now, "all": ""}.items():
            for game in ("party", "all"):
                board = await self.ask("leaderboard", game=game, period=period)
                shown = figures(board, r"(?P<name>\w+) · (\d+) wins? in (\d+)")
                assert shown == notebook.wins(month), (period, game)

        await until(lambda: not self.world.sql("SELECT id FROM finishes WHERE mu IS NULL"))
        shown = figures(await self.ask("leaderboard", game="rating"), r"(?P<name>\w+) · (\d+)")
        assert shown == {name: (score,) for name, score in notebook.ratings().items()}

        for name, member in self.members.items():
            stats = await self.ask("stats", member=member.user)
            medals = re.findall(rf"([{MEDALS}]) \*\*(\d+)\*\*", stats.text)
            assert {medal: int(times) for medal, times in medals} == notebook.medals(name), name
            wins, games = notebook.wins().get(name, (0, 0))
            totals = re.search(r"\*\*(\d+) games?\*\* · \*\*(\d+) wins?\*\*", stats.text)
            assert (totals.groups() if totals else ("0", "0")) == (str(games), str(wins)), name


async def test_two_months_of_weekly_nights(make_world):
    world = await make_world(secrets=None)
    mod, league = moderator(world), League(world)
    notebook, eve = league.notebook, league.members["eve"]
    await world.wait_until("2026-03-02T12:00")
    await league.set_up()

    await league.night(date(2026, 3, 8), "ann bob cat dev")
    await league.night(date(2026, 3, 15), "eve bob ann cat dev")
    await league.night(date(2026, 3, 22), "eve bob dev", restart=True)
    for day in (24, 25, 26):
        await league.own_party(date(2026, 3, day), "eve bob cat")
    await league.night(date(2026, 3, 29), "eve bob cat ann")  # summer time began that morning
    await world.wait_until("2026-03-31T21:59")
    assert league.posts() == [] and league.holders() == []
    await world.wait_until("2026-03-31T22:01")
    assert league.holders() == ["eve"]

    await league.night(date(2026, 4, 5), "eve cat dev ann")
    await league.check(closed=[MARCH], now=APRIL)
    assert notebook.season(MARCH)["bob"] == (2, 30 + 36 + 30 + 3 * 22, 7)  # a fourth 22 is dropped

    await world.tap(eve, "Sign up", on=league.notice())
    await do(world, mod, "ban", eve)
    assert "banned you" in await world.tap(eve, "Sign up", on=league.notice())
    assert "I voided 7 results" in await void(world, mod, eve, "All time")
    notebook.void("eve")
    await league.night(date(2026, 4, 12), "dev cat ann bob")
    await league.check(closed=[MARCH], now=APRIL)
    assert league.holders() == ["bob"]

    await league.night(date(2026, 4, 19), "dev ann cat")
    assert notebook.champion(APRIL) == "dev"
    for name in ("dev", "eve"):
        await forget(world, league.members[name])
        notebook.forgotten.add(name)
    assert "banned you" in await world.tap(eve, "Sign up", on=league.notice())
    await league.night(date(2026, 4, 26), "cat bob ann")
    await world.wait_until("2026-04-30T22:01")
    await league.check(closed=[MARCH, APRIL], now="2026-05")

    assert league.holders() == ["cat"]
    assert world.sql("SELECT count(*) FROM games") == [(len(notebook.nights),)]
    assert world.tables_mentioning(league.members["dev"].id) == []
    assert world.tables_mentioning(eve.id) == ["bans"]
