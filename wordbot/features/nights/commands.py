"""`/night`."""

import discord
from discord import app_commands

from wordbot.engine.options import Kind
from wordbot.features.feature import simple_command
from wordbot.features.games.commands import command_with_options
from wordbot.features.nights import text
from wordbot.features.nights.listing import choose_one_to_cancel, list_nights
from wordbot.features.nights.scheduling import ONCE, WEEKLY, complete_time, schedule_night
from wordbot.i18n import N_
from wordbot.messaging.choices import offer_choices


def night_group() -> app_commands.Group:
    # Discord cannot show a command for either of two permissions, and the list is for everyone.
    group = app_commands.Group(
        name="night",
        description=N_("Game nights that start by themselves"),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    own = {
        "day": (str, N_("The day of the week")),
        "time": (str, N_("Such as 20:00 or 8pm, in the server's time zone")),
        "repeat": (str, N_("weekly (the default), or once")),
        "role": (discord.Role, N_("A role to ping ten minutes before")),
    }
    description = N_("Schedule a party in this channel, once or every week")
    schedule = command_with_options(
        Kind.PARTY, "schedule", description, schedule_night, own, required=("day", "time")
    )
    offer_choices(day=text.DAYS, repeat=[WEEKLY, ONCE])(schedule)
    schedule.autocomplete("time")(complete_time)
    group.add_command(schedule)
    group.add_command(simple_command("list", N_("This server's game nights"), list_nights))
    group.add_command(
        simple_command("cancel", N_("Cancel a night, or skip a week"), choose_one_to_cancel)
    )
    return group
