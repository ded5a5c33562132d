"""Advice for the failures that discord.py gives up on. It retries any others for ever."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from wordbot.hosting.errors import HostError, TransientError
from wordbot.hosting.tokens import REJECTED
from wordbot.messaging.internals import DISALLOWED_INTENTS

_WRONG_SHARDS = (
    "Discord refused the shard settings, so raise WORDBOT_SHARD_COUNT or leave it unset."
)
_GATEWAY_REFUSALS = {4004: REJECTED, 4010: _WRONG_SHARDS, 4011: _WRONG_SHARDS}


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise HostError(REJECTED) from None
    except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired) as error:
        code = getattr(error, "code", DISALLOWED_INTENTS)
        unforeseen = f"Discord closed the connection for good, with code {code}."
        raise HostError(_GATEWAY_REFUSALS.get(code, unforeseen)) from None
    except discord.HTTPException as error:
        raise TransientError(
            f"Discord answered with HTTP {error.status}, so try again in a few minutes."
        ) from None
    except (discord.GatewayNotFound, discord.RateLimited):
        raise TransientError(
            "Discord is not taking this bot's logins, so try again in a few minutes."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        raise TransientError(
            f"Discord could not be reached ({str(error) or 'timed out'}), so check this machine's "
            "connection."
        ) from None
