"""What a failure means, and what to tell the person who ran into it."""

import logging
from enum import IntEnum

import aiohttp
import discord

from wordbot.content import ContentError
from wordbot.database.errors import StorageError
from wordbot.engine.refusals import Refusal
from wordbot.i18n import _
from wordbot.render.markdown import name, plain

log = logging.getLogger(__name__)


class NoRoute(Exception):
    """The bot is a guest there, and has no token that will serve."""


_REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
DELIVERY_ERRORS = (*_REQUEST_ERRORS, NoRoute)
"""A request to Discord failed, or could not be made."""


class Code(IntEnum):
    """Discord's JSON error codes."""

    CHANNEL_GONE = 10003
    GUILD_GONE = 10004
    MESSAGE_GONE = 10008
    USER_GONE = 10013
    EDITED_TOO_OFTEN = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ACKNOWLEDGED = 40060
    FOLLOW_UPS_SPENT = 40094
    NO_ACCESS = 50001
    CANNOT_DM = 50007
    ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    AUTOMOD = 200000
    UPLOADS_LIMITED = 400001


def is_transient(error: Exception) -> bool:
    """Whether the same request may well work soon."""
    if isinstance(error, discord.HTTPException):
        is_too_fast = error.status == 429 or error.code == Code.OPENING_DMS_TOO_FAST
        return error.status >= 500 or (is_too_fast and error.code != Code.EDITED_TOO_OFTEN)
    return isinstance(error, (*_REQUEST_ERRORS, StorageError))


def is_throttled(error: Exception) -> bool:
    is_429 = isinstance(error, discord.HTTPException) and error.status == 429
    return is_429 or isinstance(error, discord.RateLimited)


def retry_after(error: Exception) -> float | None:
    """The wait that Discord asked for, if it did."""
    if isinstance(error, discord.HTTPException) and error.status == 429:
        return float(getattr(error.response, "headers", {}).get("Retry-After", 0)) or None
    return error.retry_after if isinstance(error, discord.RateLimited) else None


def reason(error: Exception) -> str:
    """For the log, on one line."""
    return " ".join(str(error).split()) or type(error).__name__


def is_gone(error: Exception) -> bool:
    gone = (Code.CHANNEL_GONE, Code.GUILD_GONE)
    return isinstance(error, discord.HTTPException) and error.code in gone


def refuses_dms(error: Exception) -> bool:
    """Whether the member takes no DMs from the bot."""
    refusals = (Code.CANNOT_DM, Code.NO_SHARED_SERVER, Code.USER_GONE)
    return isinstance(error, discord.HTTPException) and error.code in refusals


def is_blocked(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.code == Code.AUTOMOD


def explain(error: Exception) -> str:
    """A sentence or two for the player. Anything that the host should know of is logged."""
    if isinstance(error, Refusal):
        return error.describe(name)
    if isinstance(error, ContentError):
        return plain(str(error.message))

    if isinstance(error, StorageError):
        log.error("The database refused a request: %s", error)
        return not_saved()
    if isinstance(error, DELIVERY_ERRORS):
        log.warning("Discord refused a request: %s", reason(error))
        if is_blocked(error):
            return blocked_by_automod()
        return _("Discord wouldn't take my answer just then. Please try again.")
    log.error("A request failed", exc_info=error)
    return _("Something went wrong on my side. Try again, and tell whoever hosts me if it repeats.")


def blocked_by_automod() -> str:
    return _("This server's AutoMod blocked my message. Ask a moderator to check its rules.")


def not_saved() -> str:
    return _(
        "I couldn't save that, so it did not count. Try again in a moment, and tell whoever "
        "hosts me if it keeps happening."
    )
