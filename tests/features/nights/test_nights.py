"""Scheduled nights, as their managers and members meet them."""

import json
import re
from datetime import datetime

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.harness.locales import discord_locales
from tests.harness.mishaps import at_once, broken, refusing, requests_made, start_pair
from tests.harness.nights import notice, schedule, sign_up
from wordbot.engine.contest import Ending
from wordbot.engine.flows.table import MAX_SEATS
from wordbot.features.nights.changes import MOST_COMING
from wordbot.features.nights.scheduling import MOST_NIGHTS

WEEK = 7 * 24 * 3600
ORGANISERS = "Only a member with Manage Events"


def stamp(when):
    return f"<t:{int(datetime.fromisoformat(f'{when}Z').timestamp())}:F>"


def saying(world, text):
    return [message for message in world.messages() if text in message and not message.private]


def parties(world):
    return len(world.sql("""SELECT id FROM games WHERE state LIKE '%"kind":"party"%'"""))


def events(world):
    everything = world.env.backend.get_guild(world.guild.id).scheduled_events.values()
    return [event for event in everything if event.status == 1]


async def with_two_coming(world, **options):
    await schedule(world, **options)
    await sign_up(world, world.ann, world.bob)


async def play_out(world):
    secret = world.game().contest.secrets[0].text
    await world.slash(world.ann, "lingo guess", word=secret)
    await world.wait(1800)
    assert world.game().outcome


async def test_a_night_runs_from_its_notice_to_the_next(world):
    role = world.guild.create_role("Wordies")
    answer = await schedule(world, time="8pm", role=role, rounds=3, format="teams", games="lingo")
    assert answer.private and "2 January 2026" in answer and stamp("2026-01-02 20:00") in answer
    assert "Every Friday at 20:00 (UTC) · Rounds: 3 · Games: lingo · Format: teams" in notice(world)
    await sign_up(world, world.ann, world.bob, world.cat, world.ann)
    await world.tap(world.cat, "Sign off", notice(world))
    assert "**Coming (2):**" in notice(world) and "cat" not in notice(world)

    await world.wait_until("2026-01-02 19:49:59")
    assert world.pinged() == []
    await world.wait_until("2026-01-02 19:59:59")
    (ping,) = saying(world, "Game night starts")
    assert set(ping.pings) == {world.ann.id, world.bob.id} and f"<@&{role.id}>" in ping
    assert not world.game().begun and "It begins <t:" in world.board()
    await world.wait(2)
    game = world.game()
    assert game.begun and set(game.seating.people) == {world.ann.id, world.bob.id}
    assert game.contest.rounds == 3 and game.contest.deals_teams

    await play_out(world)
    assert notice(world).id == world.board().id and stamp("2026-01-09 20:00") in notice(world)
    assert "nobody yet" in notice(world) and parties(world) == 1


async def test_a_sign_up_just_after_the_party_is_for_next_week(world):
    await with_two_coming(world, games="lingo")
    await world.wait_until("2026-01-02 20:00:01")
    await world.slash(world.ann, "lingo guess", word="crane")
    await world.slash(world.admin, "party stop")
    await sign_up(world, world.cat)
    await world.wait(600)
    assert stamp("2026-01-09 20:00") in notice(world) and "**Coming (1):** cat" in notice(world)


async def test_a_night_that_is_once_leaves_nothing_behind(world):
    await with_two_coming(world, repeat="once", games="lingo", rounds=3)
    await world.wait_until("2026-01-02 20:00:01")
    await play_out(world)
    assert "It was played on 2 January" in notice(world) and not notice(world).buttons
    assert "No night is scheduled" in await world.slash(world.ann, "night list")
    assert world.sql("SELECT * FROM jobs WHERE kind = 'nights'") == []


async def test_what_cannot_be_scheduled_is_refused_with_its_cause(world):
    planner = world.member("planner", manage_events=True)
    assert "**Manage Events** or **Manage Server**" in await schedule(world, world.ann)
    assert "**Manage Events**" in await world.slash(world.ann, "night cancel")
    assert "`20:00` or `08:00`" in await schedule(world, time="8")
    for typed, readings in {"8": ["20:00", "08:00"], "8pm": ["20:00"], "soon": []}.items():
        suggested = await planner.autocomplete(world.channel, "night schedule", "time", typed)
        assert [choice["value"] for choice in suggested] == readings
    zoned = await schedule(world, time="8:30pm EST")
    assert "which is **UTC**" in zoned and "type `20:30`" in zoned
    assert "won't ping everyone" in await schedule(world, role=world.guild.default_role)
    assert "no pack called" in await schedule(world, pack="Birds")
    assert "category" in await schedule(world, category="zzzz")
    assert "Wheel rounds" in await schedule(world, category="Place", games="lingo")
    assert world.public() == []

    assert "cancel it and type `22:30`" in await schedule(world, planner, time="10:30")
    assert "is set for" in await schedule(world, planner, day="monday", time="00:10")
    assert "within an hour" in await schedule(world, planner, day="sunday", time="23:30")
    for hour in range(MOST_NIGHTS - 2):
        assert "is set for" in await schedule(world, planner, time=f"{13 + hour}:00")
    assert f"can have {MOST_NIGHTS} nights" in await schedule(world, day="monday")


async def test_a_role_is_pinged_only_for_someone_who_could_ping_it(world):
    role, planner = world.guild.create_role("Staff"), world.member("planner", manage_events=True)
    closed = {world.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    quiet = world.guild.create_text_channel("quiet", overwrites=closed)
    assert "can't mention that role" in await schedule(world, planner, channel=quiet, role=role)
    assert f"can't ping <@&{role.id}> yet" in await schedule(world, channel=quiet, role=role)


async def test_only_organisers_run_it(world):
    planner = world.member("planner", manage_events=True)
    await with_two_coming(world)
    await world.wait_until("2026-01-02 19:57")
    for label in ("Begin", "Add bot"):
        assert ORGANISERS in await world.tap(world.ann, label)
    await world.mention(world.ann, "begin")
    assert "Replace it" not in (await world.slash(world.cat, "lingo start")).buttons
    assert ORGANISERS in await world.slash(world.ann, "party stop")
    assert not world.game().begun

    await world.tap(planner, "Add bot")
    await world.slash(planner, "party begin")
    assert world.game().begun and world.game().seating.computers == [-1]
    for command in ("pause", "skip", "stop"):
        assert ORGANISERS in await world.slash(world.bob, f"party {command}")
    await world.wait(3)
    assert "Pause" in (await world.tap(planner, "Standings")).buttons
    assert "paused" in await world.slash(planner, "party pause")
    assert "Replace it" in (await world.slash(planner, "lingo start")).buttons
    await world.slash(planner, "party stop")
    await world.wait(3600)
    assert parties(world) == 1 and stamp("2026-01-09 20:00") in notice(world)


async def test_the_notice_seats_and_unseats_once_the_lobby_is_open(world):
    await schedule(world)
    await sign_up(world, world.ann)
    await world.wait_until("2026-01-02 19:55")
    await world.tap(world.ann, "Sign off", notice(world))
    assert world.game().seating.people == [] and not world.game().outcome
    await world.tap(world.cat, "Sign up", notice(world))
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().begun and world.game().seating.people == [world.cat.id]


async def test_summer_time_and_a_new_zone_keep_the_local_hour(world):
    await world.wait_until("2026-03-20 21:00")
    answer = await schedule(world)
    assert "time zone is UTC" in answer and stamp("2026-03-27 20:00") in answer
    await sign_up(world, world.ann)
    await world.fill(world.admin, "Change time zone", "Los Angeles", on=answer)
    assert stamp("2026-03-21 03:00") in notice(world) and "Coming (1)" in notice(world)
    await world.set_time_zone("Berlin")
    assert stamp("2026-03-27 19:00") in notice(world)
    await world.wait_until("2026-03-27 19:40")
    assert parties(world) == 1 and stamp("2026-04-03 18:00") in notice(world)
    await world.set_time_zone("New York")  # where that Friday's eight o'clock is yet to come
    assert stamp("2026-04-04 00:00") in notice(world)
    assert [event.scheduled_start_time[:16] for event in events(world)] == ["2026-04-04T00:00"]


@pytest.mark.parametrize("ends_in_time", [True, False])
async def test_a_game_in_the_way_is_warned_first(world, ends_in_time):
    await with_two_coming(world)
    await world.wait_until("2026-01-02 19:49")
    await world.slash(world.cat, "lingo start")
    await world.wait_until("2026-01-02 19:59")
    assert len(saying(world, "needs this channel")) == 1 and not world.game().outcome
    if ends_in_time:
        await world.slash(world.cat, "lingo guess", word="guava")
    await world.wait(61)
    assert world.game().begun and parties(world) == 1
    assert len(saying(world, "GUAVA")) == 1


async def test_a_late_first_sign_up_starts_it_after_a_fair_warning(world):
    await schedule(world)
    await world.wait_until("2026-01-02 20:03")
    await start_pair(world)
    await sign_up(world, world.cat)
    await world.wait(110)
    assert saying(world, "needs this channel") and not parties(world)
    await world.wait(11)
    assert world.game().begun and world.game().seating.people == [world.cat.id]


async def test_an_always_on_word_is_set_aside_and_comes_back(make_world):
    world = await make_world()
    await world.slash(world.admin, "wordbot-admin always-on", game="lingo")
    await with_two_coming(world)
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().begun and parties(world) == 1 and not saying(world, "needs this")
    await world.wait(1800)
    assert world.sql("SELECT id FROM games WHERE due_at IS NOT NULL") == world.sql(
        "SELECT game_id FROM always_on"
    )


@pytest.mark.parametrize(
    "when", ["19:49:59", "19:50:00", "19:55:00", "19:59:59", "20:00:00", "20:00:01"]
)
async def test_it_happens_once_across_restarts(world, when):
    await with_two_coming(world)
    await world.wait_until(f"2026-01-02 {when}")
    await world.restart(down_for=20)
    await world.restart()
    await world.wait_until("2026-01-02 20:00:40")
    assert parties(world) == 1 and world.game().begun and notice(world)
    assert len(saying(world, "Game night starts")) == len(saying(world, "has begun")) == 1


async def test_posts_whose_ids_were_lost_in_a_crash_are_not_repeated(world):
    await with_two_coming(world)
    await world.wait(5)
    first = notice(world).id
    now = world.env.now().timestamp()
    world.sql("UPDATE nights SET message_id = NULL, shown = 0, posted_at = ?", now)
    world.sql("UPDATE nights SET event_id = NULL, event_at = NULL")
    world.sql("UPDATE jobs SET due_at = 0 WHERE kind = 'nights'")
    await world.restart(down_for=600)
    assert notice(world).id == first and len(events(world)) == 1
    assert world.sql("SELECT message_id, event_id FROM nights") == [(first, events(world)[0].id)]

    await world.wait_until("2026-01-02 19:50:01")
    world.sql("DELETE FROM games")
    world.sql("UPDATE nights SET stage = 'open', game_id = NULL")
    world.sql("UPDATE jobs SET due_at = 0 WHERE kind = 'nights'")
    await world.restart(down_for=400)
    assert parties(world) == 1 and len(saying(world, "Game night starts")) == 1


async def test_it_starts_though_discord_was_failing(world):
    await with_two_coming(world)
    await world.wait_until("2026-01-02 19:49")
    with broken(world.channel, 500):
        await world.wait(90)
    with refusing(lambda _, path: "scheduled-events" in path and (500, 0)):
        await world.wait_until("2026-01-02 20:00:01")
    assert world.game().begun and len(saying(world, "Game night starts")) == 1


@pytest.mark.parametrize("since", ["19:00", "19:55"])
async def test_a_night_missed_by_a_long_way_is_called_off(world, since):
    await with_two_coming(world)
    await world.wait_until(f"2026-01-02 {since}")
    await world.restart(down_for=3 * 3600)
    await world.wait(60)
    assert "couldn't start the night of 2 January 2026 in time" in world.board()
    assert stamp("2026-01-09 20:00") in notice(world) and not saying(world, "has begun")
    assert world.sql("SELECT id FROM games WHERE due_at IS NOT NULL") == []


async def test_empty_nights_make_no_fuss_and_four_pause_it(world):
    await schedule(world)
    first = notice(world).id
    await world.wait(3 * WEEK)
    assert [m.id for m in world.public()] == [first] and stamp("2026-01-23 20:00") in notice(world)
    await sign_up(world, world.ann)  # who then does not come
    await world.wait(3 * WEEK)
    assert world.game().outcome.ending is Ending.IDLE and events(world) == []
    assert "Paused, as nobody came 4 times" in world.board()
    assert "**Manage Events**" in await world.tap(world.ann, "Resume")
    await world.tap(world.admin, "Resume")
    assert stamp("2026-02-13 20:00") in notice(world) and len(events(world)) == 1


async def test_skipping_a_week_and_cancelling(world):
    await with_two_coming(world)
    choices = await world.slash(world.admin, "night cancel")
    await at_once(world, *(world.admin.click(choices.message, label="Skip a week") for _ in "ab"))
    assert "The night of 2 January 2026 is cancelled" in notice(world)
    assert stamp("2026-01-09 20:00") in notice(world) and "nobody yet" in notice(world)
    listing = await world.slash(world.ann, "night list")
    await world.tap(world.ann, "Sign up", listing)
    await world.wait_until("2026-01-09 19:55")
    await world.tap(world.admin, "Cancel it", await world.slash(world.admin, "night cancel"))
    assert "9 January 2026 is cancelled" in notice(world) and events(world) == []
    await world.wait(2 * WEEK)
    assert parties(world) == 1 and not world.game().begun
    assert world.sql("SELECT * FROM nights") == []


async def test_the_list_leaves_out_channels_that_a_member_cannot_see(world):
    staff = world.guild.create_text_channel("staff")
    await schedule(world, channel=staff)
    hidden = discord.Permissions(view_channel=True).value
    world.env.backend.set_overwrite(staff.id, Overwrite(world.ann.id, 1, 0, hidden))
    assert f"<#{staff.id}>" in await world.slash(world.bob, "night list")
    assert "No night" in await world.slash(world.ann, "night list")


async def test_those_interested_in_its_event_are_pinged_and_seated(world):
    await schedule(world)
    (event,) = events(world)
    assert str(world.channel.id) in event.entity_metadata["location"]
    for member in (world.ann, world.bob):
        await member.subscribe_event(event)
    await world.tap(world.bob, "Sign off", notice(world))
    await world.wait_until("2026-01-02 19:51")
    assert world.pinged() == world.game().seating.people == [world.ann.id]
    await world.cat.subscribe_event(event)
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().begun and world.game().seating.people == [world.ann.id, world.cat.id]


async def test_it_goes_on_without_its_event_or_its_notice(world):
    await with_two_coming(world)
    listing = await world.slash(world.cat, "night list")
    world.env.backend.delete_scheduled_event(world.guild.id, events(world)[0].id)
    world.env.backend.delete_message(world.channel.id, notice(world).id)
    await world.tap(world.cat, "Sign up", listing)
    await world.wait(5)
    assert events(world) == [] and "Coming (3)" in notice(world)
    await world.wait_until("2026-01-02 20:00:01")
    assert len(world.game().seating.people) == 3
    await world.wait(1800)
    assert len(events(world)) == 1


async def test_it_asks_for_create_events_and_does_without(world):
    backend = world.env.backend
    (role,) = [r for r in backend.get_guild(world.guild.id).roles.values() if r.managed]
    without = role.permissions & ~discord.Permissions(create_events=True).value
    backend.edit_role(world.guild.id, role.id, {"permissions": without})
    with requests_made(world) as requests:
        assert "**Create Events**" in await schedule(world)
        await sign_up(world, world.ann)
        await world.wait_until("2026-01-02 20:00:01")
    assert world.game().begun and not any("events" in request.path for request in requests)


async def test_a_pack_is_followed_by_name_and_its_loss_is_told(make_world):
    world = await make_world()

    async def add(words):
        file = ("birds.txt", words.encode())
        await world.slash(world.admin, "wordbot-admin pack add", name="Birds", file=file)

    await add("robin\nheron\nfinch")
    await with_two_coming(world, pack="birds", games="lingo")
    await add("eagle\nraven\nstork")
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().contest.answer.text in ("eagle", "raven", "stork")
    await world.slash(world.admin, "wordbot-admin pack remove", name="Birds")
    await world.wait(1800)
    assert "The pack Birds is gone" in notice(world)
    await sign_up(world, world.ann)
    await world.wait_until("2026-01-09 20:00:01")
    assert world.game().is_running and world.game().options.pack is None


async def test_a_channel_that_is_closed_to_the_bot_is_waited_for(world):
    await with_two_coming(world)
    backend, muted = world.env.backend, discord.Permissions(send_messages=True).value
    backend.set_overwrite(world.channel.id, Overwrite(backend.bot_user.id, 1, 0, muted))
    assert "without **Send Messages**" in await world.slash(world.admin, "night list")
    with requests_made(world) as requests:
        await world.wait_until("2026-01-02 22:00")
    assert not parties(world) and not any("/channels" in request.path for request in requests)
    backend.delete_overwrite(world.channel.id, backend.bot_user.id)
    await world.wait(3600)
    assert "called off" in notice(world)


async def test_it_runs_in_a_thread(world):
    parent = world.env.bot.get_channel(world.channel.id)
    await parent.create_thread(name="league", type=discord.ChannelType.public_thread)
    await world.env.settle()
    (thread,) = world.channel.threads
    await schedule(world, channel=thread)
    await world.tap(world.ann, "Sign up", notice(world, thread))
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game(thread).begun


async def test_a_deleted_channel_takes_its_night_and_event(world):
    await with_two_coming(world)
    world.env.backend.delete_channel(world.channel.id)
    await world.wait(5)
    assert world.sql("SELECT * FROM nights") == events(world) == []
    assert world.tables_mentioning(world.ann.id) in ([], ["names"])


@pytest.mark.parametrize("when", ["12:00", "19:55"])
async def test_a_sign_up_is_exported_and_forgotten(world, when):
    await with_two_coming(world)
    await world.wait_until(f"2026-01-02 {when}")
    export = await world.slash(world.ann, "wordbot export-my-data")
    assert "night_sign_ups" in json.dumps(json.loads(export.file(export.pictures[0])))
    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    await world.wait(5)
    assert world.tables_mentioning(world.ann.id) == world.tables_mentioning(world.admin.id) == []
    assert not re.search(rf"\bann\b|{world.ann.id}", notice(world).text)
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().begun and world.game().seating.people == [world.bob.id]


async def test_a_banned_member_gets_no_seat_by_any_way_in(world):
    await with_two_coming(world)
    await world.ann.subscribe_event(events(world)[0])
    await world.slash(
        world.member("mod", manage_messages=True), "wordbot-mod ban", member=world.ann
    )
    assert "signed up" not in await world.tap(world.ann, "Sign up", notice(world))
    assert "**Coming (1):** bob" in notice(world)
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().seating.people == [world.bob.id] and world.ann.id not in world.pinged()


async def test_a_full_night_pings_everyone_once(world):
    await schedule(world, bots=5, format="knockout", difficulty="hard", category="Food & Drink")
    ((night_id,),) = world.sql("SELECT id FROM nights")
    crowd = [world.member(f"Wolfgang Maximilian {number}") for number in range(MOST_COMING - 1)]
    for member in crowd:
        world.sql("INSERT INTO night_sign_ups VALUES (?, ?, true, 0)", night_id, member.id)
    await sign_up(world, world.ann)
    assert "is full" in await world.tap(world.bob, "Sign up", notice(world))
    await world.wait_until("2026-01-02 19:51")
    assert sorted(world.pinged()) == sorted(member.id for member in (*crowd, world.ann))
    assert len(world.game().seating.seats) == MAX_SEATS


async def test_its_notice_and_words_are_in_the_manager_s_language(world):
    with discord_locales("de"):
        assert "2. Januar 2026" in await schedule(world, time="20 Uhr")
    assert "Jeden Freitag um 20:00" in world.board()
    await world.tap(world.ann, "Anmelden")
    await world.wait_until("2026-01-02 20:00:01")
    assert world.game().options.language == "de"
