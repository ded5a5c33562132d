"""The two races, through the real bot."""

import json
from datetime import timedelta
from itertools import pairwise

import pytest

from tests.harness.moves import record_pings
from tests.harness.racing import CARD_PAUSE, own_boards, record_card_edits
from tests.harness.rulebook import check_request
from tests.harness.tables import MISSES, near_miss


async def begin(world, kind, *others, **options):
    await world.slash(world.ann, f"{kind} start", rules="race", **options)
    for member in (*others, world.ann):
        await world.tap(member, "Begin" if member is world.ann else "Join")
        await world.wait(CARD_PAUSE)


async def test_a_lingo_race_from_lobby_to_leaderboard(world):
    ann, bob, cat = world.ann, world.bob, world.cat
    pings = record_pings(world)
    await begin(world, "lingo", bob)
    assert sorted(pings) == ["ann", "bob"]
    own = await world.fill(ann, "Guess", "gulag")
    assert own.private and own.pictures and "GULAG" in own
    own = await world.fill(ann, "Guess", "guava", on=own)
    assert "Solved" in own and own_boards(world, ann) == [own.id]
    assert (await world.slash(cat, "lingo guess", word="stare")).private
    await world.wait(CARD_PAUSE)
    assert "🟩🟩🟩🟩🟩 ann ✅ 2/6" in world.board()
    assert "⬛⬛🟩⬛⬛ cat 1/6" in world.board()

    await world.wait(180)
    card = world.board()
    assert "**229** · 0:02\n-# GULAG GUAVA" in card and "❌\n-# STARE" in card
    assert len(world.public()) == 1 and world.pinged() == [] and len(pings) == 2
    (result,) = [message for message in world.messages() if message.id == own.id]
    assert "You're **#1** of 2" in result and not result.pictures
    assert "229 points in 1 race" in await world.slash(ann, "leaderboard", game="lingo-race")
    assert "Lingo race: won 1 of 1" in await world.slash(ann, "stats")
    assert "No finished games" in await world.slash(bob, "stats")


@pytest.mark.parametrize("kind", ["lingo", "wheel"])
async def test_nothing_that_others_are_sent_gives_away_a_try(world, kind):
    await begin(world, kind, world.bob, bots=1)
    await world.wait(10)
    race, requests = world.game().contest, world.env.backend.http_requests
    label = "Guess" if kind == "lingo" else "Solve"
    tries = ["nymph" if kind == "lingo" else near_miss(race.board), race.secret.text]
    seen_by_others = []
    for text in tries:
        await world.fill(world.ann, label, text)
        start = len(requests)
        await world.wait(10)
        for member in (world.bob, world.cat):
            for button in set(world.board().buttons) - {"Leave", "Join"}:
                await member.click(world.board().message, label=button)
        seen_by_others += [request.json for request in requests[start:]]
    assert world.game().is_running and world.game().contest.entry(world.ann.id).solved
    sent = json.dumps(seen_by_others).lower().replace(" ", "")
    computer = world.game().contest.entry(-1).tries
    assert [text for text in (*tries, *computer) if text.replace(" ", "") in sent] == []


async def test_a_typo_is_explained_on_the_players_one_board_and_costs_nothing(world):
    await begin(world, "lingo", world.bob)
    await world.fill(world.ann, "Guess", "stare")
    own = await world.slash(world.ann, "lingo guess", word="guavx")
    assert "not in the dictionary" in own and "STARE" in own
    own = await world.fill(world.ann, "Guess", "stare", on=own)
    assert "already been guessed" in own and own_boards(world, world.ann) == [own.id]
    assert "has 5 letters" in await world.fill(world.cat, "Guess", "fig")
    assert world.cat.id not in world.game().seating
    assert world.game().contest.entry(world.ann.id).tries == ("stare",)


async def test_running_out_of_guesses_does_not_show_the_word(world):
    await begin(world, "lingo", world.bob)
    for word in MISSES[:6]:
        own = await world.slash(world.ann, "lingo guess", word=word)
    assert "Out of guesses" in own and "GUAVA" not in own
    assert list(own.buttons) == ["Watch the others"]
    assert "out of guesses" in await world.tap(world.ann, "Guess")


async def test_a_wheel_race_turns_its_letters_and_locks_out_a_wrong_answer(world):
    await begin(world, "wheel", world.bob)
    first = world.board().alt
    await world.wait(20)
    race = world.game().contest
    assert world.board().alt.count("_") < first.count("_")
    own = await world.fill(world.ann, "Solve", near_miss(race.board))
    assert own.private and "locks you out" in own
    assert "Try again in 10 seconds" in await world.tap(world.ann, "Solve", on=own)
    assert "turn by themselves" in await world.slash(world.bob, "wheel guess", letter="e")
    assert "Solved" in await world.slash(world.bob, "wheel solve", answer=race.secret.text)
    await world.wait(10)
    await world.fill(world.ann, "Solve", race.secret.text, on=own)
    await world.wait(CARD_PAUSE)
    assert f"<@{world.bob.id}> won" in world.board()
    assert race.secret.text.upper() in world.board()


async def test_a_wheel_lobby_can_switch_to_a_race(world):
    await world.slash(world.ann, "wheel start", bots=1)
    assert "**Wheel race**" in await world.choose(world.ann, "race")


@pytest.mark.parametrize(
    ("kind", "secret"), [("lingo", ["zebra"]), ("wheel", ["Zebra Crossing", "Place"])]
)
async def test_a_picker_watches_computers_race(world, kind, secret):
    opened = await world.cat.slash(
        world.channel, f"{kind} start", rules="race", picker="me", bots=2
    )
    await world.submit(world.cat, opened, *secret)
    await world.tap(world.cat, "Begin")
    assert "You picked" in await world.tap(world.cat, "Guess" if kind == "lingo" else "Solve")
    await world.wait(5)
    assert world.game().is_running
    await world.wait(180)
    assert secret[0].upper() in world.board()
    assert all(world.game().contest.entry(computer).tries for computer in (-1, -2))


@pytest.mark.parametrize("down_for", [8, 3600])
async def test_downtime_does_not_eat_the_clock(world, down_for):
    await begin(world, "lingo", world.bob)
    await world.wait(58)
    own = await world.fill(world.ann, "Guess", "stare")
    await world.restart(down_for)
    await world.fill(world.bob, "Guess", "stare")
    await world.fill(world.ann, "Guess", "guava", on=own)
    assert world.game().contest.entry(world.ann.id).at < timedelta(seconds=61)
    await world.wait(118)
    assert world.game().is_running
    await world.wait(4)
    assert "won, with 213 points" in world.board()


async def test_a_slow_race_ends_at_the_foot_of_the_channel(world):
    await begin(world, "lingo", world.bob, pace="slow")
    await world.fill(world.ann, "Guess", "guava")
    await world.chat()
    buried = world.board()
    await world.wait(12 * 3600)
    assert [card.id > buried.id for card in world.public()] == [True]
    assert "with 200 points" in world.board()


async def test_a_race_by_direct_message(world):
    here = world.ann.user.dm_channel
    await world.ann.user.slash("lingo start", rules="race")
    await world.tap(world.ann.user, "Begin", on=world.board(here))
    assert "G U - a -" in await world.dm(world.ann, "gulag")
    await world.dm(world.ann, "guava")
    await world.wait(CARD_PAUSE)
    assert "wins!" in world.board(here)


async def test_a_players_tries_are_in_their_export_alone(world):
    await begin(world, "lingo", world.bob)
    await world.fill(world.ann, "Guess", "nymph")
    for member, expected in ((world.ann, True), (world.bob, False)):
        export = await world.slash(member, "wordbot export-my-data")
        assert (b"nymph" in export.file(export.pictures[0])) == expected


async def test_a_hundred_fit_and_each_can_find_their_place(world):
    members = [world.member(f"{number:02}_" + "W*" * 14) for number in range(99)]
    await begin(world, "lingo")
    edits = record_card_edits(world)
    for number, member in enumerate(members):
        await world.slash(member, "lingo guess", word=MISSES[number % 10])
        await world.wait(0.3)
    assert "full" in await world.slash(world.bob, "lingo guess", word="stare")
    for _stage in ("running", "over"):
        page = await world.tap(members[77], "Standings")
        assert page.private and "77" in page.text.partition("👉")[2].splitlines()[0]
        assert "👉" not in await world.tap(members[77], "Previous", on=page)
        await world.wait(180)
    assert min(later - at for at, later in pairwise(edits)) >= CARD_PAUSE
    public = [r for r in world.env.backend.http_requests if "Your board" not in str(r.json)]
    for request in public[-40:]:
        check_request(request.method, request.path, request.json)
