"""Nobody gains or loses a result through forget-me, playing alone, a stop, a computer or a typo."""

import json
import re

import pytest

from tests.harness.moves import type_a_challenge
from tests.harness.racing import BREAK, CARD_PAUSE
from tests.harness.tables import MISSES

BARRED = "before you asked to be forgotten"
UNRANKED = "Not ranked, as only one person played."


async def forget(world, member):
    question = await world.slash(member, "wordbot forget-me")
    await world.tap(member, "Yes, forget me", on=question)


async def guess(world, member, *words):
    for word in words:
        answer = await world.slash(member, "lingo guess", word=word)
    return answer


async def begin(world, kind, **options):
    """Ann and Bob."""
    await world.slash(world.ann, f"{kind} start", **options)
    await world.slash(world.bob, f"{kind} join")
    if not world.game().begun:
        await world.slash(world.ann, f"{kind} begin")


async def pick(world, member, kind, *texts, **options):
    form = await member.slash(world.channel, f"{kind} start", picker="me", **options)
    await world.submit(member, form, *texts)


def booked(world):
    """Whether each member won, and whether that is ranked."""
    rows = world.sql("SELECT player_id, won, ranked FROM results")
    return {world.members[player].name: (bool(won), bool(ranked)) for player, won, ranked in rows}


def marks_kept(world):
    return len(json.loads(world.sql("SELECT state FROM games")[0][0])["forgotten"])


# Forget-me.


async def test_forget_me_gives_no_fresh_attempts_in_a_race(world):
    await begin(world, "lingo", rules="race")
    await guess(world, world.ann, *MISSES[:6])
    await forget(world, world.ann)
    await world.restart()
    assert BARRED in await guess(world, world.ann, "guava")
    assert BARRED in await world.tap(world.ann, "Guess")
    assert BARRED in await world.tap(world.ann, "Join")
    assert world.tables_mentioning(world.ann.id) == [] and marks_kept(world) == 1
    await guess(world, world.bob, "crane", "guava")
    assert booked(world) == {"bob": (True, True)} and marks_kept(world) == 0


async def test_a_forgotten_member_is_back_for_the_partys_next_round(world):
    await begin(world, "party", games="lingo")
    await guess(world, world.ann, "crane")
    await forget(world, world.ann)
    assert BARRED in await guess(world, world.ann, "guava")
    await guess(world, world.bob, "guava")
    assert marks_kept(world) == 0
    await world.wait(BREAK + CARD_PAUSE)
    assert "Solved" in await guess(world, world.ann, "guava")


async def test_nothing_is_kept_of_a_racer_who_had_not_tried(world):
    await begin(world, "lingo", rules="race")
    await forget(world, world.ann)
    assert marks_kept(world) == 0
    assert "Solved" in await guess(world, world.ann, "guava")


async def test_forget_me_gives_no_second_turn_in_a_row(world):
    await begin(world, "lingo")
    await guess(world, world.ann, "crane")
    await forget(world, world.ann)
    assert BARRED in await guess(world, world.ann, "guava")
    assert world.current is world.bob


async def test_a_forgotten_picker_cannot_guess_their_own_word(world):
    await pick(world, world.ann, "lingo", "moist")
    await forget(world, world.ann)
    assert BARRED in await guess(world, world.ann, "moist")
    assert world.tables_mentioning(world.ann.id) == []


# A lone player.


@pytest.mark.parametrize("rival_plays", [False, True])
@pytest.mark.parametrize(
    ("kind", "options", "board"),
    [
        ("lingo", {"rules": "race"}, "lingo-race"),
        ("party", {"games": "lingo", "rounds": 2}, "party"),
    ],
)
async def test_a_race_or_party_is_ranked_only_if_two_people_played(
    world, kind, options, board, rival_plays
):
    await begin(world, kind, bots=1, **options)
    if rival_plays:
        await guess(world, world.bob, "crane")
    await world.slash(world.bob, f"{kind} leave")
    while not world.game().outcome:
        await guess(world, world.ann, "guava")
        await world.wait(BREAK + CARD_PAUSE)
    assert booked(world)["ann"] == (True, rival_plays)
    assert (UNRANKED in world.board()) != rival_plays
    for game in (board, "all"):
        page = await world.slash(world.ann, "leaderboard", game=game)
        assert ("Nothing here yet" in page) != rival_plays
        assert "counts only if two people played" in page


# A losing starter.


async def bob_leads_after_a_round(world):
    await begin(world, "party", games="lingo")
    await guess(world, world.bob, "guava")
    await guess(world, world.ann, "crane", "guava")
    await world.wait(CARD_PAUSE)


@pytest.mark.parametrize("mid_round", [False, True])
@pytest.mark.parametrize("how", ["stop", "replace", "leave", "idle", "delete"])
async def test_once_a_round_is_complete_the_standings_are_booked(world, how, mid_round):
    await bob_leads_after_a_round(world)
    await world.wait(BREAK * mid_round)
    if how == "stop":
        await world.slash(world.ann, "party stop")
        await world.wait(CARD_PAUSE)
        assert "won the party! It was stopped early" in world.board()
    elif how == "replace":
        busy = await world.slash(world.ann, "lingo start")
        assert "a loss for you" in busy
        await world.tap(world.ann, "Replace it", on=busy)
    elif how == "leave":
        for member in (world.bob, world.ann):
            await world.slash(member, "party leave")
    elif how == "idle":
        await world.wait(450)
    else:
        world.env.backend.delete_channel(world.channel.id)
        await world.wait(1)
    assert booked(world) == {"ann": (False, True), "bob": (True, True)}


async def test_a_party_stopped_in_its_first_round_has_no_winner(world):
    await begin(world, "party", games="lingo")
    await guess(world, world.bob, "guava")
    await world.slash(world.ann, "party stop")
    await world.wait(CARD_PAUSE)
    assert "has no winner" in world.board() and booked(world) == {}


async def test_stopping_just_after_your_own_solve_gains_nothing(world):
    await bob_leads_after_a_round(world)
    await world.wait(BREAK)
    await guess(world, world.ann, "guava")
    await world.slash(world.ann, "party stop")
    assert booked(world) == {"ann": (False, True), "bob": (True, True)}


async def test_stopping_just_as_you_are_overtaken_saves_nothing(world):
    await begin(world, "party", games="lingo")
    await guess(world, world.ann, "guava")
    await guess(world, world.bob, "crane", "guava")
    await world.wait(BREAK + CARD_PAUSE)
    await guess(world, world.bob, "guava")
    await world.slash(world.ann, "party stop")
    assert booked(world) == {"ann": (False, True), "bob": (True, True)}


LEADS = [("lingo", "race"), ("wheel", "race"), ("lingo", "show"), ("wheel", "show")]


async def ann_misses_and_bob_solves(world, kind, rules):
    await begin(world, kind, rules=rules)
    answer = world.game().contest.answer.text
    if kind == "lingo":
        await guess(world, world.ann, *MISSES[:5])
        await guess(world, world.bob, answer)
    else:
        await world.slash(world.ann, "wheel solve", answer=re.sub("[a-z]", "z", answer))
        await world.slash(world.bob, "wheel solve", answer=answer)
    assert not world.game().outcome


@pytest.mark.parametrize(("kind", "rules"), LEADS)
async def test_a_losing_starter_cannot_erase_a_lead_in_a_race_or_show(world, kind, rules):
    await ann_misses_and_bob_solves(world, kind, rules)
    await world.slash(world.ann, f"{kind} stop")
    await world.wait(CARD_PAUSE)
    assert booked(world) == {"ann": (False, True), "bob": (True, True)}
    assert "the scores so far decide it" in world.board() and "last word" not in world.board()


@pytest.mark.parametrize(("kind", "rules"), LEADS)
async def test_nobody_wins_a_race_or_show_by_stopping_it_while_ahead(world, kind, rules):
    world.bob = world.member("bob", manage_messages=True)
    world.members[world.bob.id] = world.bob
    await ann_misses_and_bob_solves(world, kind, rules)
    await world.slash(world.bob, f"{kind} stop")
    assert booked(world) == {"bob": (False, True)}


# A picked word with computers.

PICKS = [
    ("lingo", "classic", ["moist"]),
    ("wheel", "classic", ["moist"]),
    ("wheel", "show", ["piece of cake", "Saying"]),
]


@pytest.mark.parametrize(("kind", "rules", "texts"), PICKS)
async def test_a_person_opens_at_a_picked_secret_and_on_play_again(world, kind, rules, texts):
    async def open_play(guessers, picker):
        for member in guessers:
            await world.slash(member, f"{kind} join")
        if not world.game().begun:
            await world.tap(picker, "Begin")
        assert world.game().current in world.game().seating.people

    await pick(world, world.ann, kind, *texts, rules=rules, bots=2)
    await open_play([world.bob], world.ann)
    await world.slash(world.ann, f"{kind} stop")
    await world.fill(world.cat, "Play again", *texts)
    await open_play([], world.cat)


@pytest.mark.parametrize(("kind", "rules", "texts"), PICKS)
async def test_computers_wait_while_people_miss_their_first_turns(world, kind, rules, texts):
    await pick(world, world.ann, kind, *texts, rules=rules, bots=1)
    for member in (world.bob, world.cat):
        await world.slash(member, f"{kind} join")
    if not world.game().begun:
        await world.tap(world.ann, "Begin")
    await world.wait(600)
    assert "Paused" in world.board()
    assert world.sql("SELECT count(*) FROM moves WHERE player_id < 0") == [(0,)]


# A typo.


async def test_a_typo_costs_neither_a_miss_nor_the_turn(make_world):
    world = await make_world(secrets="apparent")
    await begin(world, "wheel")
    before = world.game()
    for typo in ("APPRAENT", "zzzzzzzz"):
        refusal = await world.fill(world.ann, "Solve", typo)
        assert refusal.private and refusal.text == f"“{typo.lower()}” is not in the dictionary."
        assert world.game() == before
    assert "not it" in await world.fill(world.ann, "Solve", "absolute")
    assert world.current is world.bob


@pytest.mark.parametrize("rules", ["show", "race"])
async def test_a_typo_in_a_phrase_is_free(world, rules):
    await pick(world, world.ann, "wheel", "under the weather", "Saying", rules=rules)
    for member in (world.bob, world.cat):
        await world.tap(member, "Join")
    await world.tap(world.ann, "Begin")
    for typo in ("under teh weather", "undertheweathor"):
        assert "not in the dictionary" in await world.slash(world.bob, "wheel solve", answer=typo)
    solved = await world.slash(world.bob, "wheel solve", answer="under the weather")
    assert "solved" in solved.text.lower()


# A server's challenge.


@pytest.mark.parametrize("game", ["wheel", "lingo"])
async def test_onlookers_get_only_a_count_of_a_challenges_words(world, game):
    await type_a_challenge(world, world.ann, "apparent", game=game)
    counts = []
    while not world.game().outcome:
        counts += [line for line in world.board().text.splitlines() if "possible word" in line]
        await world.wait(1.5)
    assert all(count.endswith("**.") for count in counts) and len(counts) > 1
    assert "APPARENT" in world.board()
