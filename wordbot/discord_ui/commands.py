"""The command tree, and keeping Discord's copy of it current."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Iterable

import discord
from discord import app_commands

from wordbot.engine.refusals import Illegal
from wordbot.features.feature import Command, Features
from wordbot.i18n import N_
from wordbot.i18n.catalogues import catalogue_digests
from wordbot.messaging.answering import answer
from wordbot.messaging.command_translations import CommandTranslator
from wordbot.messaging.internals import Json, fetch_commands, replace_commands
from wordbot.messaging.reply import Client, Interaction, Reply
from wordbot.runtime.notes import Notes

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that Discord itself adds to an application with an Activity."""


def _commands(features: Features) -> list[Command]:
    member = app_commands.Group(name="wordbot", description=N_("Help and personal settings"))
    admin = app_commands.Group(
        name="wordbot-admin",
        description=N_("This server's settings and packs"),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    for feature in features:
        for command in feature.member_commands:
            member.add_command(command)
        for command in feature.admin_commands:
            admin.add_command(command)
    return [*(command for feature in features for command in feature.commands()), member, admin]


class Tree(app_commands.CommandTree[Client]):
    def __init__(self, bot: Client, features: Features) -> None:
        super().__init__(
            bot,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in _commands(features):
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
        notes, registered = self.client.app[Notes], await fetch_commands(self.client)
        english = [command.to_dict(self) for command in self.get_commands()]
        source = json.dumps([english, catalogue_digests()], sort_keys=True)
        if await notes.read("commands") == _fingerprint(source, registered):
            return
        translator = await asyncio.to_thread(CommandTranslator)
        ours = [await each.get_translated_payload(self, translator) for each in self.get_commands()]
        kept = [command for command in registered if command["type"] == ENTRY_POINT]
        synced = await replace_commands(self.client, [*ours, *kept])
        await notes.write("commands", _fingerprint(source, synced))
        log.info("Synced %d slash commands", len(ours))


def _fingerprint(source: str, registered: Iterable[Json]) -> str:
    """Covers Discord's ids too, so that a new application or a wiped list is noticed."""
    theirs = sorted(int(command["id"]) for command in registered)
    return hashlib.sha256(f"{source}{theirs}".encode()).hexdigest()


async def _out_of_date(reply: Reply) -> None:
    raise Illegal("That command has changed. Reload Discord and try it again.")
