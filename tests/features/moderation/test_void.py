"""`/wordbot-mod void`."""

import pytest

from tests.harness import dailies
from tests.harness.league import begin_teams, finish_party, season_table
from tests.harness.moderating import do, forget, moderator, void
from tests.harness.moves import watch_to_the_end
from tests.harness.racing import CARD_PAUSE, play_round
from tests.harness.rounds import now

FIGURES = "results", "totals", "standings", "lingo_wins", "stumpers", "careers", "honours"
FIGURES += ("always_on_days",)


@pytest.fixture
def mod(world):
    return moderator(world)


def figures(world, member):
    query = "SELECT * FROM {} WHERE player_id = ?"
    return {table: sorted(world.sql(query.format(table), member.id), key=str) for table in FIGURES}


async def lingo(world, member, *words):
    await world.slash(member, "lingo start")
    for word in words:
        await world.slash(member, "lingo guess", word=word)
    if not world.game().outcome:
        await world.slash(member, "lingo stop")


async def challenge(world, member, word):
    await world.slash(member, "challenge")
    await world.dm(member, word)
    await watch_to_the_end(world)


async def party(world, order, gap=2, **options):
    await world.seat_everyone("party", rounds=2, games="lingo", **options)
    for _round in range(2):
        await play_round(world, order, gap)


async def test_each_span_leaves_the_figures_as_they_were_before_it(world, mod):
    """The week of 26 January ends in February."""
    ann, stood = world.ann, []
    await world.set_time_zone("Europe/Amsterdam")
    always_on = world.guild.create_text_channel("always")
    await world.slash(world.admin, "wordbot-admin always-on", always_on, game="lingo")
    days = {"01-31T22:00": ["crane"], "01-31T23:30": [], "02-03T12:00": ["crane", "spoil"]}
    for when, misses in days.items():
        await world.wait_until(f"2026-{when}")
        stood.append(figures(world, ann))
        await lingo(world, ann, *misses, "guava")
        await lingo(world, ann, "crane") if misses else await lingo(world, ann, "guava")
        await challenge(world, ann, "jazz")
        await world.slash(ann, "lingo guess", always_on, word="guava")
    await lingo(world, world.bob, "guava")
    others = figures(world, world.bob)

    question = await do(world, mod, "void", ann)
    assert question.private
    assert "Today: 3 results and 13 always-on points" in question
    assert "This month: 6 results and 26 always-on points" in question
    assert "All time: 9 results and 39 always-on points" in question
    for span in ("Today", "This month", "All time"):
        assert "I voided 3 results and 13 always-on points" in await void(world, mod, ann, span)
        assert figures(world, ann) == stood.pop()
    assert "has no results here" in await do(world, mod, "void", ann)
    assert figures(world, world.bob) == others
    assert world.sql("SELECT * FROM skills WHERE player_id = ?", ann.id) == []


async def test_only_the_asker_confirms_and_nothing_goes_until_they_do(world, mod):
    await lingo(world, world.ann, "guava")
    before = figures(world, world.ann)
    question = await do(world, mod, "void", world.ann)
    await world.tap(mod, "Cancel", on=question)
    assert "Nothing was deleted" in now(world, question)

    question, other = await do(world, mod, "void", world.ann), moderator(world, "other")
    flags, question.stored.flags = question.stored.flags, 0  # as if Discord had shown it to all
    assert "Only the moderator who asked" in await world.tap(other, "Today", on=question)
    assert figures(world, world.ann) == before

    question.stored.flags = flags
    await world.wait_until("2026-01-02T00:01")
    await world.restart()
    await world.tap(mod, "Today", on=question)
    assert not any(figures(world, world.ann).values())


async def test_another_server_keeps_its_results(world, mod):
    other = world.env.create_guild()
    there, ann_there = other.create_text_channel("games"), other.add_member(world.ann.user)
    await world.slash(ann_there, "lingo start", there)
    await world.slash(ann_there, "lingo guess", there, word="guava")
    before = figures(world, world.ann)
    await lingo(world, world.ann, "guava")
    await void(world, mod, world.ann, "All time")
    assert figures(world, world.ann) == before


async def test_a_stumper_passes_to_the_next_who_gave_that_word(world, mod):
    for member in (world.ann, world.bob):
        await challenge(world, member, "jazz")
    await void(world, mod, world.ann, "Today")
    board = await world.slash(world.cat, "leaderboard", game="wheel-stumpers")
    assert "JAZZ" in board and "bob" in board and "ann" not in board


async def test_the_podium_and_the_win_pass_down_and_earlier_parties_stay(world, mod):
    ann, bob, cat = world.ann, world.bob, world.cat
    await party(world, [cat, bob, ann], gap=15)
    await world.wait_until("2026-01-02T12:00")
    before = figures(world, ann)
    await party(world, [ann, bob, cat], gap=15)

    await void(world, mod, ann, "Today")

    assert figures(world, ann) == before
    stats = await world.slash(bob, "stats")
    assert "Podiums: 🥇 **1** · 🥈 **1**" in stats and "Parties won: **1**" in stats
    assert "Podiums: 🥇 **1** · 🥈 **1**" in await world.slash(cat, "stats")
    assert "bob · 1 win in 2" in await world.slash(cat, "leaderboard", game="party")

    await void(world, mod, bob, "All time")
    assert not any(figures(world, bob).values())
    stats = await world.slash(cat, "stats")
    assert "Podiums: 🥇 **2**\n" in f"{stats.text}\n" and "Parties won: **2**" in stats
    assert "Podiums: 🥈 **1**" in await world.slash(ann, "stats")


async def test_a_team_keeps_its_place_until_all_of_it_is_voided(world, mod):
    ann, bob, cat, dev = crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await begin_teams(world, [ann, bob], [cat, dev])
    await finish_party(world, crowd)
    before = [figures(world, member) for member in crowd[1:]]
    await void(world, mod, ann, "Today")
    assert not any(figures(world, ann).values())
    assert [figures(world, member) for member in crowd[1:]] == before
    assert await season_table(world) == [("bob", 50), ("cat", 24), ("dev", 24)]

    await void(world, mod, bob, "Today")
    assert not any(figures(world, bob).values())
    assert await season_table(world) == [("cat", 40), ("dev", 40)]
    assert world.sql("SELECT wins FROM season_totals") == [(1,), (1,)]
    for member in (cat, dev):
        stats = await world.slash(member, "stats")
        assert "Podiums: 🥇 **1**" in stats and "Parties won: **1**" in stats
    assert "cat · 1 win in 1" in await world.slash(cat, "leaderboard", game="party")

    await void(world, mod, cat, "Today")
    assert not any(figures(world, cat).values())


async def test_a_forgotten_teammate_still_holds_the_teams_place(world, mod):
    ann, bob, cat = crowd = [world.ann, world.bob, world.cat]
    await begin_teams(world, [ann, bob], [cat])
    await finish_party(world, crowd)
    before = figures(world, cat)
    await forget(world, bob)
    await void(world, mod, ann, "Today")
    assert figures(world, cat) == before
    assert world.sql("SELECT wins FROM season_totals") == [(0,)]


async def test_the_dailys_crown_and_the_weeks_champion_pass_on(make_world):
    world = await make_world(secrets=dailies.WORDS)
    ann, bob, mod = world.ann, world.bob, moderator(world)
    await world.configure("daily-channel", world.channel)
    await world.wait_until("2026-01-03T12:00")
    await dailies.play(world, ann, "2026-01-03")
    await world.wait_until("2026-01-04T12:00")
    await dailies.play(world, ann, "2026-01-04")
    await dailies.play(world, bob, "2026-01-04", "crane", "spoil")
    await world.wait(10 * CARD_PAUSE)
    card = dailies.cards(world)[-1]
    assert "Practice" not in card

    await void(world, mod, ann, "This month")
    await world.wait(10 * CARD_PAUSE)

    assert "ann **1/6** · Practice" in now(world, card)
    again = await world.slash(ann, "daily")
    assert "a moderator voided this result" in again and "Guess" not in again.buttons
    await world.wait_until("2026-01-05T00:01")
    crowned = [
        line for line in dailies.results(world)[-1].text.split("\n") if "👑" in line or "🏆" in line
    ]
    assert len(crowned) == 2 and all("bob" in line and "ann" not in line for line in crowned)
    assert world.sql("SELECT day FROM daily_days WHERE solved") == [("2026-01-04",)]
