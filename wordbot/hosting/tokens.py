"""What can be said about the bot's token without asking Discord."""

import re

from wordbot.config import Settings
from wordbot.hosting.errors import HostError

_RESET = "press Reset Token on your application's Bot page and put the new one in .env"
REJECTED = f"Discord rejected DISCORD_TOKEN, so {_RESET}."
ODD = f"DISCORD_TOKEN lacks a bot token's three parts, so if Discord rejects it, {_RESET}."


def require_token(settings: Settings) -> str:
    if not settings.token:
        raise HostError(
            "DISCORD_TOKEN is not set, so put DISCORD_TOKEN=<your bot's token> in a file called "
            ".env in this folder (docs/hosts/discord-setup.md says where to get one)."
        )
    token = settings.token.get_secret_value()
    if not re.fullmatch(r"[!-~]+", token):
        raise HostError(f"DISCORD_TOKEN has a space or another stray character, so {_RESET}.")
    return token


def has_usual_shape(token: str) -> bool:
    """The client secret and public key, which people copy by mistake, have no dots."""
    return token.count(".") == 2
