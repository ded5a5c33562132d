"""A member's record at parties: the awards that it earns, and what `/stats` shows of them."""

import json

from tests.harness.racing import CARD_PAUSE, play_round


async def evening(world, order, gap, **options):
    await world.seat_everyone("party", rounds=2, games="lingo", **options)
    for _round in range(2):
        await play_round(world, order, gap)
    return world.board()


async def test_awards_and_podiums_are_kept_shown_exported_and_erased(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    first = await evening(world, [ann, bob, cat], gap=15)
    assert "Personal best" not in first and "Most improved" not in first
    old = world.game().contest.points(cat.id)
    await world.restart()
    second = await evening(world, [cat, ann, bob], gap=15)
    new = world.game().contest.points(cat.id)
    assert f"⭐ Personal best: cat, {new} points (was {old})" in second
    assert "⭐ Personal best: cat, solved in" in second and "Personal best: ann" not in second

    stats = await world.slash(cat, "stats")
    assert "Podiums: 🥇 **1** · 🥉 **1**" in stats
    assert "⭐ Personal best: **2**" in stats and "⚡ Fastest solve: **1**" in stats
    assert "Podiums" not in world.answer(await cat.user.slash("stats"))

    data = json.loads((await world.slash(cat, "wordbot export-my-data")).file("wordbot-data.json"))
    assert [(row["place"], row["field_size"]) for row in data["results"]] == [(3, 3), (1, 3)]
    assert data["careers"][0]["rounds"] == 4
    assert {"gold", "bronze", "best_score"} < {row["honour"] for row in data["honours"]}
    await world.tap(cat, "Yes, forget me", on=await world.slash(cat, "wordbot forget-me"))
    assert world.tables_mentioning(cat.id) == []


async def test_the_losing_team_of_two_gets_no_medal(world):
    await world.seat_everyone("party", rounds=2, games="lingo", format="teams")
    # In these orders, no two teams of the three can tie.
    await play_round(world, [world.ann, world.bob, world.cat], 15)
    await play_round(world, [world.bob, world.ann, world.cat], 15)
    medals = world.sql("SELECT player_id, honour FROM honours WHERE honour IN ('gold', 'silver')")
    assert sorted(medals) == [(player, "gold") for player in sorted(world.game().outcome.winners)]
    assert 0 < len(medals) < 3


async def test_playing_alone_is_no_podium_and_a_party_that_is_stopped_has_no_awards(world):
    await world.slash(world.ann, "party start", rounds=2)
    await world.tap(world.ann, "Begin")
    await play_round(world, [world.ann])
    await world.slash(world.ann, "party stop")
    await world.wait(CARD_PAUSE)
    assert "was stopped" in world.board() and "Fastest" not in world.board()
    assert world.sql("SELECT place FROM results") == [(None,)]
    await world.slash(world.ann, "party start", rounds=2)
    await world.tap(world.ann, "Begin")
    for _round in range(2):
        await play_round(world, [world.ann])
    stats = await world.slash(world.ann, "stats")
    assert "Parties won: **1**" in stats and "Podiums" not in stats
