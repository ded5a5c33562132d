"""The command tree, and keeping Discord's copy of it current."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from wordbot.engine.refusals import Illegal
from wordbot.engine.registry import kinds
from wordbot.features.analysis import pages as analysis  # noqa: F401 (registers its button)
from wordbot.features.challenge.commands import challenge_command
from wordbot.features.check.command import start_check
from wordbot.features.daily.commands import daily_command
from wordbot.features.games import race_controls  # noqa: F401 (registers its buttons)
from wordbot.features.games.commands import game_group
from wordbot.features.help.pages import show_help
from wordbot.features.packs.commands import pack_commands
from wordbot.features.preferences.panel import show_preferences
from wordbot.features.privacy.commands import confirm_forgetting, export_data
from wordbot.features.settings.panel import show_settings
from wordbot.features.stats.leaderboard_command import leaderboard_command
from wordbot.features.stats.stats_command import stats_command
from wordbot.i18n import N_
from wordbot.i18n.excerpts import catalogue_digests
from wordbot.messaging.command_translations import CommandTranslator
from wordbot.messaging.reply import Client, Interaction, Reply, answer
from wordbot.messaging.webhook import Json
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that Discord itself adds to an application with an Activity."""

wordbot = app_commands.Group(name="wordbot", description=N_("Help and personal settings"))


@wordbot.command(name="help", description=N_("How to play"))
async def _help(interaction: Interaction) -> None:
    await answer(interaction, show_help)


@wordbot.command(
    name="preferences", description=N_("High contrast, text-only boards and turn pings")
)
async def _preferences(interaction: Interaction) -> None:
    await answer(interaction, show_preferences)


@wordbot.command(
    name="export-my-data", description=N_("Get a copy of all that is stored about you")
)
async def _export(interaction: Interaction) -> None:
    await answer(interaction, export_data)


@wordbot.command(name="forget-me", description=N_("Delete all that is stored about you"))
async def _forget(interaction: Interaction) -> None:
    await answer(interaction, confirm_forgetting)


admin = app_commands.Group(
    name="wordbot-admin",
    description=N_("This server's settings and packs"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=False, private_channel=False
    ),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)
admin.add_command(pack_commands)


@admin.command(
    name="settings", description=N_("Time zone, channels, turn length and game defaults")
)
async def _settings(interaction: Interaction) -> None:
    await answer(interaction, show_settings)


@admin.command(name="check", description=N_("Test that I can show boards in this channel"))
async def _check(interaction: Interaction) -> None:
    await answer(interaction, start_check)


class Tree(app_commands.CommandTree[Client]):
    def __init__(self, bot: Client) -> None:
        super().__init__(
            bot,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        commands: list[app_commands.Command[Any, ..., None] | app_commands.Group] = [
            *map(game_group, kinds()),
            *(challenge_command(), daily_command, stats_command, leaderboard_command()),
            *(wordbot, admin),
        ]
        for command in commands:
            self.add_command(command)

    def allow_user_installs(self) -> None:
        """Discord refuses such commands from an application that has not enabled User Install."""
        self.allowed_installs.user = self.allowed_contexts.private_channel = True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Handlers report their own failures, so this is a command that never reached one."""
        log.warning("Could not run a command: %s", type(error).__name__)
        await answer(interaction, _out_of_date)

    async def sync_if_changed(self) -> None:
        """Not by discord.py's `sync`, which Discord refuses for leaving out an Entry Point."""
        notes, request = self.client.app[Notes], self.client.http.request
        path = f"/applications/{self.client.application_id}/commands"
        registered = await request(Route("GET", path), params={"with_localizations": "true"})
        if await notes.read("commands") == self._fingerprint(registered):
            return
        translator = await asyncio.to_thread(CommandTranslator)
        ours = [await each.get_translated_payload(self, translator) for each in self.get_commands()]
        kept = [command for command in registered if command["type"] == ENTRY_POINT]
        synced = await request(Route("PUT", path), json=[*ours, *kept])
        await notes.write("commands", self._fingerprint(synced))
        log.info("Synced %d slash commands", len(ours))

    def _fingerprint(self, registered: Iterable[Json]) -> str:
        """Covers Discord's ids too, so that a new application or a wiped list is noticed."""
        ours = [command.to_dict(self) for command in self.get_commands()]
        theirs = sorted(int(command["id"]) for command in registered)
        everything = json.dumps([ours, theirs, catalogue_digests()], sort_keys=True)
        return hashlib.sha256(everything.encode()).hexdigest()


async def _out_of_date(reply: Reply) -> None:
    raise Illegal("That command has changed. Reload Discord and try it again.")
