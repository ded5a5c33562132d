"""Logs that are safe to paste into a bug report: no secret words and no tokens."""

import logging
import re
import traceback

import aiohttp
import discord

from wordbot.database.errors import StorageError
from wordbot.messaging.internals import Reconnecting

_OUTSIDE_FAULTS = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.ConnectionClosed,
    Reconnecting,
    StorageError,
)
"""Their messages come from the network or the disk, and a traceback would add nothing."""

_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/?\s'\"]+")
_TASK_EXCEPTION = re.compile(r"(exception=\w+)\(.*")


def set_up_logging(level_name: str, token: str) -> None:
    level = logging.getLevelNamesMapping()[level_name.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    # Libraries never get the debug level, at which they log payloads and SQL parameters.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord.gateway").setLevel(max(level, logging.INFO))
    logging.getLogger("wordbot").setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", "%Y-%m-%d %H:%M:%S", "{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        bare = logging.makeLogRecord(vars(record) | {"exc_info": None, "exc_text": None})
        text = _TASK_EXCEPTION.sub(r"\1", super().format(bare))
        if isinstance(error, _OUTSIDE_FAULTS):
            text += f" ({type(error).__name__}: {error})"
        elif error:
            text += "\n" + _where_and_what(error)
        return _INTERACTION_TOKEN.sub(r"\1[token]", text.replace(self._token, "[token]"))


def _where_and_what(error: BaseException) -> str:
    """A traceback without messages, since any of them might quote a secret: KeyError('guava')."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return "\nwhich led to\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(link.__traceback__))
        + type(link).__qualname__
        for link in reversed(chain)
    )
