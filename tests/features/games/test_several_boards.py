"""Lingo on several boards, through the real bot."""

import pytest

from tests.harness.racing import CARD_PAUSE
from tests.languages.test_choosing import paste
from wordbot.engine.contest import Ending

WORDS = ("guava", "chide", "plumb", "stork")


@pytest.fixture
async def world(make_world):
    return await make_world(secrets="\n".join(WORDS), message_content=True)


async def test_classic_by_tapping_with_a_restart_a_latecomer_and_a_leaver(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    await world.slash(ann, "lingo start", boards=4)
    await world.tap(bob, "Join")
    await world.fill(ann, "Guess", "crane")
    board = await world.fill(bob, "Guess", "chide")
    assert "solved **CHIDE**" in board and "bob ✅" in board and len(board.pictures) == 1
    assert "CHIDE" not in board.alt
    await world.restart()
    await world.tap(cat, "Join")
    assert "✅ CHIDE" in await world.form(ann, "Guess")
    await world.tap(bob, "Leave")
    for member, word in ((ann, "guava"), (cat, "plumb"), (ann, "stork")):
        board = await world.fill(member, "Guess", word)
    assert "won, with 2 of 4 boards!" in board and world.game().outcome.winners == (ann.id,)
    assert {word.upper() for word in WORDS} <= set(board.buttons)

    analysis = await world.tap(ann, "Analyse", board)
    assert all(f"**{word.upper()}**" in analysis for word in WORDS)
    last = world.game().contest.secrets[3].text.upper()
    assert f"**Analysis** · **{last}**" in await world.choose(ann, "4.0", analysis)
    stats = await world.slash(ann, "stats")
    assert "Several boards: won 1 of 1" in stats and "**1 win**" in stats
    assert "Several boards: won 0 of 1" in await world.slash(bob, "stats")
    assert world.sql("SELECT * FROM lingo_wins") == []
    assert "Nothing here yet" in await world.slash(ann, "leaderboard", game="lingo")
    await world.tap(ann, "Play again", board)
    assert len(world.game().contest.boards) == 4 and not world.game().outcome


async def test_a_race_by_tapping_with_a_restart_a_latecomer_and_a_leaver(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    await world.slash(ann, "lingo start", rules="race", boards=4, bots=1, skill="easy")
    for member, label in ((bob, "Join"), (ann, "Begin")):
        await world.tap(member, label)
        await world.wait(CARD_PAUSE)
    own = await world.fill(ann, "Guess", "crane")
    assert own.private and len(own.pictures) == 1 and "guess 2 of 9" in own
    await world.fill(bob, "Guess", world.game().contest.secrets[1].text)
    await world.wait(CARD_PAUSE)
    assert "⬛🟩⬛⬛ bob 1/9" in world.board()
    await world.restart(down_for=600)
    await world.tap(bob, "Leave")
    await world.fill(cat, "Guess", "moist")
    for member in (ann, cat):
        for word in WORDS:
            own = await world.fill(member, "Guess", word)
        await world.wait(CARD_PAUSE)
    await world.wait(30)
    game, card = world.game(), world.board()
    assert game.outcome.ending is Ending.WON and bob.id not in game.seating.active
    assert all(game.contest.entry(member.id).solved for member in (ann, cat))
    assert "The answers were" in card and "CRANE GUAVA CHIDE PLUMB STORK" in card
    analysis = await world.tap(ann, "Analyse", card)
    assert all(analysis.text.count(f"· **{word.upper()}** ·") == 2 for word in WORDS)
    assert "in 1 race" in await world.slash(ann, "leaderboard", game="lingo-boards-race")
    assert "Nothing here yet" in await world.slash(ann, "leaderboard", game="lingo-race")


async def test_a_text_only_board_has_every_boards_clues_and_takes_typed_guesses(world):
    await world.go_text_only(world.ann)
    await world.slash(world.ann, "lingo start", boards=4, first_letter=True)
    await world.say(world.ann, "crane")
    await world.wait(5)
    board, secrets = world.board(), [secret.text for secret in world.game().contest.secrets]
    statuses = {"guava": "--A--", "chide": "C---E", "plumb": "-----", "stork": "-r---"}
    assert not board.pictures and "Ruled out: N" in board
    assert " ".join(f"`{statuses[secret]}`" for secret in secrets) + " **CRANE**" in board
    assert f"**{secrets.index('stork') + 1}** `S _ _ _ _` + R" in board


async def test_a_racer_plays_by_dm(world):
    await world.seat_everyone("lingo", rules="race", boards=4)
    for word in WORDS:
        own = await world.dm(world.bob, word)
    assert "Solved" in own and world.game().contest.entry(world.bob.id).solved


async def test_a_hint_is_one_tap_and_unranks_the_game(world):
    await world.slash(world.ann, "lingo start", boards=2)
    first = world.game().contest.secrets[0].text[0].upper()
    board = await world.tap(world.ann, "Hint")
    assert f"took a hint: **{first}**" in board and "assisted" in board


@pytest.mark.parametrize(
    ("options", "answer"),
    [
        ({"picker": "me"}, "leave out `picker` or `boards`"),
        ({"attempts": 3}, "4 boards need at least 4 attempts"),
    ],
)
async def test_options_that_cannot_go_with_it_are_refused(world, options, answer):
    assert answer in await world.slash(world.ann, "lingo start", boards=4, **options)
    assert world.sql("SELECT id FROM games") == []


async def test_the_show_says_that_it_has_one_board(world):
    note = await world.slash(world.ann, "lingo start", rules="show", boards=2)
    assert "I ignored `boards`" in note and world.game().options.boards == 1


async def test_a_pack_of_mixed_lengths_deals_different_words_of_one(world):
    await paste(world, "Zoo", "cat\nlion\nbear\ntiger\ngiraffe\nelephant")
    refusal = await world.slash(world.ann, "lingo start", boards=4, pack="Zoo")
    assert "4 boards need 4 words of one length" in refusal
    await world.slash(world.ann, "lingo start", boards=2, pack="Zoo")
    assert {secret.text for secret in world.game().contest.secrets} == {"lion", "bear"}


async def test_a_default_pack_that_is_too_small_is_passed_over(world):
    await paste(world, "Zoo", "cat\nlion\nbear")
    await world.configure("default-pack", str(world.sql("SELECT id FROM packs")[0][0]))
    await world.slash(world.ann, "lingo start", boards=4)
    assert {secret.text for secret in world.game().contest.secrets} == set(WORDS)
