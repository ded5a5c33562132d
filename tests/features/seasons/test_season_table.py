"""`/season`, the podium's lines, and the CSV file."""

import csv
import io
import json

import pytest

from tests.harness.league import (
    begin_party,
    begin_teams,
    finish_party,
    party,
    season_table,
    solve_round,
)
from wordbot.features.seasons.export import as_text


async def test_each_podium_shows_how_the_table_moved(world):
    ann, bob, cat, dev = world.ann, world.bob, world.cat, world.member("dev")
    assert "No party has counted yet" in await world.slash(ann, "season")
    assert "📅" not in await party(world, [ann, bob])
    first = await party(world, [ann, bob, cat])
    assert "📅 `/season` · January 2026\n**#1** ann · **42** (+42)\n**#2** bob" in first
    await world.restart()
    second = await party(world, [cat, dev, ann, bob])
    assert "**#1** ann · **60** (+18)\n**#1** cat · **60** (+50) ▲2\n" in second
    assert "**#3** bob · **32** (+10) ▼1" in second and "(+30)" not in second

    table = await world.slash(bob, "season")
    assert "**#1** cat · **60** · 2 parties" in table and f"<@{bob.id}> is **#3** of 4" in table
    records = await world.tap(dev, "Records", table)
    assert records.private and "🥇 Most wins: ann and cat, 1" in records
    assert "**#4** dev · **30** · 1 party" in await world.tap(dev, "Standings", records)

    data = json.loads((await world.slash(ann, "wordbot export-my-data")).file("wordbot-data.json"))
    assert [row["points"] for row in data["season_scores"]] == [42, 18]
    await world.tap(ann, "Yes, forget me", on=await world.slash(ann, "wordbot forget-me"))
    assert world.tables_mentioning(ann.id) == []
    assert await season_table(world, bob) == [("cat", 60), ("bob", 32), ("dev", 30)]


async def test_only_the_best_six_count_in_the_table_and_the_file(world):
    ann, bob, zoe = world.ann, world.member("=1+1"), world.member("Zoë, la reine")
    for _party in range(6):
        await party(world, [ann, bob, zoe])
    podium = await party(world, [zoe, bob, ann])
    assert "ann · **252** (+0)" in podium and "**92** (+32)" in podium

    answer = await world.slash(world.admin, "wordbot-admin export", month="2026-01")
    data = answer.file("season-2026-01.csv")
    assert answer.private and data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row["name"] for row in rows[::7]] == ["ann", "'=1+1", "Zoë, la reine"]
    assert [(row["points"], row["counted"]) for row in rows[5:7]] == [("42", "1"), ("10", "0")]
    own = rows[0]["season_rank"], rows[0]["member_id"], rows[0]["season_points"]
    assert own == ("1", f"'{ann.id}", "252")
    assert "No party counted" in await world.slash(world.admin, "wordbot-admin export", month="dec")


def test_a_name_that_a_spreadsheet_would_work_out_stays_text():
    formulas = ["=A1", "+1", "-x", "@SUM(1)", "\N{FULLWIDTH EQUALS SIGN}1", "\t=1"]
    for name in [*formulas, "007", "1/2", "1e5", "TRUE", "Mar 3", "june2020", "$5"]:
        assert as_text(name).startswith("'"), name
    assert as_text("a;=1+1") == "a;'=1+1"
    names = ["ann", "marco99", "Zoë", "🎉 party", "a=b", "truely", "m3"]
    assert list(map(as_text, names)) == names


async def test_teams_knockouts_and_computers(world):
    crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await party(world, crowd[:2], bots=1)
    assert await season_table(world) == []
    await party(world, crowd[:3], bots=1)
    await party(world, crowd, format="knockout")
    await party(world, crowd, format="teams")
    query = "SELECT points FROM season_scores WHERE format = ? ORDER BY points DESC"
    worth = [[n for (n,) in world.sql(query, format)] for format in ("points", "knockout", "teams")]
    assert worth == [[42, 22, 10], [50, 30, 18, 10], [40, 40, 14, 14]]


@pytest.mark.parametrize(("missed", "points"), [(1, (46, 46)), (2, (56, 10)), (3, (56, 10))])
async def test_a_latecomer_shares_their_teams_place_only_after_most_rounds(world, missed, points):
    ann, *others = crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await begin_teams(world, [ann], others, rounds=4)
    for _round in range(missed):
        await solve_round(world, crowd)
    await world.tap(late := world.member("eve"), "Play next round", world.board())
    assert "(ann, eve) won" in await finish_party(world, [ann, late, *others])
    table = dict(await season_table(world))
    assert (table["ann"], table["eve"]) == points


async def test_a_round_that_only_computers_played_is_held_against_nobody(world):
    ann, bob, cat, dev = crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await begin_teams(world, [ann, bob], [cat, dev], rounds=4, bots=2)
    for players in (crowd, [], crowd, [ann, cat, dev]):
        await solve_round(world, players)
    table = dict(await season_table(world))
    assert table["ann"] == table["bob"]


async def test_one_round_for_a_team_is_worth_no_more_for_being_the_first(world):
    ann, bob, cat, dev = crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await begin_teams(world, [ann, bob], [cat, dev], rounds=3)
    await solve_round(world, crowd)
    await world.slash(bob, "party leave")
    assert "(ann, bob) won" in await finish_party(world, [ann, cat, dev])
    assert await season_table(world) == [("ann", 50), ("cat", 24), ("dev", 24), ("bob", 10)]


async def test_a_leader_who_stops_the_party_comes_last_in_the_season(world):
    crowd = [world.ann, world.bob, world.cat]
    await begin_party(world, crowd, rounds=8)
    await solve_round(world, crowd)
    await world.slash(world.ann, "party stop")
    assert await season_table(world) == [("bob", 42), ("cat", 22), ("ann", 10)]


async def test_leaving_or_being_forgotten_in_mid_party_costs_the_others_nothing(world):
    ann, bob, cat, dev = crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await begin_party(world, crowd)
    await solve_round(world, [dev, cat, bob, ann])
    await world.slash(cat, "party leave")
    await world.tap(dev, "Yes, forget me", on=await world.slash(dev, "wordbot forget-me"))
    await finish_party(world, [bob, ann])
    table = await season_table(world)
    assert [points for _name, points in table] == [50, 30, 18] and table[2][0] == "cat"
    assert world.tables_mentioning(dev.id) == []


async def test_a_large_table_has_pages_and_a_podium_of_three(world):
    crowd = [world.member(f"p{number}") for number in range(12)]
    podium = await party(world, crowd)
    assert podium.text.partition("📅")[2].count(" (+") == 3
    first = await world.slash(crowd[-1], "season")
    assert " p9 " in first and " p10 " not in first and "** of 12" in first
    second = await world.tap(crowd[-1], "Next", first)
    assert " p10 " in second and " p11 " in second and " p9 " not in second


async def test_months_are_read_as_people_type_them(world):
    await party(world, [world.ann, world.bob, world.cat])
    await world.wait_until("2026-02-02 00:00")
    for typed in ("2026-01", " 2026/1", "01.2026", "January", "jan", "January 2026"):
        assert "👑 ann · **42**" in await world.slash(world.ann, "season", month=typed)
    for typed in ("2026-13", "soon", "0000-01"):
        assert "Type it like `2026-02`" in await world.slash(world.cat, "season", month=typed)
    assert "hasn't begun" in await world.slash(world.bob, "season", month="2026-03")
    now = await world.slash(world.bob, "season")
    assert "👑 ann" not in now and "👑 ann" in await world.choose(world.bob, "2026-01", on=now)
    assert "for servers and groups" in world.answer(await world.ann.user.slash("season"))
