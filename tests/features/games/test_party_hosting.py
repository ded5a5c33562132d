"""Pausing, resuming and skipping."""

from tests.harness.racing import CARD_PAUSE, race_of
from tests.harness.rounds import answer, finish, now, start_party, until_round, until_the_break


def points(world, member):
    return world.game().contest.points(member.id)


async def test_a_pause_hides_the_puzzle_stops_its_clock_and_outlasts_a_restart(make_world):
    world = await make_world()
    await world.go_text_only(world.cat)
    await start_party(world, "wheel", bots=1)
    boards = [await world.dm(member, "hi") for member in (world.bob, world.cat)]
    await world.wait(10)
    form = await world.bob.click(world.board().message, label="Solve")
    assert "Paused" in await world.slash(world.ann, "party pause")
    race = race_of(world.game())
    await world.wait(CARD_PAUSE)
    for screen in (world.board(), *(now(world, board) for board in boards)):
        assert "Paused" in screen and not screen.pictures and "`" not in screen
    assert "paused" in await world.submit(world.bob, form, race.secret.text)
    await world.wait(300)
    await world.restart(down_for=60)
    await world.wait(300)
    assert race_of(world.game()).elapsed == race.elapsed and "Paused" in world.board()
    assert "Only whoever started" in await world.tap(world.bob, "Resume")
    assert "already a" in await world.slash(world.bob, "lingo start")

    await world.tap(world.ann, "Resume")
    await world.wait(CARD_PAUSE)
    assert "Paused" not in world.board() and "`" in now(world, boards[1])
    assert "Solved" in await finish(world, world.bob)


async def test_a_pause_waits_for_the_break_once_someone_has_finished(make_world):
    world = await make_world()
    await start_party(world, rounds=2)
    await finish(world, world.bob)
    assert "Pausing after this round" in await world.slash(world.ann, "party pause")
    await finish(world, world.ann, world.cat)
    await world.wait(CARD_PAUSE)
    await world.wait(120)
    assert "Paused" in world.board() and world.game().contest.round == 1
    await world.slash(world.ann, "party resume")
    assert "isn't paused" in await world.slash(world.ann, "party resume")
    await until_round(world, 2)
    await finish(world, world.bob)
    assert "too late to pause" in await world.slash(world.ann, "party pause")


async def test_pauses_run_out_and_the_channel_comes_free(world):
    await start_party(world)
    await world.slash(world.ann, "party pause")
    await world.wait(20 * 60)
    for command in ("resume", "pause"):
        await world.slash(world.ann, f"party {command}")
    await world.wait(10 * 60 + CARD_PAUSE)
    assert "Paused" not in world.board()
    assert "30 minutes" in await world.slash(world.ann, "party pause")
    await world.wait(900)
    assert world.game().outcome


async def test_a_moderator_with_no_seat_hosts_from_the_standings(make_world):
    world = await make_world()
    mod = world.member("mod", manage_messages=True)
    await world.slash(world.ann, "party start")
    assert "hasn't begun" in await world.slash(world.ann, "party skip")
    await world.slash(world.bob, "party join")
    await world.slash(world.ann, "party begin")
    await world.wait(CARD_PAUSE)
    assert not (await world.tap(world.bob, "Standings")).buttons
    for command in ("pause", "resume", "skip"):
        assert "Only whoever started" in await world.slash(world.bob, f"party {command}")
    await world.tap(mod, "Pause", on=await world.tap(mod, "Standings"))
    question = await world.tap(mod, "Skip", on=await world.tap(mod, "Standings"))
    await world.tap(mod, "Yes, skip it", on=question)
    await world.wait(60)
    assert "Paused" in world.board() and "The word was" in world.board()
    await world.tap(mod, "Skip", on=await world.tap(mod, "Standings"))
    assert world.game().contest.round == 2 and mod.id not in world.game().seating
    await world.wait(CARD_PAUSE)
    assert "Paused" not in world.board()


async def test_a_skip_costs_its_player_their_points_and_nobody_else_theirs(make_world):
    world = await make_world()
    await start_party(world)
    await finish(world, world.ann, world.bob)
    question = await world.slash(world.ann, "party skip")
    assert "You lose yours" in question and world.game().is_running
    components = question.stored.components
    for _tap in range(2):
        question.stored.components = components
        await world.tap(world.ann, "Yes, skip it", on=question)
    assert (world.game().contest.round, world.game().is_running) == (1, False)
    assert points(world, world.ann) == 0 and points(world, world.bob) > 200
    assert not world.game().seating[world.cat.id].missed


async def test_a_skip_wins_the_starters_team_nothing(make_world):
    world = await make_world()
    await start_party(world, format="teams", bots=1)
    seating = world.game().seating
    mates = [world.members[p] for p in seating.team(seating[world.ann.id].team) if p > 0]
    await finish(world, *mates)
    question = await world.slash(world.ann, "party skip")
    assert "Your whole team loses" in question
    await world.tap(world.ann, "Yes, skip it", on=question)
    assert not world.game().is_running and not any(points(world, mate) for mate in mates)


async def test_a_leader_cannot_skip_their_way_to_the_win(make_world):
    world = await make_world()
    await start_party(world)
    await finish(world, world.ann)
    await until_the_break(world)
    await world.slash(world.ann, "party skip")
    await world.slash(world.ann, "party skip")
    await world.slash(world.ann, "party skip")
    assert "only one round" in await world.slash(world.ann, "party skip")
    await world.wait(CARD_PAUSE)
    await answer(world, world.bob, "q")
    await until_round(world, 4)
    assert "can't skip the last round" in await world.slash(world.ann, "party skip")


async def test_a_starter_cannot_end_the_last_round_just_after_a_friend_solves(world):
    await start_party(world, rounds=2)
    await finish(world, world.cat)
    await until_round(world, 2)
    await finish(world, world.bob)
    assert "too late to skip" in await world.slash(world.ann, "party skip")
    assert world.game().is_running


async def test_a_stopped_partys_card_stays_above_the_next_partys(world):
    await start_party(world)
    await world.slash(world.ann, "party skip")
    await world.slash(world.ann, "party stop")
    await world.slash(world.ann, "party start")
    await world.wait(3 * CARD_PAUSE)
    stopped, lobby = world.public()
    assert "stopped" in stopped and "Begin" in lobby.buttons
