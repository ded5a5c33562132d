"""The Discord front end: commands, components and messages. It holds no rules."""

from wordbot.discord_ui.bot import WordBot, create_bot

__all__ = ["WordBot", "create_bot"]
