"""`/wordbot-admin check`, with each of its steps made to fail."""

import re

import discord
import pytest

from tests.harness.filters import filtering, has_picture, parts_of
from tests.harness.mishaps import broken

SAMPLES = [
    "answer at once",
    "edit via token",
    "post via channel",
    "edit via channel",
    "follow up in public",
    "follow up in private",
    "answer after deferral",
    "answer in place",
]
"""The steps that show a board, which names its step."""
DELETIONS = {"delete via token": "/webhooks/", "delete via channel": "/channels/"}
STEPS = ["permissions", "read typed moves", "react to a message", *SAMPLES, *DELETIONS]
STEPS.append("open a form")


@pytest.fixture
async def world(make_world):
    return await make_world(secrets="guava", message_content=True)


def verdicts(report):
    lines = re.findall(r"^(ok|WARN|FAIL|off|skip|todo) +([a-z ]*[a-z])", report.text, re.MULTILINE)
    assert sorted(step for _, step in lines) == sorted(STEPS)
    return {step: verdict for verdict, step in lines if verdict != "ok"}


async def check(world):
    """Go through it all, and give the report, which must be all that is left."""
    await world.admin.slash(world.channel, "wordbot-admin check")
    await world.admin.click(world.messages()[-1].message, label="Try a slow answer")
    form = await world.admin.click(world.messages()[-1].message, label="Try a form")
    if form.modal:
        await world.submit(world.admin, form, "hello")
    return world.messages()[-1]


def is_request_of(step, method, path, body):
    if step in DELETIONS:
        return method == "DELETE" and path.startswith(DELETIONS[step])
    if step == "react to a message":
        return "/reactions/" in path
    if step == "open a form":
        return body.get("type") == 9
    return any(f"({step})" in part.get("content", "") for part in parts_of(body))


async def test_every_step_is_really_taken_and_only_the_report_is_left(world):
    report = await check(world)
    assert verdicts(report) == {} and "Everything works" in report
    assert report.private and "```" in report.stored.content  # which a phone can copy
    assert [message.id for message in world.messages()] == [report.id]
    assert world.sql("SELECT id FROM games") == []

    def request(step):
        requests = (r for r in world.env.http_requests if isinstance(r.json, dict))
        (made,) = (r for r in requests if is_request_of(step, r.method, r.path, r.json))
        assert has_picture(made.json)
        is_private = bool(made.json.get("flags", 0) & 64)
        return made.method, made.path.split("/")[1], made.json.get("type"), is_private

    assert list(map(request, SAMPLES)) == [
        ("POST", "interactions", 4, False),
        ("PATCH", "webhooks", None, False),
        ("POST", "channels", None, False),
        ("PATCH", "channels", None, False),
        ("POST", "webhooks", None, False),
        ("POST", "webhooks", None, True),
        ("PATCH", "webhooks", None, False),
        ("POST", "interactions", 7, False),
    ]


@pytest.mark.parametrize("step", STEPS[2:])
async def test_a_step_fails_alone_with_discords_error_and_no_token(world, step, caplog):
    with filtering(lambda *request: is_request_of(step, *request) and (403, 50013)):
        report = await check(world)
    skipped = {"delete via channel": "skip"} if step == "post via channel" else {}
    assert verdicts(report) == {step: "FAIL"} | skipped and "Not everything worked" in report
    assert "[1] 403 Forbidden (error code: 50013): Refused by the test" in report
    assert "simcord_interaction" not in report.text + caplog.text
    left = [message for message in world.public() if message.id != report.id]
    assert len(left) == (step == "delete via channel")
    assert step in DELETIONS or len(world.messages()) == 1


@pytest.mark.parametrize(
    ("intent", "setting", "cause"),
    [
        (False, "plain", "switches on Message Content"),
        (True, "mention", "by the settings"),
        (True, "off", "off in the settings"),
    ],
)
async def test_it_says_what_limits_typing_and_calls_that_no_fault(world, intent, setting, cause):
    await world.switch_message_content(intent)
    await world.configure("typing", setting)
    report = await check(world)
    assert verdicts(report) == {"read typed moves": "off"} and cause in report
    assert "Games work here" in report and "Not everything" not in report


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
async def test_an_older_invite_lacks_only_reactions(world, permission):
    denied = {world.guild.default_role: discord.PermissionOverwrite(**{permission: False})}
    world.channel = world.guild.create_text_channel("older", overwrites=denied)
    report = await check(world)
    assert verdicts(report) == {"react to a message": "off"} and "Add Reactions" in report
    assert "Games work here" in report


async def test_a_picture_that_only_edits_refuse_is_reported_though_text_gets_through(world):
    with filtering(
        lambda method, _, body: method == "PATCH" and has_picture(body) and (400, 50035)
    ):
        report = await check(world)
    edits = ["edit via token", "edit via channel", "answer after deferral"]
    assert verdicts(report) == dict.fromkeys(edits, "WARN") and "50035" in report


async def test_a_step_with_no_message_to_work_on_is_skipped(world):
    with broken(world.channel, 403, 50001):
        report = await check(world)
    assert verdicts(report) == {
        "post via channel": "FAIL",
        "edit via channel": "FAIL",
        "react to a message": "FAIL",
        "delete via channel": "skip",
    }


async def test_the_report_arrives_whole_where_no_board_can(world):
    codes = iter(range(60000, 70000))
    with filtering(lambda _, __, body: has_text_display(body) and (400, next(codes))):
        report = await check(world)
    assert {verdicts(report)[step] for step in SAMPLES} == {"FAIL", "skip"}
    assert report.private and len(world.messages()) == 1 and report.text.endswith("```")


def has_text_display(body):
    return any("content" in part for part in parts_of(body))


async def test_the_report_is_posted_in_the_channel_if_no_token_works(world):
    with filtering(lambda _, path, __: path.startswith("/webhooks/") and (401, 50027)):
        await world.admin.slash(world.channel, "wordbot-admin check")
    (report,) = world.messages()
    assert verdicts(report)["follow up in private"] == "FAIL" and "50027" in report
    assert "Manage Server" in await world.tap(world.ann, "Try a slow answer", on=report)


async def test_a_form_that_is_never_submitted_leaves_only_the_report(world):
    report = await world.slash(world.admin, "wordbot-admin check")
    report = await world.tap(world.admin, "Try a slow answer", on=report)
    await world.admin.click(report.message, label="Try a form")
    (report,) = world.messages()
    assert report.private and verdicts(report) == {"answer in place": "todo"}
    await world.wait(3600)
    assert verdicts(await world.fill(world.admin, "Try a form", "hi", on=report)) == {}
    assert len(world.messages()) == 1


async def test_samples_that_an_outage_left_are_deleted_even_after_a_restart(world):
    with filtering(lambda method, *_: method == "DELETE" and (503, 0)):
        await world.slash(world.admin, "wordbot-admin check")
        await world.restart()
    assert len(world.public()) == 3
    await world.wait(60)
    assert world.public() == [] and "notes" not in world.tables_mentioning(world.channel.id)


async def test_a_game_in_the_channel_is_left_alone(world):
    board = await world.slash(world.ann, "lingo start")
    assert verdicts(await check(world)) == {}
    assert [message.text for message in world.public()] == [board.text]
    assert "CRANE" in await world.slash(world.ann, "lingo guess", word="crane")
