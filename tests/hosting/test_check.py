"""`/wordbot-admin check` in the real process, over HTTP."""

import pytest

from tests.harness.loopback import TOKEN, Refused, until
from tests.harness.loopback.playing import say
from tests.harness.payloads import ANN, BOB, Channel, guild_on, text_of

GAMES = Channel(10, guild_on(0))


@pytest.fixture
async def process(host, discord):
    discord.moderators.add(ANN)
    discord.conditions.webhook_limit = None  # the first test keeps it
    return await host.start()


async def report_with(discord, text):
    def newest():
        return next(reversed(discord.history(GAMES, ANN)), {})

    def labels():
        return str(newest().get("components"))

    await until(
        lambda: "Delivery check" in text_of(newest()) and text in labels() + text_of(newest())
    )
    return text_of(newest())


async def begin(discord):
    await discord.slash(GAMES, ANN, "wordbot-admin check")
    return await report_with(discord, "Try a slow answer")


def faults(report):
    lines = report.partition("```")[2].splitlines()
    return [line.partition(" [")[0] for line in lines if line[:4] in ("FAIL", "WARN", "skip")]


async def test_it_passes_within_discords_limits_and_leaves_only_its_report(process, discord):
    discord.conditions.webhook_limit = 5
    await begin(discord)
    await discord.click(GAMES, ANN, "Try a slow answer")
    await report_with(discord, "Try a form")
    await discord.submit(await discord.click(GAMES, ANN, "Try a form"), "hello")
    report = await report_with(discord, "ok   answer in place")
    assert not any(line.startswith(("FAIL", "skip")) for line in faults(report)), report
    await until(lambda: len(discord.history(GAMES, ANN)) == 1)
    assert [request for request in discord.requests if (request.status or 0) >= 400] == []


async def test_it_needs_manage_server(process, discord):
    refusal = await say(discord, GAMES, BOB, "wordbot-admin check")
    assert refusal.private and "Manage Server" in refusal.text and not discord.history(GAMES)


@pytest.mark.parametrize(
    ("permission", "named", "code"),
    [("view_channel", "View Channel", 50001), ("attach_files", "Attach Files", 50013)],
)
async def test_a_missing_permission_is_named(process, discord, permission, named, code):
    discord.servers.deny(GAMES, **{permission: True})
    report = await begin(discord)
    assert f"without **{named}**" in report and f"error code: {code}" in report
    assert {"FAIL permissions", "FAIL post via channel"} <= set(faults(report))
    assert not discord.history(GAMES)


@pytest.mark.parametrize("user_install", [False, True])
async def test_a_server_that_lacks_the_bot_is_given_the_invite(host, discord, user_install):
    discord.moderators.add(ANN)
    if user_install:
        discord.user_installs.enable()
    discord.servers.remove_bot(GAMES.guild_id)
    await host.start()
    await discord.slash(GAMES, ANN, "wordbot-admin check")
    await until(lambda: any("scope=bot" in text_of(m) for m in discord.ephemeral(GAMES, ANN)))
    assert not discord.history(GAMES)


STEPS = [
    "answer at once",
    "edit via token",
    "post via channel",
    "edit via channel",
    "follow up in public",
    "follow up in private",
    "answer after deferral",
    "answer in place",
]


async def test_each_step_reports_its_own_error_and_no_token(process, discord):
    def refuse(request):
        codes = [70000 + at for at, step in enumerate(STEPS) if f"({step})" in request.text]
        codes += [70099] * ("title" in request.fields)
        return Refused(403, f"No {request.token} {request.path}", *codes) if codes else None

    discord.conditions.refuse = refuse
    await begin(discord)
    await discord.click(GAMES, ANN, "Try a slow answer")
    await report_with(discord, "Try a form")
    await discord.click(GAMES, ANN, "Try a form")
    report = await report_with(discord, "FAIL answer in place")
    tried = [step for step in STEPS if step != "edit via channel"]
    assert {f"FAIL {step}" for step in [*tried, "open a form"]} <= set(faults(report))
    assert all(str(70000 + list(STEPS).index(step)) in report for step in tried)
    assert "70099" in report and len(report) <= 2000
    assert "interaction-token" not in report + process.output and TOKEN not in report
    assert not discord.history(GAMES)


async def test_a_slow_upload_is_deferred_and_says_so(process, discord):
    discord.conditions.hang = lambda request: request.files and "/callback" in request.path
    report = await begin(discord)
    assert faults(report) == ["WARN answer at once"] and "It was slow" in report


async def test_a_crash_halfway_is_cleaned_up_at_the_next_start(process, host, discord):
    await begin(discord)
    discord.conditions.hang = lambda request: "(follow up in private)" in request.text
    await discord.slash(GAMES, ANN, "wordbot-admin check")
    await until(lambda: len([r for r in discord.requests if "(follow up in pri" in r.text]) == 2)
    await process.kill()
    assert len(discord.history(GAMES)) == 3
    await host.start()
    await until(lambda: not discord.history(GAMES))
    tap = await discord.click(GAMES, ANN, "Try a slow answer")
    assert "restarted" in (await tap.answered()).text
