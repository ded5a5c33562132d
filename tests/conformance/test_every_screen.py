"""A tour of every command and screen, with each request held to Discord's rules."""

import json
import re
from functools import partial
from io import BytesIO
from unittest.mock import patch

import pytest
from babel.messages.pofile import read_po

from scripts.extract_messages import TEMPLATE
from tests.harness.dailies import add_crowd, remind
from tests.harness.league import party, season_posts
from tests.harness.mishaps import TURN, refusing
from tests.harness.moderating import do, moderator, void
from tests.harness.moves import watch_to_the_end
from tests.harness.nights import schedule
from tests.harness.rulebook import check_request, needs_spec
from tests.harness.user_installs import user_installs
from tests.harness.wording import Recorder, fragments_of, texts_of, untranslated
from wordbot.features.nights.scheduling import MOST_NIGHTS
from wordbot.features.packs.packs import MAX_NAME_LENGTH, MAX_PACKS
from wordbot.i18n import messages

LONGEST_INPUT = "_" * 6000


async def tour_lingo(world):
    ann, bob, slash = world.ann, world.bob, world.slash
    await slash(ann, "lingo start", hard=True, attempts=100, first_letter=True)
    await world.hint(ann, "meaning")
    await world.tap(ann, "Hint")
    await world.fill(ann, "Guess", "guard")
    await slash(bob, "lingo join")
    await world.tap(ann, "Keep playing", on=await world.tap(ann, "Hint"))
    for busy in (await slash(ann, "lingo start", picker="me"), await slash(ann, "challenge")):
        await world.fill(ann, "Replace it", "zzzzz", on=busy)
    await slash(ann, "lingo board")
    for text in (LONGEST_INPUT, "a" * 6000):
        await slash(ann, "lingo guess", word=text)
    await world.wait(TURN)
    await slash(ann, "lingo leave")
    await slash(bob, "lingo guess", word="guava")
    await world.tap(bob, "Analyse")

    form = await ann.slash(world.channel, "lingo start", picker="me", length=12)
    await world.submit(ann, form, "z" * 12)
    await slash(ann, "lingo start", rules="show", hard=True)
    await slash(ann, "lingo begin")
    await slash(ann, "lingo stop")


async def tour_wheel(world):
    ann, bob, slash = world.ann, world.bob, world.slash
    await slash(ann, "wheel start", misses=26)
    await slash(bob, "wheel join")
    await world.tap(ann, "Add bot")
    await slash(ann, "wheel begin")
    await slash(ann, "wheel guess", letter="a")
    await slash(ann, "wheel solve", answer=LONGEST_INPUT)
    await world.fill(ann, "Solve", "guano")
    await slash(bob, "wheel board")
    await slash(bob, "wheel leave")
    await slash(ann, "wheel stop")

    form = await ann.slash(world.channel, "wheel start", picker="me")
    await world.tap(ann, "Try anyway", on=await world.submit(ann, form, "Hogwarts"))
    await slash(ann, "wheel stop")

    form = await ann.slash(world.channel, "wheel start", rules="show", picker="me")
    await world.submit(ann, form, "banana", "*" * 40)
    await slash(bob, "wheel join")
    await slash(bob, "wheel begin")
    for letter in "nb":
        while letter.upper() not in world.board().buttons:
            await slash(bob, "wheel spin")
        await world.tap(bob, letter.upper())
    await slash(bob, "wheel pass")
    await slash(ann, "wheel stop")

    form = await ann.slash(world.channel, "wheel start", language="de", picker="me")
    await world.submit(ann, form, "Haus")
    await slash(bob, "wheel join")
    await slash(bob, "wheel begin")
    await world.choose(bob, "ü")
    await slash(ann, "wheel stop")


async def tour_party(world):
    await world.seat_everyone("party", rounds=30, bots=5)
    await world.slash(world.cat, "party leave")
    await world.slash(world.bob, "party board")
    await world.fill(world.ann, "Guess", "_" * 100)
    await world.tap(world.ann, "My board")
    await world.tap(world.ann, "Standings")
    await world.slash(world.ann, "party pause")
    await world.slash(world.ann, "party resume")
    await world.wait(60)  # clear of the rate limit
    own = await world.slash(world.ann, "lingo guess", word="guava")
    await world.tap(world.ann, "Watch the others", on=own)
    await world.tap(world.ann, "Yes, skip it", on=await world.slash(world.ann, "party skip"))
    await world.slash(world.ann, "party stop")
    await world.wait(60)  # clear of the rate limit
    for format in ("teams", "knockout"):
        await world.seat_everyone("party", format=format, bots=5)
        await world.wait(2)
        await world.tap(world.ann, "Standings")
        await world.slash(world.ann, "party stop")
        await world.wait(60)


async def tour_always_on(world):
    channel = world.guild.create_text_channel("always")
    switch = partial(world.slash, world.admin, "wordbot-admin always-on", channel)
    await switch(game="mixed", every=1, role=world.guild.create_role("Wordies"))
    await world.slash(world.ann, "lingo start", channel)
    await world.slash(world.ann, "lingo guess", channel, word="gulag")
    await world.slash(world.bob, "lingo guess", channel, word="guava")
    await world.tap(world.bob, "Leaderboard", world.board(channel))
    await world.wait(60)
    await world.tap(world.ann, "How to play", world.board(channel))
    await world.slash(world.ann, "party start", channel)
    await world.slash(world.ann, "party stop", channel)
    await switch(game="off")


async def tour_nights(world):
    channel, admin = world.guild.create_text_channel("nights"), world.admin
    slash, role = partial(world.slash, channel=channel), world.guild.create_role("Players")
    await world.wait(60)  # clear of the rate limit
    await world.configure("game-channels")
    await schedule(world, channel=channel, time=LONGEST_INPUT)
    await schedule(world, channel=channel, role=role, format="knockout", category="Food & Drink")
    for member in (world.ann, world.bob):
        await world.tap(member, "Sign up", world.board(channel))
    await world.set_time_zone("Paris")
    await slash(world.cat, "lingo start")
    await world.wait(5 * 7 * 24 * 3600)
    await world.tap(admin, "Resume", world.board(channel))
    for hour in range(MOST_NIGHTS - 1):
        await schedule(world, channel=channel, day="monday", time=f"{hour + 13}:00")
    await slash(world.ann, "night list")
    for _night in range(MOST_NIGHTS):
        choices = await slash(admin, "night cancel")
        cancel = [*choices.buttons.values()][-1]
        await admin.click(choices.message, custom_id=cancel["custom_id"])


async def tour_challenge(world):
    with refusing(lambda _, path: "/channels" in path and (403, 50007)):
        form = await world.ann.slash(world.channel, "challenge")
    await world.submit(world.ann, form, "z" * 28)
    await world.slash(world.ann, "challenge")
    await world.dm(world.ann, "help")
    await world.dm(world.ann, "guava")
    await world.tap(world.ann, "Stop")
    await world.dm(world.bob, "jazz")
    await watch_to_the_end(world, world.bob.user.dm_channel)
    invitation = await world.slash(world.bob, "challenge")
    await world.slash(world.bob, "lingo start")
    busy = await world.tap(world.bob, "JAZZ at Wheel", on=invitation)
    await world.tap(world.bob, "Replace it", on=busy)
    await world.tap(world.bob, "Stop")


async def tour_admin(world):
    admin, slash = world.admin, world.slash
    channels = [world.guild.create_text_channel(f"games{number}") for number in range(24)]
    await world.configure("game-channels", world.channel, *channels)
    await world.configure("daily-channel", world.channel)
    await slash(world.ann, "lingo start", world.guild.create_text_channel("elsewhere"))
    await world.set_time_zone("_" * 100)
    for kind in ("Lingo", "Wheel", "Party"):
        await world.tap(admin, f"{kind} defaults", await slash(admin, "wordbot-admin settings"))
    await world.wait(60)  # clear of the rate limit

    names = [f"{number:_>{MAX_NAME_LENGTH}}" for number in range(MAX_PACKS)]
    rows = ["phrase,category", "a fine kettle of fish,Saying", "1 2 3,Sum", f"{'_' * 200},Line"]
    for name in names:
        file = ("pack.csv", "\n".join(rows).encode())
        assert "Added" in await slash(admin, "wordbot-admin pack add", name=name, file=file)
    await world.configure("picker-role", world.guild.create_role("Hosts"))
    await slash(world.ann, "lingo start", picker="me")
    await world.configure("picker-role")
    await world.configure("explicit-words", "hidden")
    mod = world.member("mod", manage_messages=True)
    for command in ("block", "block", "unblock", "unblock"):
        await slash(mod, f"wordbot-mod {command}", word="z" * 30)
    await world.wait(60)  # clear of the rate limit
    await world.configure("pack-role", world.guild.create_role("Editors"))
    form = await admin.slash(world.channel, "wordbot-admin pack paste", name=names[0])
    long_entries = "\n".join(f"{'z' * 14} " * 3 + "z" * last for last in range(3, 15))
    assert "Replaced" in await world.submit(admin, form, long_entries)
    await world.wait(60)  # clear of the rate limit
    wide = "\n".join(",".join(["*_" * 30 + " " + "Z" * size] * 40) for size in range(3, 9))
    file = ("wide.csv", f"{wide}\nzzz zzzz,ZZZ".encode())
    question = await slash(admin, "wordbot-admin pack add", name=names[1], file=file)
    await world.tap(admin, "Save", question)
    listing = await slash(admin, "wordbot-admin pack list")
    page = await world.choose(admin, selects(listing)[0]["options"][0]["value"], listing)
    await world.tap(admin, "Download", page)
    page = await world.fill(admin, "Add entries", f"{long_entries}\nzzzzz", "<" * 40, on=page)
    await world.fill(admin, "Remove entries", f"zzzzz\n{'_' * 3000}", on=page)
    choices = await world.ann.autocomplete(world.channel, "wheel start", "pack", "")
    assert len(choices) == MAX_PACKS
    await world.wait(60)  # clear of the rate limit
    ((pack_id,),) = world.sql("SELECT max(id) FROM packs")
    for menu in ("default-pack", "daily-pack"):
        assert "the pack" in await world.configure(menu, str(pack_id))
    assert len(await world.ann.autocomplete(world.channel, "wheel start", "pack", "")) == MAX_PACKS
    assert "pack:" in await slash(world.ann, "wheel start")
    await slash(world.ann, "wheel begin")
    await slash(world.ann, "wheel stop")
    await world.configure("default-pack")
    assert "the pack" not in await world.configure("daily-pack")
    await slash(world.ann, "wheel start", pack=LONGEST_INPUT)
    await slash(admin, "wordbot-admin pack remove", name=names[0])
    report = await world.tap(admin, "Try a slow answer", await slash(admin, "wordbot-admin check"))
    assert "Games work here" in await world.fill(admin, "Try a form", "hi", on=report)


async def tour_daily(world):
    await world.slash(world.bob, "daily")
    board = await world.slash(world.ann, "daily")
    await world.tap(world.ann, "Share", await world.fill(world.ann, "Guess", "guava", on=board))
    await remind(world, world.cat, 23)
    await add_crowd(world, range(10**18, 10**18 + 20))
    await world.wait(60)
    await world.tap(world.ann, "All grids")
    await world.wait_until("2026-01-02 00:01")
    assert "yesterday" in world.board()
    await world.tap(world.bob, "Give up", await world.slash(world.bob, "daily"))
    assert "Which game" in await world.slash(world.bob, "lingo guess", word="z" * 40)
    await world.slash(world.cat, "challenge")
    await world.slash(world.cat, "daily")
    assert "Which game is" in await world.dm(world.cat, "crane")


async def tour_season(world):
    await world.wait(60)  # clear of the rate limit
    await party(world, [world.member(name) for name in ("dan", "eve", "fay")])  # no daily is open
    await world.tap(world.ann, "Records", await world.slash(world.ann, "season"))
    await world.slash(world.ann, "season", month=LONGEST_INPUT)
    await world.slash(world.admin, "wordbot-admin export")
    await world.wait_until("2026-02-01 00:20")
    await world.tap(world.ann, "Standings", season_posts(world)[0])


async def tour_members(world):
    ann, slash = world.ann, world.slash
    await slash(ann, "stats", member=world.bob)
    await add_rivals(world, 11)
    for menu in (await slash(ann, "leaderboard"), await slash(ann, "wordbot help")):
        for index in range(len(selects(menu)[0]["options"])):
            first = selects(menu)[0]
            value = first["options"][index]["value"]
            menu = world.answer(
                await ann.select(menu.message, [value], custom_id=first["custom_id"])
            )
    await world.wait(60)  # clear of the rate limit
    await slash(ann, "wordbot preferences")
    await slash(ann, "wordbot export-my-data")
    await world.tap(ann, "Yes, forget me", await slash(ann, "wordbot forget-me"))


async def tour_group_dm(world):
    with user_installs() as installs:
        await world.restart()
        installs.members.add(world.ann.id)
        group = installs.group_dm(world.guild.create_text_channel("friends"))
        form = await world.ann.slash(group, "lingo start", picker="me", pace="slow")
        await world.submit(world.ann, form, "guava")
        await world.fill(world.bob, "Guess", "guava", on=world.board(group))
        await world.tap(world.bob, "Help, stats and privacy", world.board(group))
        await world.fill(world.bob, "Play again", "guava", on=world.board(group))
        await world.slash(world.ann, "daily", group)
        await world.tap(world.bob, "Refresh", world.board(group))


async def tour_moderation(world):
    mod, bob = moderator(world, "warden"), world.bob
    await world.slash(bob, "lingo start")
    await world.slash(bob, "lingo guess", word="guava")
    await world.slash(world.cat, "lingo start")
    await do(world, mod, "kick", bob)
    await world.tap(mod, "Cancel", await do(world, mod, "void", bob))
    await void(world, mod, bob, "All time")
    for member in (bob, *(world.member(f"troll{number}") for number in range(10))):
        await do(world, mod, "ban", member)
        await world.wait(5)  # clear of the rate limit
    assert "Next" in (await world.slash(mod, "wordbot-mod unban")).buttons


def selects(message):
    return [part for part in message.components if "options" in part]


async def add_rivals(world, count):
    for number in range(count):
        rival = world.member(f"rival{number}")
        await world.slash(rival, "lingo start")
        await world.slash(rival, "lingo guess", word="guava")


def invoked(data):
    nested = [option for option in data.get("options", []) if option["type"] in (1, 2)]
    return f"{data['name']} {invoked(nested[0])}" if nested else data["name"]


TOURS = (
    tour_lingo,
    tour_wheel,
    tour_party,
    tour_always_on,
    tour_challenge,
    tour_admin,
    tour_daily,
    tour_members,
    tour_group_dm,
    tour_season,
    tour_nights,
    tour_moderation,
)


async def test_every_request_is_one_that_discord_accepts_and_is_translatable(world):
    catalogue = Recorder()
    with patch.object(messages, "catalogue", lambda locale: catalogue):
        for tour in TOURS:
            await tour(world)

    requests = world.env.backend.http_requests
    assert any(r.method == "PUT" and r.path.endswith("/commands") for r in requests)
    for request in requests:
        if request.path != "/oauth2/applications/@me":
            check_request(request.method, request.path, request.json)
    assert_every_command_and_control_was_toured(world)
    assert_made_of_messages_in_the_template(requests, catalogue.asked)


def assert_every_command_and_control_was_toured(world):
    backend = world.env.backend
    events = [body for _, name, body in backend.transcript if name == "INTERACTION_CREATE"]
    commands = {invoked(event["data"]) for event in events if "name" in event["data"]}
    owner = world.member("owner", manage_guild=True, manage_messages=True, manage_events=True)
    assert commands == set(owner.available_commands(world.channel))
    shown = re.findall(r'"wb:([\w-]+)', json.dumps([r.json for r in backend.http_requests]))
    assert set(shown) == set(world.env.bot.features.handlers)


def assert_made_of_messages_in_the_template(requests, asked):
    listed = read_po(BytesIO(TEMPLATE.read_bytes()))
    known = {text for m in listed for text in (m.id if m.pluralizable else [m.id])}
    assert asked - known == set()

    fragments = fragments_of(asked)
    assert untranslated("Your guess. Plainly forgotten", fragments) == ["Plainly", "forgotten"]
    texts = {text for r in requests if isinstance(r.json, dict) for text in texts_of(r.json)}
    assert len(texts) > 300
    assert {text: words for text in texts if (words := untranslated(text, fragments))} == {}


@pytest.mark.parametrize("required", [{"required": True}, {}])
def test_the_rulebook_finds_a_required_select_with_no_minimum(required):
    def message(**fields):
        menu = {"type": 8, "custom_id": "channels", "min_values": 0, **fields}
        return {
            "components": [{"type": 1, "components": [menu]}],
            "allowed_mentions": {"parse": []},
        }

    check_request("POST", "/channels/1/messages", message(required=False))
    with pytest.raises(AssertionError, match="no minimum"):
        check_request("POST", "/channels/1/messages", message(**required))


@needs_spec
@pytest.mark.parametrize(
    "flaw",
    [
        {"content": "x" * 2001},
        {"nonce": "x" * 26},
        {"allowed_mentions": {"parse": ["everyone"]}},
        {"content": None, "flags": 1 << 15, "components": [{"type": 10, "content": ""}]},
        {
            "content": None,
            "flags": 1 << 15,
            "components": [{"type": 10, "content": "x" * 2001}] * 2,
        },
    ],
)
def test_the_rulebook_finds_flaws(flaw):
    message = {"content": "fine", "allowed_mentions": {"parse": []}}
    check_request("POST", "/channels/1/messages", message)
    with pytest.raises(AssertionError):
        check_request("POST", "/channels/1/messages", message | flaw)
