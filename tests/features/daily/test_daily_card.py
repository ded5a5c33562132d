"""Each channel's one card for the day."""

import re

import pytest

from tests.harness.dailies import MISSES, WORDS, add_crowd, cards, play, results, word_of
from tests.harness.meter import metered
from tests.harness.mishaps import at_once, refusing
from tests.harness.rulebook import length
from tests.harness.seeding import repeat_game
from wordbot.features.daily.cards.display import PAUSE_SECONDS, REFUSED_PAUSE_SECONDS

DAY = "2026-01-01"
SOLVED = "🟩" * 5


@pytest.fixture
async def world(make_world):
    return await make_world(secrets=WORDS)


def channel_requests(world, method):
    requests = world.env.http_requests
    return [r for r in requests if r.method == method and r.path.startswith("/channels/")]


async def card(world, channel=None):
    """Once it has had time to catch up."""
    await world.wait(PAUSE_SECONDS)
    (only,) = cards(world, channel)
    return only


async def test_the_daily_channels_card_appears_and_follows_play_from_anywhere(world):
    news = world.guild.create_text_channel("news")
    await world.configure("daily-channel", news)
    assert world.public(news) == []
    board = await world.slash(world.ann, "daily")
    assert "ann · playing" in world.board(news)
    await world.fill(world.ann, "Guess", "fight", on=board)
    await world.dm(world.ann, word_of(world, DAY))
    await play(world, world.bob, DAY, *MISSES)
    assert "guess 1 of 6" in await world.tap(world.cat, "Play today's", on=world.board(news))

    shown = await card(world, news)
    heads = [line for line in shown.text.splitlines() if line[0].isalpha()]
    assert heads == ["ann **2/6**", "bob **X/6**", "cat · playing"]
    assert len(shown.text.splitlines()) == 1 + 3 + 2 + 6 and not shown.pings
    assert not any(w in str(shown.components).lower() for w in (*MISSES, word_of(world, DAY)))
    assert world.public() == []


async def test_a_channel_chosen_during_the_day_gets_its_card_at_once(world):
    await play(world, world.ann, DAY)
    await world.configure("daily-channel", world.channel)
    assert "ann **1/6**" in world.board()


async def test_share_adds_a_member_once_however_often_it_is_tapped(world):
    ann, bob = await play(world, world.ann, DAY, "crane"), await play(world, world.bob, DAY)
    await play(world, world.cat, DAY)
    taps = [(world.ann, ann), (world.ann, ann), (world.bob, bob)]
    await at_once(world, *(member.click(on.message, label="Share") for member, on in taps))
    await world.wait(3600)
    await world.restart()
    again = await world.tap(world.ann, "Share", on=await world.slash(world.ann, "daily"))
    shown = await card(world)
    assert again.private and f"/{world.channel.id}/{shown.id})" in again
    assert shown.text.count("ann") == 1 and "cat" not in shown
    assert shown.text.index("bob **1/6**") < shown.text.index("ann **2/6**")


async def test_share_works_outside_the_game_channels_and_where_the_bot_cannot_post(world):
    other = world.guild.create_text_channel("other")
    await world.configure("game-channels", world.channel)
    with refusing(lambda method, path: path.startswith("/channels/") and (403, 50001)):
        for member in (world.ann, world.bob):
            await world.tap(member, "Share", on=await play(world, member, DAY, channel=other))
        assert "bob" in await card(world, other)
        await world.wait(3600)  # and now no token reaches it
        board = await play(world, world.cat, DAY, channel=other)
        for _ in range(2):
            await world.tap(world.cat, "Share", on=board)
            await world.wait(20 * 60)
    _, newest = cards(world, other)
    assert newest.text.count(SOLVED) == 3


async def test_a_tap_updates_a_card_that_the_bot_may_not_edit(world):
    await world.configure("daily-channel", world.channel)
    board = await world.slash(world.ann, "daily")
    with refusing(lambda method, path: path.startswith("/channels/") and (403, 50001)):
        await world.fill(world.ann, "Guess", word_of(world, DAY), on=board)
        assert "ann · playing" in await card(world)
        board = await world.tap(world.bob, "Play today's")
        assert board.private and "guess 1 of 6" in board
        assert "ann **1/6**" in world.board() and "bob · playing" in world.board()


async def test_a_servers_daily_that_is_finished_by_dm_is_shared_in_the_server(world):
    await world.slash(world.ann, "daily")
    board = await world.dm(world.ann, word_of(world, DAY))
    answer = await world.tap(world.ann.user, "Share", on=board)
    assert "ann **1/6**" in world.board() and str(world.board().id) in answer


async def test_those_who_play_by_dm_never_see_each_other(world):
    for member in (world.ann, world.bob):
        await member.user.slash("daily")
        ((word,),) = world.sql("SELECT word FROM daily_words")
        shared = await world.tap(member.user, "Share", on=await world.dm(member, word))
        assert shared.text.count(SOLVED) == 1 and member.mention in shared
    await world.wait(5 * 24 * 3600)
    assert results(world, world.ann.user.dm_channel) == []
    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    assert world.sql("SELECT channel_id FROM daily_cards") == [(world.bob.user.dm_channel.id,)]


@pytest.mark.parametrize("streak", [31, 32, 33, 34, 200])
async def test_a_long_streak_is_counted_back_to_its_gap(world, streak):
    board = await play(world, world.ann, DAY)
    ((game_id,),) = world.sql("SELECT id FROM games")
    await repeat_game(world, game_id, streak - 1)
    await repeat_game(world, game_id, 50, after=streak)
    await world.tap(world.ann, "Share", board)
    assert re.search(rf"streak {streak}\b", (await card(world)).text)


async def test_more_grids_and_years_of_old_plays_cost_a_card_no_more(world):
    async def cost_of_a_share(member):
        board = await play(world, member, DAY)
        await world.wait(PAUSE_SECONDS)
        async with metered(world) as cost:
            await world.tap(member, "Share", board)
        return cost

    await cost_of_a_share(world.ann)
    ((game_id,),) = world.sql("SELECT id FROM games")
    await repeat_game(world, game_id, 200, after=1)
    two = await cost_of_a_share(world.bob)
    await repeat_game(world, game_id, 1800, after=201)
    three = await cost_of_a_share(world.cat)
    assert (await card(world)).text.count(SOLVED) == 3
    assert three.queries <= two.queries and three.visited <= 1.5 * two.visited


async def test_a_shared_grid_carries_its_own_days_streak(world):
    await play(world, world.ann, DAY)
    await world.wait_until("2026-01-02T23:58")
    second = await play(world, world.ann, "2026-01-02")
    await world.wait(180)
    await play(world, world.ann, "2026-01-03")
    shared = await world.tap(world.ann, "Share", on=second)
    assert "2 January" in shared and "streak 2" in shared


async def test_a_deleted_card_comes_back_with_the_next_change(world):
    await world.configure("daily-channel", world.channel)
    await play(world, world.ann, DAY)
    world.env.backend.delete_message(world.channel.id, (await card(world)).id)
    await world.slash(world.bob, "daily")
    assert "ann **1/6**" in await card(world)


@pytest.mark.parametrize("refusal", [(503, 0), (403, 50013), (429, 30046)])
async def test_what_could_not_be_sent_goes_out_once_after_a_restart(world, refusal):
    await world.configure("daily-channel", world.channel)
    for member in (world.ann, world.bob):  # first its post, then an edit
        with refusing(lambda method, path: path.startswith("/channels/") and refusal):
            await play(world, member, DAY)
            await world.wait(PAUSE_SECONDS)
        await world.restart()
        assert f"{member.name} **1/6**" in await card(world)
    before = len(channel_requests(world, "PATCH"))
    await world.restart()
    await world.wait(REFUSED_PAUSE_SECONDS)
    assert len(channel_requests(world, "PATCH")) == before


@pytest.mark.parametrize("has_daily_channel", [True, False])
async def test_a_forgotten_member_leaves_the_cards(world, has_daily_channel):
    if has_daily_channel:
        await world.configure("daily-channel", world.channel)
    for day in (DAY, "2026-01-02"):
        await world.wait_until(f"{day}T12:00")
        for member in (world.bob, world.cat):
            await world.tap(member, "Share", on=await play(world, member, day))
    await world.tap(world.bob, "Yes, forget me", await world.slash(world.bob, "wordbot forget-me"))
    await world.wait(PAUSE_SECONDS)
    assert [("bob" in shown, "cat" in shown) for shown in cards(world)] == [(False, True)] * 2


async def test_a_busy_card_is_edited_calmly_and_has_a_way_to_every_grid(world):
    await world.configure("daily-channel", world.channel)
    crowd = range(10**18, 10**18 + 120)

    def guesses(player):
        return [*MISSES[: player % 7], word_of(world, DAY)][: 1 if player % 2 else 6]

    for first in range(0, len(crowd), 5):  # one a second
        await add_crowd(world, crowd[first : first + 5], guesses)
        await world.wait(5)
    shown = await card(world)
    assert len(channel_requests(world, "POST")) == 1
    assert len(channel_requests(world, "PATCH")) <= len(crowd) / PAUSE_SECONDS + 1
    assert "120 players" in shown and length(shown.text) < 4000

    page = await world.tap(world.ann, "All grids", on=shown)
    texts = [page.text]
    while "Next" in page.buttons:
        await world.wait(2)
        page = await world.tap(world.ann, "Next", on=page)
        texts.append(page.text)
    listed = re.findall(r"^rival(\d+)", "\n".join(texts), re.MULTILINE)
    assert page.private and sorted(map(int, listed)) == list(range(len(crowd)))
