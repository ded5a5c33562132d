import discord
from discord import app_commands

from wordbot.features.feature import Command, Feature, Section, Topic
from wordbot.features.moderation import banning, kicking, panel, voiding, words
from wordbot.features.moderation.settings import ModerationSettings, ServerFilters
from wordbot.i18n import N_, Message
from wordbot.messaging.hooks import InteractionHooks
from wordbot.play.word_filters import WordFilters

_COMMANDS: list[Command] = [
    kicking.kick,
    banning.ban,
    banning.unban,
    voiding.void,
    words.block,
    words.unblock,
]

_HELP = Topic(
    "moderation",
    Message("For moderators"),
    [
        Message("`/wordbot-mod` needs Manage Messages."),
        Message(
            "`kick` removes a member from this channel's game. `ban` keeps them out of all games "
            "here, and `unban` lifts that or lists who is banned."
        ),
        Message("`void` takes away a member's results, after asking."),
        Message("`block` keeps a word out of every game here, and `unblock` allows it again."),
        Message(
            "Plainly sexual or hateful words are refused on public boards, and masked when "
            "private ones are shown."
        ),
        Message("`/wordbot-admin settings` can relax that, and limit `picker:me` to a role."),
    ],
    position=71,
)


def _group() -> list[Command]:
    group = app_commands.Group(
        name="wordbot-mod",
        description=N_("Moderate this server's games"),
        default_permissions=discord.Permissions(manage_messages=True),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    for command in _COMMANDS:
        group.add_command(command)
    return [group]


MODERATION = Feature(
    provides={WordFilters: ServerFilters},
    commands=_group,
    controls=[banning, panel, voiding],
    interactions=InteractionHooks(around=[banning.turn_away]),
    help_topics=[_HELP],
    settings=ModerationSettings,
    settings_sections=[Section(panel.rows, 35)],
    before_start=panel.require_picker,
)
