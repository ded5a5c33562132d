"""Teams and the knockout, played by tapping through the real bot."""

import pytest

from tests.harness.racing import BREAK, CARD_PAUSE, play_round
from tests.harness.rounds import finish, now, start_party, until_round
from wordbot.engine.party.awards import Award, Feat
from wordbot.render.races.awards import award_lines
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


async def test_a_knockouts_deciding_rounds_cannot_be_skipped(world):
    """The starter leads on points but came second in the heat, so a void final would be theirs."""
    ann, bob, cat, dev = world.ann, world.bob, world.cat, world.member("dev")
    await start_party(world, format="knockout", rounds=3)
    await world.tap(dev, "Join")
    await play_round(world, [ann, cat, bob, dev], gap=12)
    await until_round(world, 2)
    own = await finish(world, bob)
    assert f"with {world.game().contest.round_points(bob.id)} points in this heat" in own
    assert "who is in the final" in await world.slash(ann, "party skip")
    own = await play_round(world, [ann, dev, cat])
    assert "You're out" in own and "You're **#3** of 4." in own
    await world.slash(ann, "party skip")  # the break
    assert "decides the final" in await world.slash(ann, "party skip")
    await world.wait(CARD_PAUSE)
    assert world.game().is_running and "You're out" not in now(world, own)


async def test_a_finalist_who_leaves_does_not_beat_one_who_stays(world):
    await start_party(world, format="knockout", rounds=2)
    await play_round(world, [world.bob, world.cat, world.ann], gap=5)
    await world.tap(world.bob, "Leave")
    await until_round(world, 2)
    own = await world.tap(world.cat, "My board")
    await play_round(world, [world.ann])
    assert "the one who stayed" in world.board()
    for screen in (world.board(), now(world, own)):
        assert f"<@{world.cat.id}> won the party!" in screen


@pytest.mark.parametrize("taps", [True, False])
async def test_a_stumped_member_gains_their_team_nothing_by_keeping_quiet(world, taps):
    ann, bob, cat = world.ann, world.bob, world.cat
    await world.slash(ann, "party start", format="teams", games="lingo", rounds=3)
    for member, team in ((ann, 0), (cat, 1), (bob, 0)):
        await world.tap(member, team_name(team))
    await world.tap(ann, "Begin")
    await play_round(world, [bob, ann, cat])
    await until_round(world, 2)
    if taps:
        await world.tap(bob, "My board")
    await play_round(world, [ann, cat])
    party = world.game().contest
    assert party.format.gains[0] == round(party.round_points(ann.id) / 2)


async def test_computers_are_shared_between_the_teams(world):
    await world.slash(world.ann, "party start", format="teams", bots=2)
    for member in (world.bob, world.cat, *map(world.member, ["dev", "eve", "fay"])):
        await world.tap(member, "Join")
        seating = world.game().seating
        assert sorted(seating[computer].team for computer in seating.computers) == [0, 1]


async def test_a_latecomer_is_not_told_to_switch_teams_and_cards_stay_short(world):
    await start_party(world, format="teams")
    assert "DM" in world.board()
    own = await world.tap(world.member("dev"), "Join")
    assert "members' average" in own and "switch" not in own
    own = await play_round(world, [world.ann, world.bob, world.cat])
    assert "Meaning" in world.board() and "The word was" in own and "Meaning" not in own
    await until_round(world, 2)
    assert "DM" not in world.board()


def test_a_card_with_little_room_names_everyone_before_anyone_twice():
    feats = [Feat.FASTEST_SOLVE, Feat.FEWEST_GUESSES, Feat.MOST_SOLVES, Feat.BIGGEST_CLIMB]
    awards = [Award(feat, (1,), 3) for feat in feats]
    awards += [Award(Feat.ON_FORM, (player,), 10 + player) for player in range(2, 6)]
    *lines, more = award_lines(awards, "P{}".format)
    assert [line.split(": ")[1][:2] for line in lines[:5]] == ["P1", "P2", "P3", "P4", "P5"]
    assert more == f"and {len(awards) - len(lines)} more"


async def test_neither_of_two_who_are_level_is_said_to_lead(make_world):
    world = await make_world()
    await start_party(world, "wheel")
    await world.wait(65)  # until the last letter has turned
    await finish(world, world.ann, world.bob, world.cat)
    await until_round(world, 2)
    party = world.game().contest
    assert party.points(world.ann.id) == party.points(world.bob.id)
    assert "Last round" in world.board() and "leads" not in world.board()


async def test_a_party_with_no_winner_does_not_deny_that_anyone_solved_a_round(world):
    await start_party(world, format="knockout", rounds=2)
    await world.fill(world.cat, "Guess", "stomp")
    await play_round(world, [world.bob])
    await world.tap(world.bob, "Leave")
    await until_round(world, 2)
    await world.tap(world.cat, "My board")
    await play_round(world, [world.ann])
    assert "a winner must have solved a round" in world.board()
