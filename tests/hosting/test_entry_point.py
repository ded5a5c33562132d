"""Discord adds a command of its own to an application for which Activities are turned on."""

from tests.harness.process import WORDBOT

LAUNCH = {"id": "77", "type": 4, "name": "launch", "description": "Launch", "handler": 2}


async def test_commands_are_synced_once_and_the_entry_point_is_kept(host, discord):
    discord.commands.append(LAUNCH | {"name_localizations": {"de": "starten"}})
    for _ in range(2):
        await (await host.start()).stop()
    commands = {command["name"]: command for command in discord.commands}
    assert "lingo" in commands and len(discord.seen("PUT", "/commands")) == 1
    assert LAUNCH.items() <= commands["launch"].items()
    assert commands["launch"]["name_localizations"] == {"de": "starten"}

    doctor = host.launch((WORDBOT, "doctor", "--online"))
    await doctor.exit_code()
    assert "are registered" in doctor.output
