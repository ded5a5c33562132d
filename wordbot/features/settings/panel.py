"""The `/wordbot-admin settings` panel. Each feature declares its own sections."""

from collections.abc import Sequence

import discord
from discord import ui

from wordbot.features.feature import Features
from wordbot.features.settings.servers import Servers
from wordbot.i18n import _
from wordbot.messaging.controls import custom_id, handles
from wordbot.messaging.permissions import require_admin
from wordbot.messaging.reply import Reply
from wordbot.messaging.screen import Control, Part, Screen
from wordbot.render.markdown import bold

POSTING_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]


@handles("settings")
async def show_settings(reply: Reply) -> None:
    guild_id = require_admin(reply)
    sections = [each for feature in reply.app[Features] for each in feature.settings_sections]
    parts: list[Part] = [bold(_("Server settings"))]
    for section in sorted(sections, key=lambda section: section.position):
        for part in await section.rows(reply, guild_id):
            if isinstance(part, str) and isinstance(parts[-1], str):
                parts[-1] += f"\n{part}"  # Discord counts each text towards its 40 components
            else:
                parts.append(part)
    await reply.update(Screen(parts))


async def change_setting(reply: Reply, **changes: object) -> None:
    """Refuses anyone but an admin, and redraws the panel. None resets a setting."""
    await reply.app[Servers].change(require_admin(reply), **changes)
    await show_settings(reply)


def channel_select(
    placeholder: str,
    handler: str,
    chosen: Sequence[int],
    types: list[discord.ChannelType],
    most: int,
) -> Control:
    return ui.ChannelSelect(
        custom_id=custom_id(handler),
        placeholder=placeholder,
        channel_types=types,
        min_values=0,
        max_values=most,
        default_values=[discord.Object(channel_id) for channel_id in chosen],
    )
