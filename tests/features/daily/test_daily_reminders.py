"""The DM that a member can ask for, on days that they have not played."""

import json

import pytest

from tests.harness.dailies import WORDS, play, remind, reminders, word_of
from tests.harness.mishaps import DAY, refusing, system_clock_off_by


@pytest.fixture
async def world(make_world):
    return await make_world(secrets=WORDS)


async def panel_of(world, member):
    return await world.tap(
        member, "Daily reminder", await world.slash(member, "wordbot preferences")
    )


async def test_one_dm_at_the_hour_and_only_for_those_who_asked_and_have_not_played(world):
    dan = world.member("dan")
    assert "off" in await panel_of(world, world.ann)
    for member in (world.ann, world.bob, world.cat):
        assert "**Daily reminder**: on" in await remind(world, member, 18)
    await play(world, world.bob, "2026-01-01")
    await world.slash(world.cat, "daily")  # looking is not playing
    await world.wait_until("2026-01-01T17:59")
    assert reminders(world, world.ann) == []
    await world.wait(60)
    await remind(world, world.ann, 20)
    await world.restart()
    await world.wait_until("2026-01-02T17:00")
    sent = [len(reminders(world, member)) for member in (world.ann, world.bob, world.cat, dan)]
    assert sent == [1, 0, 1, 0]

    await world.wait(3600)
    (dm,) = reminders(world, world.bob)
    assert "streak of **1**" in dm.stored.content  # where a push notification can show it


async def test_its_button_plays_the_servers_daily_for_as_long_as_they_belong(world):
    await play(world, world.ann, "2026-01-01")
    await remind(world, world.ann, 9)
    await world.wait_until("2026-01-02T09:00")
    (dm,), ann = reminders(world, world.ann), world.ann.user
    board = await world.tap(ann, "Play today's", on=dm)
    board = await world.fill(ann, "Guess", word_of(world, "2026-01-02"), on=board)
    await world.tap(ann, "Share", on=board)
    assert "ann **1/6** · streak 2" in world.board()
    world.guild.remove_member(world.ann)
    assert "no longer share" in await world.tap(ann, "Play today's", on=dm)
    assert "no longer share" in await world.tap(ann, "Share", on=board)
    assert "No more reminders" in await world.tap(ann, "Stop reminders", on=dm)
    await world.wait(2 * DAY)
    assert len(reminders(world, world.ann)) == 1


async def test_stopping_by_a_slip_is_undone_for_the_same_server(world):
    await remind(world, world.ann, 9)
    await world.wait_until("2026-01-01T09:00")
    (dm,), ann = reminders(world, world.ann), world.ann.user
    stopped = await world.tap(ann, "Stop reminders", on=dm)
    await world.choose(ann, "9", on=await world.tap(ann, "Remind me", on=stopped))
    assert world.sql("SELECT guild_id FROM daily_reminders") == [(world.guild.id,)]


async def test_they_stop_after_a_week_of_being_ignored(world):
    for member in (world.ann, world.bob):
        await remind(world, member, 18)
    await world.wait_until("2026-01-07T19:00")
    assert "last reminder" in reminders(world, world.ann)[-1]
    await play(world, world.bob, "2026-01-07")
    await world.wait_until("2026-01-10T19:00")
    assert [len(reminders(world, member)) for member in (world.ann, world.bob)] == [7, 10]
    assert "went unplayed" in await panel_of(world, world.ann)
    await remind(world, world.ann, 20)
    await world.wait(3600)
    assert len(reminders(world, world.ann)) == 8


async def test_they_stop_when_dms_are_closed(world):
    await remind(world, world.ann, 18)
    path = f"/channels/{world.ann.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50007, times=None)
    await world.wait(2 * DAY)
    await world.restart()
    await world.wait(2 * DAY)
    assert len([request for request in world.env.http_requests if request.path == path]) == 1
    assert "couldn't DM you" in await panel_of(world, world.ann)


def opening_dms(refusal):
    return refusing(lambda _, path: path == "/users/@me/channels" and refusal)


async def test_the_dm_is_opened_when_the_hour_is_picked(world):
    await remind(world, world.ann, 18)
    await world.restart()
    with opening_dms((403, 40003)):
        await world.wait_until("2026-01-01T18:00")
    assert len(reminders(world, world.ann)) == 1


async def test_opening_dms_too_fast_only_delays_one(world):
    with opening_dms((403, 40003)):
        assert "**Daily reminder**: on" in await remind(world, world.ann, 18)
        await world.wait_until("2026-01-01T18:02")
    await world.wait(60)
    assert len(reminders(world, world.ann)) == 1


async def test_a_member_who_cannot_be_reached_is_told_as_they_pick_the_hour(world):
    with opening_dms((403, 50007)):
        assert "couldn't DM you" in await remind(world, world.ann, 18)


@pytest.mark.parametrize(
    ("status", "code", "sent"), [(400, 0, 1), (403, 40004, 1), (404, 10003, 2)]
)
async def test_no_other_refusal_stops_them(world, status, code, sent):
    await remind(world, world.ann, 18)
    path = f"/channels/{world.ann.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=1)
    await world.wait_until("2026-01-02T18:00")
    assert len(reminders(world, world.ann)) == sent


@pytest.mark.parametrize("zone", ["UTC+2", "UTC-5"])
async def test_the_panel_names_an_offset_as_it_was_typed(world, zone):
    await world.set_time_zone(zone)
    assert f"time zone, {zone}." in await panel_of(world, world.ann)


async def test_an_outage_delays_one_but_never_into_the_next_day(world):
    await remind(world, world.ann, 18)
    await world.wait_until("2026-01-01T17:59")
    with refusing(lambda *_: (503, 0)):
        await world.wait(300)
    await world.restart(down_for=3600)
    assert len(reminders(world, world.ann)) == 1
    await world.restart(down_for=DAY + 12 * 3600)
    assert len(reminders(world, world.ann)) == 1
    await world.wait_until("2026-01-03T18:00")
    assert len(reminders(world, world.ann)) == 2


@pytest.mark.parametrize(
    ("zone", "hour", "day", "due"),
    [
        ("new york", 2, "2026-03-08", "T07:00"),  # 02:00 is skipped
        ("new york", 1, "2026-11-01", "T05:00"),  # 01:00 comes twice
        ("India", 9, "2026-01-05", "T03:30"),
    ],
)
async def test_the_hour_is_by_the_servers_clock(world, zone, hour, day, due):
    await world.wait_until(f"{day}T00:00")
    await remind(world, world.ann, hour)
    await world.set_time_zone(zone)
    await world.wait_until(day + due)
    (dm,) = reminders(world, world.ann)
    assert dm.stored.timestamp.startswith(day + due)
    await world.wait(20 * 3600)
    assert len(reminders(world, world.ann)) == 1


async def test_one_set_by_a_clock_a_year_ahead_recovers(world):
    with system_clock_off_by(world, 365 * DAY):
        await remind(world, world.ann, 18)
    await world.restart()
    await world.wait(2 * DAY)
    assert len(reminders(world, world.ann)) == 2


async def test_export_has_it_and_turning_off_or_forgetting_ends_it(world):
    await world.tap(world.bob, "Turn off", on=await remind(world, world.bob, 18))
    await remind(world, world.ann, 18)
    await world.wait(DAY)
    await world.tap(world.ann, "Share", on=await play(world, world.ann, "2026-01-02"))
    export = await world.slash(world.ann, "wordbot export-my-data")
    data = json.loads(export.file("wordbot-data.json"))
    assert data["daily_reminders"][0]["hour"] == 18
    assert len(data["daily_shares"]) == len(data["daily_channels"]) == 1

    await remind(world, world.ann, 19)
    await world.tap(world.ann, "Yes, forget me", await world.slash(world.ann, "wordbot forget-me"))
    await world.wait(3 * DAY)
    assert [len(reminders(world, member)) for member in (world.ann, world.bob)] == [1, 0]
    for table in ("daily_reminders", "daily_shares", "daily_channels"):
        assert world.sql(f"SELECT * FROM {table}") == []
