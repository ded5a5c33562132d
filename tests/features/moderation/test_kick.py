"""`/wordbot-mod kick`, and whom a moderator may act on."""

import pytest

from tests.harness.moderating import do, forget, moderator
from tests.harness.moves import watch_to_the_end
from tests.harness.racing import CARD_PAUSE, play_round
from tests.harness.rounds import now, start_party

REMOVED = "A moderator has removed you from this game."


@pytest.fixture
def mod(world):
    return moderator(world)


async def test_the_turn_passes_on_and_there_is_no_way_back_into_that_game(world, mod):
    ann, bob = world.ann, world.bob
    await world.seat_everyone("lingo")
    for member in (ann, bob, world.cat):
        await world.slash(
            member, "lingo guess", word={ann: "crane", bob: "spoil"}.get(member, "dumpy")
        )
    before = world.game().contest

    answer = await do(world, mod, "kick", ann)

    assert answer.private and "is out of this game" in answer
    assert f"A moderator removed {ann.mention}." in world.board()
    assert world.game().contest == before and world.current is bob
    await world.restart()
    await forget(world, ann)
    assert world.tables_mentioning(ann.id) == []
    assert REMOVED in await world.slash(ann, "lingo join")
    assert REMOVED in await world.tap(ann, "Guess")
    assert "already been removed" in await do(world, mod, "kick", ann)

    await world.slash(bob, "lingo guess", word="guava")
    assert set(world.sql("SELECT player_id, won, ranked FROM results")) == {
        (bob.id, True, True),
        (world.cat.id, False, True),
    }
    await world.tap(bob, "Play again")
    await world.slash(ann, "lingo join")
    assert ann.id in world.game().seating


async def test_a_party_goes_on_without_its_kicked_starter(world, mod):
    ann, bob, cat = world.ann, world.bob, world.cat
    await start_party(world, rounds=2)
    await play_round(world, [ann, bob, cat])
    points = {member: world.game().contest.points(member.id) for member in (bob, cat)}
    own = await world.tap(ann, "Play next round")

    await do(world, mod, "kick", ann)
    await world.wait(CARD_PAUSE)

    assert REMOVED in now(world, own) and not now(world, own).buttons
    for command in ("join", "stop", "pause", "skip"):
        assert REMOVED in await world.slash(ann, f"party {command}")
    assert points == {member: world.game().contest.points(member.id) for member in points}
    await play_round(world, [bob, cat])
    places = world.sql("SELECT player_id, place FROM results ORDER BY place")
    assert places == [(bob.id, 1), (cat.id, 2)]


async def test_a_kicked_member_can_replace_a_game_that_the_rest_have_deserted(world, mod):
    await world.slash(world.ann, "lingo start")
    await do(world, mod, "kick", world.bob)
    assert "Replace it" not in (await world.slash(world.bob, "wheel start")).buttons
    await world.wait(600)
    await world.tap(world.bob, "Replace it", on=await world.slash(world.bob, "wheel start"))
    assert world.game().starter == world.bob.id


async def test_in_an_always_on_channel_it_lasts_for_one_word(world, mod):
    await world.slash(world.admin, "wordbot-admin always-on", game="lingo")
    await do(world, mod, "kick", world.ann)
    assert REMOVED in await world.slash(world.ann, "lingo guess", word="crane")
    await world.slash(world.bob, "lingo guess", word="guava")
    await world.wait(CARD_PAUSE)
    await world.slash(world.ann, "lingo guess", word="crane")
    assert world.game().movers == (world.ann.id,)


async def test_a_challenge_ends_with_its_challenger(world, mod):
    await world.slash(world.ann, "challenge")
    await world.dm(world.ann, "jazz")
    await do(world, mod, "kick", world.ann)
    assert "stopped" in await watch_to_the_end(world)
    assert world.sql("SELECT * FROM results") == []


async def test_with_no_game_it_says_so(world, mod):
    assert "There's no game here" in await do(world, mod, "kick", world.ann)


@pytest.mark.parametrize("command", ["kick", "ban", "void"])
async def test_nobody_acts_on_the_owner_a_bot_or_a_moderator_who_is_not_below_them(world, command):
    vip = world.member("vip", add_reactions=True)
    senior, junior = moderator(world, "senior"), moderator(world, "junior")
    await world.slash(world.ann, "lingo start")
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))

    group = world.env.backend.find_command("wordbot-mod", None)
    world.guild.set_command_permissions(int(group["id"]), {world.bob: True})
    assert "Manage Messages" in await do(world, world.bob, command, world.ann)
    assert "the server's owner" in await do(world, senior, command, world.guild.owner)
    assert "is a bot" in await do(world, senior, command, robot)
    assert "a role above theirs" in await do(world, junior, command, senior)
    own = "has no results" if command == "void" else "to yourself"
    assert own in await do(world, senior, command, senior)
    assert not world.game().kicked and world.sql("SELECT * FROM bans") == []

    done = {"kick": "is out of", "ban": "is banned", "void": "has no results"}[command]
    assert done in await do(world, senior, command, junior)
    # A role that only looks important protects nobody.
    assert done in await do(world, senior, command, vip)
