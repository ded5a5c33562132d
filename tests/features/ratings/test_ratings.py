"""Ratings, as members see them."""

import json
from datetime import timedelta

from tests.harness.moderating import moderator, void
from tests.harness.ratings import all_rated, race, ratings
from wordbot.engine.rating import Finish, rate


def scores_after(*games):
    """Of a server in which only those games were played."""
    known = {}
    for members in games:
        known |= rate([Finish(member.id, place) for place, member in enumerate(members)], known)
    return {player: rating.score for player, rating in known.items()}


def scores(world):
    return {player: figures[0] for player, figures in ratings(world).items()}


async def test_a_rating_is_provisional_at_first_and_shows_its_trend(world):
    ann, bob = world.ann, world.bob
    assert "Be the first" in await world.slash(ann, "leaderboard", game="rating")
    await race(world, ann, bob)
    stats = await world.slash(ann, "stats")
    assert "Rating: **1,053** ▲53" in stats and "Provisional: 1 of 5 rated games" in stats
    page = await world.slash(world.cat, "leaderboard", game="rating", period="last-week")
    assert "**#1** ann · 1,053? ▲53\n**#2** bob · 947? ▼53" in page
    assert "isn't on this board yet" in page and "week" not in page

    await world.restart()
    for _game in range(5):
        await race(world, bob, ann)
    score = scores_after((ann, bob), *[(bob, ann)] * 5)[ann.id]
    stats = await world.slash(ann, "stats")
    assert f"Rating: **{score}** ▼{1053 - score}" in stats and "Provisional" not in stats
    page = await world.choose(ann, "rating", on=await world.slash(ann, "leaderboard"))
    assert f"**#2** ann · {score} ▼{1053 - score}" in page
    assert "Rating" not in world.answer(await ann.user.slash("stats"))
    assert "provisional" in await world.choose(
        ann, "ratings", await world.slash(ann, "wordbot help")
    )


async def test_another_members_stats_have_your_record_against_them(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    for order in ((ann, cat, bob), (ann, bob), (bob, ann), (cat, ann)):
        await race(world, *order)
    assert "Ahead **2** · behind **1** · level **0**" in await world.slash(ann, "stats", member=bob)
    assert "Ahead **0** · behind **1** · level **0**" in await world.slash(bob, "stats", member=cat)
    assert "No rated games together" in await world.slash(world.admin, "stats", member=cat)
    assert "Ahead" not in await world.slash(ann, "stats", member=ann)


async def test_a_race_from_a_pack_is_rated_but_no_game_with_turns(world):
    await world.seat_everyone("lingo")
    await world.slash(world.current, "lingo guess", word="stare")
    await world.slash(world.current, "lingo guess", word=world.game().contest.answer.text)
    assert ratings(world) == {} and "Rating" not in await world.slash(world.ann, "stats")
    file = ("words.txt", b"lemon\nmelon\n")
    await world.slash(world.admin, "wordbot-admin pack add", name="fruit", file=file)
    await race(world, world.ann, world.bob, pack="fruit")
    assert ratings(world) == {world.ann.id: (1053, 53, 1), world.bob.id: (947, -53, 1)}


async def test_teams_are_evened_out_by_rating(world):
    crowd = [world.ann, world.bob, world.cat, world.member("dev")]
    await race(world, crowd[0], crowd[2])
    await race(world, crowd[1], crowd[3])
    await world.slash(world.ann, "party start", format="teams")
    for member in crowd[1:]:
        await world.tap(member, "Join")
    for _deal in range(8):
        seating = world.game().seating
        assert seating[world.ann.id].team != seating[world.bob.id].team
        await world.tap(crowd[3], "Leave")
        await world.tap(crowd[3], "Join")
        await world.wait(5)


async def test_after_a_void_everyone_is_rated_as_if_the_member_had_not_played(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    dev, mod = world.member("dev"), moderator(world)
    await race(world, bob, cat, ann)
    await world.wait(timedelta(days=1).total_seconds())
    for order in ((cat, ann, bob), (cat, dev), (ann, bob)):
        await race(world, *order)
    await void(world, mod, cat, "Today")
    await all_rated(world)
    assert scores(world) == scores_after((bob, cat, ann), (ann, bob), (ann, bob))
    assert "Ahead **0** · behind **1**" in await world.slash(ann, "stats", member=cat)
    await void(world, mod, cat, "All time")
    await all_rated(world)
    assert scores(world) == scores_after((bob, ann), (ann, bob), (ann, bob))
    assert ratings(world)[ann.id][2] == 3


async def test_a_rating_is_exported_and_erased_and_rivals_keep_theirs(world):
    ann, bob = world.ann, world.bob
    await race(world, ann, bob)
    data = json.loads((await world.slash(bob, "wordbot export-my-data")).file("wordbot-data.json"))
    assert [row["score"] for row in data["ratings"]] == [947]
    assert [row["place"] for row in data["finishes"]] == [2]
    await world.tap(bob, "Yes, forget me", on=await world.slash(bob, "wordbot forget-me"))
    assert world.tables_mentioning(bob.id) == []
    await race(world, ann, bob)
    assert ratings(world)[ann.id][2] == 2 and ratings(world)[bob.id][2] == 1
