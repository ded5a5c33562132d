"""Teams and the knockout, played by tapping through the real bot."""

from tests.harness.racing import BREAK, CARD_PAUSE, play_round
from wordbot.render.voice import team_name


async def test_teams_by_tapping_with_a_restart_a_latecomer_and_a_leaver(world):
    ann, bob, cat, dev, late = world.ann, world.bob, world.cat, *map(world.member, ["dev", "eve"])
    lobby = await world.slash(ann, "party start", format="teams", rounds=3)
    assert "members' average" in lobby
    for member in (bob, cat, dev):
        await world.tap(member, "Join")
    for member, team in ((ann, 0), (bob, 0), (dev, 1), (cat, 0)):
        await world.tap(member, team_name(team))
    await world.restart()
    await world.wait(CARD_PAUSE)
    assert "**🔷 Blue** · ann, bob, cat" in world.board() and "**🟠 Orange** · dev" in world.board()
    assert "nobody in it" in await world.tap(dev, "🔷 Blue")
    await world.tap(ann, "Begin")

    own = await play_round(world, [ann, bob, cat, dev])
    scores = world.game().contest.format.scores
    assert f"🥇 **{team_name(0)}** · **{scores[0]}**" in world.board()
    assert f"Your team: **🟠 Orange**, with {scores[1]} points" in own
    await world.tap(cat, "Leave")
    await world.restart(down_for=600)
    assert "Your team: **🟠 Orange**" in await world.tap(late, "Play next round")
    await play_round(world, [late, dev, ann, bob], gap=9)
    await play_round(world, [late, dev, ann, bob], gap=9)

    assert "**🟠 Orange** (dev, eve) won the party!" in world.board()
    kept = world.sql("SELECT player_id, won, place, field_size FROM results")
    assert {row[0]: row[1:] for row in kept} == {
        **{member.id: (True, 1, 2) for member in (dev, late)},
        **{member.id: (False, 2, 2) for member in (ann, bob, cat)},
    }
    await world.tap(ann, "Play again")
    assert sorted(len(world.game().seating.team(team)) for team in (0, 1)) == [2, 2]


async def test_a_knockout_by_tapping_with_a_restart_a_latecomer_and_a_leaver(world):
    ann, bob, cat, dev, late = world.ann, world.bob, world.cat, *map(world.member, ["dev", "eve"])
    assert "fewer than three" in await world.slash(ann, "party start", format="knockout", rounds=3)
    for member in (bob, cat, dev):
        await world.tap(member, "Join")
    await world.wait(CARD_PAUSE)
    assert "1 of 4 goes out after round 1" in world.board()
    await world.tap(ann, "Begin")

    own = await play_round(world, [cat, ann, dev, bob], gap=5)
    assert "playing on for a prize: bob" in world.board() and "consolation prize" in own
    await world.restart(down_for=600)
    await world.tap(cat, "Leave")
    assert "consolation prize" in await world.tap(late, "Play next round")
    await play_round(world, [bob, late, ann, dev], gap=5)
    assert "for a prize: cat" in world.board() and "The final: ann, dev" in world.board()
    await play_round(world, [bob, late, dev, ann], gap=9)

    end = world.board()
    assert f"<@{dev.id}> won the party!" in end and "🎁 Consolation prize: bob" in end
    assert "🥉 cat · out in round 2" in end and "eve · came late" in end
    order = world.sql("SELECT player_id, field_size FROM results ORDER BY place")
    assert order == [(member.id, 5) for member in (dev, ann, cat, bob, late)]


async def test_a_tied_final_says_what_decided_it_and_like_awards_share_a_line(world):
    crowd = [world.ann, world.bob, world.cat, *map(world.member, ["dev", "eve"])]
    await world.slash(world.ann, "party start", format="knockout", games="lingo", rounds=2)
    for member in crowd[1:]:
        await world.tap(member, "Join")
    await world.tap(world.ann, "Begin")
    await play_round(world, crowd, gap=8)
    await world.wait(BREAK + CARD_PAUSE)
    for member in (*crowd[:1:-1], world.ann, world.bob):
        await world.slash(member, "lingo guess", word=world.game().contest.answer.text)
        await world.wait(0 if member is world.ann else 8)
    end = world.board()
    assert "They were level" in end and f"<@{world.ann.id}> won the party!" in end
    assert "🏹 Giant-killer: dev and cat, beat the top scorer in round 2" in end
