import pytest

from tests.harness.dailies import WORDS, play, results, word_of


@pytest.fixture
async def world(make_world):
    return await make_world(secrets=WORDS)


async def test_everyone_gets_the_same_word_on_a_private_board(world):
    await world.slash(world.cat, "lingo start")
    first = await play(world, world.ann, "2026-01-01", "crane")
    second = await play(world, world.bob, "2026-01-01")
    assert first.private and "won in 2 guesses" in first
    assert second.private and "won in 1 guess" in second
    assert len(world.public()) == 1 and not world.game().outcome


async def test_the_board_reopens_after_a_restart_and_a_change_of_word_list(world):
    board = await world.slash(world.ann, "daily")
    await world.fill(world.ann, "Guess", "crane", on=board)
    word = word_of(world, "2026-01-01")
    world.settings.secrets.write_text("zebra")
    await world.restart()
    board = await world.slash(world.ann, "daily")
    assert "CRANE" in board and "guess 2 of 6" in board
    assert "won" in await world.fill(world.ann, "Guess", word, on=board)
    assert word.upper() in await play(world, world.bob, "2026-01-01")


async def test_six_wrong_guesses_lose_and_there_is_no_second_go(world):
    board = await world.slash(world.ann, "daily")
    assert "not in the dictionary" in await world.fill(world.ann, "Guess", "zzzzz", on=board)
    for guess in ["crane", "spoil", "dumpy", "fight", "brick", "vowel"]:
        board = await world.fill(world.ann, "Guess", guess, on=board)
    assert "Out of guesses" in board and "Streak: **0**" in board
    buttons = (await world.slash(world.ann, "daily")).buttons
    assert "Share" in buttons and "Guess" not in buttons


async def test_sharing_posts_a_grid_without_spoilers(world):
    board = await play(world, world.ann, "2026-01-01", "crane")
    shared = await world.tap(world.ann, "Share", on=board)
    assert not shared.private and not shared.pings
    assert "**2/6**" in shared and shared.text.endswith("\n🟩🟩🟩🟩🟩")
    everything = str(shared.components).lower()
    assert "crane" not in everything and word_of(world, "2026-01-01") not in everything
    analysis = await world.tap(world.ann, "Analyse", on=board)
    assert analysis.private and "CRANE" in analysis
    assert (await world.tap(world.bob, "Play today's", on=shared)).private


@pytest.mark.parametrize(
    ("zone", "last_minute", "day", "next_day"),
    [
        ("UTC", "2026-01-05T23:59", "2026-01-05", "2026-01-06"),
        ("Tokyo", "2026-01-05T14:59", "2026-01-05", "2026-01-06"),
        ("new york", "2026-03-09T03:59", "2026-03-08", "2026-03-09"),  # a day of 23 hours
        ("Europe/London", "2026-10-25T23:59", "2026-10-25", "2026-10-26"),  # a day of 25
        ("America/Santiago", "2026-09-06T03:59", "2026-09-05", "2026-09-06"),  # 00:00 is skipped
    ],
)
async def test_a_game_across_midnight_counts_for_the_day_it_began(
    world, zone, last_minute, day, next_day
):
    await world.set_time_zone(zone)
    await world.configure("daily-channel", world.channel)
    await world.wait_until(last_minute)
    old_board = await world.slash(world.ann, "daily")
    await world.wait(59)
    assert "daily of" not in await world.slash(world.ann, "daily")
    await world.wait(61)
    assert "Finish yesterday's" in (await world.slash(world.ann, "daily")).buttons
    assert word_of(world, next_day) != word_of(world, day) and results(world) == []
    assert "Streak: **1**" in await world.fill(
        world.ann, "Guess", word_of(world, day), on=old_board
    )
    (post,) = results(world)
    assert "👑 **1/6** ann" in post and f"was **{word_of(world, day).upper()}**" in post
    assert "Streak: **2**" in await play(world, world.ann, next_day)


async def test_yesterdays_board_stays_in_reach_and_leads_to_todays(world):
    await world.wait_until("2026-01-01T20:00")
    for member in (world.ann, world.bob):
        await world.fill(member, "Guess", "crane", on=await world.slash(member, "daily"))
    await world.wait_until("2026-01-02T08:00")
    today = await world.fill(world.ann, "Guess", "spoil", on=await world.slash(world.ann, "daily"))
    old = await world.tap(world.ann, "Finish yesterday's", on=today)
    assert "CRANE" in old and "daily of 1 January 2026" in old and "Play today's" in old.buttons
    old = await world.fill(world.ann, "Guess", word_of(world, "2026-01-01"), on=old)
    assert "won in 2" in old and "next word" not in old
    today = await world.tap(world.ann, "Play today's", on=old)
    assert "SPOIL" in today and "Finish yesterday's" not in today.buttons

    await world.wait_until("2026-01-02T21:00")  # a day after Bob's last guess
    old = await world.tap(world.bob, "See yesterday's", on=await world.slash(world.bob, "daily"))
    assert word_of(world, "2026-01-01").upper() in old and "Play today's" in old.buttons


async def test_a_missed_day_ends_the_streak(world):
    for day in ("2026-01-01", "2026-01-02", "2026-01-04"):
        await world.wait_until(f"{day}T12:00")
        board = await play(world, world.ann, day)
    assert "Streak: **1** (best 2)" in board


async def test_results_are_posted_once_across_restarts(world):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, "2026-01-01", "crane")
    await play(world, world.bob, "2026-01-01")
    await world.restart(down_for=25 * 3600)
    await world.restart()
    await world.wait(3600)
    (post,) = results(world)
    assert f"The word was **{word_of(world, '2026-01-01').upper()}**" in post
    assert "**1/6** bob\n**2/6** ann" in post
    assert post.pings == []


@pytest.mark.parametrize(("status", "failures", "posts"), [(503, 2, 1), (429, 20, 1), (403, 1, 0)])
async def test_only_a_permanent_refusal_gives_a_post_up(world, status, failures, posts):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, "2026-01-01")
    path, earlier = f"/channels/{world.channel.id}/messages", len(world.env.http_requests)
    world.env.inject_error("POST", path, status=status, times=failures)
    await world.wait(30 * 3600)
    assert len(results(world)) == posts
    assert len([r for r in world.env.http_requests[earlier:] if r.path == path]) == failures + posts


async def test_nothing_is_posted_without_a_channel(world):
    await play(world, world.ann, "2026-01-01")
    await world.wait(50 * 3600)
    assert world.public() == []


async def test_each_server_and_the_dm_have_their_own_puzzle(world):
    await play(world, world.ann, "2026-01-01")
    other = world.env.create_guild()
    there, ann_there = other.create_text_channel("games"), other.add_member(world.ann.user)
    assert "guess 1 of 6" in await world.slash(ann_there, "daily", channel=there)
    assert "guess 1 of 6" in world.answer(await world.ann.user.slash("daily"))


async def test_a_change_of_time_zone_cannot_reopen_a_word_that_is_public(world):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, "2026-01-01")
    await world.wait_until("2026-01-02T01:00")
    await world.set_time_zone("Los Angeles")
    await world.slash(world.bob, "daily")
    assert world.sql("SELECT day FROM daily_plays WHERE player_id = ?", world.bob.id) == [
        ("2026-01-02",)
    ]


@pytest.mark.parametrize(
    ("old", "new", "day", "midnight"),
    [
        ("UTC", "Auckland", "2026-01-05", "2026-01-06T00:00"),
        ("UTC", "Honolulu", "2026-01-05", "2026-01-06T00:00"),
        ("Pago Pago", "Kiritimati", "2026-01-05", "2026-01-06T11:00"),
    ],
)
async def test_a_new_time_zone_waits_for_midnight(world, old, new, day, midnight):
    await world.set_time_zone(old)
    await world.configure("daily-channel", world.channel)
    await world.wait_until("2026-01-05T20:00")
    await play(world, world.ann, day)
    await world.set_time_zone("Tokyo")
    assert "once today's daily ends" in await world.set_time_zone(new)
    await world.restart()
    await world.wait_until(midnight.replace("06T00:00", "05T23:59").replace("11:00", "10:59"))
    assert "won in 1 guess" in await play(world, world.bob, day)
    assert results(world) == []
    await world.wait(120)
    assert "2 players yesterday" in world.board()
    board = await world.slash(world.ann, "daily")
    word = world.sql("SELECT word FROM daily_words ORDER BY day DESC")[0][0]
    assert "Streak: **2**" in await world.fill(world.ann, "Guess", word, on=board)


async def test_missing_a_day_that_a_new_time_zone_cut_short_ends_no_streak(world):
    await play(world, world.ann, "2026-01-01")
    await play(world, world.bob, "2026-01-01")
    await world.set_time_zone("Auckland")
    await world.wait_until("2026-01-02T20:00")  # the 2nd lasted 11 hours
    assert "Streak: **2**" in await play(world, world.ann, "2026-01-03")
    await world.wait_until("2026-01-03T20:00")
    assert "Streak: **1**" in await play(world, world.bob, "2026-01-04")


async def test_an_unfinished_daily_is_lost_when_it_was_left(make_world):
    world = await make_world(secrets="guava")

    async def win(times):
        for _ in range(times):
            await world.wait(60)
            await world.slash(world.ann, "lingo start")
            await world.fill(world.ann, "Guess", "guava")

    await win(2)
    await world.fill(world.ann, "Guess", "crane", on=await world.slash(world.ann, "daily"))
    await win(3)
    await world.wait(25 * 3600)
    stats = await world.slash(world.ann, "stats")
    assert "**6 games** · **5 wins**" in stats and "Win streak: **3** · best 3" in stats


async def test_giving_up_asks_first(world):
    question = await world.tap(world.ann, "Give up", on=await world.slash(world.ann, "daily"))
    assert list(question.buttons) == ["Yes, give up", "Keep playing"]
    board = await world.tap(world.ann, "Keep playing", on=question)
    assert "guess 1 of 6" in board and world.sql("SELECT * FROM results") == []
    assert "Give up this daily?" in await world.slash(world.ann, "lingo guess", word="QUIT")
    question = await world.tap(world.ann, "Give up", on=board)
    assert "The word was" in await world.tap(world.ann, "Yes, give up", on=question)


@pytest.mark.parametrize("public_game", [None, "lingo", "wheel"])
async def test_a_typed_guess_goes_to_the_daily_if_that_is_their_only_game(world, public_game):
    if public_game:
        await world.slash(world.bob, f"{public_game} start")
    await world.slash(world.ann, "daily")
    board = await world.slash(world.ann, "lingo guess", word="crane")
    assert board.private and "CRANE" in board and "guess 2 of 6" in board
    assert not any("CRANE" in message for message in world.public())


async def test_someone_in_two_games_is_asked_which(world):
    await world.slash(world.ann, "lingo start")
    await world.slash(world.ann, "daily")
    question = await world.slash(world.ann, "lingo guess", word="crane")
    assert question.private and "Which game is **CRANE** for?" in question
    daily, here = question.buttons
    board = await world.tap(world.ann, daily, on=question)
    assert board.private and "guess 2 of 6" in board and "CRANE" not in world.board()
    question = await world.slash(world.ann, "lingo guess", word="spoil")
    await world.tap(world.ann, here, on=question)
    assert "SPOIL" in world.board() and "SPOIL" not in await world.slash(world.ann, "daily")

    await world.slash(world.ann, "lingo guess", word=word_of(world, "2026-01-01"))
    assert not world.game().outcome
    await play(world, world.ann, "2026-01-01")
    await world.slash(world.ann, "lingo guess", word="dumpy")
    assert "DUMPY" in world.board()


async def test_a_racer_s_guess_goes_to_the_race_until_they_have_solved_it(world):
    await world.slash(world.ann, "daily")
    await world.slash(world.ann, "party start", games="lingo")
    await world.tap(world.bob, "Join")
    await world.slash(world.ann, "party begin")
    await world.slash(world.ann, "lingo guess", word=world.game().contest.answer.text)
    assert world.game().contest.race_in_hand.entry(world.ann.id).solved
    assert "Which game" in await world.slash(world.ann, "lingo guess", word="crane")
    assert "guess 1 of 6" in await world.slash(world.ann, "daily")


async def test_a_word_by_dm_goes_to_the_daily(world):
    await world.ann.user.slash("daily")
    assert "guess 2 of 6" in await world.dm(world.ann, "crane")
    assert "use `/challenge`" in await world.dm(world.ann, "lighthouse")
    await world.slash(world.ann, "daily")
    question = await world.dm(world.ann, "spoil")
    board = await world.tap(world.ann.user, list(question.buttons)[1], on=question)
    assert "SPOIL" in board and "CRANE" not in board
    assert len(world.sql("SELECT id FROM games")) == 2
