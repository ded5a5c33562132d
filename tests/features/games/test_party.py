"""A party, through the real bot."""

from tests.harness.moves import record_pings
from tests.harness.racing import CARD_PAUSE, own_boards, race_of, until_the_round_ends


def label(world):
    return "Guess" if race_of(world.game()).type == "lingo_race" else "Solve"


async def solve(world, members, gap=0.5):
    secrets, button = world.game().contest.secrets, label(world)
    for member in members:
        for secret in secrets:
            assert (await world.fill(member, button, secret.text)).private
        await world.wait(gap)


async def until_the_next_round(world):
    while not world.game().is_running:
        await world.wait(1)
    await world.wait(CARD_PAUSE)


async def test_thirty_members_play_an_evening_by_tapping(make_world):
    world = await make_world()
    ann, late, leaver, forgotten = world.ann, world.bob, world.cat, world.member("fay")
    crowd = [ann, leaver, forgotten, *(world.member(f"guest{n}") for n in range(26))]
    world.members |= {member.id: member for member in crowd}
    pings = record_pings(world)
    await world.choose(ann, "party", on=await world.slash(ann, "wordbot help"))
    await world.slash(ann, "party start", rounds=3)
    for member in crowd[1:]:
        await world.tap(member, "Join")
    await world.wait(59)
    assert "It begins" in world.board() and not pings
    await world.wait(1)
    assert sorted(pings) == sorted(member.name for member in crowd)

    answer = world.game().contest.answer.text.upper()
    await solve(world, crowd[:15])
    await world.restart(down_for=600)
    await solve(world, crowd[15:])
    await world.wait(CARD_PAUSE)
    assert f"The word was **{answer}**" in world.board() and "Wheel starts" in world.board()
    assert world.game().contest.race.elapsed.seconds < 20

    await world.tap(leaver, "Leave")
    await until_the_next_round(world)
    assert "round 2 of 3" in world.board() and answer in world.board()
    await solve(world, [late, crowd[-1], forgotten])
    question = await world.slash(forgotten, "wordbot forget-me")
    await world.tap(forgotten, next(iter(question.buttons)), on=question)
    await world.wait(30)
    await solve(world, [ann, *crowd[3:-1]], gap=0)
    await world.wait(CARD_PAUSE)
    assert "Biggest climber: guest25" in world.board() and "double points" in world.board()

    await world.chat()
    buried = world.board()

    await until_the_next_round(world)
    assert [card.id > buried.id for card in world.public()] == [True]
    await solve(world, [crowd[-1], late, ann, *crowd[3:-1]])
    await world.wait(CARD_PAUSE)

    podium = world.board()
    assert podium.pictures == ["podium.png"] and "🥇 guest25" in podium
    assert f"<@{crowd[-1].id}> won the party!" in podium and "Fastest solve" in podium
    assert len(pings) == 29 and world.pinged() == []
    assert all(len(own_boards(world, member)) == 1 for member in (ann, late, crowd[-1]))
    assert "👉 **#29** cat" in await world.tap(leaver, "Standings")
    assert str(forgotten.id) not in world.sql("SELECT state FROM games")[0][0]
    assert world.sql("SELECT count(*), count(*) FILTER (WHERE won) FROM results") == [(29, 1)]
    assert "Parties won: **1**" in await world.slash(crowd[-1], "stats")
    assert "guest25 · 1 win" in await world.slash(ann, "leaderboard", game="party")

    await world.tap(ann, "Play again", on=podium)
    assert len(world.game().seating.people) == 28 and "It begins" in world.board()


async def test_one_private_message_plays_every_round(world):
    await world.slash(world.ann, "party start", rounds=2)
    await world.tap(world.ann, "Begin")
    own = await world.fill(world.ann, "Guess", "guava")
    assert "That round earned you" in own
    own = await world.tap(world.ann, "Play next round", on=own)
    await world.wait(CARD_PAUSE)
    assert "worth **500 points**" in world.board(), "the last round counts double"
    await world.fill(world.ann, "Solve", world.game().contest.answer.text, on=own)
    assert own_boards(world, world.ann) == [own.id] and world.game().outcome


async def test_each_games_command_plays_its_rounds(world):
    await world.seat_everyone("party", rounds=2)
    assert "guess a whole word" in await world.slash(world.ann, "wheel solve", answer="guava")
    assert "Solved" in await world.slash(world.ann, "lingo guess", word="guava")
    assert "`/party` commands" in await world.slash(world.bob, "lingo leave")
    stale = await world.bob.click((await until_shown(world)).message, label="Guess")
    await until_the_round_ends(world)
    await until_the_next_round(world)
    answer = world.game().contest.answer.text
    assert "moved on" in await world.submit(world.bob, stale, answer)
    assert "whole solution" in await world.slash(world.ann, "lingo guess", word="guava")
    assert "Solved" in await world.slash(world.ann, "wheel solve", answer=answer)


async def until_shown(world):
    await world.wait(CARD_PAUSE)
    return world.board()


async def test_a_stumped_player_is_not_taken_for_absent(make_world):
    world = await make_world()
    await world.seat_everyone("party", games="wheel", rounds=4)
    for number in range(3):
        await until_the_next_round(world)
        if number == 2:
            await solve(world, [world.ann])
        await world.fill(world.bob, "Solve", "no idea")
        await world.wait(70)
        assert world.game().is_running
        await until_the_round_ends(world)
    assert world.game().seating.active == [world.ann.id, world.bob.id]


async def test_opening_the_form_keeps_the_round_open(world):
    await world.seat_everyone("party")
    await world.wait(CARD_PAUSE)
    await solve(world, [world.ann])
    assert "Time's up" in await world.fill(world.bob, "Guess", "stare")
    await world.wait(50)
    form = await world.bob.click(world.board().message, label="Guess")
    await world.wait(30)
    assert "Solved" in await world.submit(world.bob, form, "guava")


async def test_a_deserted_party_ends_and_frees_the_channel(world):
    await world.seat_everyone("party", bots=1)
    await until_the_round_ends(world)
    assert "If nobody plays that either" in world.board()
    await world.wait(150)
    assert "Nobody was playing" in world.board()
    assert "**Lingo**" in await world.slash(world.bob, "lingo start")


async def test_a_pack_party_crowns_a_winner_but_is_not_ranked(world):
    entries = b"granny\npancake\nsunday roast\n"
    await world.slash(
        world.admin, "wordbot-admin pack add", name="Home", file=("home.txt", entries)
    )
    assert "3 rounds" in await world.slash(world.ann, "party start", pack="Home")
    await world.tap(world.ann, "Begin")
    rounds = []
    while not world.game().outcome:
        await until_the_next_round(world)
        assert "pack: Home" in world.board()
        rounds.append((label(world), world.game().contest.answer.text))
        await solve(world, [world.ann], gap=CARD_PAUSE)
    assert sorted(rounds) == [("Guess", "granny"), ("Guess", "pancake"), ("Solve", "sunday roast")]
    assert "won the party" in world.board()
    assert "Parties won: **1**" in await world.slash(world.ann, "stats")
    assert "Nothing here yet" in await world.slash(world.ann, "leaderboard", game="party")
