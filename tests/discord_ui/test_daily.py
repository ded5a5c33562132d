import pytest

WORDS = "guava melon lemon peach mango grape"


@pytest.fixture
async def world(make_world):
    return await make_world(secrets=WORDS)


def word_of(world, day, guild=None):
    query = "SELECT word FROM daily_words WHERE day = ? AND guild_id = ?"
    return world.sql(query, day, (guild or world.guild).id)[0][0]


async def play(world, member, day, *wrong):
    board = await world.slash(member, "daily")
    for guess in [*wrong, word_of(world, day)]:
        board = await world.fill(member, "Guess", guess, on=board)
    return board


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
    assert list((await world.slash(world.ann, "daily")).buttons) == [
        "Share",
        "Analyse",
        "Look it up",
    ]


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
    assert world.public() == []
    await world.wait(61)
    (post,) = world.public()
    assert "Unfinished" in post and word_of(world, day).upper() not in post

    assert "Finish yesterday's" in (await world.slash(world.ann, "daily")).buttons
    assert word_of(world, next_day) != word_of(world, day)
    assert "Streak: **1**" in await world.fill(
        world.ann, "Guess", word_of(world, day), on=old_board
    )
    assert "Streak: **2**" in await play(world, world.ann, next_day)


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
    (post,) = world.public()
    assert f"The word was **{word_of(world, '2026-01-01').upper()}**" in post
    assert "**1/6** bob\n**2/6** ann" in post
    assert post.pings == []


@pytest.mark.parametrize(("status", "failures", "posts"), [(503, 2, 1), (429, 20, 1), (403, 1, 0)])
async def test_only_a_permanent_refusal_gives_a_post_up(world, status, failures, posts):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, "2026-01-01")
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=status, times=failures)
    await world.wait(30 * 3600)
    assert len(world.public()) == posts
    assert len([r for r in world.env.http_requests if r.path == path]) == failures + posts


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
