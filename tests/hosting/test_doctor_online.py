"""`wordbot doctor --online`, as a real process against the stand-in."""

import pytest

from tests.harness.loopback import TOKEN, Refused
from tests.harness.payloads import BOT_ID, Channel, guild_on
from tests.harness.process import WORDBOT
from wordbot.engine.registry import definitions
from wordbot.messaging.permissions import INVITED

GAMES = Channel(10, guild_on(0))
THREAD = Channel(11, GAMES.guild_id, GAMES.id)
LINKS = {
    "WORDBOT_SUPPORT_URL": "https://example.org/help",
    "WORDBOT_PRIVACY_URL": "https://example.org/privacy",
}


@pytest.fixture
def doctor(host, discord):
    """Gives the status, the output, and its lines that are not ok."""
    discord.servers.add(GAMES, THREAD)
    discord.conditions.channel_seconds = 0.2
    discord.switch_message_content(True)

    async def run(channel=None, **variables):
        there = ["--channel", str(channel.id)] if channel else []
        process = host.launch([WORDBOT, "doctor", "--online", *there], **LINKS | variables)
        status, lines = await process.exit_code(), process.output.splitlines()
        assert all(line.startswith(("ok ", "warning ", "fault ")) for line in lines), process.output
        assert TOKEN not in process.output
        return status, process.output, "\n".join(s for s in lines if not s.startswith("ok"))

    return run


def default_install(scopes, permissions):
    return {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}}


@pytest.mark.cold_start
@pytest.mark.sqlite
async def test_a_sound_bot_passes_while_it_runs_and_nothing_is_left_behind(host, discord, doctor):
    discord.application["integration_types_config"] = default_install(["bot"], INVITED.value)
    await host.start()
    discord.requests.clear()
    status, output, complaints = await doctor(GAMES)
    assert (status, complaints) == (0, "")
    assert f"client_id={BOT_ID}" in output
    assert f"All {len(discord.commands)} are registered" in output

    for definition in definitions():
        for step in ("Posted", "Edited", "Deleted"):
            assert f"{step} the {definition.name} board" in output
    assert len(discord.seen("POST")) == len(discord.seen("DELETE")) == len(definitions())
    all_text = "**Lingo race**", "**Several boards race**", "**Party**"
    assert all(edit.files or edit.text.startswith(all_text) for edit in discord.seen("PATCH"))
    assert discord.history(GAMES) == []
    assert len(discord.gateway.identified) == 1

    next(c for c in discord.commands if c["name"] == "lingo")["options"][0]["options"].pop()
    discord.commands.append(discord.commands[0] | {"name": "stray"})
    assert "this release's: /lingo, /stray." in (await doctor())[2]


async def test_user_install_is_optional_and_both_links_are_given(host, discord, doctor):
    def gives_both_links(output):
        return "scope=bot" in output and "scope=applications.commands&integration_type=1" in output

    process = await host.start()
    assert gives_both_links(process.output) and "tick User Install" in process.output
    assert {tuple(command["integration_types"]) for command in discord.commands} == {(0,)}

    discord.user_installs.enable()
    _, output, complaints = await doctor()
    assert gives_both_links(output) and "ticked after the bot started" in complaints

    await process.stop()
    process = await host.start()
    assert gives_both_links(process.output) and "tick User Install" not in process.output
    assert (0, 1) in {tuple(command["integration_types"]) for command in discord.commands}


async def test_before_the_first_start_it_warns_and_changes_nothing(host, discord, doctor):
    discord.application["integration_types_config"] = default_install(["bot"], 2048)
    status, _, complaints = await doctor(WORDBOT_PRIVACY_URL=None)
    assert status == 0
    lacking = "add reactions, view channel, attach files, read message history"
    for warning in ("None is registered", "Set WORDBOT_PRIVACY_URL.", lacking):
        assert warning in complaints
    assert {request.method for request in discord.requests} == {"GET"}
    assert not host.database.exists()


@pytest.mark.parametrize(
    ("token", "outage", "complaint"),
    [("not.the.token", None, "rejected"), (None, None, "Not tried"), (TOKEN, 503, "HTTP 503")],
)
async def test_it_goes_no_further_than_a_failed_login(discord, doctor, token, outage, complaint):
    discord.conditions.outage = outage
    status, output, _ = await doctor(GAMES, DISCORD_TOKEN=token)
    assert status == 1
    assert complaint in output.splitlines()[-1]


async def test_application_settings_that_break_the_bot(discord, doctor):
    discord.application |= {
        "interactions_endpoint_url": "https://example.org/",
        "bot_require_code_grant": True,
        "integration_types_config": {"1": {}},
    }
    status, _, complaints = await doctor()
    assert status == 1
    for setting in ("Interactions Endpoint URL", "Code Grant", "Guild Install"):
        assert setting in complaints


async def test_an_install_without_the_bot_scope_is_named_as_the_cause(discord, doctor):
    discord.application["integration_types_config"] = default_install(["applications.commands"], 0)
    discord.servers.remove_bot(GAMES.guild_id)
    status, _, complaints = await doctor(GAMES)
    assert status == 1
    causes = [line.split()[1] for line in complaints.splitlines() if "`bot` scope" in line]
    assert causes == ["install", "servers", "channel"]
    assert "View Channel" not in complaints


@pytest.mark.parametrize(
    ("channel", "denied", "complaint"),
    [
        (GAMES, "send_messages", "lacks Send Messages there"),
        (THREAD, "send_messages_in_threads", "lacks Send Messages in Threads there"),
        (GAMES, "view_channel", "lacks View Channel"),
        (Channel(99), "attach_files", "Copy Channel ID"),
    ],
)
async def test_a_channel_that_cannot_be_played_in(discord, doctor, channel, denied, complaint):
    discord.servers.deny(GAMES, **{denied: True})
    status, output, _ = await doctor(channel)
    assert (status, discord.seen("POST")) == (1, [])
    assert complaint in output.splitlines()[-1]


async def test_what_only_typing_needs_is_a_warning(discord, doctor):
    discord.switch_message_content(False)
    discord.servers.deny(GAMES, add_reactions=True)
    status, _, complaints = await doctor(GAMES)
    assert status == 0
    assert "switch on Message Content Intent" in complaints and "Add Reactions" in complaints


async def test_each_failed_step_is_reported_and_the_rest_go_on(discord, doctor):
    discord.servers.deny(GAMES, send_messages=True)  # which a thread does not need
    discord.conditions.uploads_refused = True
    discord.conditions.refuse = lambda r: r.method == "PATCH" and Refused.with_code(160005)
    status, output, complaints = await doctor(THREAD)
    assert status == 1
    assert "Unlock the thread" in complaints
    assert "limited uploads" in complaints
    assert "Deleted" in output
    assert discord.history(THREAD) == []


def test_a_channel_is_never_posted_in_without_online(wordbot):
    status, output = wordbot("doctor", "--channel", 10)
    assert status == 2
    assert "--online" in output
