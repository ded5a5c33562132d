"""What a challenge takes to win, how its word ranks, and taking that word to a server."""

import pytest

from tests.harness.moves import COMPUTER_MOVE, type_a_challenge, watch_to_the_end
from wordbot.content import load_lexicon


@pytest.fixture
async def world(make_world):
    return await make_world()


async def by_dm(world, word):
    await world.dm(world.ann, word)
    return await watch_to_the_end(world, world.ann.user.dm_channel)


async def test_a_word_is_followed_from_its_target_to_a_servers_stumpers(world):
    ann, dm = world.ann, world.ann.user.dm_channel
    assert "no word to replay" in await world.slash(ann, "challenge", replay=True)
    assert "To win: cost me **6 misses**.\n" in await world.dm(ann, "jazz")
    while (misses := world.game(dm).contest.board.miss_count) < 6:
        assert not misses or f"So far: {misses}." in world.board(dm)
        await world.wait(COMPUTER_MOVE)
    assert "enough to win" in world.board(dm)

    end = await watch_to_the_end(world, dm)
    misses, row = world.game(dm).contest.board.miss_count, load_lexicon().par["wheel", 4]
    assert f"Par for this length is **{row.par} misses**." in end
    assert f"harder than {row.percent_easier(misses)}% of four-letter words" in end
    assert "/challenge replay:True" in end and "To win" not in end

    await world.restart()
    for member, options, reason in [
        (world.bob, {}, "no word to replay"),
        (ann, {"game": "lingo"}, "no word to replay"),
        (ann, {"skill": "easy"}, "leave out `skill`"),
    ]:
        assert reason in await world.slash(member, "challenge", replay=True, **options)
    assert "where others can see" in world.answer(await ann.user.slash("challenge", replay=True))
    board = await world.slash(ann, "challenge", replay=True)
    assert not board.private and "jazz" not in str(board.components).lower()
    assert "replay:True" not in await watch_to_the_end(world)
    assert f"JAZZ, {misses} misses" in await world.slash(ann, "leaderboard", game="wheel-stumpers")
    assert "no word to replay" in await world.slash(ann, "challenge", replay=True)


async def test_the_invitation_offers_only_winners_and_a_replay_can_replace_a_game(world):
    await by_dm(world, "jazz")
    assert "replay:True" not in await by_dm(world, "consecrate")
    invitation = await world.slash(world.ann, "challenge")
    assert set(invitation.buttons) == {"Type it here", "Cancel", "JAZZ at Wheel"}
    assert "jazz" not in invitation.buttons["JAZZ at Wheel"]["custom_id"]

    await world.slash(world.ann, "lingo start")
    busy = await world.tap(world.ann, "JAZZ at Wheel", on=invitation)
    assert world.game().options.kind == "lingo"
    await world.tap(world.ann, "Replace it", on=busy)
    assert world.game().contest.answer.text == "jazz"
    await watch_to_the_end(world)
    assert "no longer on offer" in await world.tap(world.ann, "JAZZ at Wheel", on=invitation)


async def test_only_a_listed_word_played_out_at_best_skill_is_ranked(world):
    board = await type_a_challenge(world, world.ann, "strawberry", game="lingo", skill="normal")
    assert "To win: make me need more than **6 guesses**." in board
    end = await watch_to_the_end(world)
    assert "Par for this length" in end and "isn't ranked" in end and "harder" not in end

    await type_a_challenge(world, world.ann, "apple")
    assert "Par" not in await world.tap(world.ann, "Stop")

    await world.tap(
        world.ann, "Try anyway", on=await type_a_challenge(world, world.ann, "blorftquixes")
    )
    assert "Only a dictionary word" in await watch_to_the_end(world)
