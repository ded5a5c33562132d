import pytest

from tests.harness.moves import COMPUTER_MOVE, record_pings, type_a_challenge, watch_to_the_end
from wordbot.content import load_lexicon


@pytest.fixture
async def world(make_world):
    """The bundled lists, so that the computer has common words to start from."""
    return await make_world()


async def test_a_bare_dm_starts_a_challenge_that_outlives_a_restart(world):
    dm = world.ann.user.dm_channel
    board = await world.dm(world.ann, "Consecrate")
    assert f"**{len(load_lexicon().of_length(10)):,} possible words**." in board
    await world.wait(2 * COMPUTER_MOVE)
    assert len(world.game(dm).contest.calls) == 2
    await world.restart()
    while len(world.game(dm).contest.board.hidden) > 1:
        await world.wait(COMPUTER_MOVE)
    assert "possible word**: consecrate" in world.board(dm)
    assert "The word was **CONSECRATE**" in await watch_to_the_end(world, dm)
    assert len(world.messages(dm)) == 1


@pytest.mark.parametrize("game", ["wheel", "lingo"])
async def test_a_server_challenge_waits_across_a_restart_and_finds_a_rare_word(world, game):
    pings = record_pings(world)
    assert (await world.slash(world.ann, "challenge", game=game)).private
    assert "Send me your secret word" in world.board(world.ann.user.dm_channel)
    await world.restart()
    link = f"(https://discord.com/channels/{world.guild.id}/{world.channel.id})"
    assert link in await world.dm(world.ann, "ragas")
    assert "ragas" not in str(world.board().components).lower()
    assert "Only the computer guesses" in await world.slash(world.bob, f"{game} join")
    assert "The word was **RAGAS**" in await watch_to_the_end(world)
    assert (world.game().outcome.ending, world.game().options.kind, pings) == ("won", game, [])


async def test_with_dms_closed_a_modal_asks_instead(world):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    opened = await world.ann.slash(world.channel, "challenge", skill="easy")
    refusal = await world.submit(world.ann, opened, "recieve")
    assert (refusal.private, "Did you mean receive" in refusal) == (True, True)
    await world.fill(world.ann, "Try another word", "receive", on=refusal)
    assert "easy skill" in world.board()
    assert "Only whoever started" in await world.tap(world.bob, "Stop")
    assert "**RECEIVE**" in await world.tap(world.ann, "Stop")


async def test_an_unlisted_word_can_be_tried_anyway_at_wheel(world):
    ann, dm = world.ann.user, world.ann.user.dm_channel
    refusal = await world.dm(world.ann, "blorft")
    assert "not in the dictionary" in refusal
    assert "blorft" not in refusal.buttons["Try anyway"]["custom_id"]
    await world.restart()
    await world.tap(ann, "Try anyway", on=refusal)
    assert "The word was **BLORFT**" in await watch_to_the_end(world, dm)
    assert "lapsed" in await world.tap(ann, "Try anyway", on=refusal)


async def test_a_refused_word_leaves_the_challenge_waiting(world):
    await world.slash(world.ann, "challenge", game="lingo")
    for word, reason in [
        ("recieve", "Did you mean receive"),
        ("ox", "3 to 12 letters"),
        (max(load_lexicon().blocked), "isn't allowed"),
    ]:
        refusal = await world.dm(world.ann, word)
        assert (reason in refusal, refusal.buttons) == (True, {}), refusal
    await world.dm(world.ann, "naïve")
    assert world.game().contest.answer.text == "naive"


async def test_a_word_answers_a_waiting_challenge_before_the_dms_own_game(world):
    await world.ann.user.slash("lingo start")
    await world.slash(world.ann, "challenge")
    await world.dm(world.ann, "apple")
    await world.dm(world.ann, "spray")
    assert world.game().contest.answer.text == "apple"
    assert [a.word for a in world.game(world.ann.user.dm_channel).contest.attempts] == ["spray"]


async def test_a_cancelled_challenge_waits_no_more(world):
    await world.tap(world.ann, "Cancel", on=await world.slash(world.ann, "challenge"))
    assert "Wheel challenge" in await world.dm(world.ann, "apple")
    assert world.public() == []


async def test_a_channel_taken_meanwhile_keeps_the_challenge_waiting(world):
    await world.slash(world.ann, "challenge")
    await world.slash(world.bob, "lingo start")
    assert "Another game has started" in await world.dm(world.ann, "apple")
    await world.slash(world.bob, "lingo stop")
    assert "Watch me guess" in await world.dm(world.ann, "apple")


async def test_a_finished_challenge_offers_another_word_or_the_other_game(world):
    await world.tap(world.ann, "Stop", on=await type_a_challenge(world, world.ann, "apple"))
    await world.tap(world.ann, "Same word in Lingo")
    assert (world.game().options.kind, world.game().contest.answer.text) == ("lingo", "apple")
    await world.tap(world.ann, "Stop")
    await world.fill(world.bob, "Play again", "grape")
    assert (world.game().starter, world.game().contest.answer.text) == (world.bob.id, "grape")
