"""What a viewer is shown does not depend on what they may not know.

Each game has a script, which is played in twin games. Bob is the viewer.
"""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pytest

from tests.harness.any_game import newest_game
from tests.harness.twins import PHRASES, RECORDS, WORDS, assert_twins_look_alike
from wordbot.engine.races.revealing import LOCK_OUT
from wordbot.engine.registry import definitions
from wordbot.render.lingo.classic import LingoView
from wordbot.render.races.lingo import LingoTrack
from wordbot.render.races.party import PartyView

INTERLUDE = 5
SAME_IN_BOTH = (0, 1, 2, 8, 9, 10, 11, 4, 5)
"""Places in CONVERSATION and CONSERVATION."""


async def start(world, bob, kind, *, picked=None, **options):
    """Ann starts it, and the others join. If she `picked` the secret, she only watches."""
    if picked:
        form = await world.ann.slash(world.channel, f"{kind} start", picker="me", **options)
        category = ["Saying"] if " " in picked else []
        await world.submit(world.ann, form, bob.deal.secret(picked), *category)
    else:
        await world.slash(world.ann, f"{kind} start", **options)
    for member in (world.cat, world.bob):
        await world.slash(member, f"{kind} join")
    if not world.game().begun:
        await bob.look_around("lobby")
        await world.slash(world.ann, f"{kind} begin")
    await bob.look_around("start", f"{kind} board")


async def lingo(world, bob, **options):
    await start(world, bob, "lingo", **options)
    for word in ("chide", "qqqqq", "globe"):
        await world.slash(world.current, "lingo guess", word=word)
        await bob.look_around(word)
    await bob.look_around("records", *RECORDS)
    await world.hint(world.current, on=bob.board)
    await bob.look_around("hint")


async def lingo_boards(world, bob):
    await start(world, bob, "lingo", boards=4)
    for word in ("chide", "qqqqq", "globe"):
        await world.slash(world.current, "lingo guess", word=word)
        await bob.look_around(word, *RECORDS)


async def lingo_boards_race(world, bob):
    """Cat solves every board, in private."""
    await start(world, bob, "lingo", rules="race", boards=4)
    await race(world, bob)
    for secret in world.game().contest.other_secrets:
        await world.fill(world.cat, "Guess", secret.text, on=bob.board)
        await bob.look_around("another of a rival's boards")


async def lingo_show(world, bob):
    await start(world, bob, "lingo", rules="show")
    await world.slash(world.current, "lingo guess", word="chide")
    await bob.look_around("guess", *RECORDS)
    await world.slash(world.current, "lingo guess", word=bob.give_away())
    await bob.look_around("solved")
    await world.wait(INTERLUDE)
    await world.slash(world.current, "lingo guess", word="chide")
    await bob.look_around("second word", *RECORDS)


async def wheel(world, bob, **options):
    await start(world, bob, "wheel", **options)
    for letter in "aiob":
        await world.slash(world.current, "wheel guess", letter=letter)
        await bob.look_around(letter)
    await world.slash(world.current, "wheel solve", answer="trout")
    await bob.look_around("wrong solution", *RECORDS)


async def wheel_show(world, bob, **options):
    await start(world, bob, "wheel", rules="show", rounds=1, **options)
    for letter in "cdb":
        await world.slash(world.current, "wheel spin")
        await bob.look_around("spin")
        await world.slash(world.current, "wheel guess", letter=letter)
        await bob.look_around(letter)
    await bob.look_around("records", *RECORDS)
    if not options:
        await world.slash(world.current, "wheel solve", answer=bob.give_away())
        await bob.look_around("solved")
        await world.wait(INTERLUDE)
        for letter in "cdha":
            await world.slash(world.current, "wheel guess", letter=letter)
            await bob.look_around(f"bonus pick {letter}")


async def race(world, bob):
    """Cat misses, Bob misses, and Cat solves, all in private."""
    is_lingo = "Guess" in bob.board.buttons
    form, count = ("Guess", 1) if is_lingo else ("Solve", 2)
    tries = {world.cat: bob.deal.private_tries[:count], world.bob: ("chide", "globe")[:count]}
    for member, words in tries.items():
        own = await world.fill(member, form, " ".join(words), on=bob.board)
        assert f"**{' '.join(words).upper()}**" in own
    await bob.look_around("a rival's try")
    await world.wait(LOCK_OUT.seconds - 2)
    await world.fill(world.cat, form, bob.secret, on=bob.board)
    await bob.look_around("a rival's solution", *RECORDS)


async def lingo_race(world, bob, **options):
    await start(world, bob, "lingo", rules="race", **options)
    await race(world, bob)


async def wheel_race(world, bob, **options):
    await start(world, bob, "wheel", rules="race", **options)
    await race(world, bob)


async def puzzle_word(world, bob):
    """A scramble shows every letter, so the twins' words are anagrams, with one clue."""
    word = "conservation" if bob.deal.is_twin else "conversation"
    wrong = "conaersvtion" if bob.deal.is_twin else "conaervstion"
    file = ("words.csv", f"phrase,category\n{word},Thing\n".encode())
    await world.slash(world.admin, "wordbot-admin pack add", name="Long", file=file)
    sample = world.rng.sample
    world.rng.sample = lambda of, k: list(SAME_IN_BOTH) if of == range(12) else sample(of, k)
    await start(world, bob, "lingo", rules="puzzle", pack="Long")
    assert wrong.upper() in await world.fill(world.cat, "Solve", wrong, on=bob.board)
    assert "Use just these" in await world.fill(world.bob, "Solve", "globetrotter", on=bob.board)
    await bob.look_around("a rival's try")
    await world.wait(LOCK_OUT.seconds)
    assert "Solved" in await world.fill(world.cat, "Solve", word, on=bob.board)
    await bob.look_around("a rival's solution", *RECORDS)


async def party(world, bob):
    await start(world, bob, "party", rounds=3)
    await race(world, bob)
    await world.fill(world.bob, "Guess", bob.give_away(), on=bob.board)
    while "Solve" not in bob.board.buttons:
        bob.note("the round's end, and the break")
        await world.wait(2)
    await race(world, bob)


async def daily(world, bob):
    await world.configure("daily-channel", world.channel)
    await world.slash(world.cat, "daily")
    board = await world.slash(world.ann, "daily")
    for word in (*bob.deal.private_tries, bob.secret):
        board = await world.fill(world.ann, "Guess", word, on=board)
        await world.wait(60)
        await bob.look_around("another member's guess")
    assert "ann" in bob.board  # the day's card
    await world.tap(world.ann, "Share", on=board)
    await bob.look_around("shared", *RECORDS)
    own = await world.fill(world.bob, "Guess", "chide", on=await world.slash(world.bob, "daily"))
    await bob.look_around("his own guess", "daily", *RECORDS, on=own)


async def challenge(world, bob, game):
    await world.slash(world.ann, "challenge", game=game)
    bob.note("invitation")
    await world.dm(world.ann, bob.deal.secret(WORDS[0]))
    bob.note("start")
    while not newest_game(world).moves:
        await world.wait(1)
    bob.note("the computer's move")
    for command in RECORDS:
        await world.slash(world.bob, command)
    bob.note("records")


async def always_on(world, bob, game):
    """Three misses earn a free letter, so only two are made."""
    await world.slash(world.admin, "wordbot-admin always-on", game=game)
    await bob.look_around("start")
    option, tries = ("word", ["chide", "globe"]) if game == "lingo" else ("letter", "ab")
    for member, text in zip((world.cat, world.bob), tries, strict=True):
        await world.slash(member, f"{game} guess", **{option: text})
        await bob.look_around(text, *RECORDS)
    await world.slash(world.ann, "party start", games="lingo", rounds=2)
    await bob.look_around("set aside")


SCRIPTS = {
    "lingo": lingo,
    "wheel": wheel,
    "daily": daily,
    "lingo-show": lingo_show,
    "wheel-show": wheel_show,
    "lingo-race": lingo_race,
    "lingo-boards": lingo_boards,
    "lingo-boards-race": lingo_boards_race,
    "wheel-race": wheel_race,
    "puzzle-word": puzzle_word,
    "party": party,
    "always-on": partial(always_on, game="lingo"),
    "always-on-wheel": partial(always_on, game="wheel"),
    "lingo-stumpers": partial(challenge, game="lingo"),
    "wheel-stumpers": partial(challenge, game="wheel"),
}
PICKED = {
    "lingo": WORDS[0],
    "wheel": WORDS[0],
    "lingo-race": WORDS[0],
    "wheel-show": PHRASES[0],
    "wheel-race": PHRASES[0],
}


@pytest.mark.parametrize("rules", definitions(), ids=lambda rules: rules.name)
async def test_twin_games_look_alike(rules):
    assert rules.name in SCRIPTS, "A new game needs a script here."
    await assert_twins_look_alike(SCRIPTS[rules.name], picked=rules.computer_only)


@pytest.mark.parametrize("name", PICKED)
async def test_so_do_twin_games_on_a_members_secret(name):
    await assert_twins_look_alike(partial(SCRIPTS[name], picked=PICKED[name]), picked=True)


def found_at(step):
    return pytest.raises(AssertionError, match=f"apart at: {step}")


def plant_in_pictures(**leaks):
    """Each of `leaks` makes that field of a Lingo board's picture from it and the secret."""
    draw = LingoView.pictures

    def pictures(view, **style):
        secret = view.contest.answer.text
        return [
            replace(each, **{name: leak(each, secret) for name, leak in leaks.items()})
            for each in draw(view, **style)
        ]

    return patch.object(LingoView, "pictures", pictures)


@pytest.mark.parametrize(
    "leak",
    [
        {"alt": lambda picture, secret: picture.alt + secret[-1]},
        {"filename": lambda picture, secret: f"{ord(secret[-1])}{picture.filename}"},
        {"data": lambda picture, secret: picture.data + secret.encode()},
    ],
    ids=lambda leak: next(iter(leak)),
)
async def test_a_leak_in_a_picture_is_found(leak):
    with plant_in_pictures(**leak), found_at("start"):
        await assert_twins_look_alike(partial(start, kind="lingo"))


async def test_a_leak_of_a_rivals_try_is_found():
    def progress(view, player):
        return " ".join(view.race.entry(player).tries) or "waiting"

    with patch.object(LingoTrack, "progress", progress), found_at("a rival's try"):
        await assert_twins_look_alike(lingo_race)


async def test_a_leak_of_a_later_round_is_found():
    def heading(view):
        return f"Party {[race.secret.text for race in view.contest.upcoming]}"

    with patch.object(PartyView, "heading", heading), found_at("lobby"):
        await assert_twins_look_alike(partial(start, kind="party"))
