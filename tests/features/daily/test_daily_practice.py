"""A daily whose word its player could know is practice, and earns nothing."""

import json

import pytest

from tests.harness.dailies import MISSES, WORDS, cards, play, results, word_of
from tests.harness.user_installs import user_installs

DAY, NEXT = "2026-01-01", "2026-01-02"


@pytest.fixture
async def world(make_world):
    world = await make_world(secrets=WORDS)
    await world.configure("daily-channel", world.channel)
    return world


async def forget(world, member):
    question = await world.slash(member, "wordbot forget-me")
    await world.tap(member, "Yes, forget me", on=question)
    return question


async def export(world, member):
    reply = await world.slash(member, "wordbot export-my-data")
    return json.loads(reply.file("wordbot-data.json"))


async def ranking(world):
    return await world.slash(world.admin, "leaderboard", game="daily")


async def test_the_posted_word_earns_nothing(world):
    await play(world, world.bob, DAY, "crane", "spoil")
    await world.wait_until(f"{DAY}T12:00")
    await world.slash(world.ann, "daily")
    await world.wait_until(f"{NEXT}T00:00:01")
    (post,), word = results(world), word_of(world, DAY)
    assert f"||**{word.upper()}**||" in post and "**Unfinished** ann" in post

    await world.restart()
    board = await world.slash(world.ann, "lingo guess", word=word)
    assert "**Practice:** this day's results are out" in board and "Streak: **0**" in board
    assert (await export(world, world.ann))["results"] == []
    assert "ann" not in await ranking(world)
    await world.wait_until("2026-01-05T00:01")
    assert "Champion of the week: bob, with 4 points" in results(world)[-1]


async def test_results_wait_a_quarter_of_an_hour_and_no_more(world):
    await world.wait_until(f"{DAY}T23:50")
    board = await world.fill(world.ann, "Guess", "crane", on=await world.slash(world.ann, "daily"))
    await world.wait_until(f"{NEXT}T00:10")
    await world.restart()
    board = await world.fill(world.ann, "Guess", "spoil", on=board)
    assert "It counts if you finish before" in board
    await world.wait_until(f"{NEXT}T00:14:59")
    assert results(world) == []
    await world.wait(2)
    (post,) = results(world)
    assert "**Unfinished** ann" in post and "👑" not in post

    # The game that counted was left unfinished, which is a loss however the practice ends.
    assert "Practice" in await world.fill(world.ann, "Guess", word_of(world, DAY), on=board)
    assert [result["won"] for result in (await export(world, world.ann))["results"]] == [0]


async def test_coming_back_to_a_board_is_being_in_mid_game(world):
    await world.wait_until(f"{DAY}T12:00")
    await world.slash(world.ann, "daily")
    await world.wait_until(f"{DAY}T23:58")
    board = await world.slash(world.ann, "daily")
    await world.wait_until(f"{NEXT}T00:03")
    assert "Streak: **1**" in await world.fill(world.ann, "Guess", word_of(world, DAY), on=board)
    assert "👑 **1/6** ann" in results(world)[0]


async def test_a_word_that_is_never_posted_still_counts_the_next_day(world):
    await world.wait_until(f"{DAY}T20:00")
    board = world.answer(await world.ann.user.slash("daily"))
    ((word,),) = world.sql("SELECT word FROM daily_words")
    await world.wait_until(f"{NEXT}T08:00")
    board = await world.dm(world.ann, word)
    assert "Streak: **1**" in board and "Practice" not in board


async def test_a_group_dms_results_wait_too_and_then_end_what_counts(make_world):
    with user_installs() as installs:
        world = await make_world(secrets=WORDS)
        installs.members.update(world.members)
        installs.group_dm(world.channel)
        await world.wait_until(f"{DAY}T23:55")
        anns, bobs = [await world.slash(member, "daily") for member in (world.ann, world.bob)]
        ((word,),) = world.sql("SELECT word FROM daily_words")
        await world.wait_until(f"{NEXT}T00:01")
        await world.slash(world.cat, "daily")
        assert results(world) == []
        await world.wait_until(f"{NEXT}T08:00")
        assert "Streak: **1**" in await world.fill(world.ann, "Guess", word, on=anns)
        await world.slash(world.ann, "daily")
        (post,) = results(world)
        assert "👑 **1/6** ann\n**Unfinished** bob" in post
        board = await world.fill(world.bob, "Guess", word, on=bobs)
        assert "Practice" in board and "Streak: **0**" in board


async def test_a_lost_daily_replayed_after_forget_me_is_practice(world):
    await play(world, world.bob, DAY, "crane")
    await play(world, world.cat, DAY, *MISSES)
    assert "I keep a note of just that until the day ends" in await world.slash(
        world.cat, "wordbot forget-me"
    )
    await forget(world, world.cat)
    assert world.tables_mentioning(world.cat.id) == []
    (kept,) = (await export(world, world.cat))["forgotten_dailies"]
    assert (kept["day"], kept["expires_at"]) == (DAY, f"{NEXT}T00:00:00+00:00")
    assert (await export(world, world.bob))["forgotten_dailies"] == []

    await world.restart()
    assert "before I forgot you" in await world.slash(world.cat, "daily")
    await forget(world, world.cat)  # a second time does not clear it
    board = await play(world, world.cat, DAY)
    assert "Practice" in board and "Streak: **0**" in board
    await world.wait_until(f"{NEXT}T00:00:01")
    (post,) = results(world)
    assert "👑 **2/6** bob\n**Practice** cat" in post and "cat" not in await ranking(world)
    assert world.sql("SELECT * FROM forgotten_dailies") == []
    assert "Streak: **1**" in await play(world, world.cat, NEXT)


async def test_nothing_is_kept_of_a_daily_that_told_them_nothing_new(world):
    await play(world, world.ann, DAY)
    await world.wait_until(f"{NEXT}T12:00")
    await world.slash(world.ann, "daily")
    await forget(world, world.ann)
    assert world.sql("SELECT * FROM forgotten_dailies") == []
    assert "Streak: **1**" in await play(world, world.ann, NEXT)


async def test_the_others_keep_their_group_streak(world):
    for number, member in enumerate((world.bob, world.ann, world.bob), start=1):
        await world.wait_until(f"2026-01-0{number}T12:00")
        await play(world, member, f"2026-01-0{number}")
    await forget(world, world.ann)
    await world.wait_until("2026-01-04T00:01")
    assert "Group streak: **3 days**" in results(world)[-1]


async def test_a_second_language_says_that_it_is_practice_and_takes_no_crown(world):
    await play(world, world.ann, DAY, *MISSES)
    board = await world.slash(world.ann, "daily", language="es")
    assert "only your first daily of the day" in board
    assert "Español" in await world.slash(world.ann, "daily")
    ((word,),) = world.sql("SELECT word FROM daily_words WHERE language = 'es'")
    assert "Streak: **0**" in await world.fill(world.ann, "Guess", word, on=board)
    assert "Out of guesses" in await world.slash(world.ann, "daily")
    await world.wait_until(f"{NEXT}T00:01")
    (post,) = results(world)
    assert "**Practice** ann" in post and "👑" not in post and "Nobody solved it" in post
    assert "ann **1/6** · Español · Practice" in cards(world)[0]


async def test_giving_up_unguessed_is_a_loss_everywhere(world):
    question = await world.tap(world.ann, "Give up", on=await world.slash(world.ann, "daily"))
    await world.tap(world.ann, "Yes, give up", on=question)
    await world.wait_until(f"{NEXT}T00:01")
    assert "ann **X/6**" in cards(world)[0] and "**X/6** ann" in results(world)[0]
    assert "**1 game** · **0 wins**" in await world.slash(world.ann, "stats")


async def test_a_daily_left_unfinished_is_that_on_the_card_too(world):
    await world.wait_until(f"{DAY}T12:00")
    await world.fill(world.ann, "Guess", "crane", on=await world.slash(world.ann, "daily"))
    await world.slash(world.bob, "daily")
    await world.wait_until(f"{NEXT}T00:01")
    await world.wait_until(f"{NEXT}T13:00")
    card = cards(world)[0]
    assert "**Unfinished** ann, bob" in results(world)[0] and "Practice" not in card
    assert "ann **Unfinished**" in card and "bob **Unfinished**" in card


async def test_a_group_that_plays_now_and_then_gets_its_results_and_its_champion(make_world):
    with user_installs() as installs:
        world = await make_world(secrets="guava")
        installs.members.add(world.ann.id)
        installs.group_dm(world.channel)
        await world.fill(world.ann, "Guess", "guava", on=await world.slash(world.ann, "daily"))
        await world.wait_until("2026-01-06T12:00")
        for _ in range(2):
            assert "Guess" in (await world.slash(world.ann, "daily")).buttons
        _card, day, _todays_card = world.public()
        assert "1 January" in day and "👑 **1/6** ann" in day and "yesterday" not in day
        assert "Champion of the week: ann" in day and installs.refused == []


async def test_forget_me_gives_no_second_go_at_the_dms_daily_either(world):
    board = world.answer(await world.ann.user.slash("daily"))
    question = await world.tap(world.ann.user, "Give up", on=board)
    await world.tap(world.ann.user, "Yes, give up", on=question)
    await forget(world, world.ann)
    assert "Practice" in world.answer(await world.ann.user.slash("daily"))
    assert "Practice" not in await world.slash(world.ann, "daily")
    await world.wait_until(f"{NEXT}T00:00:01")
    assert world.sql("SELECT * FROM forgotten_dailies") == []
